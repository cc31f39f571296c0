//! Telling which marks are red.

use std::array;

use super::sight::{Board, Content};
use crate::driver::window::{Picture, Point, is_red};
use crate::tictactoe::reader::{self, Colours};

/// `marks` has what the cells are known to hold, and `before` is the board as it was before the last move.
pub(super) fn of(marks: &reader::Board, before: &Board, now: &Board) -> Colours {
    let is_covered = (0..9)
        .any(|cell| marks[cell] == reader::Content::Empty && now.content(cell) != Content::Empty);
    let is_mark_red = |cell: usize| {
        let (core, earlier) = (&now.cells[cell].core, &before.cells[cell].core);
        if marks[cell] == reader::Content::Empty {
            None
        } else if now.has_mark(cell) || earlier.is_empty() || before.grid != now.grid {
            redness(&now.picture, core, is_covered)
        } else {
            // Under a line or a banner, only the pixels that a mark had before the win can be trusted.
            let kept =
                earlier.iter().filter(|&&point| before.picture.at(point) == now.picture.at(point));
            let shown =
                if kept.count() * 3 > earlier.len() { &before.picture } else { &now.picture };
            redness(shown, earlier, true)
        }
    };
    let has_red_background =
        |cell: usize| !is_covered && now.cells[cell].tinted && is_red(now.cells[cell].background);
    Colours { marks: array::from_fn(is_mark_red), backgrounds: array::from_fn(has_red_background) }
}

/// `None` if there are no points, or if a veil may have dimmed a red.
fn redness(picture: &Picture, points: &[Point], may_be_veiled: bool) -> Option<bool> {
    let are_mostly = |test: &dyn Fn([u8; 3]) -> bool| {
        points.iter().filter(|&&point| test(picture.at(point))).count() * 5 > points.len() * 3
    };
    let is_reddish = |[red, green, blue]: [u8; 3]| {
        red > green.max(blue).saturating_add(20) && green.abs_diff(blue) < 20
    };
    let is_plainly_red = are_mostly(&is_red);
    (!points.is_empty() && (is_plainly_red || !may_be_veiled || !are_mostly(&is_reddish)))
        .then_some(is_plainly_red)
}
