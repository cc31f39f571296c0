//! The layout of a form's rows.

use egui::{Align, Layout, Role, Sense, Ui, Vec2, vec2};
use ttt_session::room::Invitation;
use ttt_session::view::{Control, Kind, Row, RowStyle};

use super::{controls, text_area, tile};
use crate::frame_context::{FONT_SIZE, FrameContext, TARGET};
use crate::pictures::Pictures;
use crate::style::{self, GAP};
use crate::widgets::{Text, describe};
use crate::{qr_code, thumbnail};

const LABEL_WIDTH: f32 = 142.0;
/// In a narrower form than this, labels stand above their controls.
const NARROW: f32 = 480.0;
const NARROWEST_FIELD: f32 = 150.0;

pub(super) fn invitation(ui: &mut Ui, cx: &FrameContext, invitation: &Invitation) {
    let width = ui.available_width();
    if let Some(code) = invitation.labelled_code() {
        let (code, room) = (cx.view.language.text(code), vec2(width, TARGET * cx.scale));
        let code = Text::new(&code, 34.0 * cx.scale, cx.palette.ink).bold();
        ui.add_sized(room, code.shrunk(ui, room, 16.0));
    }
    if let Some(code) = &invitation.qr_code {
        let side = (ui.content_rect().height() * 0.32).min(width);
        let (_, room) = ui.allocate_space(vec2(width, side));
        qr_code::show(ui, cx, code, room);
    }
    let room = vec2(width, TARGET * cx.scale);
    let link = Text::new(&invitation.link, 18.0 * cx.scale, cx.palette.ink).bold();
    ui.add_sized(room, link.shrunk(ui, room, 12.0).rows(3).shrunk(ui, room, 11.0));
}

pub(super) fn show(ui: &mut Ui, cx: &mut FrameContext, rows: &[Row], pictures: &Pictures) {
    let (palette, scale) = (cx.palette, cx.scale);
    let is_narrow = ui.available_width() < NARROW * scale;
    for (index, row) in rows.iter().enumerate() {
        // The lines of a list touch, and tiles and entries need more than the usual gap.
        match (rows[..index].last().map(|above| above.style), row.style) {
            (Some(RowStyle::Item), RowStyle::Item) => ui.add_space(-GAP * scale),
            (Some(RowStyle::Pair), RowStyle::Pair) => ui.add_space(-GAP * scale / 2.0),
            (Some(RowStyle::Tiles | RowStyle::Entry), _) => ui.add_space(GAP * scale / 2.0),
            _ => {}
        }
        let paragraph = |size, colour| Text::new(&row.label, size * scale, colour).left().wrapped();
        match row.style {
            RowStyle::Labelled => labelled(ui, cx, row, is_narrow, pictures),
            RowStyle::Tiles => tile::grid(ui, cx, row, if is_narrow { 2 } else { 4 }, pictures),
            RowStyle::Item => row.controls.iter().for_each(|it| controls::add_item(ui, cx, it)),
            RowStyle::Entry => entry(ui, cx, row, is_narrow, pictures),
            RowStyle::Pair => pair(ui, cx, row),
            RowStyle::Heading => drop(ui.add(paragraph(14.0, palette.faint_ink).bold())),
            RowStyle::Text => drop(ui.add(paragraph(FONT_SIZE, palette.ink))),
        }
    }
}

fn labelled(ui: &mut Ui, cx: &mut FrameContext, row: &Row, is_narrow: bool, pictures: &Pictures) {
    let (scale, label) = (cx.scale, Text::usual(&row.label, cx).bold().left());
    let label_width = match &row.controls[..] {
        _ if !is_narrow => Some(LABEL_WIDTH * scale),
        [Control { kind: Kind::Stepper { .. }, .. }] => Some(spare_width(ui, cx, &row.controls)),
        _ => None,
    };
    let mut add_controls = |ui: &mut Ui| match row.controls.first().map(|first| &first.kind) {
        Some(Kind::Choice { picture: Some(_), .. }) => {
            tile::grid(ui, cx, row, if is_narrow { 2 } else { 3 }, pictures)
        }
        Some(Kind::Choice { .. }) => choices(ui, cx, &row.controls),
        Some(Kind::Text { .. }) => field_and_controls(ui, cx, &row.controls),
        Some(Kind::Lines { .. }) => drop(text_area::show(ui, cx, &row.controls[0])),
        _ => drop(ui.horizontal_wrapped(|ui| add_each(ui, cx, &row.controls))),
    };
    if let Some(width) = label_width {
        ui.horizontal_top(|ui| {
            let room = vec2(width, TARGET * scale);
            label.squeezed(ui, room).show_in(ui, room);
            ui.vertical(add_controls);
        });
    } else {
        if !row.label.is_empty() {
            ui.add(label.wrapped());
            ui.add_space(-GAP * scale / 2.0);
        }
        add_controls(ui);
    }
}

