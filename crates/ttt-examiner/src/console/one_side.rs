//! Learning a program that makes every other move itself.

use std::collections::BTreeSet;
use std::io;

use super::board::{Board, FEWEST_LANDED, Keys, Layout};
use super::dialect::Dialect;
use super::guesses::Guess;
use super::habits::Habits;
use super::launcher::Launcher;

/// The layout with the computer's mark, if a computer answers. `views` has what was shown after
/// each first move.
pub(super) fn layout(first_mark_only: &Layout, views: &[(usize, &[String])]) -> Option<Layout> {
    let lines: Vec<&[String]> = views.iter().map(|&(_, lines)| lines).collect();
    first_mark_only.with_each_second_mark(&lines).into_iter().find(|layout| {
        let answers = |&(cell, lines): &(usize, &[String])| {
            let board = layout.boards(lines).into_iter().rfind(|board| board[cell] == Some(0))?;
            let cells: Vec<usize> = (0..9).filter(|&cell| board[cell] == Some(1)).collect();
            // There are two if the computer opened, or if it cheats.
            (1..=2).contains(&cells.len()).then_some(cells)
        };
        let answers: Vec<Vec<usize>> = views.iter().filter_map(answers).collect();
        // A cell's number shows in one place only.
        answers.len() >= FEWEST_LANDED && BTreeSet::from_iter(answers.concat()).len() > 1
    })
}

/// Plays two moves, in cells that are free, to learn what is ordinarily said.
pub(super) fn dialect(
    launcher: Launcher,
    guess: &Guess,
    layout: Layout,
    keys: Keys,
) -> io::Result<Dialect> {
    let Guess { answers, template, .. } = guess.clone();
    let mut habits = Habits::default();
    // A computer may choose among several remarks, or toss a coin to start.
    for liked in [[4, 0, 1], [0, 1, 3], [1, 3, 5]] {
        let (mut terminal, mut reply) = launcher.start(&answers)?;
        habits.instructions.clone_from(&reply.lines);
        let has_opened = |board: &Board| board.iter().flatten().count() == 1;
        // If the computer has opened, its answer to a second move could end the game.
        let turns = if layout.boards(&reply.lines).last().is_some_and(has_opened) { 1 } else { 2 };
        for _ in 0..turns {
            let board = layout.boards(&reply.lines).pop().unwrap_or_default();
            let Some(cell) = liked.into_iter().chain(0..9).find(|&it| board[it].is_none()) else {
                break;
            };
            habits.observe(&mut terminal, &mut reply, &template.fill(keys[cell]));
        }
    }
    Ok(Dialect { answers, template, layout, keys, habits })
}
