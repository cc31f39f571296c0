//! The things in a window that might be the button: its controls, or figures that it paints.

use crate::driver::window::blob::figures;
use crate::driver::window::{Document, Item, Kind, Picture, Rect};

/// In pixels. Smaller figures are letters or specks.
const SMALLEST_FIGURE: i32 = 14;
/// In pixels. A button may swell or rise by so much under the pointer, and not have moved.
const NUDGE: i32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Thing {
    pub(super) place: Rect,
    /// There is none if it is only painted.
    pub(super) item: Option<Item>,
}

impl Thing {
    /// Everything in a document that has a place, and is not the whole window.
    pub(super) fn all_in(document: &Document) -> Vec<Self> {
        let is_a_thing = |it: &&Item| {
            let is_part = (1..document.bounds.area() / 3).contains(&it.place.area());
            matches!(it.kind, Kind::Button | Kind::Plain) && is_part
        };
        let thing = |item: &Item| Self { place: item.place, item: Some(item.clone()) };
        document.items.iter().filter(is_a_thing).map(thing).collect()
    }

    /// The figures of a picture, less those that are written on others.
    pub(super) fn all_painted(picture: &Picture) -> Vec<Self> {
        let mut places = figures(picture);
        places.retain(|it| {
            it.width.min(it.height) >= SMALLEST_FIGURE && it.area() < picture.bounds.area() / 3
        });
        let is_outermost =
            |place: &&Rect| !places.iter().any(|it| it != *place && it.holds(**place));
        places.iter().filter(is_outermost).map(|&place| Self { place, item: None }).collect()
    }

    pub(super) fn is_a_button(&self) -> bool {
        self.item
            .as_ref()
            .is_some_and(|it| it.kind == Kind::Button && !it.is_disabled && !it.is_covered)
    }

    pub(super) fn is_where(&self, other: &Self) -> bool {
        let ((x, y), (other_x, other_y)) = (self.place.centre(), other.place.centre());
        (x - other_x).abs() <= NUDGE && (y - other_y).abs() <= NUDGE
    }

    /// Whether the program says that the two are one, wherever they are.
    pub(super) fn is(&self, other: &Self) -> bool {
        self.item.as_ref().zip(other.item.as_ref()).is_some_and(|(own, other)| own.id == other.id)
    }

    /// Whether two were made alike. A figure that is cut off by the window's edge keeps one of its sides.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let (own, place) = (self.place, other.place);
        match (&self.item, &other.item) {
            (Some(a), Some(b)) => {
                (a.kind, &a.group) == (b.kind, &b.group) && own.is_sized_like(place, 50)
            }
            (None, None) => {
                own.width.abs_diff(place.width) <= 4 || own.height.abs_diff(place.height) <= 4
            }
            _ => false,
        }
    }
}
