use ttt_core::tictactoe::TicTacToe;
use ttt_core::{Cell, Rng};
use ttt_engine::{Budget, Judgement, Level, Reason, Solver, Value, choose_move, review};

use crate::position;

/// What a move leads to for the player who makes it, if that is proved within so many nodes.
fn value_of(game: &TicTacToe, cell: Cell, nodes: u64) -> Option<Value> {
    let mut after = game.clone();
    after.play(cell).unwrap();
    Some(-Solver::new(1 << 22).solve(&after, &mut Budget::nodes(nodes)).value?)
}

#[test]
fn on_small_boards_every_verdict_is_exact() {
    for (seed, (size, win)) in
        (0..60).zip([("3", 3), ("4x3", 3), ("4", 4), ("5", 4)].iter().cycle())
    {
        let (mut whole, mut rng) = (position(size, *win, &[]), Rng::new(seed));
        while whole.outcome().is_none() {
            whole.play(rng.pick(&whole.free_cells().collect::<Vec<_>>()).unwrap()).unwrap();
        }
        let mut game = position(size, *win, &[]);
        for verdict in review(&whole, &mut Budget::unlimited()) {
            let best = Solver::new(1 << 22).solve(&game, &mut Budget::unlimited()).value;
            let expected = match value_of(&game, verdict.cell, u64::MAX) {
                reached if reached == best => (Judgement::Fine, None),
                Some(Value::Loss) => (Judgement::Loses, best),
                _ => (Judgement::MissesWin, best),
            };
            let better = verdict.better.and_then(|hint| value_of(&game, hint.cell, u64::MAX));
            assert_eq!((verdict.judgement, better), expected, "{size} {:?}", game.moves());
            game.play(verdict.cell).unwrap();
        }
        assert_eq!(game.moves(), whole.moves());
    }
}

#[test]
fn in_gomoku_every_mistake_has_its_proof_and_the_loser_has_made_one() {
    for seed in 0..2 {
        let mut whole = position("15", 5, &[37, 96, 81]);
        while let Some(cell) = choose_move(&whole, Level::Medium, seed, &mut Budget::unlimited()) {
            whole.play(cell).unwrap();
        }
        let (mut game, mut last_to_lose) = (position("15", 5, &[]), None);
        for verdict in review(&whole, &mut Budget::unlimited()) {
            let proved = |cell| value_of(&game, cell, 20_000_000);
            if verdict.judgement == Judgement::Loses {
                assert_eq!(proved(verdict.cell), Some(Value::Loss));
                last_to_lose = Some(game.turn());
            }
            if verdict.judgement == Judgement::MissesWin {
                assert_eq!(proved(verdict.better.unwrap().cell), Some(Value::Win));
            }
            game.play(verdict.cell).unwrap();
        }
        assert_eq!(last_to_lose, Some(whole.turn()), "{:?}", whole.moves());
    }
}

#[test]
fn an_open_four_that_is_not_made_is_a_missed_win() {
    let game = position("15", 5, &[111, 96, 112, 128, 113, 126, 0]);
    let last = review(&game, &mut Budget::unlimited()).pop().unwrap();
    assert_eq!(last.judgement, Judgement::MissesWin);
    assert_eq!(last.better.unwrap().reason, Reason::MakesOpenFour);
}

#[test]
fn a_review_that_is_cut_short_claims_nothing() {
    let verdicts = review(&position("15", 5, &[111, 0, 112, 14]), &mut Budget::nodes(0));
    assert!(verdicts.len() == 4 && verdicts.iter().all(|it| it.judgement == Judgement::Unknown));
}
