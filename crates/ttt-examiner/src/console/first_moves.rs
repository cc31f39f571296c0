//! Learning a program whose game goes wrong at once, from each first move in a run of its own.

use std::{array, io};

use ttt_runner::parallel;

use super::board::{
    Board, Cut, FEWEST_LANDED, Keys, Layout, Places, orientations, piece, spacings,
};
use super::dialect::Dialect;
use super::guesses::Guess;
use super::habits::Habits;
use super::launcher::Launcher;
use super::one_side;
use crate::check::{Check, CheckId, Verdict};
use crate::computer::UNWANTED;

/// What the nine first moves have shown.
struct Found {
    layout: Layout,
    keys: Keys,
    /// The cells of the screen whose moves landed.
    landed: Vec<usize>,
}

/// The dialect, or else the `moves` check that says why it cannot be played. `None` if the guess
/// is wrong.
pub(super) fn learn(
    launcher: Launcher,
    guess: &Guess,
) -> io::Result<Option<Result<Dialect, Check>>> {
    let Guess { answers, template, .. } = guess.clone();
    let view_after = |cells: &[usize], habits: &mut Habits| {
        let (mut terminal, mut reply) = launcher.start(&answers)?;
        habits.instructions.clone_from(&reply.lines);
        for &cell in cells {
            habits.observe(&mut terminal, &mut reply, &template.fill(cell));
        }
        io::Result::Ok((reply.lines, terminal.check(CheckId::Moves, Verdict::Review, UNWANTED)))
    };
    let first_move =
        |&cell: &usize, _: &dyn Fn() -> bool| view_after(&[cell], &mut Habits::default());
    let tried =
        parallel::until(&Vec::from_iter(0..9), launcher.width(false), first_move, |_| false)?;
    let (views, mut checks): (Vec<_>, Vec<_>) = tried.into_iter().unzip();
    let Some(Found { layout, keys, landed }) = find(&views) else { return Ok(None) };

    let after_each: Vec<_> = landed.iter().map(|&cell| (cell, &views[keys[cell]][..])).collect();
    if let Some(layout) = one_side::layout(&layout, &after_each) {
        return Ok(Some(match launcher.expected.has_computer() {
            true => Ok(one_side::dialect(launcher, guess, layout, keys)?),
            false => Err(checks.swap_remove(keys[landed[0]])),
        }));
    }
    // Only what follows moves that land is ordinary. Two of them also show the other player's mark.
    let (mut habits, [first, second]) = (Habits::default(), [landed[0], landed[landed.len() - 2]]);
    let (view, _) = view_after(&[keys[first], keys[second]], &mut habits)?;
    let both: Board = array::from_fn(|cell| [first, second].iter().position(|&it| it == cell));
    let layout = layout.with_second_mark(&view, |board| *board == both).unwrap_or(layout);
    Ok(Some(Ok(Dialect { answers, template, layout, keys, habits })))
}

/// The board is where most views differ from the others in just the cell that was typed.
fn find(views: &[Vec<String>]) -> Option<Found> {
    Cut::ALL.into_iter().find_map(|cut| {
        let views: Vec<_> = views.iter().map(|view| cut.apply(view)).collect();
        let varies = |&top: &usize| views.iter().any(|view| view.get(top) != views[0].get(top));
        (0..80).filter(varies).find_map(|top| {
            let boards: Vec<&[Vec<&str>]> =
                views.iter().map(|view| view.get(top..).unwrap_or_default()).collect();
            let width = boards.iter().filter_map(|board| board.first()).map(Vec::len).max()?;
            let fitting = spacings(1..width)
                .into_iter()
                .flat_map(|places| orientations().map(|keys| (places, keys)));
            fitting
                .filter_map(|(places, keys)| fit(cut, places, keys, &boards))
                .min_by_key(|it| 9 - it.landed.len())
        })
    })
}

/// `boards` has the lines from the board's first on, after each cell that was typed.
fn fit(cut: Cut, places: Places, keys: Keys, boards: &[&[Vec<&str>]]) -> Option<Found> {
    let shown = |played: usize, cell: usize| piece(boards[keys[played]], places[cell]);
    let mark = commonest(array::from_fn(|cell| shown(cell, cell)));
    let landed: Vec<usize> = (0..9).filter(|&cell| shown(cell, cell) == mark).collect();
    let is_astray =
        |&played: &usize| (0..9).any(|cell| cell != played && shown(played, cell) == mark);
    if mark.is_empty() || landed.len() < FEWEST_LANDED || landed.iter().any(is_astray) {
        return None;
    }
    let blank = |cell| commonest(array::from_fn(|n| shown(landed[n % landed.len()], cell)));
    let marks = [mark, if mark == "O" { "X" } else { "O" }];
    let layout = Layout::new(
        cut,
        places,
        boards[keys[landed[0]]],
        marks,
        array::from_fn(|cell| Some(blank(cell))),
    )?;
    Some(Found { layout, keys, landed })
}

fn commonest(pieces: [&str; 9]) -> &str {
    let count = |piece: &&str| pieces.iter().filter(|other| *other == piece).count();
    pieces.into_iter().max_by_key(count).unwrap_or_default()
}
