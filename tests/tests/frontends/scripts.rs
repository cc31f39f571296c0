//! Games that are written once and played in every frontend.

use ttt_session::Cell;
use ttt_session::view::{Phase, Prospect, Scene, Square};
use ttt_tests::frontends::{self, Frontend, Gui, Tui};

/// Arguments, moves, and the status at the end.
pub(crate) const GAMES: &[(&str, &str, &str)] = &[
    ("", "0 3 1 4 2 8", "X wins."),
    ("", "0 0 3 1 4 4 8 5", "O wins."),
    ("", "0 1 2 4 3 5 7 6 8", "Draw."),
    ("", "0 1 2 3 4 5 7 6 8", "X wins."),
    ("", "1 4 2 5 3 7 6 8 0", "X wins."),
    ("", "4 0 new 8", "O's turn"),
    ("", "0 3 1 4 new 8 resume 2", "X wins."),
    ("", "0 3 1 undo undo redo 4", "O's turn"),
    ("-p Ann -p 山田", "0 3 1 4 8 5", "山田 wins."),
    ("--size 7 --win 5", "0 14 1 16 2 18 4 20 5 28 3", "X wins."),
    ("--size 25", "24 0 48 1 72 2 96 3 120", "X wins."),
    ("--size 5x2 --win 2", "4 0 8", "X wins."),
    ("--vs perfect --seed 1", "0 1 3", "The computer wins."),
    ("--vs easy --seed 4", "4 undo 0 undo redo", "Your turn"),
    ("-p computer:perfect -p computer:perfect --seed 2", "", "Draw."),
    ("memory --size 4x2 --seed 8 --vs perfect", "0 1", "The computer wins."),
    ("--tier c", "0 3 1 4 2", "X's turn"),
    ("--tier b", "0 3 1 4 2 5 6 7 8", "Board full."),
    ("--tier a", "0 3 1 4 2 8", "X wins."),
    ("--tier a+", "0 3 1 4 2 8", "X wins."),
    ("memory --tier c --size 4x1", "0 1 2", "Turn the cards"),
    ("memory --tier c --size 4x1", "0 1 2 3", "All cards are up."),
    ("memory --tier b --size 4x1", "0 1 0 2 1 3", "All cards are up."),
    ("memory --tier a --size 4x2 --seed 8", "4 5 6 7 0 2 1 3", "All cards are up."),
    ("memory --tier a+ --size 4x1 --seed 0", "0 1 0 2 1 3", "Player 2 wins."),
    ("memory --size 4x1 --seed 0", "0 0 1 0 2 1 3", "All found in "),
    ("memory --size 4x1 --seed 0 -p Ann -p Bo", "0 1 0 2 1 3", "Bo wins."),
    ("memory --size 4x2 --seed 8 -p Ann -p Bo", "4 5 6 7 0 1 0 2 1 3", "Draw."),
    ("memory --size 4x2 --seed 8 -p Ann -p Bo", "4 5 0 1 new 0", "Ann's turn"),
    ("memory --size 4x1 --seed 0 -p Ann -p Bo", "0 1 0 restart 0 2 1 3", "Ann wins."),
    ("memory --size 4x1 --seed 3 --deck sums -p Ann -p Bo", "0 1 0 2 1 3", "Bo wins."),
    ("memory --size 4x2 --seed 8 --deck portraits --vs perfect", "0 1", "The computer wins."),
];

#[test]
fn every_scripted_game_ends_in_the_same_state_in_every_frontend() {
    for &(arguments, script, status) in GAMES {
        let endings = frontends::ALL.map(|(name, start)| {
            let mut frontend = start(arguments, None);
            frontend.play(script);
            let view = frontend.view();
            let headline = &view.caption.headline;
            assert!(headline.starts_with(status), "{name}: {arguments}: {script}: {headline}");
            (view.scene, view.caption.players, view.caption.moves, view.title)
        });
        for ((name, _), ending) in frontends::ALL.iter().zip(&endings) {
            assert_eq!(*ending, endings[0], "{name} and the window: {arguments}: {script}");
        }
    }
}

