//! The games along the top, and the keys along the foot.

use ratatui::layout::Rect;
use ttt_session::view::{Button, Scene};
use ttt_session::{Command, Input, View};

use super::canvas::{Canvas, width};
use crate::layout::{Target, centred};

const GAP: u16 = 2;

pub(super) fn top(canvas: &mut Canvas, row: Rect, view: &View) {
    let palette = canvas.palette;
    let facts = view.caption.facts.join("   ");
    let tabs: u16 = view.games.iter().map(|game| width(&game.label) + 2).sum();
    let roomy = tabs + width(&facts) + 3 <= row.width;
    let mut x = row.x + 1;
    for game in view.games.iter().filter(|game| roomy || game.selected) {
        let style = if game.selected { palette.strong.reversed() } else { palette.ink };
        let tab = canvas.text(x, row.y, &format!(" {} ", game.label), style);
        // A tab that stands alone is the mouse's only way to the other games.
        let command = if roomy { game.command } else { Command::NextGame };
        canvas.target(tab, Target::Input(Input::Command(command)));
        x = tab.right();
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
    selected: bool,
}

impl Entry {
    fn button(button: &Button) -> Self {
        let Button { label, command, key, enabled, selected } = button.clone();
        let key = key.map(String::from).unwrap_or_default();
        Self { key, label, command: Some(command), enabled, selected }
    }

    fn note((key, label): (String, String)) -> Self {
        Self { key, label, command: None, enabled: true, selected: false }
    }

    fn width(&self) -> u16 {
        width(&self.key) + 1 + width(&self.label)
    }
}

/// Draws the keys at the bottom of an area, and says how many rows they took.
pub(super) fn foot(canvas: &mut Canvas, area: Rect, most_rows: u16, view: &View) -> u16 {
    let mut entries = Vec::new();
    if let Scene::Setup(form) = &view.scene {
        entries.extend(form.keys.iter().cloned().map(Entry::note));
    }
    entries.extend(view.buttons.iter().chain([&view.quit]).map(Entry::button));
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
        Entry { selected: true, .. } => (palette.accent.bold(), palette.ink.reversed()),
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
