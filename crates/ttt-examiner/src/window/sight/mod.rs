//! Reading a board from pixels. Nothing here knows of displays or programs.

mod blob;
mod board;
mod cell;
#[cfg(test)]
mod drawn;
mod find;
mod follow;
mod grid;
mod picture;
mod shape;

pub(super) use board::{Board, Reader};
pub(super) use cell::Content;
pub(super) use find::{boxes, find_grid, grid_of};
pub(super) use grid::Grid;
pub(super) use picture::{Picture, Point, Rect, contrast, is_red};
