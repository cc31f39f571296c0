//! The screens, which a session holds as a stack. Each has its own state, input, view and commands.

mod about;
mod any_board;
mod back_to_seat;
mod board;
mod browser;
mod chooser;
mod deck_sheet;
mod form;
mod help;
mod join;
mod keyboard;
mod language;
mod leaving;
mod menu;
mod names;
mod offers;
mod reading;
mod recent;
mod replay;
mod reset;
mod room_board;
mod room_commands;
mod room_notice;
mod room_sheet;
mod screen;
mod seat;
mod stack;

pub(crate) use self::chooser::fit_to_deck;
pub(crate) use self::names::with_friend;
pub(crate) use self::stack::Stack;
