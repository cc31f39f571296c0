//! Reading one cell, by comparing it with how it looked when it was empty.

use std::cmp::Reverse;
use std::collections::HashSet;

use ttt_core::tictactoe::Mark;

use super::shape;
use crate::driver::window::blob::{Blob, strokes};
use crate::driver::window::{Colour, Picture, Point, Rect, contrast};

/// Fainter changes are shading, not ink.
const FAINTEST_INK: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Mark(Mark),
    /// Something has changed, and it is not plainly a mark.
    Unclear,
}

#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) content: Content,
    pub(crate) background: Colour,
    /// Whether the background is not that of the empty cell.
    pub(crate) tinted: bool,
    /// The strongest pixels of a mark or of any other drawing, which have its true colour: the edges are blended.
    pub(crate) core: Vec<Point>,
}

/// A cell in one picture.
#[derive(Clone, Copy)]
pub(super) struct Patch<'a> {
    pub(super) picture: &'a Picture,
    pub(super) area: Rect,
}

pub(super) fn read(empty: Patch, now: Patch) -> Reading {
    let background = now.background();
    let tinted = contrast(background, empty.background()) > FAINTEST_INK;
    let (from, to) = (now.area.centre(), empty.area.centre());
    let shift = (to.0 - from.0, to.1 - from.1);
    let label = kept_label(empty, now, shift);
    let is_new = |(x, y): Point| {
        let before = empty.picture.at((x + shift.0, y + shift.1));
        contrast(now.picture.at((x, y)), before) > FAINTEST_INK
            && !label.is_some_and(|label| label.contains((x, y)))
    };
    // Hover and focus recolour a cell or frame it, but they add no ink inside it.
    let mut news =
        strokes(now.area, |point| is_new(point) && now.strength(point, background) > FAINTEST_INK);
    news.retain(|stroke| !is_trim(stroke, now.area));
    let reading = |found: Option<(Mark, Vec<Point>)>, otherwise| match found {
        Some((mark, core)) => Reading { content: Content::Mark(mark), background, tinted, core },
        None => Reading { content: otherwise, background, tinted, core: Vec::new() },
    };
    let inner = Patch { area: now.area.grown(-4), ..now };
    let Some(largest) = news.first() else {
        // On a new background, a mark may have the colour of the old one.
        let cut_out = (tinted && label.is_none()).then(|| inner.mark(&|_| true));
        return reading(cut_out.flatten(), Content::Empty);
    };

    // A mark may be a picture with a background of its own.
    let tile = Patch { area: largest.bounds.grown(-2), ..now };
    let found = now
        .mark(&is_new)
        // A mark that replaces a label shares some pixels with it.
        .or_else(|| label.is_none().then(|| now.mark(&|_| true))?)
        .or_else(|| inner.mark(&is_new))
        .or_else(|| {
            (largest.fills(60) && tile.area.width.min(tile.area.height) > 12)
                .then(|| tile.mark(&|_| true))?
        });
    // A frame that lies partly outside the cell leaves only its corners and edges in it.
    let is_at_edge =
        |stroke: &Blob| !stroke.points.iter().any(|&at| now.area.grown(-3).contains(at));
    let mut reading =
        reading(found, if news.iter().all(is_at_edge) { Content::Empty } else { Content::Unclear });
    if reading.content == Content::Unclear {
        reading.core = inner.boldest().map(|stroke| stroke.points).unwrap_or_default();
    }
    reading
}

/// Where the empty cell's label, such as its number, still stands, in whatever colour.
fn kept_label(empty: Patch, now: Patch, (right, down): Point) -> Option<Rect> {
    let label = empty.boldest().filter(|label| label.bounds.width * 4 < empty.area.width * 3)?;
    let old: HashSet<Point> = label.points.into_iter().collect();
    let stroke = now.boldest()?;
    let shared = stroke.points.iter().filter(|(x, y)| old.contains(&(x + right, y + down))).count();
    (shared * 5 >= old.len().max(stroke.points.len()) * 4).then(|| stroke.bounds.grown(2))
}

/// Whether a stroke is a rule or a frame, as borders and focus rings are.
fn is_trim(stroke: &Blob, cell: Rect) -> bool {
    let Rect { x, y, width, height } = stroke.bounds;
    let is_large = width * 2 > cell.width && height * 2 > cell.height;
    let inside = stroke.bounds.grown(if is_large { -4 } else { -1 });
    let is_hollow = inside.area() > 0 && !stroke.points.iter().any(|&point| inside.contains(point));
    let is_rule = width.min(height) <= 2 || width.max(height) > 6 * width.min(height);
    // The smallest letter O is square too.
    let is_square = height >= 10 && stroke.points.contains(&(x, y));
    is_rule || (is_hollow && (is_square || (is_large && shape::mark(stroke).is_none())))
}

