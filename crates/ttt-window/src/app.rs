//! One frame: tell the session the time and the keys, draw its view, pass on what was pressed.

use std::time::Duration;

use egui::{Context, Ui, Vec2, ViewportCommand};
use ttt_session::view::Phase;
use ttt_session::{Event, Input, Theme, View};

use crate::double_click::DoubleClickGuard;
use crate::form::FormPainter;
use crate::frame_context::FrameContext;
use crate::keys::Keys;
use crate::palette::Palette;
use crate::platform::Platform;
use crate::play_screen::PlayScreen;
use crate::{help, sound};

/// A session in a window.
pub struct App<P> {
    platform: P,
    play_screen: PlayScreen,
    form: FormPainter,
    keys: Keys,
    double_click: DoubleClickGuard,
    /// What has happened since the last frame was drawn.
    events: Vec<Event>,
    title: String,
    theme: Option<Theme>,
    size: Vec2,
}

impl<P: Platform> App<P> {
    /// Shows a platform's session, in a context that has the [fonts](crate::fonts).
    pub fn new(platform: P) -> Self {
        Self {
            title: platform.view().title,
            platform,
            play_screen: PlayScreen::default(),
            form: FormPainter::default(),
            keys: Keys::default(),
            double_click: DoubleClickGuard::default(),
            events: Vec::new(),
            theme: None,
            size: Vec2::ZERO,
        }
    }

    /// What it runs on.
    pub fn platform(&self) -> &P {
        &self.platform
    }

    /// The title that it last gave its window.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Has the session remember the window's size, unless that is still the one it opened at.
    pub fn remember_size(&mut self, opened: Vec2) {
        if self.size != Vec2::ZERO && (self.size - opened).abs().max_elem() > 1.0 {
            let size = [self.size.x, self.size.y].map(|side| side.round() as u32);
            self.platform.handle(Input::Resized(size), Duration::ZERO);
        }
    }

    /// Builds one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        self.events.extend(self.platform.advance(now));
        let mut view = self.platform.view();
        self.form.place_focus(ui, view.form.as_ref());
        let typed = self.keys.take(ui, &view);
        if self.handle(typed, now) {
            view = self.platform.view();
            self.form.place_focus(ui, view.form.as_ref());
        }
        self.update_window(ui, &view);
        self.follow_events(ui, &view);

        let mut inputs = self.draw(ui, &view);
        if self.double_click.blocks(ui) {
            inputs.clear();
        }
        ui.input(|input| {
            inputs.extend(
                input.raw.dropped_files.first().map(|file| Input::Deck(file.path().to_owned())),
            );
            inputs.extend(
                input.events.contains(&egui::Event::WindowFocused(false)).then_some(Input::Away),
            );
        });
        if self.handle(inputs, now) {
            let after = self.platform.view();
            self.double_click.follow(ui, &view, &after);
            if after != view || !self.events.is_empty() {
                ui.request_repaint();
            }
        }
        if let Some(deadline) = self.platform.deadline() {
            // Waking a moment early would cost a frame in which nothing has changed.
            ui.request_repaint_after(deadline.saturating_sub(now) + Duration::from_millis(1));
        }
    }

    /// Draws the view, and returns what the pointer did to it.
    fn draw(&mut self, ui: &mut Ui, view: &View) -> Vec<Input> {
        let window = ui.ctx().content_rect();
        self.size = window.size() * ui.ctx().zoom_factor();
        let mut cx = FrameContext::new(view, window.size(), self.keys.are_in_use());
        ui.set_clip_rect(window);
        ui.painter().rect_filled(window, 0.0, cx.palette.paper);
        self.play_screen.show(ui, &mut cx, window);
        cx.is_covered = false;
        match (&view.help, &view.form) {
            (Some(help), _) => help::show(ui, &mut cx, help, window),
            (None, Some(form)) => self.form.show(ui, &mut cx, form, window),
            (None, None) => {}
        }
        cx.picture_jobs.into_iter().for_each(|job| self.platform.load_pictures(job));
        cx.inputs
    }

    /// Says whether there were any.
    fn handle(&mut self, inputs: Vec<Input>, now: Duration) -> bool {
        let any = !inputs.is_empty();
        for input in inputs {
            self.events.extend(self.platform.handle(input, now));
        }
        any
    }

    fn follow_events(&mut self, ui: &Ui, view: &View) {
        let events = std::mem::take(&mut self.events);
        events.iter().for_each(|&event| self.play_screen.follow(ui, event));
        if view.sound && !events.is_empty() {
            self.platform.play_sound(sound::samples(&events));
        }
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
