//! The chooser, the menu and the sheets: their rows, and what scrolls.

use ratatui::layout::{Margin, Rect};
use ttt_session::Language;
use ttt_session::view::{Control, Form, Kind, Row, RowStyle, Scene, Shape};

use super::canvas::{Canvas, width};
use super::{control, invitation};
use crate::focus::Focus;
use crate::layout::{Scroll, below, centred};

const TILE_WIDTH: u16 = 18;
const TILE_HEIGHT: u16 = 4;
const TALLEST_PAGE: u16 = 26;
const WIDEST_TEXT: u16 = 56;
const WIDEST_ENTRY: u16 = 68;

/// One line on the screen. A row of the form takes several if it is too wide.
#[derive(Default)]
struct Line<'a> {
    label: String,
    is_faint: bool,
    /// Each control with the column where it starts.
    controls: Vec<(u16, &'a Control)>,
    is_item: bool,
    /// Whether it begins a row of the form.
    is_first: bool,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    room: Rect,
    form: &Form,
    ascii: bool,
    focus: &Focus,
    scroll: &mut Scroll,
) {
    let Some((last, mut rows)) = form.rows.split_last() else { return };
    let is_page = form.shape == Shape::Page;
    let mut inside = room.inner(if is_page { Margin::new(0, 0) } else { Margin::new(2, 1) });
    if is_page {
        canvas.label(Rect { height: 1, ..room }, &form.title, canvas.palette.strong);
        inside = below(room, 1);
        if let Some(invitation) = &form.invitation {
            inside = invitation::draw(canvas, inside, invitation, ascii);
        }
        if let [tiles @ Row { style: RowStyle::Tiles, .. }, others @ ..] = rows
            && tiles.controls.len() as u16 * TILE_WIDTH <= inside.width
            && inside.height >= 4 * TILE_HEIGHT
        {
            draw_tiles(canvas, inside, tiles, focus);
            (rows, inside) = (others, below(inside, TILE_HEIGHT));
        }
    }
    let lines = break_lines(rows, inside.width, canvas.language);
    let buttons_width = last.controls.iter().map(|button| control::width(button) + 1).sum::<u16>();
    let lines_width = lines.iter().map(Line::width).max().unwrap_or(0).max(buttons_width);
    if is_page {
        // Every game's rows start in the same column, under the first tile.
        let columns = centred(inside, lines_width.max(4 * TILE_WIDTH - 2), 1);
        inside = Rect { y: inside.y, height: inside.height.min(TALLEST_PAGE), ..columns };
    } else {
        inside = centred(inside, lines_width.max(width(&form.title) + 2), lines.len() as u16 + 3);
        canvas.panel(inside.outer(Margin::new(2, 1)), &form.title);
    }

    // The last row stays in view. The rows above and below the others say if they scroll.
    let foot = Rect { y: inside.bottom().saturating_sub(1), height: 1, ..inside };
    let mut x = centred(foot, buttons_width, 1).x;
    for button in &last.controls {
        x += control::draw(canvas, x, foot.y, button, false, focus.is_on(button)) + 1;
    }
    let body = Rect { y: inside.y + 1, height: inside.height.saturating_sub(3), ..inside };
    draw_lines(canvas, body, &lines, is_page, focus, scroll);
}

fn draw_tiles(canvas: &mut Canvas, room: Rect, tiles: &Row, focus: &Focus) {
    let left = centred(room, tiles.controls.len() as u16 * TILE_WIDTH, 1).x;
    for (place, tile) in (0..).zip(&tiles.controls) {
        let area = Rect::new(left + place * TILE_WIDTH, room.y, TILE_WIDTH, TILE_HEIGHT);
        control::draw_tile(canvas, area, tile, focus.is_on(tile));
    }
}

fn draw_lines(
    canvas: &mut Canvas,
    area: Rect,
    lines: &[Line],
    is_spaced: bool,
    focus: &Focus,
    scroll: &mut Scroll,
) {
    let gaps = lines.iter().skip(1).filter(|line| line.is_first).count();
    let is_spaced = is_spaced && lines.len() + gaps <= area.height.into();
    let visible = lines.len().min(area.height.into());
    let has_focus = |line: &Line| line.controls.iter().any(|(_, control)| focus.is_on(control));
    let first = scroll.show_line(lines.iter().position(has_focus), visible, lines.len());
    let mut rows = area.rows();
    for (index, line) in lines.iter().enumerate().skip(first) {
        let Some(row) = rows.nth(usize::from(is_spaced && index > 0 && line.is_first)) else {
            break;
        };
        let style = match line {
            _ if has_focus(line) => canvas.palette.strong,
            Line { is_faint: true, .. } => canvas.palette.faint,
            _ => canvas.palette.ink,
        };
        canvas.text(row.x, row.y, &line.label, style);
        for &(x, each) in &line.controls {
            control::draw(canvas, row.x + x, row.y, each, line.is_item, focus.is_on(each));
        }
    }
    canvas.signs_of_more(area, first, lines.len() - first - visible);
}

