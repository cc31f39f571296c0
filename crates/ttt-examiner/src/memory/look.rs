//! How one card looks at one moment.

use std::sync::Arc;

use super::cards::Card;
use crate::driver::window::{Colour, Document, Picture, Rect, contrast};

/// A step in colour that is no greater than this counts for nothing.
const FAINT: u8 = 12;
/// Looks that are no further apart than this are the same. It is about two pixels of ink.
pub(super) const SAME: u64 = 400;
/// The distance between a card and no card.
const UNLIKE: u64 = 1 << 40;
/// The edge of a card is left out, because the focus is drawn there. This is its least width in pixels.
const EDGE: i32 = 6;

#[derive(Clone, Default)]
pub(super) struct Look {
    /// The middle of the card. There is none if the card cannot be seen.
    pixels: Option<Arc<Picture>>,
    /// This and the next are what the program says is on the card, which may be hidden.
    pub(super) text: String,
    pub(super) picture: String,
}

impl Look {
    pub(super) fn of(card: &Card, window: &Picture, document: Option<&Document>) -> Self {
        if card.is_gone {
            return Self::default();
        }
        let side = card.place.width.min(card.place.height);
        let middle = card.place.grown(-(side / 12).max(EDGE).min(side / 4));
        let parts = document.iter().flat_map(|it| &it.items).filter(|item| card.has(item));
        Self {
            pixels: window.cropped(middle).map(Arc::new),
            text: parts.clone().flat_map(|item| item.lines.iter().cloned()).collect(),
            picture: parts.map(|item| item.picture.as_str()).collect(),
        }
    }

    pub(super) fn is_unseen(&self) -> bool {
        self.pixels.is_none()
    }

    pub(super) fn without_names(&self) -> Self {
        Self { pixels: self.pixels.clone(), ..Self::default() }
    }

    /// The sum of the steps in colour between two looks. A browser may put a face a pixel to one
    /// side, so they are compared in the way that fits best.
    pub(super) fn distance(&self, other: &Self) -> u64 {
        let shifts = [0, -1, 1].into_iter().flat_map(|x| [0, -1, 1].map(|y| (x, y)));
        match (&self.pixels, &other.pixels) {
            (Some(own), Some(other)) => {
                shifts.fold(UNLIKE, |best, shift| steps(own, other, shift, best).min(best))
            }
            (None, None) => 0,
            _ => UNLIKE,
        }
    }

    pub(super) fn differs_from(&self, other: &Self) -> bool {
        self.distance(other) > SAME
    }

    /// Whether two looks differ by no more than a small number or a ring of focus would. A fine
    /// pattern that is drawn a pixel larger differs everywhere, but not from afar.
    pub(super) fn is_much_like(&self, other: &Self) -> bool {
        let area = self.pixels.as_ref().map_or(0, |pixels| pixels.bounds.area());
        let mut from_afar = self.ninths().zip(other.ninths());
        self.distance(other) <= 16 * area as u64
            || !self.is_unseen()
                && !other.is_unseen()
                && from_afar.all(|(a, b)| contrast(a, b) <= FAINT)
    }

    /// The mean colour of each ninth of it.
    fn ninths(&self) -> impl Iterator<Item = Colour> {
        self.pixels.iter().flat_map(|pixels| {
            let (width, height) = (pixels.bounds.width / 3, pixels.bounds.height / 3);
            Rect::new(0, 0, 3, 3)
                .points()
                .map(move |(x, y)| pixels.mean(Rect::new(x * width, y * height, width, height)))
        })
    }
}

/// Adds up the steps in colour between two pictures, laid centre on centre and then shifted. It
/// stops once there are `enough`.
fn steps(one: &Picture, other: &Picture, (right, down): (i32, i32), enough: u64) -> u64 {
    let ((x, y), (other_x, other_y)) = (one.bounds.centre(), other.bounds.centre());
    let (right, down) = (x - other_x + right, y - other_y + down);
    let shared = one.bounds.overlap(other.bounds.moved((right, down)));
    let mut sum = 0;
    for y in shared.y..shared.bottom() {
        if sum >= enough {
            break;
        }
        let own = one.row(y).iter().skip(shared.x as usize);
        let pixels = own.zip(other.row(y - down).iter().skip((shared.x - right) as usize));
        sum += pixels.map(|(&a, &b)| u64::from(contrast(a, b).saturating_sub(FAINT))).sum::<u64>();
    }
    sum
}
