//! The link to a page that ttt serves. It is remembered, so that it still works after a restart.

use std::fs;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use ttt_http::{Listener, Secret};
use ttt_program::Error;
use ttt_runner::cache;

pub(crate) struct Link {
    pub(crate) listener: Listener,
    pub(crate) secret: Secret,
    /// The same page on this machine's other networks.
    pub(crate) others: Vec<String>,
}

impl Link {
    /// Starts to listen, and prints the link. `page` and `subject` tell it from ttt's other links.
    pub(crate) fn open(address: SocketAddr, page: &str, subject: &Path) -> Result<Self, Error> {
        let place = place(page, subject);
        let text = place.as_ref().and_then(|it| fs::read_to_string(it).ok()).unwrap_or_default();
        let (secret, port) = text.split_once(' ').unwrap_or_default();
        let secret = Secret::read(secret).map_or_else(Secret::new, Ok)?;
        let last_port = port.parse().ok().filter(|_| address.port() == 0);
        let as_before = last_port.and_then(|port| Listener::bind((address.ip(), port).into()).ok());
        let listener = as_before.map_or_else(|| Listener::bind(address), Ok).map_err(|cause| {
            Error::Failure(format!(
                "cannot listen at {address} ({cause}): choose another with --listen"
            ))
        })?;
        // If this fails, the only cost is a new link next time.
        let _ =
            place.map(|place| fs::write(place, format!("{secret} {}", listener.address().port())));

        let mut others = Vec::from_iter(
            ttt_http::links(listener.address()).iter().map(|it| format!("{it}{secret}/")),
        );
        writeln!(io::stdout(), "Link: {}", others.remove(0))?;
        Ok(Self { listener, secret, others })
    }
}

fn place(page: &str, subject: &Path) -> Option<PathBuf> {
    let hash = Sha256::new_with_prefix(page).chain_update(subject.as_os_str().as_encoded_bytes());
    Some(cache::folder("links")?.join(hex::encode(hash.finalize())))
}