#[test]
fn every_frontend_shows_a_hint_with_its_reason() {
    for (name, start) in frontends::ALL {
        let mut frontend = start("", None);
        frontend.play("0 3 8 4 hint");
        let Scene::Board(board) = frontend.view().scene else { panic!("{name}: no board") };
        assert_eq!(board.hint, Some(Cell::new(5)), "{name}");
        assert!(frontend.text().contains("Hint: cell 5 blocks O's row."), "{name}");
    }
}

#[test]
fn every_frontend_shows_the_analysis_until_it_is_switched_off() {
    for (name, start) in frontends::ALL {
        let mut frontend = start("", None);
        frontend.play("0 analyse 1");
        let Scene::Board(board) = frontend.view().scene else { panic!("{name}: no board") };
        let wins = (0..9).filter(|&cell| board.squares[cell] == Square::Judged(Prospect::Win));
        assert_eq!(wins.collect::<Vec<_>>(), [3, 4, 6], "{name}");
        let count_wins = |text: String| text.matches(['W', 'w']).count();
        let with_analysis = count_wins(frontend.text());
        frontend.play("analyse");
        assert!(with_analysis >= count_wins(frontend.text()) + 3, "{name}");
    }
}

#[test]
fn a_review_goes_from_mistake_to_mistake_and_plays_on_from_one() {
    // The prompt ends with its game unless a person is typing, so its test needs a terminal.
    for (name, start) in &frontends::ALL[..2] {
        let mut frontend = start("", None);
        frontend.play("0 1 2 5 4 3 8 review");
        for (words, better) in
            [("Move 2 lets X force a win.", 4), ("Move 3 misses a win for X.", 4)]
        {
            let Scene::Board(board) = frontend.view().scene else { panic!("{name}: no board") };
            assert_eq!((board.reviewed.len(), board.hint), (7, Some(Cell::new(better))), "{name}");
            assert!(frontend.text().contains(words), "{name}");
            frontend.play("review");
        }
        frontend.play("retry 4");
        let Scene::Board(board) = frontend.view().scene else { panic!("{name}: no board") };
        assert_eq!(board.moves, [0, 1, 2, 4].map(Cell::new), "{name}");
    }
}

#[test]
fn a_move_in_the_list_of_a_review_leads_to_its_position() {
    let (mut gui, mut tui) = (Gui::start("", None), Tui::start("", None));
    gui.play("0 1 2 5 4 3 8 review");
    tui.play("0 1 2 5 4 3 8 review");
    gui.click("Move 3, 2, misses a win");
    tui.press_on("3. 2?");
    assert_eq!((gui.view().caption.moves, tui.view().caption.moves), (3, 3));
}

#[test]
fn a_round_of_catch_ends_in_the_same_state_in_both_frontends_that_have_a_pointer() {
    let arguments = "catch --seed 5 --dodge 60000";
    let (mut gui, mut tui) = (Gui::start(arguments, None), Tui::start(arguments, None));
    for catch in 0..15 {
        gui.click(&format!("Button {}", catch / 3 + 1));
        tui.press_on(&format!("   {}   ", catch / 3 + 1));
        assert_eq!(gui.view().title, tui.view().title);
    }
    assert!(matches!(gui.view().scene, Scene::Arena(arena) if arena.buttons.len() == 5));
    assert_eq!(gui.view().scene, tui.view().scene);
    assert_eq!((gui.view().phase, tui.view().phase), (Phase::Over, Phase::Over));
}

#[test]
fn a_game_begun_in_each_frontend_is_finished_in_each_other() {
    for (arguments, opening, ending, status) in [
        ("--size 4x3 -p Ann -p Bo", "0 4 1", "5 2", "Ann wins."),
        ("memory --size 4x1 --seed 0 -p Ann -p Bo", "0 1 0", "2 1 3", "Bo wins."),
        ("memory --size 4x1 --seed 3 -p Ann -p Bo --deck sums", "0 1 0", "2 1 3", "Bo wins."),
    ] {
        for (from, begin) in frontends::ALL {
            for (to, finish) in frontends::ALL {
                let state = tempfile::tempdir().unwrap();
                begin(arguments, Some(state.path())).play(opening);
                let mut resumed = finish("resume", Some(state.path()));
                resumed.play(ending);
                assert_eq!(resumed.view().caption.headline, status, "from {from} to {to}");
            }
        }
    }
}
