//! Following what a room says. The room owns the game, and the current play only mirrors it.

use std::time::Duration;

use ttt_games::room::{HOST, Request, RoomEnd, check_fits};
use ttt_games::{Event, Play, Setup};
use ttt_words::{Phrase, say};

use crate::effect::Effect;
use crate::next::{Destination, Handled, Next};
use crate::room::{RoomEffect, RoomNews, Unanswered, Update};
use crate::state::{Room, State};
use crate::{playing, seating};

pub(crate) fn receive(state: &mut State, news: RoomNews) -> Handled {
    let is_in_room = state.room.as_ref().is_some_and(|room| room.end.is_none());
    let followed = match (news, &mut state.room) {
        _ if !is_in_room && !state.is_entering => Ok(Next::Stay),
        (RoomNews::Ended(end), _) => Err(end),
        (RoomNews::Returned(update, unanswered), None) => enter(state, update, Some(*unanswered)),
        (RoomNews::Update(update), None) => enter(state, update, None),
        (RoomNews::Update(update), Some(_)) => follow(state, update).map(|is_new_game| {
            let next = deal_if_agreed(state).or(is_new_game.then_some(Destination::Board));
            next.map_or(Next::Stay, Next::Open)
        }),
        (RoomNews::Lost(outage), Some(room)) => {
            room.outage = Some((outage, room.outage.map_or(state.now, |(_, since)| since)));
            Ok(Next::Stay)
        }
        (RoomNews::PicturesRefused, _) => {
            state.notices.tell(say!("room-too-many-pictures").sentence());
            Ok(Next::Stay)
        }
        _ => Ok(Next::Stay),
    };
    followed.or_else(|end| finish(state, end))
}

/// Shows a room in which the platform has taken a seat. A seat that was kept has `unanswered`.
fn enter(
    state: &mut State,
    update: Box<Update>,
    unanswered: Option<Unanswered>,
) -> Result<Next, RoomEnd> {
    let (play, mut room) = (mirror(&update)?, Room::default());
    let (is_host, was_kept) = (update.known.seat == HOST, unanswered.is_some());
    // Without paths, a platform can open only the files that the player has picked for decks.
    if was_kept || !state.abilities.paths {
        room.allow_files_of(play.record());
    }
    let unanswered = unanswered.unwrap_or_default();
    let dealt = unanswered.requests.iter().filter_map(|it| it.request.game());
    dealt.chain(&unanswered.next_game).for_each(|game| room.allow_files_of(game));
    room.unanswered = unanswered;
    state.plays.seats.retain(|seat| !seat.ticket.is_for_same_seat(&update.ticket));
    let id = state.plays.id_for(&update.known.game_to_keep());
    if is_host {
        state.settings.choose(play.setup().clone());
    }
    state.plays.make_current(id, play);
    state.room = Some(room);
    follow(state, update)?;
    if was_kept {
        // Whoever comes back must not get a second look at a mismatch that the others no longer see.
        state.plays.current_mut().map(Play::skip_pause);
    } else if let Some(new_game) = deal_if_agreed(state) {
        return Ok(Next::Open(new_game));
    }
    Ok(Next::Open(if is_host { Destination::BoardWithInvitation } else { Destination::Board }))
}

/// Plays the room's record. Nothing that a server says is trusted until the rules have accepted it.
fn mirror(update: &Update) -> Result<Play, RoomEnd> {
    let (known, mut record) = (&update.known, update.known.game.clone());
    let seats = record.setup.seats.len();
    if check_fits(&record).is_err() || known.presence.len() != seats || known.seat >= seats {
        return Err(RoomEnd::Malformed);
    }
    if known.seat != HOST {
        record.deal = record.deal.map(|deal| deal.with_pictures(&update.pictures));
    }
    let mut play = Play::new(record).or(Err(RoomEnd::Malformed))?;
    play.sit_in(Some(known.seat));
    play.pass_time(Duration::from_millis(known.ms).saturating_sub(play.time()));
    Ok(play)
}

