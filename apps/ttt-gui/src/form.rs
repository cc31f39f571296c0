//! A setup screen, from egui's own widgets, which bring Tab and the arrow keys with them.

use eframe::egui::{
    Align, Button, EventFilter, Frame, Key, Label, Layout, Margin, Panel, Response, RichText, Role,
    ScrollArea, TextEdit, Ui, vec2,
};
use ttt_session::Input;
use ttt_session::control::Edit;
use ttt_session::view::{Control, Form, Kind, Row};

use crate::caption::say;
use crate::frame_context::FrameContext;

const FORM_WIDTH: f32 = 660.0;
const LABEL_WIDTH: f32 = 104.0;
const VALUE_WIDTH: f32 = 92.0;
const ROW_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub(crate) struct FormPainter {
    /// The form that was drawn last. A new one starts with the focus on its main button.
    title: String,
}

impl FormPainter {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut FrameContext, form: &Form) {
        let Some((last, rows)) = form.rows.split_last() else { return };
        let fresh = std::mem::replace(&mut self.title, form.title.clone()) != form.title;
        let side = ((ui.available_width() - FORM_WIDTH) / 2.0).max(8.0);
        let column = |ui: &mut Ui, content: &mut dyn FnMut(&mut Ui)| {
            ui.spacing_mut().item_spacing = vec2(6.0, 10.0);
            ui.horizontal_top(|ui| {
                ui.add_space(side);
                ui.vertical(|ui| {
                    ui.set_max_width(ui.available_width() - side);
                    content(ui);
                });
            });
        };
        // The way out stays in view however long the list of players grows.
        let foot = Frame::NONE.fill(cx.palette.paper).inner_margin(Margin::symmetric(0, 16));
        Panel::bottom("foot").frame(foot).resizable(false).show(ui, |ui| {
            column(ui, &mut |ui| {
                if let Some(notice) = &cx.view.notice {
                    say(ui, ui.cursor(), "notice", Role::Alert, notice);
                    ui.add(Label::new(notice).wrap());
                }
                show_row(ui, cx, last, fresh);
            });
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            column(ui, &mut |ui| {
                ui.add_space(20.0);
                ui.heading(&form.title);
                ui.add_space(6.0);
                rows.iter().for_each(|row| show_row(ui, cx, row, false));
            });
        });
    }
}

fn show_row(ui: &mut Ui, cx: &mut FrameContext, row: &Row, fresh: bool) {
    ui.horizontal_wrapped(|ui| {
        ui.allocate_ui_with_layout(
            vec2(LABEL_WIDTH, ROW_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(LABEL_WIDTH);
                ui.colored_label(cx.palette.faint_ink, &row.label);
            },
        );
        for control in &row.controls {
            show_control(ui, cx, control, fresh);
        }
    });
}

fn show_control(ui: &mut Ui, cx: &mut FrameContext, control: &Control, fresh: bool) {
    let name = &control.name;
    match &control.kind {
        Kind::Stepper { value, less, more } => {
            button(ui, cx, "‹", &format!("{name}, now {value}: less"), less);
            ui.add_sized([VALUE_WIDTH, ROW_HEIGHT], Label::new(value));
            button(ui, cx, "›", &format!("{name}, now {value}: more"), more);
        }
        Kind::Text { value, placeholder, enter } => {
            line(ui, cx, control, value, placeholder, enter)
        }
        Kind::Button { label, edit, primary: false } => button(ui, cx, label, name, edit),
        Kind::Button { label, edit, primary: true } => {
            let label = RichText::new(label).size(18.0).color(cx.palette.paper);
            let response =
                ui.add(Button::new(label).fill(cx.palette.accent).min_size(vec2(164.0, 40.0)));
            if fresh {
                response.request_focus();
            }
            react(cx, &response, edit);
        }
    }
}

/// A button at its limit is dimmed but not disabled, or the focus would be lost with it.
fn button(ui: &mut Ui, cx: &mut FrameContext, label: &str, name: &str, edit: &Option<Edit>) {
    let colour = cx.palette.pale(cx.palette.ink, if edit.is_some() { 1.0 } else { 0.3 });
    let widget =
        Button::new(RichText::new(label).color(colour)).min_size(vec2(ROW_HEIGHT, ROW_HEIGHT));
    let response = ui.add(widget).accessible_name(name);
    if edit.is_none() {
        ui.accesskit_node_builder(response.id, |node| node.set_disabled());
    }
    react(cx, &response, edit);
}

fn line(
    ui: &mut Ui,
    cx: &mut FrameContext,
    control: &Control,
    value: &str,
    placeholder: &str,
    enter: &Option<Edit>,
) {
    let mut text = value.to_owned();
    let width = if enter.is_some() { 300.0 } else { 164.0 };
    let widget =
        TextEdit::singleline(&mut text).id_salt(control.id).hint_text(placeholder.to_owned());
    // Up and Down would otherwise stay in the line.
    let widget = widget.event_filter(EventFilter { horizontal_arrows: true, ..Default::default() });
    let response = ui
        .add(widget.desired_width(width).margin(Margin::symmetric(8, 6)))
        .accessible_name(&control.name);
    if response.changed() {
        cx.inputs.push(Input::Edit(control.id.type_in(text)));
    }
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        cx.inputs.extend(enter.clone().map(Input::Edit));
        response.request_focus();
    }
    react(cx, &response, &None);
}

fn react(cx: &mut FrameContext, response: &Response, edit: &Option<Edit>) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        cx.inputs.extend(edit.clone().map(Input::Edit));
    }
}
