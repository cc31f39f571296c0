//! The options that `ttt host` and `ttt serve` share, and what both say about them.

use std::env;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use clap::Args;
use ttt_online::server::{LAN, LOOPBACK, parse_address};
use ttt_program::warn;

const WEB_VARIABLE: &str = "TTT_WEB";

#[derive(Args)]
pub(super) struct Listening {
    /// Listen at this IP address and port [default: 127.0.0.1, and a free port]
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    listen: Option<SocketAddr>,

    /// Let in the other devices of this computer's networks
    #[arg(long, conflicts_with = "listen")]
    lan: bool,

    /// The folder of the web page [default: the one that the package installs]
    #[arg(long, value_name = "DIR", env = WEB_VARIABLE)]
    web: Option<PathBuf>,
}

impl Listening {
    /// The address that the options ask for, if they ask for one.
    pub(super) fn asked(&self) -> Option<SocketAddr> {
        self.listen.or(self.lan.then_some(LAN))
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.asked().unwrap_or(LOOPBACK)
    }

    pub(super) fn web(&self) -> Option<&Path> {
        self.web.as_deref()
    }
}

/// The page's folder for a command that has no `--web`.
pub(super) fn usual_web() -> Option<PathBuf> {
    env::var_os(WEB_VARIABLE).map(PathBuf::from)
}

/// Says on standard error what may keep a friend out.
pub(super) fn advise(is_loopback: bool, has_page: bool, other_links: &[String]) {
    if is_loopback {
        warn(
            "Only this computer can open the link. To let other devices in, join their network and add --lan.",
        );
    }
    other_links
        .iter()
        .for_each(|link| warn(&format!("On another of this computer's networks: {link}")));
    if !has_page {
        warn(
            "There is no web page, so only ttt join can play. Build the page with cargo xtask web, and add --web dist/web.",
        );
    }
}
