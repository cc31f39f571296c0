//! A grade in the forms that people and platforms read. Each form escapes what a student wrote.

pub(crate) mod gradescope;
pub(crate) mod html;
pub(crate) mod json;
mod listing;
pub(crate) mod overview;
pub(crate) mod page;
pub(crate) mod plain;
pub(crate) mod roster;
pub(crate) mod spreadsheet;
pub(crate) mod terminal;
pub(crate) mod words;
