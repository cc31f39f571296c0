//! The rules, and the keys that work on this screen.

use super::Session;
use super::parts::Screen;
use crate::control::ControlId;
use crate::keymap::{BINDINGS, Binding};
use crate::message::{KeyHelp, Message};
use crate::view::Help;

impl Session {
    pub(super) fn help(&self) -> Help {
        let has_keys = self.fixed.place.has_screen();
        let command = |binding: &Binding| {
            let keys =
                if has_keys { binding.key.to_string() } else { binding.word(self.language)? };
            self.offers(binding.command)
                .then(|| (keys, self.language.text(Message::Does(binding.command))))
        };
        let moves = self.ways_to_move().iter();
        let moves = moves.map(|&keys| {
            (self.language.text(Message::Keys(keys)), self.language.text(Message::KeysDo(keys)))
        });
        Help {
            title: self.language.text(Message::HelpTitle),
            rules: self.language.text(self.shown_setup().rules()),
            close: self.language.text(Message::ControlName(ControlId::Cancel)),
            keys: moves.chain(BINDINGS.iter().filter_map(command)).collect(),
        }
    }

    fn ways_to_move(&self) -> &'static [KeyHelp] {
        use KeyHelp::*;
        let (place, has_coordinates) = (self.fixed.place, self.coordinate_grid().is_some());
        match &self.screen {
            Screen::Replay(_) if place.has_screen() => &[StepByArrows],
            Screen::Replay(_) => &[StepByEnter],
            Screen::Play(_) if self.grid().is_none() => &[Pointer],
            Screen::Play(_) if has_coordinates && place.has_screen() => {
                &[MoveCursor, PlayAtCursor, TypeCoordinates]
            }
            Screen::Play(_) if place.has_screen() => &[MoveCursor, PlayAtCursor, PlayByDigits],
            Screen::Play(_) if has_coordinates => &[PlayByCoordinates],
            Screen::Play(_) => &[PlayByNumber],
            Screen::Chooser(_) => &[GoToControl, PressControl, CancelForm],
        }
    }
}
