//! The private display, and all that is needed to work a program on it.

mod clock;
mod desktop;
mod display;
mod input;
mod native;
mod relay;
mod wire;

pub(super) use display::Tools;
pub(super) use native::Native;
