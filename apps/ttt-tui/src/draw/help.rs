//! The list of keys.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, width};
use crate::layout::centred;

const PADDING: Margin = Margin::new(3, 2);
const GAP: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, keys: &[(String, String)]) {
    let key_width = keys.iter().map(|(key, _)| width(key)).max().unwrap_or(0) + GAP;
    let does_width = keys.iter().map(|(_, does)| width(does)).max().unwrap_or(0);
    let wanted_width = key_width + does_width + 2 * PADDING.horizontal;
    let wanted_height = keys.len() as u16 + 2 * PADDING.vertical;
    if wanted_width > area.width || wanted_height > area.height {
        return run_together(canvas, area, keys);
    }
    let (palette, panel) = (canvas.palette, centred(area, wanted_width, wanted_height));
    canvas.border(panel, canvas.glyphs.thin, palette.faint);
    canvas.label(Rect { height: 1, ..panel }, " Keys ", palette.strong);
    canvas.label(Rect { y: panel.bottom() - 1, height: 1, ..panel }, " Esc closes ", palette.ink);
    for (row, (key, does)) in panel.inner(PADDING).rows().zip(keys) {
        canvas.text(row.x, row.y, key, palette.accent.bold());
        canvas.text(row.x + key_width, row.y, does, palette.ink);
    }
}

/// A small terminal holds more of the list as a paragraph than as a table.
fn run_together(canvas: &mut Canvas, area: Rect, keys: &[(String, String)]) {
    let entries: Vec<_> = keys.iter().map(|(key, does)| format!("[{key}] {does}")).collect();
    canvas.paragraph(
        area,
        &ttt_text::wrap(&entries.join(" "), area.width.into()),
        canvas.palette.ink,
    );
}
