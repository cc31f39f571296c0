//! The rules, and then the keys.

use ratatui::layout::{Margin, Rect};
use ttt_session::view::{Help, Label};

use super::canvas::{Canvas, width};
use crate::layout::centred;

const PADDING: Margin = Margin::new(3, 1);
const GAP: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, help: &Help) {
    let key_width = help.keys.iter().map(|(key, _)| width(key)).max().unwrap_or(0) + GAP;
    let columns = key_width + help.keys.iter().map(|(_, does)| width(does)).max().unwrap_or(0);
    let rules = ttt_text::wrap(&help.rules, columns.into());
    let inside = centred(area, columns, (rules.len() + 1 + help.keys.len()) as u16);
    let (palette, panel) = (canvas.palette, inside.outer(PADDING));
    if columns + 2 * PADDING.horizontal > area.width
        || inside.height + 2 * PADDING.vertical > area.height
    {
        return run_together(canvas, area, help);
    }
    canvas.panel(panel, &help.title);
    canvas.label(
        Rect { y: panel.bottom() - 1, height: 1, ..panel },
        &format!(" {} {} ", canvas.language.text(Label::EscapeKey), help.close),
        palette.ink,
    );
    for (row, line) in inside.rows().zip(&rules) {
        canvas.text(row.x, row.y, line, palette.strong);
    }
    for (row, (key, does)) in inside.rows().skip(rules.len() + 1).zip(&help.keys) {
        canvas.text(row.x, row.y, key, palette.accent.bold());
        canvas.text(row.x + key_width, row.y, does, palette.ink);
    }
}

/// A small terminal holds more of the list as a paragraph than as a table.
fn run_together(canvas: &mut Canvas, area: Rect, help: &Help) {
    let entries: String = help.keys.iter().map(|(key, does)| format!(" [{key}] {does}")).collect();
    let lines = ttt_text::wrap(&(help.rules.clone() + &entries), area.width.into());
    canvas.paragraph(area, &lines, canvas.palette.ink);
}
