//! Every game is taken by the full rules, whatever its tier.

use ttt_core::tictactoe::{TicTacToe, Tier};
use ttt_engine::{Budget, Level, Solver, Value, analyse, choose_move, count, hint};

use crate::{MEMORY, cells};

fn in_tier(tier: Tier, moves: &str) -> TicTacToe {
    let mut game = TicTacToe::in_tier(tier);
    cells(moves).into_iter().for_each(|cell| game.play(cell).unwrap());
    game
}

#[test]
fn three_in_a_row_has_won_though_tier_b_plays_on() {
    // X has the top row in each. O is to move in the first and last, and X in the second.
    for (moves, value) in [
        ("0 3 1 4 2", Value::Loss),
        ("0 3 1 4 2 5", Value::Win),
        ("0 3 1 4 2 5 6 7 8", Value::Loss),
    ] {
        let (game, budget) = (in_tier(Tier::B, moves), &mut Budget::unlimited());
        let solution = Solver::new(MEMORY).solve(&game, budget);
        assert_eq!((solution.value, solution.best), (Some(value), None), "{moves}");
        assert_eq!(count(&game, MEMORY, budget).unwrap().games, 1);
        assert_eq!(choose_move(&game, Level::Perfect, 1, budget), None);
        assert_eq!((hint(&game, budget), analyse(&game, budget)), (None, Some(Vec::new())));
    }
}

#[test]
fn advice_is_the_same_in_every_tier() {
    for (tier, moves) in [(Tier::C, ""), (Tier::B, "0 3 1 4"), (Tier::A, "0 4 8")] {
        let advice = |game: TicTacToe| {
            (hint(&game, &mut Budget::unlimited()), analyse(&game, &mut Budget::unlimited()))
        };
        assert_eq!(advice(in_tier(tier, moves)), advice(crate::game("3", 3, moves)), "{tier:?}");
    }
}
