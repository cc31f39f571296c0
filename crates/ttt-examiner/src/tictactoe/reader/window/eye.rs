//! Reading the board: from the text of its cells where the program tells it, and otherwise from pixels.

use std::array;
use std::collections::HashMap;

use ttt_core::tictactoe::Mark;

use super::cells::Cells;
use super::sight::{self, Grid, find_grid};
use crate::driver::window::operator::Stage;
use crate::driver::window::{
    Colour, Document, Instance, Item, Picture, Rect, Window, Windows, contrast,
};
use crate::tictactoe::reader::{self, Board, Content, PICTURE};
use crate::words::count;

/// Two marks whose mean colours differ by no more than this are the same picture.
const SAME_PICTURE: u8 = 6;

#[derive(Clone)]
pub(super) struct Eye {
    pub(super) window: Window,
    pub(super) grid: Grid,
    pub(super) sight: sight::Reader,
    /// Whether the board showed at the last look.
    pub(super) is_shown: bool,
    /// Whether marks are text, so that no pixels need be read.
    pub(super) reads_text: bool,
    /// Whether a mark is no more than the colour of its cell.
    pub(super) takes_colours: bool,
    /// The ids of the cells, if the document has them.
    ids: Option<[String; 9]>,
    /// The text of each cell while it is free.
    blanks: [String; 9],
    /// How the program writes X and O.
    signs: [String; 2],
    /// The sign for each other text that a cell has shown, which is X or O if it looks like one.
    pub(super) symbols: HashMap<String, String>,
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
        windows.0.iter().rev().find_map(|&(window, ref document)| {
            let cells = document.as_ref().and_then(Cells::find);
            let known = known.filter(|known| {
                cells.is_some() && known.reads_text
                    || instance.picture(window).is_some_and(|it| it == known.sight.empty.picture)
            });
            if let Some(known) = known {
                let cells = cells.filter(|_| known.ids.is_some());
                let Self { reads_text, takes_colours, symbols, sight, .. } = known.clone();
                let eye = Self::new(window, sight, cells);
                return Some(Self { reads_text, takes_colours, symbols, ..eye });
            }
            // Nine items with words may be a keypad or a form, beside a board that is painted.
            let picture = instance.picture(window)?;
            let painted =
                cells.is_none_or(|it| it.are_worded()).then(|| find_grid(&picture)).flatten();
            let is_the_board = |cells: &Cells| {
                painted.is_none_or(|grid| grid.cells[4].contains(cells.item(4).place.centre()))
            };
            let cells = cells.filter(is_the_board);
            let sight = sight::Reader::new(picture, cells.map(|it| it.grid()).or(painted)?);
            let sight = if has_computer { sight.after_any_opening_move() } else { sight };
            Some(Self::new(window, sight, cells))
        })
    }

    fn new(window: Window, sight: sight::Reader, cells: Option<Cells>) -> Self {
        let texts: [_; 9] =
            array::from_fn(|cell| cells.map(|it| it.sign(cell)).unwrap_or_default());
        // One mark among the cells is a computer's opening, but the 0 of nine numbered cells is none.
        let is_an_opening = |text: &str| {
            reader::mark(text).is_some() && count(&texts, text) == 1 && count(&texts, "1") == 0
        };
        Self {
            window,
            grid: cells.map_or(sight.empty.grid, |it| it.grid()),
            is_shown: false,
            reads_text: false,
            takes_colours: false,
            ids: cells.map(|it| it.ids()),
            blanks: texts.clone().map(|it| if is_an_opening(&it) { String::new() } else { it }),
            signs: ["X", "O"].map(str::to_owned),
            symbols: HashMap::new(),
            pictures: Vec::new(),
            held: [None; 9],
            sight,
        }
    }

    /// The board's cells in a document of its window.
    pub(super) fn cells<'a>(&self, document: &'a Document) -> Option<Cells<'a>> {
        Cells::with_ids(document, self.ids.as_ref()?, self.grid).or_else(|| Cells::find(document))
    }

    /// The same in whichever window the board was last seen.
    pub(super) fn cells_among<'a>(&self, windows: &'a Windows) -> Option<Cells<'a>> {
        self.cells(windows.document(self.window)?)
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
            let sign = match self.sight.last.content(cell) {
                // Two pictures that look like the same mark are still two.
                sight::Content::Mark(mark)
                    if !self.symbols.values().any(|it| *it == mark.to_string()) =>
                {
                    mark.to_string()
                }
                _ => text.clone(),
            };
            self.symbols.insert(text.clone(), sign);
        }
        Some(array::from_fn(|cell| match (&texts[cell], self.sight.last.content(cell)) {
            (Some(text), _) => {
                if let Some(mark) = reader::mark(text) {
                    self.signs[usize::from(mark == Mark::O)].clone_from(text);
                }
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
        let newest_first = windows.0.iter().rev();
        let with_cells =
            newest_first.clone().find_map(|it| Some((it.0, self.cells(it.1.as_ref()?)?)));
        if let Some((window, cells)) = with_cells {
            (self.window, self.ids, self.grid) = (window, Some(cells.ids()), cells.grid());
            return Some(Some(cells));
        }
        let empty = &self.sight.empty;
        let is_like_the_first = |picture: &Picture| {
            picture.bounds == empty.picture.bounds && empty.grid.shows_in(picture)
        };
        // A cell may give way to its mark, and the board is then read from pixels.
        let may_hold_it = |document: &Document| {
            self.ids.as_ref().is_none_or(|ids| document.items.iter().any(|it| ids.contains(&it.id)))
        };
        let mut rivals =
            newest_first.filter(|it| it.1.as_ref().is_none_or(may_hold_it)).map(|it| it.0);
        self.window = (rivals.clone().find(|&window| window == self.window)).or_else(|| {
            rivals.find(|&window| instance.picture(window).is_some_and(|it| is_like_the_first(&it)))
        })?;
        Some(None)
    }

    fn sign_in(&self, cells: Cells, cell: usize) -> Option<String> {
        // After a reset, all cells may show some other blank than at first.
        let text = cells.sign(cell);
        let is_blank = text == self.blanks[cell]
            || reader::mark(&text).is_none()
                && (0..9).filter(|&other| cells.sign(other) == text).count() > 5;
        Some(text).filter(|text| !text.is_empty() && !is_blank)
    }

    /// What a click has drawn is a mark even if it is no X or O, and is told from the other by its colours.
    fn picture_in(&mut self, cell: usize, seen: sight::Content, is_clicked: bool) -> Content {
        let has_changed = seen == sight::Content::Unclear || self.sight.last.cells[cell].tinted;
        let area = self.grid.cells[cell];
        let look = [area.grown(-4), area.grown(-area.width.min(area.height) / 3)]
            .map(|part| self.sight.last.picture.mean(part));
        let is_alike = |other: &[Colour; 2]| {
            (0..2).all(|part| contrast(other[part], look[part]) <= SAME_PICTURE)
        };
        if !has_changed {
            self.held[cell] = None;
        } else if is_clicked && (seen == sight::Content::Unclear || self.takes_colours) {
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

impl Stage for Eye {
    fn seems_to_be_in(document: &Document) -> bool {
        Cells::find(document).is_some()
    }

    fn window(&self) -> Window {
        self.window
    }

    fn bounds(&self) -> Rect {
        self.grid.bounds
    }

    fn has(&self, document: &Document, item: &Item) -> bool {
        self.cells(document).is_some_and(|cells| cells.has(item))
    }

    fn is_shown(&self) -> bool {
        self.is_shown
    }

    fn is_made_of_controls(&self) -> bool {
        self.reads_text
    }
}
