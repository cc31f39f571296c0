//! Finding the cards in a window, and keeping track of where each one lies.

use itertools::Itertools;

use super::look::Look;
use crate::driver::window::blob::{could_be_a_box, figures, surfaces};
use crate::driver::window::operator::Stage;
use crate::driver::window::{Document, Instance, Item, Kind, Picture, Rect, Window, Windows};

const FEWEST_CARDS: usize = 4;
const MOST_CARDS: usize = 200;
/// Fewer things than these may be the buttons of a menu.
const SURELY_CARDS: usize = 8;
/// In pixels.
const SMALLEST_SIDE: i32 = 16;
/// Cards may be placed by hand, so their sizes may differ by so many percent.
const SIZES_DIFFER: i32 = 12;

#[derive(Clone, PartialEq)]
pub(super) struct Cards {
    window: Window,
    /// Row by row.
    pub(super) all: Vec<Card>,
    pub(super) is_shown: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct Card {
    /// Its item's id, unless it is only painted.
    id: Option<String>,
    pub(super) place: Rect,
    /// Whether it has left the board, and another card has moved up into its place.
    pub(super) is_gone: bool,
}

impl Cards {
    /// The cards of the newest window that has any.
    pub(super) fn find(instance: &mut dyn Instance, windows: &Windows) -> Option<Self> {
        windows.0.iter().rev().find_map(|(window, document)| {
            let listed = document.as_ref().and_then(among_items).unwrap_or_default();
            let is_sure = listed.len() >= SURELY_CARDS;
            let painted = (!is_sure).then(|| among_pixels(&*instance.picture(*window)?)).flatten();
            let all = painted.filter(|it| it.len() > listed.len() && area(it) > area(&listed));
            let all = all.unwrap_or(listed);
            (!all.is_empty()).then_some(Self { window: *window, all, is_shown: true })
        })
    }

    /// Notes where the cards lie now. A program may move them, take some away, or make them all anew.
    pub(super) fn follow(&mut self, document: &Document) {
        let item = |card: &Card| document.items.iter().find(|it| Some(&it.id) == card.id.as_ref());
        let is_lost = |card: &Card| card.id.is_some() && item(card).is_none();
        let anew = self.all.iter().any(is_lost).then(|| among_items(document)).flatten();
        if let Some(anew) = anew.filter(|anew| anew.len() == self.all.len()) {
            self.all = anew;
        }
        let present = self.all.iter().filter_map(item).map(|item| item.place).collect_vec();
        for card in &mut self.all {
            let is_taken = present.iter().any(|other| card.place.contains(other.centre()));
            card.is_gone = is_lost(card) && is_taken;
            // A card that shrinks away leaves its place as it was.
            let now =
                item(card).map(|item| item.place).filter(|it| it.is_sized_like(card.place, 40));
            card.place = now.unwrap_or(card.place);
        }
    }

    /// Whether every row but the last is as long as the first, with its cards under the first's.
    pub(super) fn are_in_a_grid(&self) -> bool {
        let rows = self.all.chunk_by(|a, b| a.place.x < b.place.x).collect_vec();
        let is_under = |(card, above): (&Card, &Card)| {
            (card.place.centre().0 - above.place.centre().0).abs() <= card.place.width / 3
        };
        rows.iter().enumerate().all(|(index, row)| {
            let is_whole = row.len() == rows[0].len() && row.iter().zip(rows[0]).all(is_under);
            is_whole || index == rows.len() - 1 && row.len() < rows[0].len()
        })
    }
}

impl Card {
    /// Whether an item is this card, or lies on it.
    pub(super) fn has(&self, item: &Item) -> bool {
        self.place.contains(item.place.centre())
            && (1..2 * self.place.area()).contains(&item.place.area())
    }
}

impl Stage for Cards {
    fn seems_to_be_in(document: &Document) -> bool {
        among_items(document).is_some()
    }

    fn window(&self) -> Window {
        self.window
    }

    fn bounds(&self) -> Rect {
        self.all.iter().map(|card| card.place).reduce(Rect::union).unwrap_or_default()
    }

    /// A message may lie over the cards, and is none of theirs.
    fn has(&self, document: &Document, item: &Item) -> bool {
        let is_around = item.lines.is_empty() && item.place.grown(4).holds(self.bounds());
        let is_open = |card: &Card| {
            let own = document.items.iter().find(|it| Some(&it.id) == card.id.as_ref());
            own.map_or(item.lines.is_empty(), |own| !own.is_covered || item.is_covered)
        };
        is_around || self.all.iter().any(|card| card.has(item) && is_open(card))
    }

    fn is_shown(&self) -> bool {
        self.is_shown
    }

