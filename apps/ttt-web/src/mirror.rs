//! The accessibility tree, to and from the HTML that `site/mirror.js` keeps beside the canvas.

use std::collections::HashMap;

use eframe::egui::Event;
use eframe::egui::accesskit::{
    Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use serde::{Deserialize, Serialize};

#[derive(Default)]
pub(crate) struct Mirror {
    shown: String,
}

#[derive(Serialize)]
struct Screen<'a> {
    title: &'a str,
    language: &'a str,
    focus: String,
    elements: Vec<Element<'a>>,
}

#[derive(Serialize)]
struct Element<'a> {
    /// As text, for JavaScript's numbers are too short for it.
    id: String,
    role: &'static str,
    name: &'a str,
    value: Option<&'a str>,
    checked: Option<bool>,
    disabled: bool,
    /// Left, top, width and height.
    bounds: [f64; 4],
}

#[derive(Deserialize)]
struct Request {
    id: String,
    /// What a line now holds. Without it, the element was pressed.
    text: Option<String>,
}

impl Mirror {
    /// The JSON of a frame's tree, unless that is what is shown already.
    pub(crate) fn update(
        &mut self,
        title: &str,
        language: &str,
        tree: &TreeUpdate,
    ) -> Option<String> {
        let nodes: HashMap<NodeId, &Node> =
            tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let (mut elements, mut ahead) = (Vec::new(), vec![tree.tree.as_ref()?.root]);
        while let Some(id) = ahead.pop() {
            let node = nodes.get(&id)?;
            elements.extend(element(id, node));
            ahead.extend(node.children().iter().rev());
        }
        let json = serde_json::to_string(&Screen {
            title,
            language,
            focus: tree.focus.0.to_string(),
            elements,
        })
        .ok()?;
        (std::mem::replace(&mut self.shown, json.clone()) != json).then_some(json)
    }

    /// The events for what has been done to the HTML.
    pub(crate) fn events(json: &str) -> impl Iterator<Item = Event> + use<> {
        let requests: Vec<Request> = serde_json::from_str(json).unwrap_or_default();
        requests.into_iter().filter_map(|Request { id, text }| {
            Some(Event::AccessKitActionRequest(ActionRequest {
                action: if text.is_some() { Action::SetValue } else { Action::Click },
                target_tree: TreeId::ROOT,
                target_node: NodeId(id.parse().ok()?),
                data: text.map(|text| ActionData::Value(text.into())),
            }))
        })
    }
}

fn element(id: NodeId, node: &Node) -> Option<Element<'_>> {
    let role = match node.role() {
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "switch",
        Role::TextInput => "textbox",
        Role::Heading => "heading",
        Role::Status => "status",
        Role::Alert => "alert",
        Role::Label => "paragraph",
        _ => return None,
    };
    let area = node.bounds()?;
    Some(Element {
        id: id.0.to_string(),
        role,
        name: node.label().or(node.value()).unwrap_or_default(),
        value: node.value(),
        checked: node.toggled().map(|toggled| toggled == Toggled::True),
        disabled: node.is_disabled(),
        bounds: [area.x0, area.y0, area.width(), area.height()].map(f64::round),
    })
}
