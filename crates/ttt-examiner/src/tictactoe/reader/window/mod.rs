//! Reading a window or a page.
//!
//! `learning` searches its screens, by their `controls`, for a board that takes a click. In each
//! `run`, the `eye` reads the board from the `cells` of the program's document, or by `sight` from
//! its pixels, and the `ear` takes in the text around it.

mod cells;
mod colours;
mod controls;
mod ear;
mod eye;
mod flicker;
mod learning;
mod run;
mod screens;
mod sight;

pub(in crate::tictactoe) use self::learning::learn;

use crate::driver::window::{Document, Window};

/// A program's windows at one moment, the oldest first, each with its document if it has one.
type Windows = [(Window, Option<Document>)];
