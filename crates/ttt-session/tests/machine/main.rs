//! The session alone, with the test as its platform. The tests of `ttt-native` play it in full.
#![cfg(test)]

mod address;
mod fourth_game;
mod lamps;
mod replies;

use std::time::Duration;

use ttt_session::flags::Flags;
use ttt_session::game::AnySetup;
use ttt_session::{
    Cell, Config, Effect, Input, Language, Place, Records, Rooms, Session, Settings, Start, Stored,
};

/// A window's session, with nothing stored yet.
fn start(games: Vec<AnySetup>, start: Start, flags: Flags) -> Session {
    start_in(Place::Window, games, start, flags)
}

fn start_in(place: Place, games: Vec<AnySetup>, start: Start, flags: Flags) -> Session {
    let settings = Settings::new(games.clone());
    let stored = Some(Stored { settings, records: Records::default(), kept: Vec::new() });
    let system_language = Language::ENGLISH;
    Session::start(Config {
        place,
        games,
        start,
        rooms: Rooms::Never,
        flags,
        system_language,
        random_seed: 0,
        stored,
        deck: None,
    })
    .unwrap()
    .0
}

fn send(session: &mut Session, input: Input) -> Vec<Effect> {
    session.handle(input, Duration::ZERO)
}

fn press(session: &mut Session, cell: usize) -> Vec<Effect> {
    send(session, Input::Cell(Cell::new(cell)))
}
