//! The game along the top, and the keys along the foot.

use ratatui::layout::Rect;
use ttt_session::view::{Button, Label};
use ttt_session::{Command, Input, Language, View};

use super::canvas::{Canvas, width};
use crate::layout::{Target, centred};

const GAP: u16 = 2;

pub(super) fn top(canvas: &mut Canvas, row: Rect, view: &View) {
    let palette = canvas.palette;
    let facts = view.caption.facts.join("   ");
    let mut x = row.x + 1;
    let mut name = format!(" {} ", view.game.label);
    if let Some(key) = view.game.key.filter(|_| view.game.enabled) {
        x = canvas.text(x, row.y, &format!("{key} "), palette.accent.bold()).right();
        name = format!("{name}{} ", canvas.glyphs.down);
    }
    x = canvas.text(x, row.y, &name, palette.strong.reversed()).right();
    if view.game.enabled {
        canvas.target(
            Rect { width: x - row.x, ..row },
            Target::Input(Input::Command(view.game.command)),
        );
    }
    let facts = ttt_text::fit(&facts, row.right().saturating_sub(x + 2).into());
    canvas.text(row.right() - 1 - width(&facts), row.y, &facts, palette.ink);
}

/// A key and what it does.
struct Entry {
    key: String,
    label: String,
    command: Option<Command>,
    enabled: bool,
    primary: bool,
}

impl Entry {
    fn button(button: &Button, language: Language) -> Self {
        let Button { label, command, key, enabled, primary, .. } = button.clone();
        let (key, label) = match command {
            _ if primary => (language.text(Label::EnterKey), format!(" {label} ")),
            Command::EndReplay => (language.text(Label::EscapeKey), label),
            _ => (key.map(String::from).unwrap_or_default(), label),
        };
        Self { key, label, command: Some(command), enabled, primary }
    }

    fn note((key, label): (String, String)) -> Self {
        Self { key, label, command: None, enabled: true, primary: false }
    }

    fn width(&self) -> u16 {
        width(&self.key) + 1 + width(&self.label)
    }
}

/// Draws the keys at the bottom of an area, and says how many rows they took.
pub(super) fn foot(canvas: &mut Canvas, area: Rect, most_rows: u16, view: &View) -> u16 {
    let notes = view.form.iter().flat_map(|form| form.keys.iter().cloned().map(Entry::note));
    let mut buttons: Vec<&Button> =
        view.buttons.iter().chain(view.tools.iter().rev()).chain([&view.quit]).collect();
    buttons.retain(|button| {
        view.form.is_none() || [Command::Help, Command::Quit].contains(&button.command)
    });
    let buttons = buttons.into_iter().map(|button| Entry::button(button, view.language));
    let mut entries: Vec<Entry> = notes.chain(buttons).collect();
    // The last two stay: the list of all keys, and the way out.
    while entries.len() > 2 && wrap(&entries, area.width).len() > most_rows.into() {
        entries.remove(entries.len() - 3);
    }
    // The narrowest measure that needs no more rows makes the rows about equally long.
    let rows = wrap(&entries, area.width).len();
    let measure = (1..area.width).find(|&measure| wrap(&entries, measure).len() == rows);
    let lines = wrap(&entries, measure.unwrap_or(area.width));
    for (line, row) in lines.iter().rev().zip(area.rows().rev()) {
        let mut x = centred(row, line_width(line), 1).x;
        for entry in *line {
            draw_entry(canvas, x, row.y, entry);
            x += entry.width() + GAP;
        }
    }
    rows as u16
}

fn draw_entry(canvas: &mut Canvas, x: u16, y: u16, entry: &Entry) {
    let palette = canvas.palette;
    let (key_style, label_style) = match entry {
        Entry { enabled: false, .. } => (palette.disabled, palette.disabled),
        Entry { primary: true, .. } => (palette.accent.bold(), palette.accent.bold().reversed()),
        _ => (palette.accent.bold(), palette.ink),
    };
    let key = canvas.text(x, y, &entry.key, key_style);
    let label = canvas.text(key.right() + 1, y, &entry.label, label_style);
    if let Some(command) = entry.command {
        canvas.target(key.union(label), Target::Input(Input::Command(command)));
    }
}

fn wrap(mut entries: &[Entry], measure: u16) -> Vec<&[Entry]> {
    let mut lines = Vec::new();
    while !entries.is_empty() {
        let count = (1..=entries.len()).rfind(|&count| line_width(&entries[..count]) <= measure);
        let (line, rest) = entries.split_at(count.unwrap_or(1));
        lines.push(line);
        entries = rest;
    }
    lines
}

fn line_width(line: &[Entry]) -> u16 {
    line.iter().map(|entry| entry.width() + GAP).sum::<u16>() - GAP
}
