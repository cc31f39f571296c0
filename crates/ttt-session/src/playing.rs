//! Starting a game, going back to one, and changing the current one.
//!
//! Every change to a game goes through [`change`], which is what keeps it and counts its result.

use std::time::Duration;

use ttt_games::game::Measure;
use ttt_games::room::{HOST, Proposal, Request, check_fits};
use ttt_games::rules::{About, GameKind};
use ttt_games::{Event, Play, Record, Seat, Setup};
use ttt_words::{Phrase, say};

use crate::effect::Effect;
use crate::keeping::{KeptGame, Pairing, PlayId, ScoreChange};
use crate::next::{Destination, Handled, Next};
use crate::room::WayIn;
use crate::seating::leave_room;
use crate::series;
use crate::state::{Room, State};

/// Starts a game from a setup whose deck has been read. Without an `opener`, the players take turns.
pub(crate) fn deal(state: &mut State, setup: Setup, opener: Option<usize>) -> Handled {
    let mut record = Record::deal(&setup, state.plays.next_seed)?;
    let stays_in_room = state.room.as_ref().is_some_and(|room| room.can_take(&setup));
    let last =
        state.plays.last_of(setup.about()).filter(|last| last.setup().has_same_rules(&setup));
    let last = last.filter(|last| stays_in_room || last.seats() == record.setup.seats);
    // A room has a series of its own, because a name does not tell one friend from another.
    record.series = match setup.has_remote_seat() {
        true => last.filter(|_| stays_in_room).map(Play::series).unwrap_or_default(),
        false => state.scorebook.series(&Pairing::of(&setup)),
    };
    let by_turns = last.map_or(record.series.next_opener(), Play::next_opener);
    record.opener = setup.first.or(opener).unwrap_or(by_turns);
    if setup.has_remote_seat() {
        check_fits(&record)?;
    }

    let next = if stays_in_room {
        deal_in_room(state, record)?
    } else {
        state.plays.next_seed = record.next_seed();
        let shown = show(state, None, record)?;
        if setup.has_remote_seat() { open_room(state)? } else { shown }
    };
    state.settings.choose(setup);
    Ok(next)
}

/// Takes the guests on to another game. In the middle of one, they are asked first.
fn deal_in_room(state: &mut State, game: Record) -> Handled {
    let is_midway = state.play().is_some_and(Play::is_midway);
    let Some(room) = &mut state.room else { return Ok(Next::Stay) };
    if room.requests().any(|request| request.game().is_some()) {
        return Err(say!("room-on-its-way"));
    }
    room.allow_files_of(&game);
    let (version, has_moves) = (room.version(), is_midway || !room.moves_on_their_way().is_empty());
    let request = if has_moves && !room.has_free_seat() && !room.is_new_game_agreed() {
        room.unanswered.next_game = Some(game);
        Request::Agree { version, to: Proposal::New, by: HOST }
    } else {
        Request::Deal { version, game: Box::new(game) }
    };
    state.ask_room(request);
    Destination::Board.into()
}

/// Opens a room for the current play, in which this player has the first seat.
pub(crate) fn open_room(state: &mut State) -> Handled {
    let Some(play) = state.plays.current_mut() else { return Ok(Next::Stay) };
    play.sit_in(Some(HOST));
    let game = play.record().clone();
    state.room.insert(Room::default()).allow_files_of(&game);
    state.enter_room(WayIn::Open(game));
    Destination::BoardWithInvitation.into()
}

/// Makes a record the current play. The one that is left stays among the kept games.
pub(crate) fn show(state: &mut State, id: Option<PlayId>, record: Record) -> Handled {
    let mut play = Play::new(record)?;
    play.interrupt();
    leave_room(state);
    let id = id.unwrap_or_else(|| state.plays.new_id());
    state.plays.make_current(id, play);
    series::look_up(state);
    Destination::Board.into()
}

/// Goes on with a record, whose setup then holds for the next game too.
pub(crate) fn resume(state: &mut State, id: Option<PlayId>, mut record: Record) -> Handled {
    // The current play has the true time, where its record has only the time of its last move.
    if id.is_some() && id == state.plays.current().map(|(id, _)| id) {
        return Destination::Board.into();
    }
    check_not_in_room(state, &record)?;
    if record.is_partial && !Play::new(record.clone())?.is_over() {
        return Destination::Replay(record).into();
    }
    record.setup.sit_in(None);
    let setup = record.setup.clone();
    show(state, id, record).inspect(|_| state.settings.choose(setup))
}

/// A game that goes on in a room is shown only there.
pub(crate) fn check_not_in_room(state: &State, record: &Record) -> Result<(), Phrase> {
    if state.plays.is_in_room(record) { Err(say!("game-is-in-room")) } else { Ok(()) }
}

/// Goes on with the next unfinished game after the one that is shown.
pub(crate) fn resume_next(state: &mut State, shown: Option<PlayId>) -> Handled {
    let Some(KeptGame { id, record, .. }) = state.plays.to_resume(shown).cloned() else {
        return Ok(Next::Stay);
    };
    let ids: Vec<PlayId> = state.plays.recent(false).map(|game| game.id).collect();
    if let Some(place) = ids.iter().position(|&other| other == id).filter(|_| ids.len() > 1) {
        state.notices.tell(say!("kept-game", number = place + 1, kept = ids.len()));
    }
    resume(state, Some(id), record)
}

