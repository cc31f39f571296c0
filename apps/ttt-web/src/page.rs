//! The window's screens on a canvas, with their mirror.

use std::time::Duration;

use eframe::egui::{Context, FullOutput, RawInput, Ui, Visuals};
use ttt_window::App;
use wasm_bindgen::closure::Closure;

use crate::browser::Browser;
use crate::mirror::Mirror;
use crate::session::WebSession;

pub(crate) struct Page {
    app: App<WebSession>,
    mirror: Mirror,
    browser: Browser,
}

impl Page {
    pub(crate) fn new(context: &Context, session: WebSession, browser: Browser) -> Self {
        context.enable_accesskit();
        let waker = context.clone();
        browser.listen_to_mirror(
            Closure::<dyn Fn()>::new(move || waker.request_repaint()).into_js_value(),
        );
        Self { app: App::new(session), mirror: Mirror::default(), browser }
    }
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.extend(Mirror::events(&self.browser.take_mirror_actions()));
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let tree = output.platform_output.accesskit_update.take();
        let (title, language) = (self.app.title(), self.app.platform().language().code());
        if let Some(json) = tree.and_then(|tree| self.mirror.update(title, language, &tree)) {
            self.browser.show_mirror(&json);
        }
        let delay = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        if let Some(delay) = delay.filter(|&delay| delay < Duration::MAX) {
            self.browser.wake_in(delay.as_secs_f64() * 1000.0);
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
