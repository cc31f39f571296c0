//! `ttt host`, `ttt join` and `ttt serve`, and the rooms that the chooser opens.

mod serve;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use ttt_http::{LAN, Listening, Site};
use ttt_native::{Error, FirstRoom, Options};
use ttt_online::native::{Online, Venue};
use ttt_program::warn;
use ttt_session::room::{Invitation, RoomAddress};
use ttt_session::{Phrase, say};

pub(crate) use self::serve::Serve;
use crate::frontend::FrontendChoice;

#[derive(Args)]
pub(crate) struct Host {
    #[command(flatten)]
    frontend: FrontendChoice,

    #[command(flatten)]
    listening: Listening,

    /// Open the room on the server that has this link, and listen nowhere
    #[arg(long, value_name = "LINK", conflicts_with_all = ["listen", "lan"], value_parser = site)]
    on: Option<String>,

    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
pub(crate) struct Join {
    /// The link to a room, or a server's address and a room's code. With the address alone, it
    /// opens a room there
    #[arg(required = true)]
    link: Vec<String>,

    #[command(flatten)]
    frontend: FrontendChoice,

    #[command(flatten)]
    options: ttt_native::GuestOptions,
}

impl Host {
    pub(crate) fn run(self) -> Result<(), Error> {
        let Self { frontend, listening, on, options } = self;
        let (first, chosen) = match on {
            Some(link) => (Venue::There(link.clone()), Venue::There(link)),
            None => {
                // A folder that is no site is an error here, and later only a room without a page.
                Site::find(listening.web())?;
                (Venue::Here(listening.address()), Venue::Here(listening.asked().unwrap_or(LAN)))
            }
        };
        let web = listening.web().map(PathBuf::from);
        play_online(
            frontend,
            options,
            Online::new(Some(first), chosen, web, announce),
            Some(FirstRoom::Host),
        )
    }
}

impl Join {
    pub(crate) fn run(self) -> Result<(), Error> {
        let address = self.link.join(" ").parse::<RoomAddress>();
        let address = address.map_err(|cause| Error::Usage(cause.to_string()))?;
        let (venue, first) = match address {
            RoomAddress { site: Some(site), room: None } => {
                (Some(Venue::There(site)), FirstRoom::Host)
            }
            address => (None, FirstRoom::Join(address)),
        };
        let chosen = venue.clone().unwrap_or(Venue::Here(LAN));
        let online = Online::new(venue, chosen, usual_web(), announce);
        play_online(self.frontend, self.options.0, online, Some(first))
    }
}

/// The page's folder for a command that has no `--web`.
fn usual_web() -> Option<PathBuf> {
    std::env::var_os(Site::VARIABLE).map(PathBuf::from)
}

fn site(link: &str) -> Result<String, Phrase> {
    link.parse::<RoomAddress>()?.site.ok_or(say!("no-link"))
}

/// Plays here. Nothing listens until the player chooses a friend's device.
pub(crate) fn play(frontend: FrontendChoice, options: Options) -> Result<(), Error> {
    let online = Online::new(None, Venue::Here(LAN), usual_web(), announce);
    play_online(frontend, options, online, None)
}

fn play_online(
    frontend: FrontendChoice,
    options: Options,
    online: Online,
    first: Option<FirstRoom>,
) -> Result<(), Error> {
    let online = Arc::new(online);
    let played = frontend.run(&options.with_rooms(online.clone(), first));
    online.finish();
    played
}

fn announce(invitation: &Invitation, other_links: &[String]) {
    // Whoever was reading may have gone, and the frontend will find that out.
    let _ = writeln!(io::stdout(), "Link: {}", invitation.link);
    if let Some(code) = &invitation.code {
        warn(&format!("Your friend can also type: ttt join {} {code}", invitation.address));
    }
    serve::advise(invitation.is_loopback, invitation.has_page, other_links);
}
