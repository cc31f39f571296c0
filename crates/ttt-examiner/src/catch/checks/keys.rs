//! `keys`: Space and Enter catch nothing.

use super::adds::{MOST_CATCHES, catch};
use super::pass;
use crate::catch::arena::Arena;
use crate::catch::learning::Program;
use crate::catch::things::Thing;
use crate::check::Verdict::{Fail, Skipped};
use crate::check::{CatchCheck, Check};
use crate::driver::Stop;
use crate::driver::window::operator::{MOMENT, SECOND};
use crate::driver::window::{Item, Kind, Point};

const KEYS: [(&str, &str); 2] = [("Space", " "), ("Enter", "\n")];

/// The button may have the focus from the start, or get it from Tab or from a click.
pub(super) fn judge(program: &Program) -> Result<Check, Stop> {
    let mut arena = Arena::open(program, 0)?;
    let first = arena.first_button()?;
    let mut shows_catches = false;
    for when in ["at the start", "after Tab", "after a click"] {
        if when == "after Tab" {
            arena.operator.type_text("\t")?;
        } else if let ("after a click", Some(button)) = (when, arena.buttons_like(&first).first()) {
            shows_catches = has_an_effect(&mut arena, &first, |arena| catch(arena, button))?;
        }
        for (name, key) in KEYS {
            let press = |arena: &mut Arena| arena.operator.type_text(&key.repeat(MOST_CATCHES));
            if has_an_effect(&mut arena, &first, press)? {
                let why = format!("{name}, {when}, caught the button");
                return Ok(arena.finding(CatchCheck::Keys, Fail, why));
            }
        }
    }
    Ok(match shows_catches {
        true => pass(CatchCheck::Keys, "Space and Enter changed nothing"),
        false => Check { result: Skipped, ..pass(CatchCheck::Keys, "a catch must show first") },
    })
}

/// Whether doing something adds or moves a button, changes a text or opens a dialog. A clock may tick
/// or a button wander, so only what has just held still can tell.
fn has_an_effect(
    arena: &mut Arena,
    first: &Thing,
    act: impl FnOnce(&mut Arena) -> Result<(), Stop>,
) -> Result<bool, Stop> {
    arena.wait(MOMENT)?;
    let earlier = State::of(arena, first);
    (0..2).try_for_each(|_| arena.wait(SECOND))?;
    let before = State::of(arena, first);
    arena.operator.dialogs.picture = None;
    act(arena)?;
    arena.wait(MOMENT)?;
    let after = State::of(arena, first);
    Ok(after.places.len() > before.places.len()
        || earlier.places == before.places && after.places != before.places
        || earlier.texts == before.texts && after.texts != before.texts
        || arena.operator.dialogs.picture.is_some())
}

struct State {
    /// The middle of each button.
    places: Vec<Point>,
    texts: Vec<String>,
}

impl State {
    fn of(arena: &Arena, first: &Thing) -> Self {
        let places = arena.buttons_like(first).iter().map(|it| it.place.centre()).collect();
        let items = arena.operator.windows.items().filter(|item| item.kind != Kind::Drawn);
        Self { places, texts: items.map(Item::text).collect() }
    }
}
