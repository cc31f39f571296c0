//! The parts of a session. Each owns its state, and none knows the session.

mod browser;
mod clock;
mod computer;
mod decks;
mod form;
mod keeping;
mod keyboard;
mod notices;
mod plays;
mod screen;
mod setup_screen;

pub(super) use self::clock::Clock;
pub(super) use self::computer::Computer;
pub(super) use self::decks::{DeckUse, Decks};
pub(super) use self::keeping::Keeping;
pub(super) use self::keyboard::Keyboard;
pub(super) use self::notices::Notices;
pub(super) use self::plays::Plays;
pub(super) use self::screen::Screen;
pub(super) use self::setup_screen::{SetupRequest, SetupScreen};
