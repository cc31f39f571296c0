//! Rooms, in which several devices play one game.
//!
//! The [`protocol`], a [`Room`] and a [`Client`] have no I/O, so the page uses them too. The
//! [`server`] and the [`native`] client carry their messages over WebSocket.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod client;
mod link;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod protocol;
mod room;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;

pub use client::{Client, Identity};
pub use link::{ROOM_OPTION, RoomId, invitation, qr_code};
pub use room::{ConnectionId, Room, Sent};