    fn is_made_of_controls(&self) -> bool {
        self.all.iter().all(|card| card.id.is_some())
    }
}

/// The items that were made alike and have one size. Rows are fewer than cards, and the parts of a
/// face are smaller, so the best group is both large and many.
fn among_items(document: &Document) -> Option<Vec<Card>> {
    let possible = document.items.iter().filter(|it| !it.is_covered && it.kind != Kind::Field);
    let groups = possible.clone().map(|item| &item.group).unique().flat_map(|group| {
        let members = possible.clone().filter(|item| item.group == *group).collect_vec();
        of_one_size(&members, |item| item.place)
    });
    let card = |item: &Item| Card { id: Some(item.id.clone()), place: item.place, is_gone: false };
    let groups = groups.map(|items| without_controls(&items).into_iter().map(card).collect_vec());
    // Of groups that are as good as each other, the last here is the outermost.
    let outermost_last =
        groups.filter(|it| it.len() >= FEWEST_CARDS).collect_vec().into_iter().rev();
    outermost_last.max_by_key(|cards| cards.len() * area(cards)).map(row_by_row)
}

/// A button with words of its own is no card, unless each of many has them as its hidden face.
fn without_controls<'a>(items: &[&'a Item]) -> Vec<&'a Item> {
    let is_worded = |item: &Item| {
        let is_unique = items.iter().filter(|other| other.lines == item.lines).count() == 1;
        item.text().chars().count() > 2 && is_unique
    };
    let plain = items.iter().copied().filter(|item| !is_worded(item)).collect_vec();
    if items.len() >= SURELY_CARDS && plain.len() * 2 < items.len() {
        items.to_vec()
    } else {
        plain
    }
}

/// Cards stand out from the background, or where they touch, each is a surface between lines.
fn among_pixels(picture: &Picture) -> Option<Vec<Card>> {
    let boxes = |tolerance| {
        let places = surfaces(picture, tolerance).into_iter().map(|blob| blob.bounds);
        places.filter(could_be_a_box).take(10 * MOST_CARDS).collect()
    };
    // The first tolerance is for faint cards, and the second for shaded ones.
    let kinds = [boxes(2), boxes(8), figures(picture)];
    let groups = kinds.iter().flat_map(|places| of_one_size(places, |place| place));
    let largest = groups.max_by_key(|places| places.iter().map(|it| it.area()).sum::<usize>())?;
    let card = |place| Card { id: None, place, is_gone: false };
    Some(row_by_row(with_the_missed(largest, picture).into_iter().map(card).collect()))
}

/// A card may melt into a photo behind it. It is then where a row and a column of the others cross, and
/// looks like them.
fn with_the_missed(mut places: Vec<Rect>, picture: &Picture) -> Vec<Rect> {
    let look = |place| Look::of(&Card { id: None, place, is_gone: false }, picture, None);
    let (found, back) = (places.clone(), look(places[0]));
    let crossings =
        found.iter().cartesian_product(&found).map(|(column, row)| Rect { y: row.y, ..*column });
    for place in crossings.unique_by(|it| (it.x, it.y)) {
        if !places.iter().any(|it| it.contains(place.centre())) && look(place).is_much_like(&back) {
            places.push(place);
        }
    }
    places
}

/// Each set of things that could be cards of one size. Of things that lie on each other, the first counts.
fn of_one_size<T: Copy>(things: &[T], place: impl Fn(T) -> Rect) -> Vec<Vec<T>> {
    let is_card_shaped = |it: &Rect| {
        let (shorter, longer) = (it.width.min(it.height), it.width.max(it.height));
        shorter >= SMALLEST_SIDE && longer <= 4 * shorter
    };
    let sizes = things.iter().map(|&it| place(it)).filter(is_card_shaped);
    let like = |size: Rect| {
        let mut found: Vec<T> = Vec::new();
        for &thing in things.iter().filter(|&&it| place(it).is_sized_like(size, SIZES_DIFFER)) {
            let is_stacked =
                found.iter().any(|&other| place(other).contains(place(thing).centre()));
            found.extend((!is_stacked).then_some(thing));
        }
        found
    };
    let sets = sizes.unique_by(|it| (it.width, it.height)).map(like);
    sets.filter(|set| (FEWEST_CARDS..=MOST_CARDS).contains(&set.len())).collect()
}

fn area(cards: &[Card]) -> usize {
    cards.iter().map(|card| card.place.area()).sum()
}

fn row_by_row(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort_by_key(|card| card.place.y);
    for row in cards.chunk_by_mut(|a, b| b.place.y - a.place.y < a.place.height / 2) {
        row.sort_by_key(|card| card.place.x);
    }
    cards
}
