//! Finding a board among the items of a document.

use std::array;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::sight::{Grid, grid_of};
use crate::driver::window::{Document, Item, Kind, Rect};
use crate::tictactoe::reader::PICTURE;
use crate::words::{CROSS, RING, has};

/// More items of one group than this are no board of nine with a few others.
const MOST_IN_A_GROUP: usize = 60;
/// A mark's text is no longer than this, unless it is all that its cell holds.
const LONGEST_SIGN: usize = 3;

/// The nine items that make a board, as indexes into a document's items.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    document: &'a Document,
    indexes: [usize; 9],
}

fn is_a_sign(text: &str) -> bool {
    (1..=LONGEST_SIGN).contains(&text.chars().count())
}

/// Whether two items were made alike, and lie in the same place.
fn are_stacked(one: &Item, other: &Item) -> bool {
    one.place == other.place && one.group == other.group
}

impl<'a> Cells<'a> {
    /// The largest grid of items that were made alike. Where one lies within another, it is the inner.
    pub(super) fn find(document: &'a Document) -> Option<Self> {
        let mut groups: BTreeMap<&str, Vec<Rect>> = BTreeMap::new();
        let is_compact =
            |place: Rect| place.width.max(place.height) < 10 * place.width.min(place.height);
        for item in document.items.iter().filter(|it| is_compact(it.place) && it.kind != Kind::Menu)
        {
            groups.entry(&item.group).or_default().push(item.place);
        }
        let of_group = |(group, places): (&&str, &Vec<Rect>)| {
            let grid = grid_of(places).filter(|_| places.len() <= MOST_IN_A_GROUP)?;
            let index =
                |at| document.items.iter().rposition(|it| it.place == at && it.group == *group);
            Some(Self { document, indexes: grid.cells.map(|at| index(at).unwrap_or_default()) })
        };
        let all = Vec::from_iter(groups.iter().filter_map(of_group));
        let width = |cells: &Self| cells.item(4).place.width;
        let widest = all.iter().map(width).max()?;
        all.into_iter().filter(|it| width(it) * 10 > widest * 6).max_by_key(|it| it.indexes[4])
    }

    /// The items with these ids, whose sizes a mark may have changed. Some may have given way to
    /// their marks, which then lie where the grid had those cells.
    pub(super) fn with_ids(document: &'a Document, ids: &[String; 9], grid: Grid) -> Option<Self> {
        let items = || document.items.iter();
        let in_its_place = |place: Rect| {
            let is_mark = |it: &Item| place.grown(4).holds(it.place) && is_a_sign(&it.text());
            items().rposition(is_mark)
        };
        // A new game may lay new cells over the old.
        let uppermost = |id: &str| {
            let own = items().find(|it| it.id == id)?;
            items().rposition(|it| are_stacked(it, own))
        };
        let index = |cell: usize| uppermost(&ids[cell]).or_else(|| in_its_place(grid.cells[cell]));
        Some(Self { document, indexes: (0..9).map_while(index).collect_array()? })
    }

    pub(super) fn item(&self, cell: usize) -> &'a Item {
        &self.document.items[self.indexes[cell]]
    }

    pub(super) fn ids(&self) -> [String; 9] {
        array::from_fn(|cell| self.item(cell).id.clone())
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::of_cells(array::from_fn(|cell| self.item(cell).place))
    }

    /// A cell's own item, and those that lie in it. One that covers the cell is a dialog's, and not among them.
    pub(super) fn parts(&self, cell: usize) -> impl DoubleEndedIterator<Item = &'a Item> + use<'a> {
        let own = self.item(cell);
        self.document.items.iter().filter(move |item| {
            let is_within = own.place.contains(item.place.centre())
                && item.place.area() < 3 * own.place.area()
                && item.place.area() > 0;
            std::ptr::eq(*item, own)
                || is_within
                    && item.is_covered == own.is_covered
                    && item.text().chars().count() <= LONGEST_SIGN
        })
    }

    /// What stands for a cell's content: a short text, or else the name of a picture's file.
    pub(super) fn sign(&self, cell: usize) -> String {
        let text = self.text(cell);
        match self.parts(cell).filter_map(Item::file).next_back() {
            Some(_) if is_a_sign(&text) => text,
            Some(file) if has(file, CROSS) && !has(file, RING) => "X".to_owned(),
            Some(file) if has(file, RING) && !has(file, CROSS) => "O".to_owned(),
            Some(file) => format!("{PICTURE} {file}"),
            None => text,
        }
    }

    /// The uppermost text in a cell.
    fn text(&self, cell: usize) -> String {
        let own = self.item(cell);
        let is_buried = |it: &&Item| it.id != own.id && are_stacked(it, own);
        self.parts(cell)
            .filter(|it| !is_buried(it))
            .map(Item::text)
            .rfind(|text| !text.is_empty())
            .unwrap_or_default()
    }

    /// Whether an item is one of the cells, lies in one, or lies around them.
    pub(super) fn has(&self, item: &Item) -> bool {
        let is_around = item.lines.is_empty()
            && item.place.contains(self.item(4).place.centre())
            && item.place.area() > 6 * self.item(4).place.area();
        is_around || (0..9).any(|cell| self.parts(cell).any(|part| std::ptr::eq(part, item)))
    }

    /// Whether the cells hold words, as the buttons of a keypad or the labels of a form do.
    pub(super) fn are_worded(&self) -> bool {
        (0..9).any(|cell| self.text(cell).chars().count() > LONGEST_SIGN)
    }
}
