//! Reading a board from pixels. Nothing here knows of displays or programs.

mod board;
mod cell;
mod find;
mod follow;
mod grid;
mod shape;

pub(super) use board::{Board, Reader};
pub(super) use cell::Content;
pub(super) use find::{find_grid, grid_of};
pub(super) use grid::Grid;
