//! `ttt serve`: the page and its rooms, with no seat of its own.

use std::io::{self, IsTerminal, Write};

use clap::{Args, value_parser};
use ttt_http::{Listening, Site, is_loopback, links};
use ttt_native::Error;
use ttt_online::hub::Capacity;
use ttt_online::server::Server;
use ttt_session::Language;

#[derive(Args)]
pub(crate) struct Serve {
    #[command(flatten)]
    listening: Listening,

    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    rooms: u32,
}

impl Serve {
    pub(crate) fn run(self) -> Result<(), Error> {
        let site = Site::find(self.listening.web())?;
        let has_page = site.is_some();
        let server =
            Server::bind(self.listening.address(), site, Capacity::UpTo(self.rooms as usize));
        let server = server.map_err(|end| Error::Failure(Language::ENGLISH.text(end)))?;
        let mut others = links(server.address());
        let (link, is_loopback) = (others.remove(0), is_loopback(server.address()));
        let mut output = io::stdout();
        writeln!(output, "Link: {link}")?;
        // For a class to scan from the projector.
        let code =
            ttt_online::qr_code(&link).filter(|_| has_page && !is_loopback && output.is_terminal());
        write!(
            output,
            "{}",
            code.map(|code| code.printed(ttt_program::wants_colour())).unwrap_or_default()
        )?;
        advise(is_loopback, has_page, &others);
        Ok(server.run()?)
    }
}

/// Says on standard error what may keep a friend out.
pub(super) fn advise(is_loopback: bool, has_page: bool, other_links: &[String]) {
    ttt_http::advise(is_loopback, other_links);
    if !has_page {
        ttt_program::warn(
            "There is no web page, so only ttt join can play. Build the page with cargo xtask web, and add --web dist/web.",
        );
    }
}
