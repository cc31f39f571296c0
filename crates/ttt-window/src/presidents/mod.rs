//! The presidents' cards, drawn by code: a bust in front of a backdrop that no other card has.

mod backdrop;
mod cache;
mod clothes;
mod colors;
mod face;
mod hair;
mod looks;
mod pen;
mod portrait;
mod whiskers;

pub(crate) use cache::paint;
