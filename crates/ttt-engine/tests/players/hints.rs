use ttt_core::tictactoe::Direction;
use ttt_engine::{Budget, Reason, Value, analyse, hint, proved_values};

use crate::position;

#[test]
fn a_hint_gives_the_most_pressing_reason() {
    let cases: [(&str, &[usize], &[usize], Reason); 7] = [
        ("3", &[0, 1, 3, 4], &[6], Reason::Wins(Direction::Column)),
        ("3", &[0, 1, 4], &[8], Reason::Blocks(Direction::Diagonal)),
        ("3", &[0, 1, 4, 8], &[3, 6], Reason::Forks),
        ("3", &[4, 0, 8], &[2, 6], Reason::StopsFork),
        ("3", &[0], &[4], Reason::Builds),
        ("3", &[0, 4, 8, 1, 7, 6, 2, 5], &[3], Reason::Blocks(Direction::Row)),
        ("4", &[], &[5, 6, 9, 10], Reason::ForcesWin),
    ];
    for (size, moves, cells, reason) in cases {
        let hint = hint(&position(size, 3, moves), &mut Budget::unlimited()).unwrap();
        assert_eq!(hint.reason, reason, "{moves:?}");
        assert!(cells.contains(&hint.cell.index()), "{moves:?}: {hint:?}");
    }
    let trap = hint(&position("3", 3, &[0, 4, 8]), &mut Budget::unlimited()).unwrap();
    assert!(matches!(trap.reason, Reason::Threatens(_)) && trap.cell.index() % 2 == 1);
    assert_eq!(hint(&position("3", 3, &[0, 3, 1, 4, 2]), &mut Budget::unlimited()), None);
}

#[test]
fn analysis_values_every_free_cell_on_boards_of_up_to_25_cells() {
    let values = analyse(&position("3", 3, &[0]), &mut Budget::unlimited()).unwrap();
    let expected = |cell| if cell == 4 { Value::Draw } else { Value::Loss };
    assert_eq!(values.len(), 8);
    assert!(values.iter().all(|&(cell, value)| value == expected(cell.index())));
    for (size, win) in [("4", 4), ("5", 3), ("5", 4), ("5", 5), ("6x4", 4), ("8x3", 4)] {
        for moves in [&[][..], &[0], &[8], &[0, 7], &[9, 1, 2]] {
            assert!(
                analyse(&position(size, win, moves), &mut Budget::unlimited()).is_some(),
                "{size} {moves:?}"
            );
        }
    }
    assert_eq!(analyse(&position("15", 5, &[]), &mut Budget::unlimited()), None);
}

#[test]
fn in_gomoku_a_hint_names_the_threat() {
    let five_plies = [157, 125, 182, 187, 185, 143, 155, 127, 183, 184, 169, 141, 167, 197];
    let cases: [(&[usize], Reason); 4] = [
        (&[111, 110, 112, 0, 113, 14, 114], Reason::BlocksFour),
        (&[111, 96, 112, 128, 113], Reason::StopsOpenThree),
        (&[111, 0, 112, 14, 113, 224], Reason::MakesOpenFour),
        (&five_plies, Reason::WinsIn(3)),
    ];
    for (moves, reason) in cases {
        assert_eq!(
            hint(&position("15", 5, moves), &mut Budget::unlimited()).unwrap().reason,
            reason
        );
    }
}

#[test]
fn in_gomoku_only_what_is_proved_is_valued() {
    let values = |moves| proved_values(&position("15", 5, moves), &mut Budget::unlimited());
    assert_eq!(values(&[112, 113]), []);
    let against_a_three = values(&[111, 96, 112, 128, 113]);
    assert_eq!(against_a_three.len(), 225 - 5 - 2);
    let is_block = |cell: usize| cell == 110 || cell == 114;
    assert!(against_a_three.iter().all(|it| it.1 == Value::Loss && !is_block(it.0.index())));
}
