//! Telling screen readers of words that were painted.

use egui::accesskit::Live;
use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo};

/// Puts words in the accessibility tree.
pub(crate) fn name(ui: &Ui, rect: Rect, id: &str, role: Role, words: &str) -> Id {
    let response = ui.interact(rect, Id::unique(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, words));
    response.id
}

/// The same, and has them read out whenever they change.
pub(crate) fn say(ui: &Ui, rect: Rect, id: &str, role: Role, words: &str) {
    let id = name(ui, rect, id, role, words);
    ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}
