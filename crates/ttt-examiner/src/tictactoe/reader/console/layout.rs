//! Reading a board from a program's lines, which are cut into pieces for that.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use crate::tictactoe::reader::{Board, Content};

const BARS: [char; 5] = ['|', ',', '│', '┃', '║'];

/// A piece's line, and its place in that line.
pub(super) type Place = (usize, usize);

/// A way to cut a line into pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// At bars and commas, for cells whose width varies.
    Fields,
    /// The same at closing brackets, for cells such as `[]` and `[X]`.
    Brackets,
    Characters,
    Words,
    /// Into what looks like one character, without the spaces, for pictures of uneven width.
    Symbols,
}

impl Cut {
    pub(super) const ALL: [Self; 5] =
        [Self::Fields, Self::Brackets, Self::Characters, Self::Words, Self::Symbols];

    pub(super) fn apply(self, lines: &[String]) -> Vec<Vec<&str>> {
        lines.iter().map(|line| self.pieces(line)).collect()
    }

    fn pieces(self, line: &str) -> Vec<&str> {
        let is_padding = |c: char| c.is_whitespace() || "[]()'\"".contains(c);
        match self {
            Self::Fields => line.split(BARS).map(|it| it.trim_matches(is_padding)).collect(),
            Self::Brackets => {
                line.split([']', ')']).map(|it| it.trim_matches(is_padding)).collect()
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
    pub(super) cut: Cut,
    /// Each cell's place, with lines counted from the board's first.
    pub(super) cells: [Place; 9],
    /// What always stands around the cells.
    pub(super) frame: Vec<(Place, String)>,
    /// What each cell shows while it is free, where that is known.
    pub(super) blanks: [Option<String>; 9],
    /// The examiner's first mark comes first.
    pub(super) signs: Vec<String>,
}

impl Layout {
    /// The first line of each run of lines that has the frame, and what stands in its cells.
    pub(super) fn framed<'a>(&self, lines: &'a [String]) -> Vec<(usize, [&'a str; 9])> {
        let lines = self.cut.apply(lines);
        let has_frame = |&top: &usize| {
            // Only spaces at the end of a line may be missing.
            let is_whole =
                |&(line, at): &Place| self.cut == Cut::Characters || at < lines[top + line].len();
            self.cells.iter().all(is_whole)
                && self.frame.iter().all(|(place, text)| piece(&lines[top..], *place) == text)
        };
        let tops = (0..lines.len().saturating_sub(self.cells[8].0)).filter(has_frame);
        tops.map(|top| (top, self.cells.map(|place| piece(&lines[top..], place)))).collect()
    }

    /// Every board in these lines, with its first line. A key that looks like an empty board counts as one.
    pub(super) fn boards(&self, lines: &[String]) -> Vec<(usize, Board)> {
        let content = |piece: &str, blank: &Option<String>| match blank {
            Some(blank) if blank == piece => Some(Content::Empty),
            _ if self.signs.iter().any(|it| it == piece) => Some(Content::Mark(piece.to_owned())),
            Some(_) => None,
            None => Some(Content::Empty),
        };
        let cut = self.cut.apply(lines);
        let read = |(top, pieces): (usize, [&str; 9])| {
            let cells = (0..9).map_while(|cell| content(pieces[cell], &self.blanks[cell]));
            let mut board: Board = cells.collect_array()?;
            for (row, contents) in self.cells.chunks(3).zip(board.chunks_mut(3)) {
                if self.has_a_stray_mark(&cut[top..], row) {
                    contents
                        .iter_mut()
                        .filter(|it| it.sign().is_none())
                        .for_each(|it| *it = Content::Unclear);
                }
            }
            Some((top, board))
        };
        let all = self.framed(lines).into_iter().filter_map(read).collect_vec();
        // Where one board follows another, the end of the first and the start of the second look like a third.
        let (mut apart, mut used) = (all.clone(), Vec::new());
        apart.retain(|(top, _)| {
            let is_free = !used.contains(top);
            used.extend(self.cells.iter().filter(|_| is_free).map(|(line, _)| top + line));
            is_free
        });
        if apart.last() == all.last() { apart } else { all }
    }

    /// Whether a mark lies among a row's cells but in none, as when a wide one has pushed it along.
    fn has_a_stray_mark(&self, lines: &[Vec<&str>], row: &[Place]) -> bool {
        let places = (row[0].1..row[2].1 + 3).map(|at| (row[0].0, at));
        let mut between = places.filter(|place| !self.cells.contains(place));
        self.cut == Cut::Characters
            && between.any(|place| self.signs.iter().any(|it| it == piece(lines, place)))
    }
}

pub(super) fn piece<'a>(lines: &[Vec<&'a str>], (line, at): Place) -> &'a str {
    lines.get(line).and_then(|line| line.get(at)).copied().unwrap_or_default()
}
