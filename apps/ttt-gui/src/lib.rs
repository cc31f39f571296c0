//! The window frontend: egui's events in, shapes out.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod app;
mod arena;
mod board;
mod card;
mod cards;
mod display;
mod double_click;
mod file_dialog;
mod form;
mod frame_context;
mod grid;
mod help;
mod keys;
mod layout;
mod motion;
mod palette;
mod pictures;
mod play_screen;
mod presidents;
mod sheet;
mod sound;
mod thumbnail;
mod widgets;
mod window;

use eframe::egui::{Context, Vec2};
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
    App::prepare(&context);
    let waker = context.clone();
    let host = Host::new(Place::Window, move || waker.request_repaint()).with_user_state();
    let session =
        NativeSession::start(options, Host { file_dialog: Some(file_dialog::show), ..host })?;
    display::check()?;

    let viewport = window::viewport(&session.view(), session.window_size());
    // Dithering would speckle the flat colours, and costs time without a graphics card.
    let native = eframe::NativeOptions {
        viewport,
        dithering: false,
        event_loop_builder: display::choose(),
        ..Default::default()
    };
    let (mut app, mut opened) = (App::new(session).with_speaker(sound::play), Vec2::ZERO);
    let lend_app: eframe::AppCreator = Box::new(|created| {
        opened =
            created.winit_window().map(|shown| window::fit_to_screen(shown)).unwrap_or_default();
        Ok(Box::new(&mut app))
    });
    let shown = eframe::run_native_ext("ttt", native, Some(context), lend_app);
    app.remember_size(opened);
    app.session().finish().and(shown.map_err(display::explain))
}
