//! Rooms, in which several devices play one game.
//!
//! The [`protocol`], a server's [`hub`] and a device's [`client`] have no I/O and no clock, so a test
//! can play them against each other. The [`server`] and the [`native`] client carry their messages
//! over WebSocket.
//!
//! This crate is internal to ttt, and its interface may change in any release.

pub mod client;
#[cfg(not(target_arch = "wasm32"))]
pub mod hub;
mod invitation;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
mod room;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;

pub use invitation::{invitation, link, qr_code};
