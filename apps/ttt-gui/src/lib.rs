//! The window frontend: egui's events in, shapes out.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod app;
mod arena;
mod bar;
mod board;
mod caption;
mod card;
mod cards;
mod display;
mod form;
mod frame_context;
mod grid;
mod keys;
mod layout;
mod motion;
mod palette;
mod pictures;
mod presidents;
mod screen;

use eframe::egui::{Context, ViewportBuilder};
use ttt_native::{Error, Host, NativeSession, Options};
use ttt_session::Place;

pub use app::App;
pub use display::has_display;

/// The command line of `ttt-gui`.
pub fn command() -> clap::Command {
    ttt_native::frontend_command("ttt-gui", env!("CARGO_PKG_DESCRIPTION"))
}

/// Plays in a window until it is closed.
///
/// # Errors
///
/// If the session cannot start, no window can be opened, or the game could not be saved in the
/// file that was named.
pub fn run(options: &Options) -> Result<(), Error> {
    let context = Context::default();
    let waker = context.clone();
    let host = Host::new(Place::Window, move || waker.request_repaint()).with_user_state();
    let session = NativeSession::start(options, host)?;
    display::check()?;

    let view = session.view();
    let viewport = ViewportBuilder::default()
        .with_title(view.title)
        .with_app_id("ttt-gui")
        .with_icon(board::icon())
        .with_inner_size(if view.bare { [540.0, 540.0] } else { [800.0, 720.0] })
        .with_min_inner_size(if view.bare { [160.0, 160.0] } else { [400.0, 360.0] });
    // Dithering would speckle the flat colours, and costs time without a graphics card.
    let native = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let mut app = App::new(session);
    let lend_app: eframe::AppCreator = Box::new(|_| Ok(Box::new(&mut app)));
    let shown = eframe::run_native_ext("ttt", native, Some(context), lend_app);
    app.session().finish().and(shown.map_err(display::explain))
}
