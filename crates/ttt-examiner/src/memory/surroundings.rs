//! What shows around the cards: words, numbers, and where those cannot be read, pixels.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::cards::Cards;
use crate::driver::window::operator::{Operator, Stage};
use crate::driver::window::{Kind, Picture, Point, Rect, contrast};
use crate::words;

#[derive(Clone, Default)]
pub(super) struct Surroundings {
    /// The gist of every line that has shown so far.
    pub(super) phrases: BTreeSet<String>,
    /// The last number that each slot has shown. A number is in three slots, since a program may keep
    /// its label, or the words before it, or only its place among all the numbers.
    pub(super) numbers: BTreeMap<String, i32>,
    /// Whether words may show that only the pixels tell.
    pub(super) is_partly_unread: bool,
    /// The most windows that have been open at once.
    pub(super) windows: usize,
    pub(super) picture: Option<Arc<Picture>>,
    pub(super) board: Rect,
}

impl Surroundings {
    pub(super) fn listen(&mut self, operator: &Operator<Cards>) {
        let mut lines = Vec::new();
        for (window, document) in &operator.windows.0 {
            let Some(document) = document else { continue };
            let cards = operator.stage.as_ref().filter(|cards| cards.window() == *window);
            lines.push(("title", &document.title));
            for item in document.items.iter().filter(|item| item.kind != Kind::Menu) {
                if !item.lines.is_empty() && !cards.is_some_and(|it| it.has(document, item)) {
                    lines.extend(item.lines.iter().map(|line| (item.id.as_str(), line)));
                }
            }
        }
        let mut place = 0;
        for (id, line) in lines {
            self.phrases.extend(Some(words::gist(line)).filter(|gist| !gist.is_empty()));
            for (index, (before, number)) in words::numbers(line).into_iter().enumerate() {
                let before = words::split(before).join(" ");
                let slots =
                    [format!("in {id} {index}"), format!("after {before}"), format!("at {place}")];
                self.numbers.extend(slots.map(|slot| (slot, number)));
                place += 1;
            }
        }
        self.is_partly_unread |= operator.windows.may_paint_words();
        self.windows = self.windows.max(operator.windows.0.len());
    }

    /// The smallest area that holds all that has changed since an earlier look, but for the cards.
    pub(super) fn changed_since(&self, earlier: &Self) -> Option<Rect> {
        let (now, then) = (self.picture.as_ref()?, earlier.picture.as_ref()?);
        let board = self.board.union(earlier.board).grown(4);
        let has_changed =
            |&at: &Point| !board.contains(at) && contrast(now.at(at), then.at(at)) > 24;
        let points: Vec<Point> = now.bounds.points().filter(has_changed).collect();
        (!points.is_empty()).then(|| Rect::around(&points))
    }
}
