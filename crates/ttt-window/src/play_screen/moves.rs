//! The latest moves of a game on a large board, two to a line.

use egui::{Rect, Role, Ui, vec2};
use ttt_session::view::Board;

use crate::frame_context::FrameContext;
use crate::widgets::{Text, name};

const LINE: f32 = 28.0;

pub(super) fn show(ui: &Ui, cx: &FrameContext, board: &Board, area: Rect) {
    let (palette, scale) = (cx.palette, cx.scale);
    let lines = board.moves.chunks(2).enumerate();
    let hidden = lines.len().saturating_sub((area.height() / (LINE * scale)) as usize);
    for (place, (index, cells)) in lines.skip(hidden).enumerate() {
        let corner = area.min + vec2(0.0, place as f32 * LINE * scale);
        let line = Rect::from_min_size(corner, vec2(area.width(), LINE * scale));
        let column = |part: f32| line.with_min_x(line.left() + line.width() * part);
        let names: Vec<String> = cells.iter().map(|&cell| board.name(cell)).collect();
        ui.painter().hline(line.x_range(), line.top(), (1.0, palette.line));
        Text::new(&(index + 1).to_string(), 13.0 * scale, palette.faint_ink)
            .left()
            .paint(ui, column(0.04));
        for ((words, &cell), part) in names.iter().zip(cells).zip([0.24, 0.6]) {
            let text = Text::new(words, 15.0 * scale, palette.ink).left();
            if board.last == Some(cell) { text.bold() } else { text }.paint(ui, column(part));
        }
        if !cx.is_covered {
            name(
                ui,
                line,
                &format!("moves {index}"),
                Role::Label,
                &format!("{}. {}", index + 1, names.join(" ")),
            );
        }
    }
}
