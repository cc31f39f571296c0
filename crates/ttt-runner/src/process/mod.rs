//! Running someone else's program at a bounded cost, and leaving nothing of it behind.

mod family;
mod limits;
pub mod procfs;
mod program;
mod rest;
mod running;
mod scratch;
mod supervisor;

pub use self::limits::{Excess, Role};
pub use self::program::{Finished, Program, find_tools, start_of};
pub use self::rest::Rest;
pub use self::running::Running;
pub use self::scratch::Scratch;
pub use self::supervisor::on_interrupt;
