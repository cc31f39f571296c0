//! The fields, tick boxes, buttons and menus beside a stage: from a document, or guessed from pixels.

use itertools::Itertools;

use crate::driver::window::blob::boxes;
use crate::driver::window::{Document, Item, Kind, Picture, Rect, Window};

/// In pixels.
const WIDEST_TICK_BOX: i32 = 24;
const MOST_OF_A_KIND: usize = 24;
const MOST_GUESSES: usize = 10;

#[derive(Clone)]
pub(crate) struct Control {
    pub(crate) window: Window,
    pub(crate) label: String,
    pub(crate) item: Item,
}

/// The controls of a document that can be used now, but for those that are `on_stage`.
pub(super) fn of(
    window: Window,
    document: &Document,
    on_stage: impl Fn(&Item) -> bool,
) -> Vec<Control> {
    // A button's words may be in an item of their own, within it.
    let label = |control: &Item| {
        let is_inner = |it: &&Item| it.place.area() > 0 && control.place.grown(2).holds(it.place);
        let mut texts =
            [control].into_iter().chain(document.items.iter().filter(is_inner)).map(Item::text);
        texts.find(|text| !text.is_empty()).unwrap_or_default()
    };
    let is_beside = |item: &&Item| !on_stage(item);
    let of_kind = |kind| document.usable(kind).filter(is_beside).take(MOST_OF_A_KIND);
    let all = [Kind::Field, Kind::Tick, Kind::Button, Kind::Menu].into_iter().flat_map(of_kind);
    let all = all.sorted_by_key(|item| (item.place.y, item.place.x));
    all.map(|item| Control { window, label: label(item), item: item.clone() }).collect()
}

/// The boxes in a picture that look like controls, from the top down.
pub(super) fn guess(window: Window, picture: &Picture, stage: Option<Rect>) -> Vec<Control> {
    // A dark theme may have only faint steps in colour.
    let mut tries = [8, 2].into_iter().map(|tolerance| guess_by(tolerance, window, picture, stage));
    tries.find(|controls| !controls.is_empty()).unwrap_or_default()
}

fn guess_by(tolerance: u8, window: Window, picture: &Picture, stage: Option<Rect>) -> Vec<Control> {
    let mut all = boxes(picture, tolerance);
    let is_on_stage = |place: &Rect| stage.is_some_and(|it| it.contains(place.centre()));
    all.retain(|place| place.area() * 4 < picture.bounds.area() && !is_on_stage(place));
    all.sort_by_key(|place| (place.y, place.x));
    let control = |place: Rect| {
        let kind = match (place.width > WIDEST_TICK_BOX, picture.is_plain(place.grown(-4))) {
            (true, false) => Kind::Button,
            (true, true) if place.width > 2 * place.height => Kind::Field,
            (false, true) if place.width.abs_diff(place.height) < 3 => Kind::Tick,
            _ => return None,
        };
        let item = Item { kind, place, ..Item::default() };
        Some(Control { window, label: String::new(), item })
    };
    all.into_iter().filter_map(control).take(MOST_GUESSES).collect()
}
