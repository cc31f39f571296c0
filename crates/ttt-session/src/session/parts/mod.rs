//! The parts of a session. Each owns its state, and none knows the session.

mod browser;
mod chooser;
mod clock;
mod computer;
mod deck_rows;
mod decks;
mod form;
mod keeping;
mod keyboard;
mod notices;
pub(super) mod numbers;
mod plays;
mod room;
mod screen;

pub(super) use self::browser::{Browser, BrowserChoice};
pub(super) use self::chooser::{Chooser, ChooserRequest};
pub(super) use self::clock::Clock;
pub(super) use self::computer::Computer;
pub(super) use self::decks::{DeckUse, Decks};
pub(super) use self::form::{FormPlan, WantedFocus};
pub(super) use self::keeping::Keeping;
pub(super) use self::keyboard::Keyboard;
pub(super) use self::notices::Notices;
pub(super) use self::plays::Plays;
pub(super) use self::room::Room;
pub(super) use self::screen::{Screen, Sheet};