/// Goes on with a game from a file. It displaces no kept game until someone moves in it.
pub(crate) fn open(state: &mut State, record: Record) -> Handled {
    let kept = state.plays.find_kept(|kept| kept.record.is_same_game(&record)).map(|game| game.id);
    let is_counted = match kept {
        Some(id) => state.plays.recent(true).next().is_some_and(|last| last.id == id),
        None => series::adopt(state, &Play::new(record.clone())?),
    };
    let shown = resume(state, kept, record)?;
    // The scorebook may never have had an old ending's result, so Undo must not take one away.
    if let Some(play) = state.plays.current_mut().filter(|_| !is_counted) {
        play.leave_result_out();
        series::look_up(state);
    }
    Ok(shown)
}

/// Goes back to the play that was last shown of a game.
pub(crate) fn switch_to(state: &mut State, game: &About) -> Handled {
    if state.play().is_none_or(|play| play.about().id != game.id) {
        leave_room(state);
        state.plays.switch_to(game);
    }
    Destination::Board.into()
}

/// Goes to the game after this one: to its last play, or else to a new one.
pub(crate) fn next_game(state: &mut State, shown: &About) -> Handled {
    let can_be_played = |game: &&About| state.abilities.forms || game.kind != GameKind::Race;
    let games = ttt_games::games::ALL.iter().copied().filter(can_be_played);
    let game = games.clone().chain(games).skip_while(|game| game.id != shown.id).nth(1);
    let game = game.ok_or(say!("not-available"))?;
    let setup = state.settings.setup(game);
    match state.plays.last_of(game) {
        Some(_) => switch_to(state, game),
        None if game.kind == GameKind::Table && state.abilities.forms => {
            Destination::Chooser(setup).into()
        }
        None => Destination::NewGame(setup).into(),
    }
}

/// Changes the current play, and then keeps it and counts its result.
pub(crate) fn change(
    state: &mut State,
    by_person: bool,
    act: impl FnOnce(&mut Play) -> Result<Vec<Event>, Phrase>,
) -> Handled {
    let Some(play) = state.plays.current_mut() else { return Ok(Next::Stay) };
    let (before, was_over) = (play.result(), play.is_over());
    let events = act(play)?;
    let (after, has_ended) = (play.result(), play.is_over() && !was_over);
    let pairing = (before != after).then(|| Pairing::of(play.setup()));
    state.announce(events);
    keep(state, by_person);
    if let Some(pairing) = pairing {
        state.enter_in_scorebook(ScoreChange::Result { pairing, before, after });
    }
    if has_ended {
        enter_score(state);
    }
    if by_person {
        state.store_settings();
    }
    Ok(Next::Stay)
}

/// Lets time pass for the current play, which may end a race.
pub(crate) fn pass_time(state: &mut State, passed: Duration) {
    let Some(play) = state.plays.current_mut().filter(|play| !play.is_over()) else { return };
    let (events, has_ended) = (play.pass_time(passed), play.is_over());
    state.announce(events);
    if has_ended {
        enter_score(state);
    }
}

/// Notes that the player has had help, in a game whose best results are kept.
pub(crate) fn assist(state: &mut State) {
    let play = state.plays.current_mut().filter(|play| play.score(false).is_some());
    if let Some(play) = play.filter(|play| !play.record().is_assisted && !play.is_over()) {
        play.assist();
        keep(state, false);
    }
}

/// Saves the current play wherever it belongs.
pub(crate) fn keep(state: &mut State, by_person: bool) {
    save(state);
    let play = state.plays.current().filter(|(_, play)| play.about().kind != GameKind::Race);
    if let Some((id, play)) = play {
        state.keep_game(KeptGame::of(id, play), by_person);
    }
}

/// Writes the current play to the file that the command line named, if that is for its game.
pub(crate) fn save(state: &mut State) {
    let is_named = |play: &Play| state.saved_game.is_some_and(|game| game.id == play.about().id);
    if let Some((id, play)) = state.plays.current().filter(|(_, play)| is_named(play)) {
        state.effects.push(Effect::Save(id, play.record().clone()));
    }
}

fn enter_score(state: &mut State) {
    let Some(play) = state.play().filter(|_| state.is_keeping()) else { return };
    let (game, is_fair) =
        (play.about().id, !play.record().is_assisted && !play.record().is_interrupted);
    let score = play.score(state.settings.uses_finger).filter(|_| is_fair);
    if let Some(score) = score.filter(|score| state.scorebook.would_be_best(game, score)) {
        state.notices.tell(match score.measure {
            Measure::Time { .. } => say!("new-best-time"),
            Measure::Points(_) => say!("new-best-score"),
        });
        state.enter_in_scorebook(ScoreChange::Score(game, score));
    }
}

/// Puts other players in the seats of the current play, and of the games that follow it.
pub(crate) fn reseat(state: &mut State, seats: &[Seat]) -> Handled {
    let Some(play) = state.play().filter(|play| play.seats() != seats) else {
        return Ok(Next::Stay);
    };
    let setup = Setup { seats: seats.to_vec(), ..state.settings.setup(play.about()) };
    let is_over = play.is_over();
    // A result stays with those who played, so other players start a new game.
    if !series::follow_names(state, seats) && is_over {
        return Destination::NewGame(setup).into();
    }
    if let Some(play) = state.plays.current_mut() {
        seats.iter().enumerate().for_each(|(index, seat)| play.reseat(index, seat.clone()));
    }
    series::look_up(state);
    state.settings.choose(setup);
    state.store_settings();
    state.computer.forget(&mut state.effects);
    keep(state, false);
    Ok(Next::Stay)
}
