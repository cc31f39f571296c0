//! The buttons around the board.

use super::Session;
use crate::command::Command;
use crate::keymap;
use crate::message::{Message, RoomMessage};
use crate::play::Play;
use crate::view::Button;

impl Session {
    pub(super) fn game_button(&self) -> Button {
        Button {
            label: self.language.text(self.shown_setup().name()),
            ..self.button(Command::Setup)
        }
    }

    pub(super) fn tool_buttons(&self) -> Vec<Button> {
        self.buttons([Command::Sound, Command::Help, Command::Menu])
    }

    pub(super) fn board_buttons(&self) -> Vec<Button> {
        use Command::*;
        let Some(play) = self.play() else {
            // In a review, the list of moves leads back and forward.
            let own: &[_] =
                if self.screen.is_review() { &[Review, PlayOn] } else { &[Undo, Redo, Review] };
            return self.buttons([own, &[EndReplay]].concat());
        };
        if let Some(commands) = self.room_buttons() {
            return self.buttons(commands.iter().copied());
        }
        let mut commands = play.game().about().buttons.to_vec();
        if play.is_over() {
            commands.retain(|command| ![New, Hint].contains(command));
            let looking_back = if self.offers(Review) { Review } else { Replay };
            commands = [&[New], &commands[..], &[looking_back]].concat();
        } else if !play.has_begun() && self.offers(Resume) {
            // Until there is a move to take back, the last unfinished game is of more use.
            commands.iter_mut().filter(|command| **command == Undo).for_each(|undo| *undo = Resume);
        }
        self.buttons(commands)
    }

    pub(super) fn button(&self, command: Command) -> Button {
        let is_over = self.play().is_some_and(Play::is_over);
        let label = match command {
            Command::New if is_over => Some(Message::PlayAgain),
            Command::Decline if !self.offers(Command::Agree) => {
                Some(Message::Room(RoomMessage::NeverMind))
            }
            Command::Undo if self.screen.is_replay() => Some(Message::Back),
            Command::Redo if self.screen.is_replay() => Some(Message::Forward),
            Command::Review if self.screen.is_review() => Some(Message::NextMistake),
            _ => self.shown_setup().label(command),
        };
        Button {
            label: self.language.text(label.unwrap_or(Message::Button(command))),
            command,
            key: keymap::key_for(command),
            enabled: self.refusal(command).is_none(),
            selected: self.is_switched_on(command),
            primary: self.primary_command() == Some(command),
        }
    }

    /// The command of the one strong button, which Enter presses too.
    pub(super) fn primary_command(&self) -> Option<Command> {
        match self.play()? {
            _ if self.room.as_ref().is_some_and(|room| room.end().is_some()) => {
                Some(Command::Leave)
            }
            play => play.is_over().then_some(Command::New),
        }
    }

    fn buttons(&self, commands: impl IntoIterator<Item = Command>) -> Vec<Button> {
        let offered = commands.into_iter().filter(|&command| self.offers(command));
        offered.map(|command| self.button(command)).collect()
    }
}
