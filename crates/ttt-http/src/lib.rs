//! The HTTP serving that rooms, marking and checking share: where to listen, how a connection is
//! served, the game's own site, and links that hold a secret. It all runs on one thread.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod address;
mod connection;
mod listener;
mod listening;
mod response;
mod secret;
mod site;

pub use address::{LAN, LOOPBACK, is_loopback, links, local_link};
pub use connection::{Request, on_this_thread, serve_connection};
pub use listener::{Arrival, Arrivals, Listener};
pub use listening::{Listening, advise};
pub use response::{Response, html, plain, redirect, respond};
pub use secret::{Secret, Visit};
pub use site::Site;
