//! A setup screen. The control with the focus is in reverse video.

use ratatui::layout::Rect;
use ttt_session::view::{Control, Form, Kind};

use super::canvas::{Canvas, width};
use crate::focus::{Focus, Part};
use crate::layout::{Scroll, Target, centred};

const TEXT_WIDTH: u16 = 20;
const SHORTEST_VALUE: u16 = 8;

/// One line on the screen. A row of the form takes several if it is too wide.
#[derive(Default)]
struct Line<'a> {
    label: &'a str,
    /// Each control with the column where it starts.
    controls: Vec<(u16, &'a Control)>,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    stage: Rect,
    form: &Form,
    focus: &Focus,
    scroll: &mut Scroll,
) {
    let lines = break_lines(form, stage.width);
    let all = lines.iter().flat_map(|line| &line.controls);
    let form_width = all.map(|(x, control)| x + control_width(control)).max().unwrap_or(0);
    // The first and last rows are margins, where a form that scrolls says so.
    let room = Rect { y: stage.y + 1, height: stage.height.saturating_sub(2), ..stage };
    let spacing = if 2 * lines.len() <= usize::from(room.height) + 1 { 2 } else { 1 };
    let visible = lines.len().min(room.height.into());
    let area = centred(room, form_width, visible as u16 * spacing + 1 - spacing);
    let has_focus = |line: &Line| line.controls.iter().any(|(_, control)| focus.is_on(control));
    let focused = lines.iter().position(has_focus).unwrap_or(0);
    let first = scroll.show_line(focused, visible, lines.len());
    for (row, line) in area.rows().step_by(spacing.into()).zip(&lines[first..]) {
        let style = if has_focus(line) { canvas.palette.strong } else { canvas.palette.ink };
        canvas.text(row.x, row.y, line.label, style);
        for &(x, control) in &line.controls {
            let place = Rect::new(row.x + x, row.y, control_width(control), 1);
            draw_control(canvas, place, control, focus.is_on(control));
        }
    }
    canvas.signs_of_more(area, first, lines.len() - first - visible);
}

fn break_lines(form: &Form, room: u16) -> Vec<Line<'_>> {
    let labels = form.rows.iter().map(|row| width(&row.label) + 2).max().unwrap_or(0);
    // On a narrow screen, labels stand above their controls.
    let indent = if labels + TEXT_WIDTH <= room { labels } else { 0 };
    let mut lines = Vec::new();
    for row in &form.rows {
        let mut line = Line { label: &row.label, controls: Vec::new() };
        let mut x = if indent > 0 || row.label.is_empty() { indent } else { room };
        for control in &row.controls {
            if x.saturating_add(control_width(control)) > room {
                lines.push(std::mem::take(&mut line));
                x = indent;
            }
            line.controls.push((x, control));
            x += control_width(control) + 1;
        }
        lines.push(line);
    }
    lines
}

fn control_width(control: &Control) -> u16 {
    match &control.kind {
        Kind::Stepper { value, .. } => width(value).max(SHORTEST_VALUE) + 4,
        Kind::Text { .. } => TEXT_WIDTH,
        Kind::Button { label, .. } => width(label) + 4,
    }
}

fn draw_control(canvas: &mut Canvas, area: Rect, control: &Control, focused: bool) {
    let (palette, glyphs) = (canvas.palette, canvas.glyphs);
    let lit = |style| if focused { palette.ink.patch(style).reversed() } else { style };
    let target = |part| Target::Control(control.id, part);
    canvas.target(area, target(Part::Body));
    match &control.kind {
        Kind::Stepper { value, less, more } => {
            canvas.fill(area, " ", lit(palette.ink));
            canvas.label(area, value, lit(palette.strong));
            let left = (area.x, format!("{} ", glyphs.left), less, Part::Less);
            let right = (area.right() - 2, format!(" {}", glyphs.right), more, Part::More);
            for (x, arrow, edit, part) in [left, right] {
                let style = if edit.is_some() { palette.accent } else { palette.disabled };
                let place = canvas.text(x, area.y, &arrow, lit(style));
                canvas.target(place, target(part));
            }
        }
        Kind::Text { value, placeholder, .. } => {
            let columns = usize::from(area.width);
            let (shown, style) = match (focused, value.is_empty()) {
                (true, _) => (format!("{}_", tail(value, columns - 1)), palette.ink),
                (false, true) => (ttt_text::fit(placeholder, columns), palette.faint),
                (false, false) => (ttt_text::fit(value, columns), palette.ink),
            };
            let style = if focused { lit(style) } else { style.underlined() };
            canvas.fill(area, " ", style);
            canvas.text(area.x, area.y, &shown, style);
        }
        Kind::Button { label, edit, primary } => {
            let style = match (edit, primary) {
                (None, _) => palette.disabled,
                (Some(_), true) => palette.accent.bold(),
                (Some(_), false) => palette.ink,
            };
            canvas.text(area.x, area.y, &format!("[ {label} ]"), lit(style));
        }
    }
}

/// The end of a line, where the typing happens.
fn tail(line: &str, columns: usize) -> &str {
    let tails = line.char_indices().rev().map(|(start, _)| &line[start..]);
    tails.take_while(|tail| ttt_text::width(tail) <= columns).last().unwrap_or_default()
}
