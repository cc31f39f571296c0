//! Finding the board in a program's output, however it is drawn.
//!
//! Lines are cut into pieces, and a board is nine evenly spaced pieces. Every spacing is tried
//! against a few known moves, and the one in which they appear, one by one, is the board.

use std::array;
use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

/// So many of the nine first moves cannot land in their cells by chance.
pub(super) const FEWEST_LANDED: usize = 5;

/// Which of a program's two marks each cell holds, row by row as on the screen.
pub(super) type Board = [Option<usize>; 9];

/// For each cell on the screen, the cell that must be typed to mark it.
pub(super) type Keys = [usize; 9];

/// Each cell's line, counted from the board's first, and its place in that line.
pub(super) type Places = [(usize, usize); 9];

/// A way to cut a line into pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// At bars and commas, for cells whose width varies.
    Fields,
    Characters,
    Words,
    /// Into what looks like one character, without the spaces, for pictures of uneven width.
    Symbols,
}

impl Cut {
    pub(super) const ALL: [Self; 4] = [Self::Fields, Self::Characters, Self::Words, Self::Symbols];

    pub(super) fn apply(self, lines: &[String]) -> Vec<Vec<&str>> {
        lines.iter().map(|line| self.pieces(line)).collect()
    }

    fn pieces(self, line: &str) -> Vec<&str> {
        let is_padding = |c: char| c.is_whitespace() || "[]()'\"".contains(c);
        match self {
            Self::Fields => {
                line.split(['|', ',', '│', '┃', '║']).map(|f| f.trim_matches(is_padding)).collect()
            }
            Self::Characters => line.split_inclusive(|_| true).map(str::trim).collect(),
            Self::Words => line.split(is_padding).filter(|word| !word.is_empty()).collect(),
            Self::Symbols => line.graphemes(true).filter(|it| !it.trim().is_empty()).collect(),
        }
    }
}

/// How one program draws its board.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    cut: Cut,
    places: Places,
    /// The lines of one board, for what stands around the cells.
    sample: Vec<Vec<String>>,
    pub(super) marks: [String; 2],
    /// What each cell shows while it is free, where that is known.
    blanks: [Option<String>; 9],
}

impl Layout {
    /// The layout of the board that starts at the first of these lines, if they hold a whole one.
    pub(super) fn new(
        cut: Cut,
        places: Places,
        lines: &[Vec<&str>],
        marks: [&str; 2],
        blanks: [Option<&str>; 9],
    ) -> Option<Self> {
        let owned = |line: &Vec<&str>| line.iter().map(|&piece| piece.to_owned()).collect();
        let sample = lines.get(..=places[8].0)?.iter().map(owned).collect();
        let (marks, blanks) = (marks.map(str::to_owned), blanks.map(|it| it.map(str::to_owned)));
        Some(Self { cut, places, sample, marks, blanks })
    }

    /// The same layout with whichever second mark makes these lines show a board that fits.
    pub(super) fn with_second_mark(
        &self,
        lines: &[String],
        fits: impl Fn(&Board) -> bool,
    ) -> Option<Self> {
        let pieces = self.cut.apply(lines).into_iter().flatten();
        let is_blank =
            |piece: &&str| self.blanks.iter().any(|blank| blank.as_deref() == Some(piece));
        let with =
            |piece: &str| Self { marks: [self.marks[0].clone(), piece.to_owned()], ..self.clone() };
        pieces
            .filter(|piece| !is_blank(piece))
            .map(with)
            .find(|it| it.boards(lines).iter().any(&fits))
    }

    /// For each piece in these views, the layout in which it is the second mark. A cell's blank is
    /// then whatever else the cell has shown.
    pub(super) fn with_each_second_mark(&self, views: &[&[String]]) -> Vec<Self> {
        let views: Vec<_> = views.iter().map(|view| self.cut.apply(view)).collect();
        let open = Self { blanks: Default::default(), ..self.clone() };
        let starts = views.iter().flat_map(|lines| (0..lines.len()).map(move |top| &lines[top..]));
        let boards =
            starts.filter(|it| open.read(it).is_some_and(|board| board.contains(&Some(0))));
        let boards: Vec<[&str; 9]> = boards.map(|it| self.places.map(|at| piece(it, at))).collect();
        let with = |second: &str| {
            let is_blank = |piece: &&str| ![&*self.marks[0], second].contains(piece);
            let blank =
                |cell| boards.iter().map(|board| board[cell]).find(is_blank).map(str::to_owned);
            let marks = [self.marks[0].clone(), second.to_owned()];
            Self { marks, blanks: array::from_fn(blank), ..self.clone() }
        };
        BTreeSet::from_iter(boards.concat()).into_iter().map(with).collect()
    }

    /// Learns from what was shown after each of the `typed` cells.
    pub(super) fn learn(typed: &[usize], views: &[Vec<String>]) -> Option<(Self, Keys)> {
        let orientations = orientations().map(|keys| {
            let on_screen = |cell| keys.iter().position(|key| key == cell);
            (keys, typed.iter().filter_map(on_screen).collect::<Vec<_>>())
        });
        for cut in Cut::ALL {
            let last = cut.apply(views.last()?);
            for top in (0..last.len()).rev().take(80) {
                // The moves mark the middle of the top row, however the board is turned.
                for places in spacings((1..last[top].len()).filter(|&at| !last[top][at].is_empty()))
                {
                    for (keys, cells) in &orientations {
                        let layout = Self::sampled(cut, places, &last[top..], cells);
                        if let Some(layout) = layout.and_then(|it| it.confirmed(cells, views)) {
                            return Some((layout, *keys));
                        }
                    }
                }
            }
        }
        None
    }

