//! The notice under a room's board, which tells what the game is waiting for.

use std::time::Duration;

use ttt_games::room::{Presence, Proposal, Vote, moves_to_undo};
use ttt_games::{Play, Who};
use ttt_words::{Phrase, say};

use crate::room::Outage;
use crate::state::{Room, State};

/// On a good network an answer comes sooner than this, and words that came and went would flicker.
const SLOW_ANSWER: Duration = Duration::from_millis(300);

pub(super) fn with_presence(name: Phrase, presence: Presence) -> Phrase {
    match presence {
        Presence::Here => name,
        Presence::Away | Presence::Awaited => say!("room-player-away", name = name),
        Presence::Free => say!("room-player-missing", name = name),
    }
}

/// From when the board says in words that a request is on its way, if one is.
pub(super) fn slow_from(room: &Room, state: &State) -> Option<Duration> {
    // A prompt has no pale mark to show meanwhile, and a script's output must not depend on time.
    let wait =
        if room.outage.is_none() && state.abilities.forms { SLOW_ANSWER } else { Duration::ZERO };
    let is_told = state.abilities.person || room.outage.is_some();
    room.requests().next().filter(|_| is_told && room.end.is_none()).map(|_| room.asked_at + wait)
}

pub(super) fn notice(room: &Room, play: &Play) -> Option<Phrase> {
    let names = |seats: &[usize]| Phrase::all_of(seats.iter().filter_map(|&it| name(play, it)));
    let [away, awaited, free] =
        [Presence::Away, Presence::Awaited, Presence::Free].map(|it| room.seats_that_are(it));
    Some(match (&room.end, room.outage, room.vote()) {
        (Some(end), ..) => Phrase::from(end.clone()).capital().sentence(),
        (_, Some((Outage::Silent, _)), _) => say!("room-disconnected"),
        (_, Some((Outage::Forgotten, _)), _) => say!("room-forgotten"),
        _ if !awaited.is_empty() => say!("room-awaits", names = names(&awaited)),
        _ if !free.is_empty() && play.record().has_begun() => {
            say!("room-left", count = free.len(), names = names(&free))
        }
        _ if !free.is_empty() => say!("room-waiting-for", count = free.len()),
        _ if let Some(vote) = room.question() => question(vote, play)?,
        _ if !away.is_empty() => say!("room-away", count = away.len(), names = names(&away)),
        _ if room.awaits_answer() || room.is_new_game_agreed() => return None,
        _ if room.has_agreed() => say!("room-waiting-for-answer"),
        (.., vote) => {
            let seat = vote?.declined.filter(|&seat| seat != room.seat())?;
            say!("room-declined", name = name(play, seat)?)
        }
    })
}

fn question(vote: &Vote, play: &Play) -> Option<Phrase> {
    let asker = *vote.agreed.first()?;
    let name = name(play, asker)?;
    Some(match vote.proposal {
        Proposal::New if play.is_over() => say!("room-wants-to-play-again", name = name),
        Proposal::New => say!("room-asks-new", name = name),
        Proposal::Undo if moves_to_undo(play, asker)? == 1 => say!("room-asks-undo", name = name),
        Proposal::Undo => say!("room-asks-undo.two", name = name),
    })
}

/// A server may name a seat that the game does not have.
fn name(play: &Play, seat: usize) -> Option<Phrase> {
    (seat < play.seats().len()).then(|| Phrase::from(&Who::addressed(play.seats(), seat)))
}
