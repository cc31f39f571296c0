//! The board of a game in a room. A move shows as on its way until the room has answered.

use std::time::Duration;

use ttt_core::Cell;
use ttt_games::room::{Proposal, Request, RoomRefusal, moves_to_undo};
use ttt_games::rules::GameKind;
use ttt_games::{Event, Play};
use ttt_words::say;

use super::any_board::{self, AnyBoard};
use super::leaving;
use super::offers::Offers;
use super::room_notice::{notice, slow_from, with_presence};
use super::screen::{Layer, Screen};
use crate::command::Command::{
    self, Agree, Decline, Leave, New, Replay, Resume, Review, Save, Undo,
};
use crate::input::Input;
use crate::next::{Destination, Handled, Next};
use crate::room::{RoomAddress, WayIn};
use crate::seating;
use crate::state::{Room, State};
use crate::view::{Card, Phase, RoomView, Scene, View};

/// After so long without word from the room, Leave stands by the board.
const LONG_OUTAGE: Duration = Duration::from_secs(10);

pub(super) struct RoomBoard(AnyBoard);

impl RoomBoard {
    pub(super) fn new(state: &State) -> Self {
        Self(AnyBoard::new(state))
    }
}

impl Screen for RoomBoard {
    fn layer(&self) -> Layer {
        Layer::Main
    }

    fn offers(&self, state: &State) -> Offers {
        let mut offers = Offers::usual(state);
        let (Some(room), Some(play)) = (&state.room, state.play()) else { return offers };
        let (has_forms, is_open) = (state.abilities.forms, room.end.is_none());
        // After a game, Play again is how a player agrees to the next, and leaving is how they decline.
        let is_asked =
            room.question().is_some_and(|it| it.proposal != Proposal::New || !play.is_over());
        let can_propose = is_open && !is_asked && !room.has_agreed();
        offers.add([New], can_propose);
        offers.add([Undo], can_propose && play.about().kind == GameKind::Duel);
        offers.add([Agree], is_asked);
        offers.add([Decline], is_asked || room.has_agreed());
        offers.add(
            (0..play.seats().len()).map(Command::Seat).chain([Command::Room]),
            has_forms && is_open,
        );
        offers.add([Leave, Save, Resume], has_forms);
        offers.add([Review], play.about().has_analysis && play.is_midway());
        any_board::add_usual_offers(play, state, &mut offers);

        offers.refuse(Undo, moves_to_undo(play, room.seat()).is_none(), say!("nothing-to-undo"));
        for command in [Undo, New] {
            offers.refuse(command, room.has_free_seat(), RoomRefusal::SeatIsFree.into());
        }
        offers.relabel(Resume, say!("room-play-here"));
        if room.is_elsewhere() {
            offers.relabel(Leave, say!("close"));
        }
        if !is_asked {
            offers.relabel(Decline, say!("room-never-mind"));
        }
        offers.primary = primary(room, play);
        offers
    }

    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let offers = self.offers(state);
        let Some(room) = &state.room else { return Ok(Next::Pass) };
        if let Input::Command(_) = input {
            self.0.keyboard.forget_typing();
        }
        let (version, own) = (room.version(), room.seat());
        let request = match input {
            Input::Command(Undo) => Request::Agree { version, to: Proposal::Undo, by: own },
            Input::Command(New) => Request::Agree { version, to: Proposal::New, by: own },
            Input::Command(Agree) if let Some(vote) = room.question() => Request::Agree {
                version,
                to: vote.proposal,
                by: vote.agreed.first().copied().unwrap_or(own),
            },
            Input::Command(Decline) => Request::Decline { version },
            Input::Command(Command::Room) => return Destination::Room.into(),
            Input::Command(Leave) => return leaving::ask_or_leave(state),
            Input::Command(Resume) if let Some(latest) = room.latest() => {
                let way = WayIn::Return(latest.ticket.clone());
                seating::leave_room(state);
                state.enter_room(way);
                return Destination::Join(RoomAddress::default(), None).into();
            }
            Input::Line(line)
                if let Some(answer) =
                    state.language.yes_or_no(line).map(|yes| if yes { Agree } else { Decline })
                    && offers.has(answer) =>
            {
                return Ok(Next::Send(Input::Command(answer)));
            }
            _ => return self.0.handle(input, state, offers.primary, choose),
        };
        state.ask_room(request);
        Ok(Next::Stay)
    }

    fn update(&mut self, state: &mut State) -> bool {
        self.0.update(state);
        true
    }

    fn deadline(&self, state: &State) -> Option<Duration> {
        let room = state.room.as_ref()?;
        let change = state.play()?.next_change().map(|wait| state.now + wait);
        let times = [slow_from(room, state), long_outage_from(room), change];
        times.into_iter().flatten().filter(|&time| time > state.now).min()
    }

    fn view(&self, state: &State, offers: &Offers, view: &mut View) {
        let (Some(room), Some(play)) = (&state.room, state.play()) else { return };
        self.0.view(play, state, offers, view);
        view.scene.show_on_their_way(room.moves_on_their_way());
        // The words that name a card must go when it is turned back. A prompt has printed them.
        if let Scene::Cards(cards) = &view.scene
            && cards.last.is_some_and(|last| cards.cards[last.index()] == Card::Down)
            && state.abilities.forms
        {
            view.caption.news = None;
        }
        let has_come = |time: Option<Duration>| time.is_some_and(|time| time <= state.now);
        let buttons = match &room.end {
            Some(_) if room.is_elsewhere() => vec![Resume, Leave],
            Some(_) => vec![Leave, if offers.has(Review) { Review } else { Replay }],
            None if has_come(long_outage_from(room)) => vec![Leave],
            None if room.has_free_seat() => vec![Command::Room, Review, Leave],
            None if offers.has(Decline) => vec![Agree, Decline],
            None => any_board::usual_buttons(play, offers),
        };
        view.buttons = offers.buttons(&buttons, state);
        if room.is_elsewhere() {
            view.caption.headline = state.text(say!("room-elsewhere"));
        } else if !play.is_over() && (room.end.is_some() || room.has_free_seat()) {
            let headline =
                if room.end.is_some() { say!("room-stopped") } else { say!("room-paused") };
            view.caption.headline = state.text(headline);
        } else if has_come(slow_from(room, state)) {
            let is_move = !room.moves_on_their_way().is_empty();
            let headline = if is_move { say!("room-sending.move") } else { say!("room-sending") };
            view.caption.headline = state.text(headline);
        }
        for (player, &presence) in
            view.caption.players.iter_mut().zip(room.seats()).filter(|_| room.end.is_none())
        {
            player.name = state.text(with_presence(player.name.as_str().into(), presence));
        }
        view.notice = view.notice.take().or(notice(room, play).map(|notice| state.text(notice)));
        view.phase = match &room.end {
            Some(_) if !play.is_over() => Phase::Stuck,
            None if room.awaits_answer() || room.has_agreed() => Phase::Thinking,
            _ if play.is_over() => Phase::Over,
            _ if offers.has(Agree) || !state.is_waiting() => Phase::Input,
            _ => Phase::Thinking,
        };
        view.room = Some(RoomView { is_asked: offers.has(Agree), ..room.view() });
    }
}

