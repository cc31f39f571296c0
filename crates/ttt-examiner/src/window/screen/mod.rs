//! The private display, and all that is needed to work a program on it.

mod clock;
mod desktop;
mod display;
mod input;
mod relay;
mod wire;

pub(super) use clock::Clock;
pub(super) use desktop::Desktop;
pub(super) use display::{Display, Tools};
pub(super) use input::Key;
