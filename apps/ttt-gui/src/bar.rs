//! The bar at the top, and the list of keys that its last button shows.

use eframe::egui::{self, RichText, ScrollArea, Ui};
use ttt_session::view::Button;
use ttt_session::{Command, Input};

use crate::frame_context::FrameContext;

pub(crate) fn show(ui: &mut Ui, cx: &mut FrameContext) {
    let view = cx.view;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        view.games.iter().for_each(|game| button(ui, cx, game));
        ui.add_space(6.0);
        ui.separator();
        ui.add_space(6.0);
        view.buttons.iter().for_each(|action| button(ui, cx, action));
    });
}

fn button(ui: &mut Ui, cx: &mut FrameContext, button: &Button) {
    let mut label = RichText::new(&button.label);
    if button.selected {
        label = label.underline();
    }
    let widget = egui::Button::new(label).frame_when_inactive(button.selected);
    let widget = if button.selected { widget.selected(true) } else { widget };
    if ui.add_enabled(button.enabled, widget).clicked() {
        cx.inputs.push(Input::Command(button.command));
    }
}

pub(crate) fn show_keys(ui: &mut Ui, cx: &mut FrameContext, help: &[(String, String)]) {
    const WIDTH: f32 = 500.0;
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        ui.add_space(24.0);
        ui.horizontal(|ui| {
            ui.add_space(((ui.available_width() - WIDTH) / 2.0).max(8.0));
            egui::Grid::new("keys").spacing([28.0, 2.0]).show(ui, |ui| {
                ui.heading("Keys");
                ui.end_row();
                for (key, does) in help {
                    ui.colored_label(cx.palette.accent, key);
                    ui.label(does);
                    ui.end_row();
                }
                if ui.button("Close").clicked() {
                    cx.inputs.push(Input::Command(Command::Help));
                }
            });
        });
    });
}
