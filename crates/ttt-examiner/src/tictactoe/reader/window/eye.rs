//! Reading the board: from the text of its cells where the program tells it, and otherwise from pixels.

use std::array;
use std::collections::HashMap;

use ttt_core::tictactoe::Mark;

use super::Windows;
use super::cells::Cells;
use super::sight::{self, Grid, find_grid};
use crate::driver::window::{Colour, Document, Instance, Picture, Rect, Window, contrast};
use crate::tictactoe::reader::{self, Board, Content, PICTURE};

/// Two marks whose mean colours differ by no more than this are the same picture.
const SAME_PICTURE: u8 = 6;

#[derive(Clone)]
pub(super) struct Eye {
    pub(super) window: Window,
    pub(super) grid: Grid,
    pub(super) sight: sight::Reader,
    /// Whether marks are text, so that no pixels need be read.
    pub(super) reads_text: bool,
    /// The ids of the cells, if the document has them.
    ids: Option<[String; 9]>,
    /// The text of each cell while it is free.
    blanks: [String; 9],
    /// How the program writes X and O.
    signs: [String; 2],
    /// The sign for each other text that a cell has shown, which is X or O if it looks like one.
    symbols: HashMap<String, String>,
    /// The look of each mark that is no X or O, and which of those each cell was last seen to hold.
    pictures: Vec<[Colour; 2]>,
    held: [Option<usize>; 9],
}

impl Eye {
    /// The newest board that shows. `known` is from an earlier run, whose pixels need not be studied again.
    pub(super) fn find(
        instance: &mut dyn Instance,
        windows: &Windows,
        known: Option<&Self>,
        has_computer: bool,
    ) -> Option<Self> {
        windows.iter().rev().find_map(|(window, document)| {
            let cells = document.as_ref().and_then(Cells::find);
            let known = known.filter(|known| match cells {
                Some(_) if known.reads_text => true,
                _ => instance
                    .picture(*window)
                    .is_some_and(|picture| picture == known.sight.empty.picture),
            });
            let (sight, cells) = match known {
                Some(known) => (known.sight.clone(), cells.filter(|_| known.ids.is_some())),
                None => {
                    let picture = instance.picture(*window)?;
                    let painted = cells
                        .is_none_or(|it| it.are_worded())
                        .then(|| find_grid(&picture))
                        .flatten();
                    let cells = cells.filter(|it| {
                        painted.is_none_or(|grid| grid.cells[4].contains(it.item(4).place.centre()))
                    });
                    let sight = sight::Reader::new(picture, cells.map(|it| it.grid()).or(painted)?);
                    (if has_computer { sight.after_any_opening_move() } else { sight }, cells)
                }
            };
            let texts: [String; 9] =
                array::from_fn(|cell| cells.map(|it| it.text(cell)).unwrap_or_default());
            // One mark among the cells is a computer's opening, but the 0 of nine numbered cells is none.
            let is_an_opening = |text: &String| {
                reader::mark(text).is_some()
                    && texts.iter().filter(|it| *it == text).count() == 1
                    && !texts.contains(&"1".to_owned())
            };
            Some(Self {
                window: *window,
                grid: cells.map_or(sight.empty.grid, |it| it.grid()),
                reads_text: known.is_some_and(|known| known.reads_text),
                ids: cells.map(|it| it.ids()),
                blanks: texts
                    .each_ref()
                    .map(|text| if is_an_opening(text) { String::new() } else { text.clone() }),
                signs: ["X", "O"].map(str::to_owned),
                symbols: known.map(|known| known.symbols.clone()).unwrap_or_default(),
                pictures: Vec::new(),
                held: [None; 9],
                sight,
            })
        })
    }

