//! One cell of tic-tac-toe: its mark or number, and the signs around it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ttt_session::view::{Board, Prospect, Square};
use ttt_session::{Cell, Mark, Phrase, View, say};

use super::canvas::{Canvas, width};
use super::glyphs::ascii_border;
use super::marks;
use crate::layout::{Scale, centred};

/// One cell of the board, and where it is.
pub(super) struct SquarePainter<'a> {
    pub(super) cell: Cell,
    pub(super) area: Rect,
    pub(super) scale: Scale,
    pub(super) board: &'a Board,
    pub(super) view: &'a View,
}

impl SquarePainter<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        if self.area.height > 1 { self.draw_large(canvas) } else { self.draw_small(canvas) }
    }

    fn draw_large(&self, canvas: &mut Canvas) {
        let (palette, area) = (canvas.palette, self.area);
        match (self.mark(canvas), self.view.ascii) {
            (Some((mark, style)), true) => marks::strokes(canvas, area, mark, style.bold()),
            (Some((mark, style)), false) => marks::blocks(canvas, area, mark, style),
            (None, _) if self.view.bare => {}
            (None, _) => {
                let advice = self.advice(canvas, true);
                let block = centred(area, area.width, 1 + u16::from(advice.is_some()));
                let number = Rect { height: 1, ..block };
                let name =
                    if self.board.coordinates { canvas.glyphs.dot } else { &self.cell.to_string() };
                canvas.label(number, name, palette.faint);
                if let Some((word, style)) = advice {
                    canvas.label(Rect { y: number.y + 1, ..number }, &word, style);
                }
            }
        }
        if self.is_last() && !self.is_winning() || self.board.hint == Some(self.cell) {
            canvas.corners(area, canvas.glyphs.thin, palette.note.bold());
        }
        if self.has_cursor() {
            let style = self.board.next.map_or(palette.ink, |mark| palette.mark(mark));
            canvas.corners(area, canvas.glyphs.double, style.bold());
        }
        // A tier has no strike, so without colour only this would show its win.
        if self.is_winning() && self.view.bare && !palette.has_colour {
            canvas.corners(area, ascii_border("*", "*", "*"), palette.strong);
        }
        if self.is_last() && !self.is_winning() {
            let y = area.y + area.height / 2;
            canvas.text(area.right() - 1, y, canvas.glyphs.bullet, palette.ink);
        }
    }

    /// A cell one row high has no room for decoration, so its attributes say it all.
    fn draw_small(&self, canvas: &mut Canvas) {
        let faint = canvas.palette.faint;
        // Without lines between them, numbers need a space to stay apart.
        let digits = width(&(self.board.size.area() - 1).to_string());
        let numbered = !self.view.bare && !self.board.coordinates && digits < self.scale.pitch().0;
        let (text, mut style) = match (self.mark(canvas), self.advice(canvas, false)) {
            (Some((mark, style)), _) => (mark.to_string(), style.bold()),
            (None, Some((letter, style))) => (letter, style),
            (None, None) if self.is_on_hint_line() => {
                (canvas.glyphs.chosen.to_owned(), canvas.palette.note)
            }
            (None, None) if numbered => (self.cell.to_string(), faint),
            (None, None) => (canvas.glyphs.dot.to_owned(), faint),
        };
        // The cursor is gone when the game is over, so the two are never confused.
        if self.has_cursor() || self.is_winning() {
            style = style.not_dim().reversed();
        }
        canvas.fill(self.area, " ", if style == faint { Style::new() } else { style });
        let has_brackets = self.is_last() && !self.is_winning() && self.area.width >= 3;
        let text = if has_brackets { format!("({text})") } else { text };
        let is_underlined = self.is_last() && !has_brackets || self.is_on_hint_line();
        canvas.label(self.area, &text, if is_underlined { style.underlined() } else { style });
    }

    fn is_on_hint_line(&self) -> bool {
        let place = |cell| {
            let (col, row) = self.board.size.col_row(cell);
            (col as isize, row as isize)
        };
        let (x, y) = place(self.cell);
        self.board.hint_lines.iter().map(|ends| ends.map(place)).any(|[(x1, y1), (x2, y2)]| {
            (x - x1) * (y2 - y1) == (y - y1) * (x2 - x1)
                && (x - x1) * (x - x2) <= 0
                && (y - y1) * (y - y2) <= 0
        })
    }

    fn mark(&self, canvas: &Canvas) -> Option<(Mark, Style)> {
        match self.square() {
            Square::Marked(mark) => Some((mark, canvas.palette.mark(mark))),
            Square::Winning(mark) => Some((mark, canvas.palette.winning)),
            Square::Free | Square::Judged(_) => {
                let (_, mark) = self.board.on_its_way.filter(|&(cell, _)| cell == self.cell)?;
                Some((mark, canvas.palette.faint))
            }
        }
    }

    /// What the hint or the analysis says of a free cell: a word if that fits, or else a letter.
    fn advice(&self, canvas: &Canvas, is_large: bool) -> Option<(String, Style)> {
        let (palette, language) = (canvas.palette, canvas.language);
        let word = |label| {
            Some(language.text(label)).filter(|word| is_large && width(word) <= self.area.width)
        };
        if self.board.hint == Some(self.cell) {
            return Some((
                word(say!("command-hint")).unwrap_or("?".into()),
                palette.note.bold().reversed(),
            ));
        }
        let Square::Judged(prospect) = self.square() else { return None };
        let style = match prospect {
            Prospect::Win => palette.good.bold(),
            Prospect::Draw => palette.ink,
            Prospect::Loss => palette.note,
        };
        let letter = || language.text(Phrase::from(prospect).part("letter"));
        Some((word(Phrase::from(prospect)).unwrap_or_else(letter), style))
    }

    fn square(&self) -> Square {
        self.board.squares[self.cell.index()]
    }

    fn is_winning(&self) -> bool {
        matches!(self.square(), Square::Winning(_))
    }

    fn is_last(&self) -> bool {
        !self.view.bare && self.board.last == Some(self.cell)
    }

    fn has_cursor(&self) -> bool {
        self.view.cursor == Some(self.cell)
    }
}
