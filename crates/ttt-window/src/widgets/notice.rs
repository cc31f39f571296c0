//! A notice: a hint, or why something could not be done.

use egui::{Rect, Role, StrokeKind, Ui, vec2};

use super::speech::say;
use super::text::Text;
use crate::frame_context::FrameContext;

pub(crate) struct Notice<'a>(pub(crate) Option<&'a str>);

impl Notice<'_> {
    /// How high it is when it may be so wide.
    pub(crate) fn height(&self, ui: &Ui, cx: &FrameContext, width: f32) -> f32 {
        let height =
            |words| text(words, cx, width).height(ui, width - 20.0 * cx.scale) + 8.0 * cx.scale;
        self.0.map_or(0.0, height)
    }

    /// Draws it at the foot of a rectangle, from where it grows upward as far as it must.
    pub(crate) fn show(&self, ui: &Ui, cx: &FrameContext, room: Rect) {
        if let Some(words) = self.0 {
            let text = text(words, cx, room.width());
            let width = (text.width(ui) + 20.0 * cx.scale).min(room.width());
            let size = vec2(width, self.height(ui, cx, room.width()));
            let rect = Rect::from_min_size(room.center_bottom() - vec2(width / 2.0, size.y), size);
            let edge = (1.0, cx.palette.pale(cx.palette.last_edge, 0.5));
            ui.painter().rect(rect, 8.0 * cx.scale, cx.palette.last, edge, StrokeKind::Inside);
            text.paint(ui, rect.shrink2(vec2(10.0 * cx.scale, 0.0)));
        }
        say(ui, room, "notice", Role::Alert, self.0.unwrap_or_default());
    }
}

fn text<'a>(words: &'a str, cx: &FrameContext, width: f32) -> Text<'a> {
    let size = if width < 400.0 * cx.scale { 13.0 } else { 15.0 };
    Text::new(words, size * cx.scale, cx.palette.ink).wrapped()
}