    /// The board's cells in a document of its window.
    pub(super) fn cells<'a>(&self, document: &'a Document) -> Option<Cells<'a>> {
        Cells::with_ids(document, self.ids.as_ref()?).or_else(|| Cells::find(document))
    }

    /// The same in whichever window the board was last seen.
    pub(super) fn cells_among<'a>(&self, windows: &'a Windows) -> Option<Cells<'a>> {
        self.cells(windows.iter().find(|(window, _)| *window == self.window)?.1.as_ref()?)
    }

    /// Whether a cell's text is not that of a free one.
    pub(super) fn has_text(&self, windows: &Windows, cell: usize) -> bool {
        self.cells_among(windows).is_some_and(|cells| self.sign_in(cells, cell).is_some())
    }

    /// The board, if it shows. `clicked` is the cell in which a new mark is due.
    pub(super) fn read(
        &mut self,
        instance: &mut dyn Instance,
        windows: &Windows,
        clicked: Option<usize>,
        needs_pixels: bool,
    ) -> Option<Board> {
        let cells = self.follow(instance, windows)?;
        let texts: [Option<String>; 9] = array::from_fn(|cell| self.sign_in(cells?, cell));
        let is_odd =
            |text: &&String| reader::mark(text).is_none() && !self.symbols.contains_key(*text);
        let odd = clicked.and_then(|cell| Some((cell, texts[cell].as_ref().filter(is_odd)?)));
        let trusts_text = self.reads_text && cells.is_some();
        if needs_pixels || !trusts_text || odd.is_some() {
            self.sight.read(instance.picture(self.window)?, cells.map(|it| it.grid()));
            self.grid = self.sight.last.grid;
            cells.map(drop).or(self.sight.last.has_grid.then_some(()))?;
        }
        if let Some((cell, text)) = odd {
            let sign = if let sight::Content::Mark(mark) = self.sight.last.content(cell) {
                mark.to_string()
            } else {
                text.clone()
            };
            self.symbols.insert(text.clone(), sign);
        }
        Some(array::from_fn(|cell| match (&texts[cell], self.sight.last.content(cell)) {
            (Some(text), _) => {
                reader::mark(text)
                    .into_iter()
                    .for_each(|mark| self.signs[usize::from(mark == Mark::O)].clone_from(text));
                Content::Mark(self.symbols.get(text).unwrap_or(text).clone())
            }
            (None, _) if trusts_text => Content::Empty,
            (None, sight::Content::Mark(mark)) => {
                Content::Mark(self.signs[usize::from(mark == Mark::O)].clone())
            }
            (None, seen) => self.picture_in(cell, seen, clicked == Some(cell)),
        }))
    }

    /// Finds the board again, which a new game may show in a new window. The inner `Option` has its cells.
    fn follow<'a>(
        &mut self,
        instance: &mut dyn Instance,
        windows: &'a Windows,
    ) -> Option<Option<Cells<'a>>> {
        let with_cells = windows
            .iter()
            .rev()
            .find_map(|(window, document)| Some((*window, self.cells(document.as_ref()?)?)));
        if let Some((window, cells)) = with_cells {
            (self.window, self.ids, self.grid) = (window, Some(cells.ids()), cells.grid());
            return Some(Some(cells));
        }
        let empty = &self.sight.empty;
        let is_like_the_first = |picture: &Picture| {
            picture.bounds == empty.picture.bounds && empty.grid.shows_in(picture)
        };
        let mut rivals = windows
            .iter()
            .rev()
            .filter(|(_, document)| self.ids.is_none() || document.is_none())
            .map(|it| it.0);
        self.window = (rivals.clone().find(|&window| window == self.window)).or_else(|| {
            rivals.find(|&window| instance.picture(window).is_some_and(|it| is_like_the_first(&it)))
        })?;
        Some(None)
    }

    fn sign_in(&self, cells: Cells, cell: usize) -> Option<String> {
        // After a reset, all cells may show some other blank than at first.
        let text = cells.text(cell);
        let is_blank = text == self.blanks[cell]
            || reader::mark(&text).is_none()
                && (0..9).filter(|&other| cells.text(other) == text).count() > 5;
        Some(text).filter(|text| !text.is_empty() && !is_blank)
    }

    /// What a click has drawn is a mark even if it is no X or O, and is told from the other by its colours.
    fn picture_in(&mut self, cell: usize, seen: sight::Content, is_clicked: bool) -> Content {
        let has_changed = seen == sight::Content::Unclear || self.sight.last.cells[cell].tinted;
        let area = self.grid.cells[cell];
        let look = [area.grown(-4), area.grown(-area.width.min(area.height) / 3)]
            .map(|part| mean(&self.sight.last.picture, part));
        let is_alike = |other: &[Colour; 2]| {
            (0..2).all(|part| contrast(other[part], look[part]) <= SAME_PICTURE)
        };
        if !has_changed {
            self.held[cell] = None;
        } else if is_clicked && seen == sight::Content::Unclear {
            let known = self.pictures.iter().position(is_alike);
            self.pictures.extend(known.is_none().then_some(look));
            self.held[cell] = Some(known.unwrap_or(self.pictures.len() - 1));
        }
        match self.held[cell] {
            Some(number) => Content::Mark(format!("{PICTURE} {}", number + 1)),
            // A mark may be no more than a colour.
            None if seen == sight::Content::Unclear || has_changed && is_clicked => {
                Content::Unclear
            }
            None => Content::Empty,
        }
    }
}

fn mean(picture: &Picture, area: Rect) -> Colour {
    let sum = |part: usize| {
        area.points().map(|point| usize::from(picture.at(point)[part])).sum::<usize>()
    };
    [0, 1, 2].map(|part| (sum(part) / area.area().max(1)) as u8)
}
