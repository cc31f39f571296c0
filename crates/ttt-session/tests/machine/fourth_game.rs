//! The session does for a game that it has never heard of all that it does for its own.

use ttt_session::control::{ControlId, Step};
use ttt_session::effect::Change;
use ttt_session::flags::Flags;
use ttt_session::game::{AnySetup, Game};
use ttt_session::view::{Phase, Scene, Square};
use ttt_session::{
    Command, Effect, Ending, Event, Input, Key, Place, Play, PlayId, Session, Start, games,
};

use crate::lamps::Lamps;
use crate::{press, send, start, start_in};

fn four_games() -> Vec<AnySetup> {
    [games::all(), vec![AnySetup::usual::<Lamps>()]].concat()
}

fn lamps_from(first: Start) -> Session {
    start(four_games(), first, Flags::default())
}

fn lit(session: &Session) -> String {
    let Scene::Board(board) = session.view().scene else { panic!("no lamps") };
    board.squares.iter().map(|square| if *square == Square::Free { '.' } else { '*' }).collect()
}

fn kept_play(effects: Vec<Effect>) -> Play {
    let save = effects.into_iter().find_map(|effect| match effect {
        Effect::Store(Change::Keep(_, _, save)) => Some(save),
        _ => None,
    });
    Play::from_json(PlayId(0), save.unwrap().as_bytes(), &four_games()).unwrap()
}

#[test]
fn it_is_offered_played_by_pointer_and_keys_undone_and_ended() {
    let mut session = lamps_from(Start::New(games::TICTACTOE));
    send(&mut session, Input::Command(Command::Setup));
    let tile = session.view().form.unwrap().rows[0].controls.pop().unwrap();
    assert_eq!(tile.name, "Lamps");
    send(&mut session, Input::Edit(tile.id.press()));
    send(&mut session, Input::Edit(ControlId::Play.press()));
    press(&mut session, 2);
    send(&mut session, Input::Key(Key::Char('0')));
    assert_eq!(lit(&session), "*.*");
    send(&mut session, Input::Key(Key::Char('u')));
    assert_eq!(lit(&session), "..*");
    press(&mut session, 0);
    assert!(press(&mut session, 1).contains(&Effect::Event(Event::Ended(Ending::Finished))));
    assert_eq!(session.view().phase, Phase::Over);
}

#[test]
fn it_is_set_up_saved_resumed_and_replayed() {
    let mut session = lamps_from(Start::New(Lamps::ABOUT.id));
    send(&mut session, Input::Command(Command::Setup));
    send(&mut session, Input::Edit(ControlId::Columns.step(Step::More)));
    send(&mut session, Input::Edit(ControlId::Play.press()));
    press(&mut session, 3);
    let effects = press(&mut session, 1);

    let mut resumed = lamps_from(Start::Resume(kept_play(effects.clone())));
    assert_eq!(lit(&resumed), ".*.*");
    send(&mut resumed, Input::Command(Command::Undo));
    assert_eq!(lit(&resumed), "...*");

    let mut replay = lamps_from(Start::Replay(kept_play(effects)));
    assert_eq!(lit(&replay), "....");
    send(&mut replay, Input::Key(Key::Right));
    assert_eq!(lit(&replay), "...*");
}

#[test]
fn a_person_reaches_it_as_the_next_game_and_a_script_does_not() {
    for (place, third) in [(Place::Prompt, "Lamps"), (Place::Pipe, "TicTacToe")] {
        let first = Start::New(games::TICTACTOE);
        let mut session = start_in(place, four_games(), first, Flags::default());
        for _ in 0..2 {
            send(&mut session, Input::Line("game".to_owned()));
        }
        assert_eq!(session.view().title, third);
    }
}