/// Takes in what the room has said, and says whether that has a new game.
fn follow(state: &mut State, update: Box<Update>) -> Result<bool, RoomEnd> {
    let (Some(room), Some((id, old))) = (&state.room, state.plays.current()) else {
        return Ok(false);
    };
    let (now, play) = (&update.known, mirror(&update)?);
    let is_host = now.seat == HOST;
    if is_host && !room.allows_files_of(play.record()) {
        return Err(RoomEnd::Malformed);
    }
    let before = room.known().map(|known| (known.state.deal, known.state.version));
    let is_new_game = before.is_some_and(|(deal, _)| deal != now.state.deal);
    let events = if is_new_game { Vec::new() } else { events_between(old, &play) };
    let has_changed = before.is_none() || !old.record().is_same_game(play.record());
    let is_over = play.is_over();

    if before.is_some_and(|(_, version)| version > now.state.version) {
        state.notices.tell(say!("room-went-back"));
    }
    if is_host && is_new_game && !old.is_over() {
        seating::keep_game(state);
    }
    if is_host && (before.is_none() || is_new_game) {
        let pictures = play.record().deal.iter().flat_map(|deal| deal.pictures()).collect();
        state.effects.push(Effect::Room(RoomEffect::SendPictures(now.state.deal, pictures)));
        // A guest's record has no seed, so only the host's decides the games that follow.
        state.plays.next_seed = play.record().next_seed();
    }
    if is_host {
        let seats = play.seats().to_vec();
        state.settings.choose(Setup { seats, ..state.settings.setup(play.about()) });
    }
    if let Some(refusal) = state.room.as_mut().and_then(|room| room.update(update)) {
        state.notices.tell(Phrase::from(refusal).sentence());
    }
    let id = if is_new_game { state.plays.new_id() } else { id };
    let has_begun = play.record().has_begun();
    state.is_entering = false;
    state.plays.drop_current();
    state.plays.make_current(id, play);
    state.announce(events);
    if is_host && has_changed && has_begun {
        playing::save(state);
    }
    if has_changed && is_over {
        seating::keep_game(state);
    }
    Ok(is_new_game)
}

/// What has happened to make one position of a game out of an earlier one.
fn events_between(old: &Play, new: &Play) -> Vec<Event> {
    let (before, after) = (&old.record().moves, &new.record().moves);
    let same = before.iter().zip(after).take_while(|(before, after)| before == after).count();
    let mut events: Vec<_> =
        before[same..].iter().rev().map(|it| Event::Undone(it.cell())).collect();
    if same < after.len()
        && let Ok(mut play) = Play::new(new.record().first_moves(same))
    {
        events.extend(after[same..].iter().flat_map(|&timed| play.replay(timed)).flatten());
    }
    events
}

/// Once everyone has agreed to a new game, the host deals it.
fn deal_if_agreed(state: &mut State) -> Option<Destination> {
    let room = state.room.as_mut().filter(|room| room.is_host())?;
    if !room.has_agreed() {
        room.unanswered.next_game = None;
    }
    let is_due = room.is_new_game_agreed();
    if !is_due || room.awaits_answer() || room.is_dealing {
        room.is_dealing &= is_due;
        return None;
    }
    room.is_dealing = true;
    if let Some(game) = room.unanswered.next_game.take() {
        let version = room.version();
        state.ask_room(Request::Deal { version, game: Box::new(game) });
        return None;
    }
    let play = state.play()?;
    // The remembered rules hold the deck as it was read, where the room's have only its path.
    let remembered = state.settings.setup(play.about());
    let rules = Some(remembered).filter(|it| it.has_same_rules(play.setup())).map(|it| it.rules);
    Some(Destination::NewGame(rules.map_or(play.setup().clone(), |it| play.setup().with_rules(it))))
}

fn finish(state: &mut State, end: RoomEnd) -> Handled {
    let told = Phrase::from(end.clone()).capital().sentence();
    let Some(room) = &mut state.room else {
        seating::leave_room(state);
        state.notices.tell(told);
        return Ok(Next::Stay);
    };
    let has_lost_move = !room.moves_on_their_way().is_empty();
    // On a screen, the host goes on with the game as a local one.
    let goes_on_here = room.is_host() && state.abilities.forms && end != RoomEnd::Replaced;
    (room.end, state.is_entering) = (Some(end), false);
    state.notices.clear();
    seating::give_up(state);
    if goes_on_here {
        state.notices.tell(told);
        seating::leave_room(state);
    }
    if has_lost_move {
        state.notices.tell(say!("room-move-lost"));
    }
    if goes_on_here { Destination::Board.into() } else { Ok(Next::Stay) }
}
