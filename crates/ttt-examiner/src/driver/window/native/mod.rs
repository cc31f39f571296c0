//! The private display, and all that is needed to work a program on it.

mod desktop;
mod display;
mod input;
mod process;
mod relay;
mod wire;

pub(crate) use display::Tools;
pub(crate) use process::Native;
