//! The panel that a form or the help stands on, with its title and its way out.

use egui::{
    Color32, Id, Rect, Role, ScrollArea, Shadow, StrokeKind, Ui, UiBuilder, Vec2, pos2, vec2,
};
use ttt_session::view::Shape;

use crate::frame_context::{FrameContext, TARGET};
use crate::widgets::{Button, Icon, Text, name, pressed_at};

const GAP: f32 = 8.0;

pub(crate) struct Sheet<'a> {
    pub(crate) shape: Shape,
    pub(crate) title: &'a str,
    /// The id and the name of the button that closes it, if it can be closed.
    pub(crate) close: Option<(Id, &'a str)>,
    pub(crate) window: Rect,
}

/// Where a sheet's content goes.
pub(crate) struct Areas {
    body: Rect,
    body_height: f32,
    pub(crate) foot: Rect,
    pub(crate) is_closed: bool,
}

impl Sheet<'_> {
    /// The width of its content.
    pub(crate) fn width(&self, cx: &FrameContext) -> f32 {
        let widest = match self.shape {
            Shape::Page => 700.0,
            Shape::Sheet => 540.0,
            Shape::Menu => 300.0,
        };
        let margins = if self.is_page() { 2.0 } else { 4.0 };
        (widest * cx.scale).min(self.window.width() - margins * cx.margin)
    }

    /// Draws it around a body and a foot of these heights. The body scrolls if it has to.
    pub(crate) fn show(
        &self,
        ui: &Ui,
        cx: &FrameContext,
        body_height: f32,
        foot_height: f32,
    ) -> Areas {
        let (palette, scale, window) = (cx.palette, cx.scale, self.window);
        let foot_gap = if foot_height > 0.0 { 1.5 * GAP * scale } else { 0.0 };
        let wanted = (TARGET + GAP) * scale + body_height + foot_gap + foot_height;
        let most = window.height() - if self.is_page() { 2.0 } else { 4.0 } * cx.margin;
        let size = vec2(self.width(cx), if self.is_page() { most } else { wanted.min(most) });
        let inside = match self.shape {
            Shape::Menu if !self.is_page() => Rect::from_min_size(
                window.right_top() + vec2(-size.x - 2.0 * cx.margin, 2.0 * cx.margin),
                size,
            ),
            _ => Rect::from_center_size(window.center(), size),
        };
        let panel = if self.is_page() { window } else { inside.expand(cx.margin) };
        if self.is_page() {
            ui.painter().rect_filled(panel, 0.0, palette.paper);
        } else {
            let shadow = Shadow {
                offset: [0, 6],
                blur: 28,
                spread: 0,
                color: Color32::from_black_alpha(60),
            };
            ui.painter().rect_filled(window, 0.0, Color32::from_black_alpha(90));
            ui.painter().add(shadow.as_shape(panel, 16.0 * scale));
            ui.painter().rect(
                panel,
                16.0 * scale,
                palette.paper,
                (1.0, palette.line),
                StrokeKind::Inside,
            );
        }

        let (head, rest) = inside.split_top_bottom_at_y(inside.top() + TARGET * scale);
        let (title, corner) = head.split_left_right_at_x(head.right() - TARGET * scale);
        let title = title.with_min_x(title.left() + 4.0 * scale);
        Text::new(self.title, 22.0 * scale, palette.ink)
            .bold()
            .left()
            .shrunk(ui, title.size(), 12.0)
            .paint(ui, title);
        name(ui, title, "title", Role::Heading, self.title);
        let pressed_outside = ui.input(|input| {
            input.events.iter().filter_map(pressed_at).any(|at| !panel.contains(at))
        });
        let is_closed = self.close.is_some_and(|(id, name)| {
            let response = Button::icon(Icon::Cross, name).show(ui, cx, id, corner);
            pressed_outside || response.is_some_and(|response| response.clicked())
        });
        let foot = rest.with_min_y(rest.bottom() - foot_height);
        let body = rest.with_min_y(rest.top() + GAP * scale).with_max_y(foot.top() - foot_gap);
        if body_height > body.height() + 0.5 && foot_height > 0.0 {
            ui.painter().hline(body.x_range(), body.bottom(), (1.0, palette.line));
        }
        Areas { body, body_height, foot, is_closed }
    }

    /// In a small window, every sheet takes all of it.
    fn is_page(&self) -> bool {
        self.shape == Shape::Page || self.window.size().min_elem() < 400.0
    }
}

impl Areas {
    /// Calls `content` with the body's top left corner, which moves as the body scrolls.
    pub(crate) fn show_body(
        &self,
        ui: &mut Ui,
        cx: &mut FrameContext,
        id: Id,
        content: impl FnOnce(&mut Ui, &mut FrameContext, Vec2),
    ) {
        // The scroll bar goes in the margin.
        let area = Rect::from_min_max(
            self.body.min,
            pos2(self.body.right() + cx.margin - 1.0, self.body.bottom()),
        );
        let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
        let scroll = ScrollArea::vertical().id_salt(id).auto_shrink(false).animated(false);
        scroll.show(&mut ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(self.body.width(), self.body_height - 0.5));
            content(ui, cx, rect.min.to_vec2());
        });
    }
}
