//! The chooser, the menu and the sheets.

mod controls;
mod fields;
mod layout;

use egui::{Id, Rect, Role, Ui, vec2};
use ttt_session::Input;
use ttt_session::control::ControlId;
use ttt_session::view::{Control, Form, Kind, RowStyle, Scene, Shape};

use self::layout::{Layout, Part};
use crate::frame_context::{FrameContext, TARGET};
use crate::pictures::Pictures;
use crate::sheet::Sheet;
use crate::widgets::{Notice, name};
use crate::{qr_code, thumbnail};

#[derive(Default)]
pub(crate) struct FormPainter {
    /// The last of the session's requests for the focus that was carried out.
    request: Option<u64>,
    /// What had the focus before a sheet opened over it.
    opener: Option<Id>,
    /// The cards that stand for the player's own deck.
    pictures: Pictures,
}

/// Whether the focus is in a control that takes typing.
pub(crate) fn is_typing(ui: &Ui, form: &Form) -> bool {
    let takes_text = |control: &&Control| {
        matches!(control.kind, Kind::Text { .. } | Kind::Stepper { unit: Some(_), .. })
    };
    ui.memory(|memory| {
        form.controls().filter(takes_text).any(|control| memory.has_focus(Id::unique(control.id)))
    })
}

impl FormPainter {
    /// Moves the focus to where the session wants it, or back to where it was before a sheet.
    pub(crate) fn place_focus(&mut self, ui: &Ui, form: Option<&Form>) {
        let before = std::mem::replace(&mut self.request, form.map(|form| form.focus.number));
        let focused = ui.memory(|memory| memory.focused());
        let wanted = match form {
            _ if before == self.request => return,
            Some(form) => {
                self.opener = if before.is_none() { focused } else { self.opener }
                    .filter(|_| form.shape != Shape::Page);
                Some(Id::unique(form.focus.control))
            }
            None => self.opener.take(),
        };
        ui.memory_mut(|memory| match (wanted, focused) {
            (Some(id), _) => memory.request_focus(id),
            (None, Some(id)) => memory.surrender_focus(id),
            (None, None) => {}
        });
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut FrameContext, form: &Form, window: Rect) {
        let Some((last, rows)) = form.rows.split_last() else { return };
        self.load_pictures(ui, cx, form);
        let (cancel, buttons): (Vec<_>, Vec<_>) =
            last.controls.iter().partition(|control| control.id == ControlId::Cancel);
        let close = cancel.first().map(|control| (Id::unique(control.id), control.name.as_str()));
        let sheet = Sheet { shape: form.shape, title: &form.title, close, window };
        let (width, scale) = (sheet.width(cx), cx.scale);
        let layout = Layout::new(ui, cx, form.invitation.as_deref(), rows, width);

        // The way on stays in view however long the form grows.
        let notice = Notice(cx.view.notice.as_deref());
        let button_height = if buttons.is_empty() { 0.0 } else { (TARGET + 4.0) * scale };
        let gap = if notice.0.is_some() { 6.0 * scale } else { 0.0 };
        let areas =
            sheet.show(ui, cx, layout.height, notice.height(ui, cx, width) + gap + button_height);
        areas.show_body(ui, cx, Id::unique(&form.title), |ui, cx, offset| {
            for (index, (rect, part)) in layout.parts.into_iter().enumerate() {
                self.show_part(ui, cx, rect.translate(offset), part, index);
            }
        });
        let (above, line) = areas.foot.split_top_bottom_at_y(areas.foot.bottom() - button_height);
        notice.show(ui, cx, above.with_max_y(above.bottom() - gap));
        let pitch = (width / buttons.len().max(1) as f32).min(220.0 * scale);
        for (place, control) in buttons.iter().enumerate() {
            let centre = line.center()
                + vec2(pitch * (place as f32 - (buttons.len() - 1) as f32 / 2.0), 0.0);
            let rect = Rect::from_center_size(centre, vec2(pitch - 6.0 * scale, line.height()));
            controls::show(ui, cx, rect, control, RowStyle::Labelled, &self.pictures);
        }
        if let Some(invitation) = &form.invitation
            && cx.inputs.contains(&Input::Edit(ControlId::CopyLink.press()))
        {
            ui.ctx().copy_text(invitation.link.clone());
        }
        if areas.is_closed {
            cx.inputs.push(Input::Edit(ControlId::Cancel.press()));
        }
    }

    fn show_part(&self, ui: &mut Ui, cx: &mut FrameContext, rect: Rect, part: Part, index: usize) {
        match part {
            Part::Words(text, words) => {
                name(ui, text.paint(ui, rect), &format!("words {index}"), Role::Label, words);
            }
            Part::Picture(scene) => thumbnail::paint(ui, cx, scene, rect, &self.pictures),
            Part::Code(code) => qr_code::show(ui, cx, code, rect),
            Part::Track => drop(ui.painter().rect_filled(rect, 10.0 * cx.scale, cx.palette.tint)),
            Part::Control(control, style) => {
                controls::show(ui, cx, rect, control, style, &self.pictures)
            }
        }
    }

    fn load_pictures(&mut self, ui: &Ui, cx: &mut FrameContext, form: &Form) {
        let own_deck = form.controls().find(|control| control.id == ControlId::OwnDeck);
        if let Some(Kind::Choice { picture: Some(Scene::Cards(cards)), .. }) =
            own_deck.map(|control| &control.kind)
            && cards.entries != *self.pictures.entries()
        {
            cx.picture_jobs.extend(self.pictures.want(ui.ctx(), &cards.entries));
        }
        self.pictures.receive(ui.ctx());
    }
}