impl Patch<'_> {
    /// The colour of middling brightness. On a gradient, the commonest would be the mark's.
    fn background(self) -> Colour {
        let step = (self.area.area() / 2000) | 1;
        let mut colours: Vec<Colour> =
            self.area.points().step_by(step).map(|point| self.picture.at(point)).collect();
        colours.sort_unstable_by_key(|&colour| (colour.map(u32::from).iter().sum::<u32>(), colour));
        colours.get(colours.len() / 2).copied().unwrap_or_default()
    }

    fn strength(self, point: Point, background: Colour) -> u8 {
        contrast(self.picture.at(point), background)
    }

    /// The largest stroke of strong ink.
    fn boldest(self) -> Option<Blob> {
        let background = self.background();
        let strength = |point| self.strength(point, background);
        let least = (self.area.points().map(strength).max()? / 4 * 3).max(FAINTEST_INK);
        let strokes = strokes(self.area, |point| strength(point) > least);
        strokes.into_iter().find(|stroke| !is_trim(stroke, self.area))
    }

    /// The mark among the pixels that count, and its core.
    fn mark(self, counts: &dyn Fn(Point) -> bool) -> Option<(Mark, Vec<Point>)> {
        let background = self.background();
        let strength = |point| if counts(point) { self.strength(point, background) } else { 0 };
        let strongest = self.area.points().map(strength).max()?;
        // A thin letter holds together only with its faint pixels, and a shadow or a focus ring
        // comes away only without them.
        [strongest / 2, strongest / 4, strongest / 4 * 3, 0].into_iter().find_map(|least| {
            let mut strokes = strokes(self.area, |point| strength(point) > least.max(FAINTEST_INK));
            strokes.retain(|stroke| !is_trim(stroke, self.area));
            // An X may be drawn in pieces.
            let whole =
                Blob::new(strokes.iter().flat_map(|stroke| stroke.points.clone()).collect());
            let mut candidates = strokes.into_iter().take(2).chain([whole]);
            let (mark, mut core) =
                candidates.find_map(|stroke| Some((shape::mark(&stroke)?, stroke.points)))?;
            core.sort_by_key(|&point| Reverse(strength(point)));
            let weakest = strength(core[core.len() / 3]);
            core.retain(|&point| strength(point) >= weakest);
            Some((mark, core))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::driver::window::drawn::{BLACK, Drawing, WHITE};

    const CELL: Rect = Rect { x: 50, y: 50, width: 100, height: 100 };

    fn content(now: &Drawing) -> Content {
        let (empty, now) = (Drawing::new(WHITE).picture(), now.picture());
        read(Patch { picture: &empty, area: CELL }, Patch { picture: &now, area: CELL }).content
    }

    fn focused() -> Drawing {
        let mut drawing = Drawing::new([200, 220, 255]);
        drawing.fill(CELL.grown(-3), BLACK).fill(CELL.grown(-4), [200, 220, 255]);
        drawing
    }

    #[test]
    fn hover_and_focus_are_not_marks() {
        assert_eq!(content(&focused()), Content::Empty);
    }

    #[test]
    fn reads_a_tiny_faint_mark_in_the_corner_of_a_focused_cell() {
        let corner = Rect::new(57, 57, 7, 8);
        assert_eq!(content(focused().cross(corner, 1, [150; 3])), Content::Mark(Mark::X));
    }

    #[test]
    fn reads_a_mark_on_a_tile_of_its_own() {
        let mut drawing = Drawing::new(WHITE);
        drawing.fill(CELL.grown(-25), BLACK).ring(CELL.grown(-32), 4, [90; 3]);
        assert_eq!(content(&drawing), Content::Mark(Mark::O));
    }

    #[test]
    fn reads_a_white_mark_on_a_cell_that_was_white() {
        let mut drawing = Drawing::new([255, 0, 0]);
        assert_eq!(content(drawing.cross(CELL.grown(-8), 3, WHITE)), Content::Mark(Mark::X));
    }

    #[test]
    fn a_label_is_no_mark_when_it_is_greyed_or_focused() {
        let label = CELL.grown(-42);
        let empty = Drawing::new(WHITE).ring(label, 2, BLACK).picture();
        let mut now = Drawing::new(WHITE);
        now.fill(label.grown(5), [200; 3]).fill(label.grown(4), WHITE).ring(label, 2, [120; 3]);
        let now = Patch { picture: &now.picture(), area: CELL };
        assert_eq!(read(Patch { picture: &empty, area: CELL }, now).content, Content::Empty);
    }

    #[test]
    fn a_bold_mark_on_a_gradient_is_not_the_background() {
        let mut drawing = Drawing::new(WHITE);
        for row in 0..100 {
            drawing.fill(Rect::new(50, 50 + row, 100, 1), [255 - row as u8 / 2; 3]);
        }
        let picture = drawing.cross(CELL.grown(-15), 10, BLACK).picture();
        assert!(Patch { picture: &picture, area: CELL }.background()[0] > 200);
    }

    #[test]
    fn any_other_drawing_is_unclear() {
        assert_eq!(content(Drawing::new(WHITE).fill(CELL.grown(-30), BLACK)), Content::Unclear);
    }
}
