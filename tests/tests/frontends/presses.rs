//! How many presses it is from a first start to a game against the computer.

use ttt_session::view::Scene;
use ttt_tests::frontends::{Frontend, Gui, Tui};

/// Makes a move, and gives the number of cells if the computer answers it.
fn board_against_the_computer(frontend: &mut dyn Frontend) -> Option<usize> {
    frontend.play("0");
    let view = frontend.view();
    let Scene::Board(board) = view.scene else { return None };
    (view.caption.moves == 2).then_some(board.squares.len())
}

fn check<const PRESSES: usize>(presses: [&str; PRESSES], cells: usize) {
    for size in [[320.0, 480.0], [800.0, 720.0]] {
        let mut gui = Gui::start("", None);
        gui.0.set_size(size.into()).run_steps(2);
        presses.iter().for_each(|name| gui.click(name));
        assert_eq!(board_against_the_computer(&mut gui), Some(cells), "{size:?}");
    }
    let mut tui = Tui::start("", None);
    presses.iter().for_each(|&name| tui.press_on(if name == "Play" { "[ Play" } else { name }));
    assert_eq!(board_against_the_computer(&mut tui), Some(cells));
}

#[test]
fn a_game_against_the_computer_is_two_presses_by_a_seat_or_three_by_the_chooser() {
    check::<2>(["O: Player 2", "Easy"], 9);
    check::<3>(["Tic-tac-toe", "The computer", "Play"], 9);
}

#[test]
fn gomoku_against_the_computer_is_four() {
    check::<4>(["Tic-tac-toe", "Gomoku", "The computer", "Play"], 225);
}
