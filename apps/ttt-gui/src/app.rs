//! One frame: tell the session the time and the keys, draw its view, pass on what was pressed.

use std::hint::black_box;
use std::time::Duration;

use eframe::egui::{Context, Ui, ViewportCommand, Visuals};
use ttt_native::NativeSession;
use ttt_session::view::Phase;
use ttt_session::{Input, Theme, View};

use crate::keys;
use crate::palette::Palette;
use crate::screen::Screen;

/// A session in a window.
pub struct App {
    session: NativeSession,
    screen: Screen,
    title: String,
    theme: Option<Theme>,
}

impl App {
    /// Shows this session.
    pub fn new(session: NativeSession) -> Self {
        // Each frame builds and frees megabytes of triangles. Glibc hands them back to the kernel,
        // which triples a frame's time, until it has once seen a larger block freed: mallopt(3).
        drop(black_box(Vec::<u8>::with_capacity(12 << 20)));
        Self { title: session.view().title, session, screen: Screen::default(), theme: None }
    }

    /// The session being shown.
    pub fn session(&self) -> &NativeSession {
        &self.session
    }

    /// Builds one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        self.session.advance(now);
        let mut view = self.session.view();
        let typed = keys::take(ui, &view);
        if self.handle(typed, now) {
            view = self.session.view();
        }
        self.update_window(ui, &view);

        let mut inputs = self.screen.show(ui, &view);
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        inputs.extend(dropped.map(Input::Deck));
        if self.handle(inputs, now) && self.session.view() != view {
            ui.request_repaint();
        }
        if let Some(deadline) = self.session.deadline() {
            // Waking a moment early would cost a frame in which nothing has changed.
            ui.request_repaint_after(deadline.saturating_sub(now) + Duration::from_millis(1));
        }
    }

    /// Says whether there were any.
    fn handle(&mut self, inputs: Vec<Input>, now: Duration) -> bool {
        let any = !inputs.is_empty();
        for input in inputs {
            self.session.handle(input, now);
        }
        any
    }

    fn update_window(&mut self, ui: &mut Ui, view: &View) {
        let context: Context = ui.ctx().clone();
        if self.theme.replace(view.theme) != Some(view.theme) {
            context.all_styles_mut(|style| Palette::of(view.theme).apply(style));
            ui.set_style(context.global_style());
        }
        if self.title != view.title {
            self.title.clone_from(&view.title);
            context.send_viewport_cmd(ViewportCommand::Title(view.title.clone()));
        }
        if view.phase == Phase::Quit {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

/// Eframe only borrows the app, which must outlive the window to finish saving.
impl eframe::App for &mut App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
