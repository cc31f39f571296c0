//! What happens when the budget or the memory runs out.

use std::thread;

use ttt_engine::{Budget, Solver, Value, count};

use crate::{MEMORY, game};

#[test]
fn a_search_that_is_cut_short_says_unknown_and_spoils_no_later_one() {
    let (game, mut solver) = (game("6x5", 4, ""), Solver::new(MEMORY));
    for nodes in 0..20 {
        let mut budget = Budget::nodes(nodes);
        let solution = solver.solve(&game, &mut budget);
        assert_eq!((solution.value, solution.best, budget.spent()), (None, None, nodes));
    }
    assert_eq!(solver.solve(&game, &mut Budget::unlimited()).value, Some(Value::Win));
}

#[test]
fn a_watcher_can_cancel_a_search() {
    let mut budget = Budget::unlimited().watched(|nodes| nodes < 1000);
    assert_eq!(Solver::new(MEMORY).solve(&game("15x15", 5, "0"), &mut budget).value, None);
    assert!(budget.spent() < 2000);
}

#[test]
fn a_deep_search_of_the_largest_board_fits_a_small_stack() {
    let solve = || Solver::new(MEMORY).solve(&game("25x25", 9, "0"), &mut Budget::nodes(1_000_000));
    let search = thread::Builder::new().stack_size(2 << 20).spawn(solve).unwrap();
    assert_eq!(search.join().unwrap().value, None);
}

#[test]
fn counting_gives_up_past_the_budget_or_the_memory() {
    let game = game("4x3", 3, "");
    assert_eq!(count(&game, MEMORY, &mut Budget::nodes(1000)), None);
    assert_eq!(count(&game, 10_000, &mut Budget::unlimited()), None);
}
