//! From the rows of a form to what a frontend draws, and where its focus is wanted.

use crate::control::{ControlId, Edit, Step};
use crate::game::{FormControl, FormRow};
use crate::language::Language;
use crate::message::{KeyHelp, Message};
use crate::view::{Control, FocusRequest, Form, Kind, Row, Shape};

/// Says whether an edit would do anything.
pub(crate) type IsUsable<'a> = &'a dyn Fn(&Edit) -> bool;

/// A form, before its messages are text.
pub(crate) struct FormPlan {
    pub(crate) title: Message,
    pub(crate) shape: Shape,
    pub(crate) rows: Vec<FormRow>,
    /// The control that has the focus when the form opens.
    pub(crate) first: ControlId,
}

/// Where the session last asked for the focus to go.
#[derive(Default)]
pub(crate) struct WantedFocus {
    control: Option<ControlId>,
    requests: u64,
}

impl WantedFocus {
    /// Asks for a control, or with `None` for the form's first.
    pub(crate) fn request(&mut self, control: Option<ControlId>) {
        *self = Self { control, requests: self.requests + 1 };
    }
}

impl FormPlan {
    pub(crate) fn build(
        self,
        focus: &WantedFocus,
        language: Language,
        is_usable: IsUsable,
    ) -> Form {
        let text = |message: Message| language.text(message);
        let keys = [KeyHelp::FormArrows, KeyHelp::FormTab, KeyHelp::FormEnter];
        let control = focus.control.unwrap_or(self.first);
        Form {
            title: text(self.title),
            shape: self.shape,
            invitation: None,
            rows: self.rows.into_iter().map(|planned| row(planned, language, is_usable)).collect(),
            focus: FocusRequest { control, number: focus.requests },
            keys: keys.map(|keys| (text(Message::Keys(keys)), text(Message::KeysDo(keys)))).into(),
        }
    }
}

fn row(planned: FormRow, language: Language, is_usable: IsUsable) -> Row {
    let FormRow { style, label, detail, picture, controls } = planned;
    let text = |message: Message| language.text(message);
    Row {
        style,
        label: label.map(text).unwrap_or_default(),
        detail: detail.map(text).unwrap_or_default(),
        picture,
        controls: controls.into_iter().map(|one| control(one, language, is_usable)).collect(),
    }
}

fn control(control: FormControl, language: Language, is_usable: IsUsable) -> Control {
    use ControlId::{Done, OpenFile, Play, SaveFile, UseFolder};
    let text = |message: Message| language.text(message);
    let usable = |edit| Some(edit).filter(is_usable);
    let button = |id: ControlId, label| Kind::Button {
        label: text(label),
        edit: usable(id.press()),
        primary: matches!(id, Play | UseFolder | OpenFile | SaveFile | Done),
    };
    let stepper = |id: ControlId, value, unit| {
        let [less, more] = [Step::Less, Step::More].map(|step| usable(id.step(step)));
        Kind::Stepper { value: text(value), unit, less, more }
    };
    let named = |id, kind| Control { id, name: text(Message::ControlName(id)), kind };
    let choice = |id, label: String, detail, picture, selected| Control {
        id,
        name: label.clone(),
        kind: Kind::Choice { label, detail, picture, selected },
    };
    match control {
        FormControl::Number(id, amount) => {
            named(id, stepper(id, Message::Amount(amount), Some(text(Message::Unit(amount)))))
        }
        FormControl::Stepper(id, value) => named(id, stepper(id, value, None)),
        FormControl::Text(id, value, placeholder) => {
            let (value, placeholder) = (text(Message::Verbatim(value)), text(placeholder));
            named(id, Kind::Text { value, placeholder, enter: usable(id.press()) })
        }
        FormControl::Button(id) => named(id, button(id, Message::ControlLabel(id))),
        FormControl::NamedButton { id, label, name } => {
            Control { id, name: text(name), kind: button(id, label) }
        }
        FormControl::Choice(id, label, selected) => {
            choice(id, text(label), String::new(), None, selected)
        }
        FormControl::Tile(id, tile, selected) => {
            choice(id, text(tile.name), text(tile.detail), Some(tile.picture), selected)
        }
        FormControl::Switch(id, on) => named(id, Kind::Switch { on, edit: usable(id.press()) }),
    }
}
