//! Forced wins on 15x15.

use ttt_engine::{Budget, Solver, Value};

use crate::{MEMORY, game};

#[test]
fn every_listed_win_is_proved_and_leaves_the_opponent_lost() {
    let mut solver = Solver::new(MEMORY);
    for line in include_str!("../gomoku/wins.tsv").lines().skip(1) {
        let mut game = game("15", 5, line.split('\t').nth(2).unwrap());
        let solution = solver.solve(&game, &mut Budget::nodes(5_000_000));
        assert_eq!(solution.value, Some(Value::Win), "{line}");
        game.play(solution.best.unwrap()).unwrap();
        let reply = solver.solve(&game, &mut Budget::nodes(5_000_000));
        assert_eq!(reply.value, Some(Value::Loss), "{line}");
    }
}

#[test]
fn a_draw_on_a_large_board_is_still_proved() {
    let solution = Solver::new(MEMORY).solve(&game("9", 8, ""), &mut Budget::nodes(1_000_000));
    assert_eq!(solution.value, Some(Value::Draw));
}
