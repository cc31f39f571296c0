//! The ways into a room: its short code, its link, and that link as a QR code.

use ttt_games::room::Code;
use ttt_words::{Phrase, say};

/// How others can come into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// What to open in a browser, or to give to `ttt join`.
    pub link: String,
    /// The link for a camera. A very long link has none.
    pub qr_code: Option<QrCode>,
    /// What to type under Join a room, while a seat is free.
    pub code: Option<Code>,
    /// The server's address, as short as it can be typed.
    pub address: String,
    /// Whether no other device can open it.
    pub is_loopback: bool,
    /// Whether a browser finds the game there. `ttt join` always does.
    pub has_page: bool,
}

impl Invitation {
    /// The code, with a word that says what it is.
    pub fn labelled_code(&self) -> Option<Phrase> {
        Some(say!("room-code", code = self.code.as_ref()?.to_string()))
    }

    /// Sentences on what to do with the link and the code, and on what stands in the way.
    pub fn advice(&self) -> Vec<Phrase> {
        let use_of_code =
            self.code.as_ref().map(|_| say!("room-type-the-code", address = &*self.address));
        let use_of_link = match (self.has_page, &self.code) {
            (false, _) => say!("room-no-page"),
            (true, Some(_)) => say!("room-open-the-link.too"),
            (true, None) => say!("room-open-the-link"),
        };
        let warning = self.is_loopback.then(|| say!("room-loopback"));
        [use_of_code, Some(use_of_link), warning].into_iter().flatten().collect()
    }
}

/// A square of dark and light modules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    side: usize,
    dark: Vec<bool>,
}

impl QrCode {
    /// The light modules around it. The standard's four would not fit a terminal of 24 rows.
    const MARGIN: usize = 2;

    /// Takes whether each module is dark, row by row.
    pub fn new(dark: Vec<bool>) -> Self {
        Self { side: dark.len().isqrt(), dark }
    }

    /// How many modules each side has, with the margin.
    pub fn side(&self) -> usize {
        self.side + 2 * Self::MARGIN
    }

    /// Whether the module in a column and a row is dark.
    pub fn is_dark(&self, column: usize, row: usize) -> bool {
        let inside = |place: usize| place.checked_sub(Self::MARGIN).filter(|&it| it < self.side);
        inside(column).zip(inside(row)).is_some_and(|(x, y)| self.dark[y * self.side + x])
    }

    /// The code as text that is to be shown light on dark, with two modules to a character.
    pub fn lines(&self) -> Vec<String> {
        let character = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        let line = |y| (0..self.side()).map(|x| character(x, y)).collect();
        (0..self.side()).step_by(2).map(line).collect()
    }

    /// The lines for a terminal, in white on black if it takes colours.
    pub fn printed(&self, colours: bool) -> String {
        let (start, end) = if colours { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
        self.lines().iter().map(|line| format!("{start}{line}{end}\n")).collect()
    }
}
