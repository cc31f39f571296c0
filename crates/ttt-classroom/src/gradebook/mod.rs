//! The teacher's Canvas or Moodle export: who is in it, and filling a copy of it.

mod book;
mod canvas;
mod filling;
mod matching;
mod moodle;
mod sheet;

pub(crate) use self::book::Gradebook;
pub(crate) use self::matching::Match;
pub(crate) use self::sheet::Person;