fn break_lines(rows: &[Row], room: u16, language: Language) -> Vec<Line<'_>> {
    let labelled = rows.iter().filter(|row| row.style == RowStyle::Labelled);
    let labels = labelled.map(|row| width(&row.label) + 2).max().unwrap_or(0).max(12);
    // On a narrow screen, labels stand above their controls.
    let indent = if labels + control::TEXT_WIDTH <= room { labels } else { 0 };
    let words = |label: String, is_faint| Line { label, is_faint, ..Line::default() };
    let entries = rows.iter().filter(|row| row.style == RowStyle::Entry);
    let entry_buttons =
        entries.map(|row| row.controls.iter().map(|it| control::width(it) + 1).sum()).max();
    let mut lines = Vec::new();
    for row in rows {
        let start = lines.len();
        match row.style {
            RowStyle::Labelled => {
                lines.extend(flow(row, &row.label, indent, room));
                let cards = chosen_cards(row, language).map(|cards| {
                    ttt_text::fit(&cards, (room.min(4 * TILE_WIDTH - 2) - indent).into())
                });
                lines.extend(cards.map(|cards| words(" ".repeat(indent.into()) + &cards, true)));
            }
            RowStyle::Tiles => lines.extend(flow(row, "", 0, room)),
            RowStyle::Item => lines.extend(
                flow(row, "", 0, room).into_iter().map(|line| Line { is_item: true, ..line }),
            ),
            RowStyle::Heading => lines.push(words(ttt_text::fit(&row.label, room.into()), true)),
            RowStyle::Text => {
                let wrapped = ttt_text::wrap_whole(&row.label, room.min(WIDEST_TEXT).into());
                lines.extend(wrapped.into_iter().map(|line| words(line, false)));
            }
            RowStyle::Entry => {
                let indent = room.min(WIDEST_ENTRY).saturating_sub(entry_buttons.unwrap_or(0));
                let indent = if indent < control::TEXT_WIDTH { 0 } else { indent };
                let columns = if indent > 0 { indent - 1 } else { room };
                let mut label = ttt_text::wrap(&row.label, columns.into()).into_iter();
                lines.extend(flow(row, &label.next().unwrap_or_default(), indent, room));
                let rest = label.collect::<Vec<_>>().join(" ");
                lines.extend(
                    (!rest.is_empty()).then(|| words(ttt_text::fit(&rest, room.into()), false)),
                );
                lines.push(words(ttt_text::fit(&format!("  {}", row.detail), room.into()), true));
            }
        }
        lines[start..].iter_mut().take(1).for_each(|line| line.is_first = true);
    }
    lines
}

/// Some cards of the deck that a row has chosen, if it chooses one.
fn chosen_cards(row: &Row, language: Language) -> Option<String> {
    row.controls.iter().find_map(|each| match &each.kind {
        Kind::Choice { picture: Some(Scene::Cards(cards)), selected: true, .. } => Some(
            cards
                .entries
                .iter()
                .map(|entry| format!("[{}]", language.text(entry)))
                .collect::<Vec<_>>()
                .join(" "),
        ),
        _ => None,
    })
}

/// A row's controls from a column on, in as many lines as they need.
fn flow<'a>(row: &'a Row, label: &str, indent: u16, room: u16) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut line = Line { label: label.to_owned(), ..Line::default() };
    let mut x = if indent > 0 || label.is_empty() { indent } else { room };
    for each in &row.controls {
        if x > indent && x.saturating_add(control::width(each)) > room {
            lines.push(std::mem::take(&mut line));
            x = indent;
        }
        line.controls.push((x, each));
        x += control::width(each) + 1;
    }
    lines.push(line);
    lines
}

impl Line<'_> {
    fn width(&self) -> u16 {
        self.controls.last().map_or(width(&self.label), |(x, each)| x + control::width(each))
    }
}
