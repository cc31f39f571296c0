//! Rooms on loopback: programs that serve or join one, a proxy to put before them, and a bare client.

mod program;
mod proxy;
mod wire;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ttt_http::LOOPBACK;
use ttt_native::{FirstRoom, Host, NativeSession};
use ttt_online::native::{Online, Venue};
use ttt_session::Abilities;
use ttt_session::room::RoomAddress;

pub use self::program::Program;
pub use self::proxy::Proxy;
pub use self::wire::Wire;
use crate::frontends::options;

/// The folder of the built site.
pub fn built_site() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../dist/web")
}

/// A session that has opened a room on the server that has this link.
pub fn host_on(
    server: &str,
    arguments: &str,
    abilities: Abilities,
    state: Option<&Path>,
) -> NativeSession {
    start(Some(there(server)), Some(FirstRoom::Host), arguments, abilities, state)
}

/// A session that has opened a room, and serves it with the built site.
pub fn host_here(arguments: &str, abilities: Abilities) -> NativeSession {
    start(Some(Venue::Here(LOOPBACK)), Some(FirstRoom::Host), arguments, abilities, None)
}

/// A session that has joined a room.
pub fn join(
    link: &str,
    arguments: &str,
    abilities: Abilities,
    state: Option<&Path>,
) -> NativeSession {
    start(None, Some(FirstRoom::Join(link.parse().unwrap())), arguments, abilities, state)
}

/// A session that is in no room, and whose chooser opens them on loopback.
pub fn able_to_host(arguments: &str, abilities: Abilities, state: Option<&Path>) -> NativeSession {
    start(None, None, arguments, abilities, state)
}

/// The link of a room that has a free seat.
pub fn link_of(view: &ttt_session::View) -> Option<String> {
    Some(view.room.as_ref()?.invitation.as_ref()?.link.clone())
}

fn there(link: &str) -> Venue {
    Venue::There(link.parse::<RoomAddress>().unwrap().site.unwrap())
}

fn start(
    venue: Option<Venue>,
    first: Option<FirstRoom>,
    arguments: &str,
    abilities: Abilities,
    state: Option<&Path>,
) -> NativeSession {
    let site = Some(built_site()).filter(|folder| folder.exists());
    let online = Online::new(venue, Venue::Here(LOOPBACK), site, |_, _| {});
    let host = Host { state_folder: state.map(Path::to_owned), ..Host::new(abilities, || {}) };
    NativeSession::start(&options(arguments).with_rooms(Arc::new(online), first), host).unwrap()
}
