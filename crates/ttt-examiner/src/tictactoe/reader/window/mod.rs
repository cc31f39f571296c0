//! Reading a window or a page.
//!
//! `learning` searches its screens for a board that takes a click. In each
//! `run`, the `eye` reads the board from the `cells` of the program's document, or by `sight` from
//! its pixels, and the `ear` takes in the text around it.

mod cells;
mod colours;
mod ear;
mod eye;
mod flicker;
mod learning;
mod looking;
mod opening;
mod run;
mod sight;

pub(crate) use self::learning::learn;
