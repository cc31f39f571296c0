//! Catch Me If You Can.

use ratatui::layout::{Margin, Rect};
use ttt_session::view::Arena;

use super::canvas::Canvas;
use crate::layout::ArenaLayout;

pub(super) fn draw(canvas: &mut Canvas, stage: Rect, arena: &Arena) {
    let palette = canvas.palette;
    canvas.border(stage, canvas.glyphs.thin, palette.faint);
    let layout = ArenaLayout::new(arena, stage.inner(Margin::new(1, 1)));
    for (index, button) in layout.buttons().enumerate() {
        let is_wanted = arena.wanted == Some(index);
        let style = if is_wanted { palette.accent.bold() } else { palette.faint }.reversed();
        canvas.fill(button, " ", style);
        canvas.label(button, &(index + 1).to_string(), style);
    }
    canvas.layout.arena = Some(layout);
}
