//! From the rows of a setup screen to the form that a frontend draws.

use crate::control::{ControlId, Edit, Step};
use crate::english::text;
use crate::game::{SetupControl, SetupRow};
use crate::message::{KeyHelp, Message};
use crate::view::{Control, Form, Kind, Row};

/// Says whether an edit would do anything.
pub(super) type IsUsable<'a> = &'a dyn Fn(&Edit) -> bool;

pub(super) fn build(title: Message, rows: Vec<SetupRow>, is_usable: IsUsable) -> Form {
    let keys = [KeyHelp::FormArrows, KeyHelp::FormTab, KeyHelp::FormEnter];
    Form {
        title: text(title),
        rows: rows.into_iter().map(|setup_row| row(setup_row, is_usable)).collect(),
        keys: keys.map(|keys| (text(Message::Keys(keys)), text(Message::KeysDo(keys)))).into(),
    }
}

fn row(SetupRow { label, controls }: SetupRow, is_usable: IsUsable) -> Row {
    let controls = controls.into_iter().map(|one| control(one, is_usable)).collect();
    Row { label: label.map(text).unwrap_or_default(), controls }
}

fn control(control: SetupControl, is_usable: IsUsable) -> Control {
    let usable = |edit| Some(edit).filter(is_usable);
    let button = |id: ControlId, label| Kind::Button {
        label: text(label),
        edit: usable(id.press()),
        primary: matches!(id, ControlId::Play | ControlId::UseFolder),
    };
    let (id, kind) = match control {
        SetupControl::Stepper(id, value) => {
            let [less, more] = [Step::Less, Step::More].map(|step| usable(id.step(step)));
            (id, Kind::Stepper { value: text(value), less, more })
        }
        SetupControl::Text(id, value, placeholder) => {
            let (value, placeholder) = (text(Message::Verbatim(value)), text(placeholder));
            (id, Kind::Text { value, placeholder, enter: usable(id.press()) })
        }
        SetupControl::Button(id) => (id, button(id, Message::ControlLabel(id))),
        SetupControl::NamedButton { id, label, name } => {
            return Control { id, name: text(name), kind: button(id, label) };
        }
    };
    Control { id, name: text(Message::ControlName(id)), kind }
}
