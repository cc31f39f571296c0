//! What a window holds, as the program itself tells it. `ttt_runner::probe` gives the format.

use super::{Rect, Window};

const MOST_LINES: usize = 5000;

/// A program's windows at one moment, the oldest first, each with its document if it can be asked.
#[derive(Default)]
pub(crate) struct Windows(pub(crate) Vec<(Window, Option<Document>)>);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Document {
    pub(crate) title: String,
    pub(crate) bounds: Rect,
    /// Whether the program's other windows take no input while this one is open.
    pub(crate) is_modal: bool,
    /// Each comes after whatever it lies on.
    pub(crate) items: Vec<Item>,
}

/// A control, an element of a page, or a piece of painted text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Item {
    pub(crate) kind: Kind,
    /// This stays the same for as long as the item exists.
    pub(crate) id: String,
    /// Items that were made alike have the same group.
    pub(crate) group: String,
    pub(crate) place: Rect,
    pub(crate) is_disabled: bool,
    pub(crate) is_ticked: bool,
    /// Whether something else lies over its middle, and takes its clicks.
    pub(crate) is_covered: bool,
    /// This tells its picture from another, and is empty if it has none.
    pub(crate) picture: String,
    pub(crate) lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    Button,
    Field,
    Tick,
    /// An entry of a menu or a list, which has no place.
    Menu,
    /// An area that may show anything, which only its pixels tell.
    Canvas,
    /// Text that was painted since the last look. It has no place.
    Drawn,
    #[default]
    Plain,
}

impl Windows {
    pub(crate) fn has(&self, window: Window) -> bool {
        self.0.iter().any(|it| it.0 == window)
    }

    pub(crate) fn newest(&self) -> Option<Window> {
        self.0.last().map(|it| it.0)
    }

    pub(crate) fn document(&self, window: Window) -> Option<&Document> {
        self.0.iter().find(|it| it.0 == window)?.1.as_ref()
    }

    pub(crate) fn documents(&self) -> impl DoubleEndedIterator<Item = &Document> + Clone {
        self.0.iter().flat_map(|it| &it.1)
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.documents().flat_map(|document| &document.items)
    }

    /// Whether words may show that only the pixels tell.
    pub(crate) fn may_paint_words(&self) -> bool {
        self.0.iter().any(|it| it.1.is_none()) || self.items().any(|it| it.kind == Kind::Canvas)
    }
}

impl Item {
    pub(crate) fn text(&self) -> String {
        self.lines.join(" ")
    }

    /// The name of its picture's file, less the ending, if the program has told that.
    pub(crate) fn file(&self) -> Option<&str> {
        let (stem, ending) = self.picture.rsplit(['/', '\\', ' ']).next()?.rsplit_once('.')?;
        Some(stem).filter(|_| ending.len() <= 4)
    }

    pub(crate) fn is_only_text(&self) -> bool {
        matches!(self.kind, Kind::Plain | Kind::Drawn)
    }
}

impl Document {
    /// Each window of a probe's answer. Faulty lines are left out.
    pub(crate) fn read_all(answer: &str) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (kind, flags, item) in answer.lines().take(MOST_LINES).filter_map(read_line) {
            match all.last_mut() {
                _ if kind == "window" => {
                    let (title, is_modal) = (item.text(), flags.contains('m'));
                    all.push(Self { title, bounds: item.place, is_modal, items: Vec::new() });
                }
                Some(document) => document.items.push(item),
                None => {}
            }
        }
        all
    }

    /// The items of a kind that a person could use now.
    pub(crate) fn usable(&self, kind: Kind) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(move |it| it.kind == kind && !it.is_disabled && !it.is_covered)
    }
}

fn read_line(line: &str) -> Option<(&str, &str, Item)> {
    let mut fields = line.split('\t');
    let (kind, id, group) = (fields.next()?, fields.next()?, fields.next()?);
    // Larger numbers than these could overflow when they are multiplied.
    let mut number = || Some(fields.next()?.parse::<i32>().ok()?.clamp(-10_000, 10_000));
    let place = Rect::new(number()?, number()?, number()?, number()?);
    let (flags, picture) = (fields.next()?, fields.next()?);
    let item = Item {
        kind: match kind {
            "button" => Kind::Button,
            "field" => Kind::Field,
            "tick" => Kind::Tick,
            "menu" => Kind::Menu,
            "canvas" => Kind::Canvas,
            "drawn" => Kind::Drawn,
            _ => Kind::Plain,
        },
        id: id.to_owned(),
        group: group.to_owned(),
        place,
        is_disabled: flags.contains('d'),
        is_ticked: flags.contains('t'),
        is_covered: flags.contains('c'),
        picture: picture.to_owned(),
        lines: fields.map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect(),
    };
    Some((kind, flags, item))
}
