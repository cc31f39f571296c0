//! The controls of a form that are only pressed: buttons, choices, tiles and switches.

use egui::{Color32, Id, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use ttt_session::control::{ControlId, Edit};
use ttt_session::view::{Control, Kind, RowStyle, Scene};
use ttt_session::{Command, Input};

use super::fields;
use crate::frame_context::FrameContext;
use crate::pictures::Pictures;
use crate::thumbnail;
use crate::widgets::{Button, Icon, Look, Text, focus_ring, interact};

/// The width at which a control looks best.
pub(super) fn width(ui: &Ui, scale: f32, control: &Control) -> f32 {
    match &control.kind {
        Kind::Button { label, .. } => button(control, label).width(ui, scale),
        Kind::Choice { label, .. } => {
            Text::new(label, 15.0 * scale, Color32::BLACK).bold().width(ui) + 16.0 * scale
        }
        _ => fields::STEPPER_WIDTH * scale,
    }
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut FrameContext,
    rect: Rect,
    control: &Control,
    style: RowStyle,
    pictures: &Pictures,
) {
    let (id, name) = (Id::unique(control.id), control.name.as_str());
    let press = Some(control.id.press());
    let (response, edit) = match &control.kind {
        Kind::Stepper { .. } => return fields::stepper(ui, cx, rect, control),
        Kind::Text { .. } => return fields::line(ui, cx, rect, control),
        Kind::Button { label, edit, primary } => {
            let look = match style {
                _ if control.id == ControlId::More => Look::Link,
                RowStyle::Item => Look::Item,
                _ if *primary => Look::Strong,
                _ => Look::Plain,
            };
            (
                Button { look, enabled: edit.is_some(), ..button(control, label) }
                    .show(ui, cx, id, rect),
                edit,
            )
        }
        Kind::Choice { label, detail, picture, selected } => {
            let info = || WidgetInfo::selected(Role::RadioButton, true, *selected, name);
            let response = interact(ui, cx, id, rect, Sense::click(), info);
            paint_ground(ui, cx, rect, *selected, picture.is_some(), response.as_ref());
            match picture {
                Some(picture) => paint_tile(ui, cx, rect, [label, detail], picture, pictures),
                None => {
                    let (text, room) = (
                        Text::new(label, 15.0 * cx.scale, cx.palette.ink),
                        rect.shrink(5.0 * cx.scale),
                    );
                    if *selected { text.bold() } else { text }
                        .squeezed(ui, room.size(), 11.0)
                        .paint(ui, room);
                }
            }
            (response, &press)
        }
        Kind::Switch { on, edit } => {
            let info = || WidgetInfo::selected(Role::CheckBox, edit.is_some(), *on, name);
            let response = interact(ui, cx, id, rect, Sense::click(), info);
            Button { look: Look::Item, enabled: edit.is_some(), ..Button::new(name) }.paint(
                ui,
                cx,
                rect,
                response.as_ref(),
            );
            paint_switch(ui, cx, rect, *on);
            (response, edit)
        }
    };
    send_if_clicked(cx, response, edit);
}

fn send_if_clicked(cx: &mut FrameContext, response: Option<Response>, edit: &Option<Edit>) {
    if response.is_some_and(|response| response.clicked()) {
        cx.inputs.extend(edit.clone().map(Input::Edit));
    }
}

fn button<'a>(control: &'a Control, label: &'a str) -> Button<'a> {
    let labelled = Button { name: &control.name, ..Button::new(label) };
    match control.id {
        ControlId::MovePlayerUp(_) => Button::icon(Icon::Up, &control.name),
        ControlId::MovePlayerDown(_) => Button::icon(Icon::Down, &control.name),
        ControlId::RemovePlayer(_) => Button::icon(Icon::Cross, &control.name),
        ControlId::AddPlayer => Button { icon: Some(Icon::Plus), ..labelled },
        ControlId::Command(command @ Command::Language) => {
            Button { icon: Icon::of(command, false), ..labelled }
        }
        ControlId::ParentFolder => Button { icon: Some(Icon::Up), ..labelled },
        _ => labelled,
    }
}

fn paint_ground(
    ui: &Ui,
    cx: &FrameContext,
    rect: Rect,
    selected: bool,
    is_tile: bool,
    response: Option<&Response>,
) {
    let (palette, radius) = (cx.palette, 10.0 * cx.scale);
    let hover = palette.ink.gamma_multiply(if response.is_some_and(Response::hovered) {
        0.06
    } else {
        0.0
    });
    let (fill, edge) = match (selected, is_tile) {
        (true, true) => (palette.chosen, (2.0 * cx.scale, palette.accent)),
        (true, false) => (palette.paper, (2.0 * cx.scale, palette.accent)),
        (false, true) => (hover, (1.5, palette.line)),
        (false, false) => (hover, (0.0, Color32::TRANSPARENT)),
    };
    ui.painter().rect(rect, radius, fill, edge, StrokeKind::Inside);
    focus_ring(ui, cx, response, radius);
}

/// The picture goes above the words, or in a low tile beside them.
fn paint_tile(
    ui: &Ui,
    cx: &FrameContext,
    rect: Rect,
    [label, detail]: [&String; 2],
    picture: &Scene,
    pictures: &Pictures,
) {
    let (scale, is_low) = (cx.scale, rect.height() < 100.0 * cx.scale);
    let inside = rect.shrink(scale * if is_low { 8.0 } else { 12.0 });
    let (art, words) = if is_low {
        let width = (inside.height() * if inside.width() > 200.0 * scale { 1.6 } else { 1.0 })
            .min(inside.width() * 0.36);
        (
            inside.with_max_x(inside.left() + width),
            inside.with_min_x(inside.left() + width + 7.0 * scale),
        )
    } else {
        (
            inside.with_max_y(inside.bottom() - 44.0 * scale),
            inside.with_min_y(inside.bottom() - 38.0 * scale),
        )
    };
    thumbnail::paint(ui, cx, picture, art, pictures);
    let words = Rect::from_center_size(words.center(), vec2(words.width(), 38.0 * scale));
    let (upper, lower) = words.split_top_bottom_at_fraction(0.54);
    let name = Text::new(label, 16.0 * scale, cx.palette.ink).bold().left();
    let more = Text::new(detail, 13.0 * scale, cx.palette.faint_ink).left();
    let (short, more) = (name.shrunk(ui, upper.size(), 11.0), more.shrunk(ui, lower.size(), 10.0));
    if short.fits(ui, upper.size()) && more.fits(ui, lower.size()) {
        short.paint(ui, upper);
        more.paint(ui, lower);
    } else {
        // A long name takes the room of the few words more.
        name.squeezed(ui, words.size(), 11.0).paint(ui, words);
    }
}

fn paint_switch(ui: &Ui, cx: &FrameContext, line: Rect, on: bool) {
    let (palette, scale) = (cx.palette, cx.scale);
    let track = Rect::from_center_size(
        line.right_center() - vec2(30.0 * scale, 0.0),
        vec2(40.0, 24.0) * scale,
    );
    let (fill, edge, knob) = if on {
        (palette.accent, palette.accent, palette.paper)
    } else {
        (palette.paper, palette.rule, palette.rule)
    };
    ui.painter().rect(track, 12.0 * scale, fill, (2.0 * scale, edge), StrokeKind::Inside);
    let centre = track.center() + vec2(if on { 8.0 } else { -8.0 } * scale, 0.0);
    ui.painter().circle_filled(centre, 8.0 * scale, knob);
}
