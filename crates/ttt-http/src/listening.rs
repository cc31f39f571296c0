//! The options of every command that listens, and what each says about them.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use ttt_program::warn;

use crate::address::{LAN, LOOPBACK, parse_address};
use crate::site::Site;

/// Where to listen, and where the game's page is.
#[derive(clap::Args, Debug)]
pub struct Listening {
    /// Listen at this IP address and port [default: 127.0.0.1, and a free port]
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    listen: Option<SocketAddr>,

    /// Let in the other devices of this computer's networks
    #[arg(long, conflicts_with = "listen")]
    lan: bool,

    /// The folder of the web page [default: the one that the package installs]
    #[arg(long, value_name = "DIR", env = Site::VARIABLE)]
    web: Option<PathBuf>,
}

impl Listening {
    /// The address that the options ask for, if they ask for one.
    pub fn asked(&self) -> Option<SocketAddr> {
        self.listen.or(self.lan.then_some(LAN))
    }

    /// That address, or else loopback.
    pub fn address(&self) -> SocketAddr {
        self.asked().unwrap_or(LOOPBACK)
    }

    /// The page's folder, if one is named.
    pub fn web(&self) -> Option<&Path> {
        self.web.as_deref()
    }
}

/// Says on standard error what may keep another device out.
pub fn advise(is_loopback: bool, other_links: &[String]) {
    if is_loopback {
        warn(
            "Only this computer can open the link. To let other devices in, join their network and add --lan.",
        );
    }
    for link in other_links {
        warn(&format!("On another of this computer's networks: {link}"));
    }
}