fn primary(room: &Room, play: &Play) -> Option<Command> {
    match room.end {
        Some(_) if room.is_elsewhere() => Some(Resume),
        Some(_) => Some(Leave),
        None => play.is_over().then_some(New),
    }
}

fn long_outage_from(room: &Room) -> Option<Duration> {
    room.outage.map(|(_, since)| since + LONG_OUTAGE)
}

/// The move is tried here first, where the rules can say just what is wrong with it.
fn choose(state: &mut State, cell: Cell) -> Handled {
    let (Some(room), Some(play)) = (&state.room, state.play()) else { return Ok(Next::Stay) };
    if room.end.is_some() {
        return Err(say!("game-over"));
    } else if room.has_free_seat() {
        return Err(RoomRefusal::SeatIsFree.into());
    } else if !play.is_over() && play.seat_to_move() != room.seat() {
        return Err(RoomRefusal::NotYourTurn.into());
    }
    let mut trial = Play::new(play.record().clone())?;
    trial.pass_time(play.time().saturating_sub(trial.time()));
    // Only the first card of a turn is sure to leave the turn with this player.
    for earlier in room.moves_on_their_way() {
        let is_first_card = matches!(trial.choose(earlier).as_deref(), Ok([Event::Moved(_)]));
        if !is_first_card || trial.seat_to_move() != room.seat() {
            return Err(say!("room-on-its-way"));
        }
    }
    trial.choose(cell)?;
    state.ask_room(Request::Move { version: room.version(), cell: cell.index() });
    Ok(Next::Stay)
}
