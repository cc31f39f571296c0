//! One control of a form. The one with the focus is in reverse video.

use ratatui::layout::{Margin, Rect};
use ttt_session::view::{Control, Kind};

use super::canvas::{self, Canvas};
use crate::focus::Part;
use crate::layout::Target;

pub(super) const TEXT_WIDTH: u16 = 20;
pub(super) const TILE_WIDTH: u16 = 18;
pub(super) const TILE_HEIGHT: u16 = 4;
const SHORTEST_VALUE: u16 = 8;

pub(super) fn width(control: &Control) -> u16 {
    match &control.kind {
        Kind::Stepper { value, .. } => canvas::width(value).max(SHORTEST_VALUE) + 4,
        Kind::Text { placeholder, .. } => {
            canvas::width(placeholder).clamp(TEXT_WIDTH, TEXT_WIDTH + 6)
        }
        Kind::Button { label, .. } => canvas::width(label) + 4,
        Kind::Choice { label, .. } => canvas::width(label) + 5,
        Kind::Switch { .. } => canvas::width(&control.name) + 4,
    }
}

/// Draws it on one line, and gives its width. An item of a list has no brackets.
pub(super) fn draw(
    canvas: &mut Canvas,
    x: u16,
    y: u16,
    control: &Control,
    is_item: bool,
    focused: bool,
) -> u16 {
    let (palette, glyphs, area) =
        (canvas.palette, canvas.glyphs, Rect::new(x, y, width(control), 1));
    let lit = |style| if focused { palette.ink.patch(style).reversed() } else { style };
    let usable = |edit: &Option<_>| if edit.is_some() { palette.ink } else { palette.disabled };
    let target = |part| Target::Control(control.id, part);
    canvas.target(area, target(Part::Body));
    match &control.kind {
        Kind::Stepper { value, unit, less, more } => {
            canvas.fill(area, " ", lit(palette.ink));
            let words = format!("{value} {}", unit.as_deref().unwrap_or_default());
            canvas.label(area, words.trim_end(), lit(palette.strong));
            let left = (area.x, format!("{} ", glyphs.left), less, Part::Less);
            let right = (area.right() - 2, format!(" {}", glyphs.right), more, Part::More);
            for (x, arrow, edit, part) in [left, right] {
                let style = if edit.is_some() { palette.accent } else { palette.disabled };
                let place = canvas.text(x, y, &arrow, lit(style));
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
            canvas.text(x, y, &shown, style);
        }
        Kind::Button { label, edit, .. } if is_item => {
            canvas.text(x, y, label, lit(usable(edit)));
        }
        Kind::Button { label, edit, primary } => {
            let style =
                if *primary && edit.is_some() { palette.accent.bold() } else { usable(edit) };
            canvas.text(x, y, &format!("[ {label} ]"), lit(style));
        }
        Kind::Choice { label, selected, .. } => {
            let (sign, style) =
                if *selected { (glyphs.chosen, palette.accent.bold()) } else { (" ", palette.ink) };
            canvas.text(x, y, &format!("({sign}) {label}"), lit(style));
        }
        Kind::Switch { on, edit } => {
            canvas.text(
                x,
                y,
                &format!("{} [{}]", control.name, if *on { 'x' } else { ' ' }),
                lit(usable(edit)),
            );
        }
    }
    area.width
}

/// A choice as a box, which has a double border if it is the chosen one.
pub(super) fn draw_tile(canvas: &mut Canvas, area: Rect, control: &Control, focused: bool) {
    let Kind::Choice { label, detail, selected, .. } = &control.kind else { return };
    let (palette, glyphs) = (canvas.palette, canvas.glyphs);
    let (border, style) = if *selected {
        (glyphs.double, palette.accent.bold())
    } else {
        (glyphs.thin, palette.faint)
    };
    canvas.border(area, border, style);
    let name = if *selected { style } else { palette.strong };
    let name = if focused { palette.ink.patch(name).reversed() } else { name };
    let inside = area.inner(Margin::new(1, 1));
    let fits = |words: &String| canvas::width(words) <= inside.width;
    let label = Some(format!(" {label} ")).filter(fits).unwrap_or(label.clone());
    let lines =
        [(label, name)].into_iter().chain(fits(detail).then(|| (detail.clone(), palette.ink)));
    for (row, (words, style)) in inside.rows().zip(lines) {
        canvas.label(row, &words, style);
    }
    canvas.target(area, Target::Control(control.id, Part::Body));
}

/// The end of a line, where the typing happens.
fn tail(line: &str, columns: usize) -> &str {
    let tails = line.char_indices().rev().map(|(start, _)| &line[start..]);
    tails.take_while(|tail| ttt_text::width(tail) <= columns).last().unwrap_or_default()
}
