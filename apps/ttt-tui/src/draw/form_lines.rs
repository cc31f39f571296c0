//! Breaking the rows of a form into lines that fit the screen.

use ttt_session::Language;
use ttt_session::view::{Control, Kind, Row, RowStyle, Scene};

use super::canvas::width;
use super::control::{self, TILE_WIDTH};

/// The rows of a page are as wide as the inside of four tiles.
pub(super) const PAGE_WIDTH: u16 = 4 * TILE_WIDTH - 2;
const WIDEST_TEXT: u16 = 56;
const WIDEST_ENTRY: u16 = 68;

/// One line on the screen. A row of the form takes several if it is too wide.
#[derive(Default)]
pub(super) struct Line<'a> {
    pub(super) label: String,
    pub(super) is_faint: bool,
    /// Each control with the column where it starts.
    pub(super) controls: Vec<(u16, &'a Control)>,
    pub(super) is_item: bool,
    /// Whether it begins a row of the form.
    pub(super) is_first: bool,
}

impl Line<'_> {
    pub(super) fn width(&self) -> u16 {
        self.controls.last().map_or(width(&self.label), |(x, each)| x + control::width(each))
    }
}

pub(super) fn break_lines(rows: &[Row], room: u16, language: Language) -> Vec<Line<'_>> {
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
                let cards = chosen_cards(row, language)
                    .map(|cards| ttt_text::fit(&cards, (room.min(PAGE_WIDTH) - indent).into()));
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