/// Puts the choices side by side, or two to a line if one line is too short for them.
fn choices(ui: &mut Ui, cx: &mut FrameContext, choices: &[Control]) {
    style::group(ui, cx, |ui, cx| {
        let spare = spare_width(ui, cx, choices) / choices.len() as f32;
        for line in choices.chunks(if spare < 0.0 { 2 } else { choices.len() }) {
            let share = controls::equal_share(ui, line.len());
            ui.horizontal(|ui| {
                for choice in line {
                    let spread = controls::width(ui, cx, choice) + spare;
                    controls::add(ui, cx, if spare < 0.0 { share } else { spread }, choice);
                }
            });
        }
    });
}

/// A text field and the controls that belong to it, such as a player's name, kind and buttons.
fn field_and_controls(ui: &mut Ui, cx: &mut FrameContext, all: &[Control]) {
    let [field, others @ ..] = all else { return };
    let spare = spare_width(ui, cx, others);
    if others.is_empty() || spare >= NARROWEST_FIELD * cx.scale {
        ui.horizontal(|ui| {
            controls::add(ui, cx, spare, field);
            add_each(ui, cx, others);
        });
    } else {
        // Two lines on one background still show which controls belong to which field.
        style::group(ui, cx, |ui, cx| {
            controls::add(ui, cx, ui.available_width(), field);
            let (spare, (kind, buttons)) = (spare_width(ui, cx, others), others.split_at(1));
            ui.horizontal(|ui| {
                add_each(ui, cx, kind);
                ui.add_space(spare.max(0.0));
                add_each(ui, cx, buttons);
            });
        });
        ui.add_space(GAP * cx.scale / 2.0);
    }
}

fn entry(ui: &mut Ui, cx: &mut FrameContext, row: &Row, is_narrow: bool, pictures: &Pictures) {
    let (under, beside) = row.controls.split_at(if is_narrow { row.controls.len() } else { 0 });
    ui.horizontal_top(|ui| {
        let (_, room) = ui.allocate_space(Vec2::splat(52.0 * cx.scale));
        if let Some(scene) = &row.picture {
            thumbnail::paint(ui, cx, scene, room.shrink(2.0 * cx.scale), pictures);
        }
        ui.vertical(|ui| {
            ui.set_width(spare_width(ui, cx, beside));
            ui.spacing_mut().item_spacing.y = 4.0 * cx.scale;
            ui.add(Text::usual(&row.label, cx).bold().left().wrapped());
            ui.add(Text::new(&row.detail, 13.0 * cx.scale, cx.palette.faint_ink).left().wrapped());
            if is_narrow {
                ui.horizontal_wrapped(|ui| add_each(ui, cx, under));
            }
        });
        add_each(ui, cx, beside);
    });
}

/// Two flat cards side by side.
fn pair(ui: &mut Ui, cx: &FrameContext, row: &Row) {
    let size = vec2(controls::equal_share(ui, 2), 32.0 * cx.scale);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), size.y),
        Layout::left_to_right(Align::Min),
        |ui| {
            for words in [&row.label, &row.detail] {
                let (card, response) = ui.allocate_exact_size(size, Sense::hover());
                ui.painter().rect_filled(card, 6.0 * cx.scale, cx.palette.tint);
                let room = card.shrink2(vec2(6.0 * cx.scale, 0.0));
                Text::usual(words, cx).squeezed(ui, room.size()).paint(ui, room);
                describe(&response, Role::Label, words);
            }
        },
    );
}

/// Adds controls at the widths at which they look best.
fn add_each(ui: &mut Ui, cx: &mut FrameContext, all: &[Control]) {
    for control in all {
        controls::add(ui, cx, controls::width(ui, cx, control).min(ui.max_rect().width()), control);
    }
}

/// What [`add_each`] would leave of the line for one more widget.
fn spare_width(ui: &Ui, cx: &FrameContext, all: &[Control]) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ui.available_width() - all.iter().map(|it| controls::width(ui, cx, it) + gap).sum::<f32>()
}
