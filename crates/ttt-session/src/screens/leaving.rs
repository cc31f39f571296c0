//! Leaving a room, and the sheet that asks first if that would end the game for others.

use ttt_words::say;

use super::form::Forms;
use super::offers::Offers;
use super::screen::Screen;
use crate::command::Command;
use crate::control::ControlId;
use crate::input::Input;
use crate::next::{Destination, Handled, Next};
use crate::seating;
use crate::state::State;
use crate::view::{Shape, View};

pub(super) struct LeavingSheet;

pub(super) fn ask_or_leave(state: &mut State) -> Handled {
    let has_guests = state.room.as_ref().is_some_and(|it| it.is_hosted() && it.players() > 1);
    let is_midway = state.play().is_some_and(|play| play.is_midway());
    if has_guests && is_midway { Destination::Leaving.into() } else { leave(state) }
}

fn leave(state: &mut State) -> Handled {
    let Some((id, play)) = state.plays.current() else { return Ok(Next::Stay) };
    let (game, is_over) = (play.about(), play.is_over());
    seating::leave_room(state);
    match (state.play().is_some(), is_over) {
        (true, false) => {
            state.notices.tell(say!("room-left-for-here"));
            Destination::Board.into()
        }
        // The result belongs to the room's series, so it must not be undone in another.
        (true, true) => Destination::NewGame(state.settings.setup(game)).into(),
        (false, _) => {
            if !is_over && state.plays.find_kept(|kept| kept.id == id).is_some() {
                state.notices.tell(say!("room-game-kept"));
            }
            Destination::Chooser(state.settings.setup(game)).into()
        }
    }
}

impl Screen for LeavingSheet {
    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        if *input == Input::Edit(ControlId::Done.press()) { leave(state) } else { Ok(Next::Pass) }
    }

    fn view(&self, state: &State, _: &Offers, view: &mut View) {
        let forms = Forms(state);
        let rows = vec![
            forms.paragraph(say!("room-leave-warning")),
            forms.exits(Some(Command::Leave.into())),
        ];
        view.form = Some(forms.form(Command::Room.into(), Shape::Sheet, rows, ControlId::Cancel));
    }
}
