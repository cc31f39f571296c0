//! Reading a board from pixels. Nothing here knows of displays or programs.

mod blob;
mod board;
mod cell;
mod colour;
#[cfg(test)]
mod drawn;
mod find;
mod follow;
mod geometry;
mod grid;
mod picture;
mod shape;

pub(super) use board::{Board, Reader};
pub(super) use cell::Content;
pub(super) use colour::{contrast, is_red};
pub(super) use find::{boxes, find_grid, grid_of};
pub(super) use geometry::{Point, Rect};
pub(super) use grid::Grid;
pub(super) use picture::Picture;
