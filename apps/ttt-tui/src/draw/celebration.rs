//! Sparks beside the board, for a happy ending.

use ratatui::layout::Rect;

use super::canvas::Canvas;

/// One place in so many has a spark.
const SPARSENESS: usize = 29;

/// Draws one frame of them, on whatever part of the stage the game leaves free.
pub(super) fn draw(canvas: &mut Canvas, stage: Rect, frame: usize) {
    let (palette, game) = (canvas.palette, canvas.layout.grid.as_ref().map(|grid| grid.area));
    let game =
        game.map(|area| Rect { x: area.x.saturating_sub(4), width: area.width + 8, ..stage });
    let is_free = |canvas: &Canvas, at| {
        canvas.is_blank(at) && game.is_none_or(|game: Rect| !game.contains(at))
    };
    for at in stage.positions() {
        // Each frame has them a row lower. The products only scatter them.
        let (x, y) = (usize::from(at.x), usize::from(at.y) + 1000 - frame);
        let scatter = (x * x * 7 + y * y * 13 + x * y * 5) / 3;
        if scatter.is_multiple_of(SPARSENESS) && is_free(canvas, at) {
            let style = [palette.accent, palette.good, palette.note][(x + y) % 3];
            canvas.text(at.x, at.y, ["*", "+", canvas.glyphs.dot][x % 3], style.bold());
        }
    }
}
