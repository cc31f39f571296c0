//! The session and its four verbs: handle, advance, deadline and view.

use std::time::Duration;

use ttt_core::Cell;
use ttt_games::game::Pointer;
use ttt_games::json::millis;
use ttt_games::rules::GameKind;
use ttt_games::{Play, Record};
use ttt_words::Language;

use crate::asked::Asked;
use crate::control::{ControlId, Edit, Gesture};
use crate::effect::Effect;
use crate::input::Input;
use crate::keeping::PlayId;
use crate::keymap::Key;
use crate::next::Next;
use crate::room::Ticket;
use crate::screens::Stack;
use crate::state::State;
use crate::view::View;
use crate::{playing, routing, seating};

/// One run of the program, from its first screen until the player leaves.
///
/// Every `now` is the time since the session was started.
pub struct Session {
    pub(crate) state: State,
    pub(crate) screens: Stack,
    /// Whether the player has gone to another window, and has done nothing here since.
    pub(crate) is_away: bool,
    pub(crate) asked: Asked,
}

impl Session {
    /// Lets time pass until `now`, then acts on an input.
    #[must_use = "nothing is searched or saved unless the effects are carried out"]
    pub fn handle(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        // The computer does not move here, because the player acted on the board as it was shown.
        self.pass_time(now);
        self.is_away = match input {
            Input::Away => true,
            Input::Point(Some(_)) => false,
            _ => self.is_away && !is_on_purpose(&input),
        };
        // A screen that was closed knows the game as it was then, so it can come back only at once.
        if is_on_purpose(&input) && !matches!(input, Input::Back | Input::Forward) {
            self.screens.forget_closed();
        }
        let had_notices = dismisses_notices(&input) && self.state.notices.clear();
        // Escape takes one thing away at a time, and a notice goes first.
        let is_used_up = had_notices && input == Input::Key(Key::Escape);
        self.finish_call(if is_used_up { Next::Stay } else { Next::Send(input) })
    }

    /// Lets time pass until `now`. The computer makes at most one move.
    #[must_use = "nothing is searched or saved unless the effects are carried out"]
    pub fn advance(&mut self, now: Duration) -> Vec<Effect> {
        self.pass_time(now);
        let state = &mut self.state;
        let is_due = state.computer.found.due <= state.now;
        if let Some(cell) = state.computer.found.planned_move.take_if(|_| is_due) {
            state.computer.forget(&mut state.effects);
            let moved = playing::change(state, false, |play| play.choose(Cell::new(cell)));
            state.computer.found.has_failed = moved.is_err();
        }
        self.finish_call(Next::Stay)
    }

    /// When to call [`Session::advance`] if nothing else happens. `None` means never.
    pub fn deadline(&self) -> Option<Duration> {
        self.screens.deadline(&self.state).filter(|_| !self.is_held_up())
    }

    pub fn view(&self) -> View {
        self.screens.view(&self.state)
    }

    /// The game that is being played, unless it is another host's.
    pub fn current_game(&self) -> Option<(PlayId, &Record)> {
        let is_own = self.state.room.as_ref().is_none_or(|room| room.is_host());
        self.state.plays.current().filter(|_| is_own).map(|(id, play)| (id, play.record()))
    }

    /// Whether the player is in a room, or on the way into one.
    pub fn is_in_room(&self) -> bool {
        self.state.room.is_some() || self.screens.leads_to_room()
    }

    /// Whether a room is being looked for, or has been asked for a seat and has yet to answer.
    pub fn is_entering_room(&self) -> bool {
        self.state.is_finding || self.state.is_entering
    }

    /// What leads back to the seat that the player has.
    pub fn ticket(&self) -> Option<&Ticket> {
        Some(&self.state.room.as_ref()?.latest()?.ticket)
    }

    /// Gives up any seat, because the program is ending. A page that is closed keeps its seat.
    #[must_use = "nothing is searched or saved unless the effects are carried out"]
    pub fn leave_room(&mut self) -> Vec<Effect> {
        seating::leave_room(&mut self.state);
        std::mem::take(&mut self.state.effects)
    }

    pub fn language(&self) -> Language {
        self.state.language
    }

    /// Whether the player has chosen otherwise than the option of this name did at the start.
    pub fn is_overruled(&self, option: &str) -> bool {
        self.asked.is_overruled(option, &self.state)
    }

    /// The width and height that the player last gave the window.
    pub fn window_size(&self) -> Option<[u32; 2]> {
        self.state.settings.window
    }

    /// Does all that an input leads to, and gives the effects of the whole call.
    pub(crate) fn finish_call(&mut self, first: Next) -> Vec<Effect> {
        if let Err(reason) = routing::follow(first, &mut self.screens, &mut self.state) {
            let is_waiting = self.state.is_waiting();
            self.state.notices.refuse(reason, is_waiting);
        }
        self.screens.update(&mut self.state);
        if self.is_held_up() {
            self.state.plays.current_mut().map(|play| play.point(Pointer::Move(None)));
        }
        if !self.state.is_waiting() {
            self.state.notices.end_wait();
        }
        seating::keep_seat(&mut self.state);
        std::mem::take(&mut self.state.effects)
    }

    /// The current game's time passes behind any other screen too, so that its clock stays true.
    fn pass_time(&mut self, now: Duration) {
        // Time never goes back, and a save must replay exactly what was played.
        let passed = Duration::from_millis(millis(now)).saturating_sub(self.state.now);
        self.state.now += passed;
        if self.is_held_up() {
            self.state.plays.current_mut().map(Play::interrupt);
        } else {
            playing::pass_time(&mut self.state, passed);
        }
    }

    /// A race for the pointer waits while the player cannot see it.
    fn is_held_up(&self) -> bool {
        let is_hidden = self.is_away || !self.screens.shows_board();
        is_hidden && self.state.play().is_some_and(|play| play.about().kind == GameKind::Race)
    }
}

fn is_on_purpose(input: &Input) -> bool {
    use Input::{Away, Point, Reply, Resized, SystemIsDark, SystemIsStill};
    !matches!(input, Point(_) | Away | Resized(_) | Reply(_) | SystemIsDark(_) | SystemIsStill(_))
}

/// Notices stay until the player does something on purpose.
fn dismisses_notices(input: &Input) -> bool {
    // A frontend may say more than once that a number is finished, and its notice must stay.
    let finishes_number = matches!(
        input,
        Input::Edit(Edit { control: ControlId::Number(_), gesture: Gesture::Press })
    );
    is_on_purpose(input) && !finishes_number
}
