//! `red`: the winning marks turn red, and nothing else on the board is red.

use ttt_core::Cell;

use super::wording::place;
use crate::check::{CheckId, Verdict};
use crate::window::game::{Deviation, Game};
use crate::window::host::Stop;
use crate::window::launch::MOMENT;
use crate::window::sight::{Board, Content, Picture, Point, is_red};
use crate::window::verdicts::Verdicts;

/// Looks at a game that has just been won.
pub(crate) fn examine(verdicts: &mut Verdicts, game: &mut Game) -> Result<(), Stop> {
    let moves = game.moves();
    if let Some(cell) = (0..9).find(|&cell| is_red_mark(&game.before, cell) == Some(true)) {
        let why = format!("the mark in {} was red before anyone had won", place(cell));
        let shortest = moves
            .iter()
            .position(|&other| other == cell)
            .map_or(&moves[..], |turn| &moves[..=turn]);
        verdicts.note(CheckId::Red, Verdict::Fail, &why, shortest, &game.before.picture);
        return Ok(());
    }
    // The colour may come late, blink, or last only until a dialog is closed: the best look counts.
    for _ in 0..6 {
        if best_look(game).is_some_and(|(result, ..)| result == Verdict::Pass)
            || game.disruption().is_some()
        {
            break;
        }
        game.look(MOMENT)?;
    }
    let (result, why, board) = best_look(game).unwrap_or_else(|| {
        let (result, why) = match game.disruption() {
            Some(Deviation::Replaced) => (
                Verdict::Fail,
                "the board disappears at the win, so no winning marks are shown in red",
            ),
            _ => (Verdict::Review, "the board was gone before the winning marks could be seen"),
        };
        (result, why.to_owned(), game.board())
    });
    verdicts.note(CheckId::Red, result, &why, &moves, &board.picture);
    Ok(())
}

fn best_look<'a>(game: &'a Game) -> Option<(Verdict, String, &'a Board)> {
    let standing = game.since.iter().filter(|board| game.disruption_in(board).is_none());
    let looks = standing.map(|board| {
        let (result, why) = judge(game, board);
        (result, why, board)
    });
    looks.rev().min_by_key(|&(result, ..)| (result != Verdict::Pass, result != Verdict::Review))
}

fn judge(game: &Game, board: &Board) -> (Verdict, String) {
    let lines = game.truth.winning_lines();
    let line: Vec<usize> = lines.concat().into_iter().map(Cell::index).collect();
    // Of two lines that one move completes, it is enough to show one.
    let is_shown =
        |line: &&Vec<Cell>| line.iter().all(|cell| is_red_mark(board, cell.index()) == Some(true));
    let needed = lines
        .iter()
        .find(is_shown)
        .map_or(line.clone(), |line| line.iter().map(|cell| cell.index()).collect());
    let is_covered = (0..9)
        .any(|cell| board.content(cell) != game.due(cell).map_or(Content::Empty, Content::Mark));
    // Under a line or a banner, only the pixels that a mark had before the win can be trusted.
    let redness = |cell| {
        if is_covered {
            has_turned_red(&game.before, board, cell)
                .or(is_red_mark(board, cell).filter(|red| !red))
        } else {
            is_red_mark(board, cell)
        }
    };
    let plain: Vec<usize> =
        needed.iter().copied().filter(|&cell| redness(cell) == Some(false)).collect();
    let is_tinted_red =
        |&cell: &usize| board.cells[cell].tinted && is_red(board.cells[cell].background);
    let is_wrongly_red = |cell: &usize| !line.contains(cell) && redness(*cell) == Some(true);

    if let Some(cell) = (0..9).find(is_tinted_red).filter(|_| !is_covered) {
        (
            Verdict::Fail,
            format!(
                "the background of {} is red, and only the winning marks should be",
                place(cell)
            ),
        )
    } else if !plain.is_empty() && !line.iter().any(|&cell| redness(cell) == Some(true)) {
        (Verdict::Fail, "the winning marks did not turn red".to_owned())
    } else if let Some(&cell) = plain.first() {
        (Verdict::Fail, format!("the winning mark in {} did not turn red", place(cell)))
    } else if let Some(cell) = (0..9).find(is_wrongly_red).filter(|_| !is_covered) {
        (
            Verdict::Fail,
            format!("the mark in {} turned red, but it is not in the winning line", place(cell)),
        )
    } else if needed.iter().any(|&cell| is_red_mark(board, cell) != Some(true))
        || (0..9).any(|cell| is_wrongly_red(&cell) || is_tinted_red(&cell))
    {
        (
            Verdict::Review,
            "something covers the winning marks, so their colour could not be read".to_owned(),
        )
    } else {
        (Verdict::Pass, "the winning marks turn red, and no others do".to_owned())
    }
}

/// `None` if the cell shows no plain mark.
fn is_red_mark(board: &Board, cell: usize) -> Option<bool> {
    board.has_mark(cell).then(|| are_red(&board.picture, &board.cells[cell].core))
}

/// `None` if the mark has moved or is hidden.
fn has_turned_red(before: &Board, now: &Board, cell: usize) -> Option<bool> {
    let core = Some(&before.cells[cell].core)
        .filter(|core| !core.is_empty() && before.grid == now.grid)?;
    let unchanged = core.iter().filter(|&&point| before.picture.at(point) == now.picture.at(point));
    if unchanged.count() * 3 > core.len() {
        Some(false)
    } else {
        are_red(&now.picture, core).then_some(true)
    }
}

/// Whether no mark at all turned red after the last move.
pub(crate) fn is_absent(game: &Game) -> bool {
    game.since.iter().all(|board| (0..9).all(|cell| is_red_mark(board, cell) != Some(true)))
}

fn are_red(picture: &Picture, points: &[Point]) -> bool {
    points.iter().filter(|&&point| is_red(picture.at(point))).count() * 5 > points.len() * 3
}
