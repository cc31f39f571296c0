//! A reply may come late, or never.

use std::time::Duration;

use ttt_engine::Level;
use ttt_session::deck::Deck;
use ttt_session::flags::Flags;
use ttt_session::search::{Answer, SearchId};
use ttt_session::view::Phase;
use ttt_session::{Cell, Command, Effect, Event, Input, Reply, Start, games};

use crate::{press, send, start};

fn search_in(effects: &[Effect]) -> SearchId {
    let id = |effect: &Effect| if let Effect::Search(id, _) = effect { Some(*id) } else { None };
    effects.iter().find_map(id).unwrap()
}

#[test]
fn only_the_answer_for_the_position_on_the_screen_is_played() {
    let flags = Flags { vs: Some(Level::Perfect), ..Flags::default() };
    let mut session = start(games::all(), Start::New(games::TICTACTOE), flags);
    let answer = |id, cell| Input::Reply(Reply::Searched(id, Some(Answer::Move(Cell::new(cell)))));
    let minute = Duration::from_secs(60);

    let stale = search_in(&press(&mut session, 4));
    assert!(send(&mut session, Input::Command(Command::Undo)).contains(&Effect::StopSearch));
    let fresh = search_in(&press(&mut session, 0));
    send(&mut session, answer(stale, 8));
    assert_eq!((session.advance(minute), session.view().phase), (vec![], Phase::Thinking));
    send(&mut session, answer(fresh, 4));
    assert!(session.advance(minute).contains(&Effect::Event(Event::Moved(Cell::new(4)))));
}

#[test]
fn a_deck_that_arrives_after_the_player_has_gone_elsewhere_changes_nothing() {
    let mut session = start(games::all(), Start::New(games::TICTACTOE), Flags::default());
    let deck = || Input::Reply(Reply::Deck("pets".into(), Ok(Deck::default())));
    assert_eq!(send(&mut session, Input::Deck("pets".into())), [Effect::OpenDeck("pets".into())]);
    send(&mut session, Input::Command(Command::New));
    let before = session.view();
    send(&mut session, deck());
    assert_eq!(session.view(), before);

    send(&mut session, Input::Deck("pets".into()));
    send(&mut session, deck());
    assert_eq!(session.view().title, "Memory");
}