    /// Every board in these lines, in order. A key that looks like an empty board counts as one.
    pub(super) fn boards(&self, lines: &[String]) -> Vec<Board> {
        let lines = self.cut.apply(lines);
        (0..lines.len()).filter_map(|top| self.read(&lines[top..])).collect()
    }

    /// A layout, if these places hold marks in just the `cells` that were played.
    fn sampled(cut: Cut, places: Places, lines: &[Vec<&str>], cells: &[usize]) -> Option<Self> {
        let shown = |cell: usize| piece(lines, places[cell]);
        if cells.iter().any(|&cell| shown(cell).is_empty()) {
            return None;
        }
        let played: Vec<&str> = cells.iter().map(|&cell| shown(cell)).collect();
        let first = *played.first()?;
        let second = played.iter().copied().find(|&mark| mark != first);
        let alternate =
            played.chunks(2).all(|turn| turn[0] == first && turn.get(1) == second.as_ref());
        // X and O are marks even out of turn, which is a fault for the games to show.
        if !alternate && !played.iter().all(|mark| ["X", "O", "x", "o"].contains(mark)) {
            return None;
        }
        let second = second.unwrap_or(if first == "O" { "X" } else { "O" });
        let blanks = array::from_fn(|cell| (!cells.contains(&cell)).then(|| shown(cell)));
        Self::new(cut, places, lines, [first, second], blanks)
    }

    /// The layout with its blanks filled in, if each view shows just the moves up to it.
    fn confirmed(mut self, cells: &[usize], views: &[Vec<String>]) -> Option<Self> {
        let holds = |board: &Board, cells: &[usize]| {
            (0..9).all(|cell| board[cell].is_some() == cells.contains(&cell))
        };
        let lines = self.cut.apply(views.first()?);
        let is_first =
            |&top: &usize| self.read(&lines[top..]).is_some_and(|b| holds(&b, &cells[..1]));
        let top = (0..lines.len()).rfind(is_first)?;
        for &cell in &cells[1..] {
            self.blanks[cell] = Some(piece(&lines[top..], self.places[cell]).to_owned());
        }
        // The first cell was never seen free. If the others look alike, so does it.
        if self.blanks[cells[1]] == self.blanks[cells[2]] {
            self.blanks[cells[0]] = self.blanks[cells[1]].clone();
        }
        let shows = |(turn, view): (usize, &Vec<String>)| {
            self.boards(view).iter().any(|board| holds(board, &cells[..=turn]))
        };
        views.iter().enumerate().all(shows).then_some(self)
    }

    /// The board that starts at the first of these lines.
    fn read(&self, lines: &[Vec<&str>]) -> Option<Board> {
        for (line, last) in [2, 5, 8].map(|cell| self.places[cell]) {
            let sample = &self.sample[line];
            let same_count = lines.get(line)?.len() == sample.len() || self.cut == Cut::Characters;
            let mut frame = (0..last).filter(|&at| !self.places.contains(&(line, at)));
            let same = |at| piece(lines, (line, at)) == sample.get(at).map_or("", String::as_str);
            if !same_count || !frame.all(same) {
                return None;
            }
        }
        let mut board = [None; 9];
        for (cell, mark) in board.iter_mut().enumerate() {
            let shown = piece(lines, self.places[cell]);
            *mark = self.marks.iter().position(|mark| mark == shown);
            if mark.is_none() && self.blanks[cell].as_ref().is_some_and(|blank| blank != shown) {
                return None;
            }
        }
        Some(board)
    }
}

pub(super) fn piece<'a>(lines: &[Vec<&'a str>], (line, at): (usize, usize)) -> &'a str {
    lines.get(line).and_then(|line| line.get(at)).copied().unwrap_or_default()
}

/// Every even spacing of nine cells that has the middle of its top row at one of these places.
pub(super) fn spacings(middles: impl Iterator<Item = usize>) -> Vec<Places> {
    let mut all = Vec::new();
    for middle in middles {
        for across in 1..=middle.min(16) {
            let left = middle - across;
            let grid = |down| array::from_fn(|cell| (cell / 3 * down, left + cell % 3 * across));
            all.extend((1..=6).map(grid));
            // A list of nine, printed as it is.
            all.push(array::from_fn(|cell| (0, left + cell * across)));
        }
    }
    all
}

/// The eight ways to turn and flip a board. A keypad's order is one, and x before y another.
pub(super) fn orientations() -> [Keys; 8] {
    array::from_fn(|way| {
        array::from_fn(|cell| {
            let row = if way & 1 == 0 { cell / 3 } else { 2 - cell / 3 };
            let column = if way & 2 == 0 { cell % 3 } else { 2 - cell % 3 };
            if way & 4 == 0 { row * 3 + column } else { column * 3 + row }
        })
    })
}
