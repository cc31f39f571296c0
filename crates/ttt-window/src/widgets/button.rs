//! A button with words, an icon or both.

use egui::{Color32, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2};

use super::icon::Icon;
use super::pressing::{focus_ring, interact};
use super::text::Text;
use crate::frame_context::{FrameContext, TARGET};

const FONT_SIZE: f32 = 15.0;
const ICON: f32 = 18.0;
const GAP: f32 = 7.0;
const PADDING: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Plain,
    /// The one thing that the player most likely wants.
    Strong,
    /// A line of a list: no fill, and the words at the left.
    Item,
    /// The same, in the colour of a link.
    Link,
}

#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    pub(crate) label: &'a str,
    /// What a screen reader calls it.
    pub(crate) name: &'a str,
    pub(crate) icon: Option<Icon>,
    /// Whether an arrow after the label says that it opens something.
    pub(crate) opens: bool,
    pub(crate) look: Look,
    pub(crate) enabled: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        Self { label, name: label, icon: None, opens: false, look: Look::Plain, enabled: true }
    }

    pub(crate) fn icon(icon: Icon, name: &'a str) -> Self {
        Self { label: "", icon: Some(icon), ..Self::new(name) }
    }

    /// The width at which it looks best.
    pub(crate) fn width(&self, ui: &Ui, scale: f32) -> f32 {
        if self.label.is_empty() {
            return TARGET * scale;
        }
        self.text(scale, Color32::BLACK).width(ui) + self.icons_width(scale) + 2.0 * PADDING * scale
    }

    /// Draws it, and gives its response unless it is covered.
    pub(crate) fn show(self, ui: &Ui, cx: &FrameContext, id: Id, rect: Rect) -> Option<Response> {
        let info = || WidgetInfo::labeled(Role::Button, self.enabled, self.name);
        let response = interact(ui, cx, id, rect, Sense::click(), info);
        self.paint(ui, cx, rect, response.as_ref());
        response
    }

    pub(crate) fn paint(
        mut self,
        ui: &Ui,
        cx: &FrameContext,
        rect: Rect,
        response: Option<&Response>,
    ) {
        let (palette, scale) = (cx.palette, cx.scale);
        let (fill, ink) = match self.look {
            Look::Strong if self.enabled => (palette.accent, palette.paper),
            Look::Item => (palette.paper, palette.ink),
            Look::Link => (palette.paper, palette.accent),
            _ => (palette.tint, palette.ink),
        };
        let is_hovered = self.enabled && response.is_some_and(Response::hovered);
        let fill = fill.lerp_to_gamma(palette.ink, if is_hovered { 0.09 } else { 0.0 });
        let ink = if self.enabled { ink } else { palette.disabled };
        let edge = if self.look == Look::Plain { palette.edge } else { Color32::TRANSPARENT };
        ui.painter().rect(rect, 10.0 * scale, fill, (1.0, edge), StrokeKind::Inside);
        focus_ring(ui, cx, response, 10.0 * scale);

        // Where room is short the icon goes first, and then the type shrinks.
        if !self.label.is_empty() && self.width(ui, scale) - PADDING * scale > rect.width() {
            self.icon = None;
        }
        let room = rect.size() - Vec2::new(self.icons_width(scale) + 12.0 * scale, 0.0);
        let text = self.text(scale, ink).shrunk(ui, room, 11.0);
        let text_width =
            if self.label.is_empty() { -GAP * scale } else { text.width(ui).min(room.x) };
        let mut x = match self.look {
            Look::Item => rect.left() + 10.0 * scale,
            Look::Link => rect.left() + 4.0 * scale,
            _ => rect.center().x - (text_width + self.icons_width(scale)) / 2.0,
        };
        let mut place = |width: f32| {
            x += width + GAP * scale;
            Rect::from_center_size(
                pos2(x - GAP * scale - width / 2.0, rect.center().y),
                Vec2::new(width, ICON * scale),
            )
        };
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), place(ICON * scale), ink);
        }
        if !self.label.is_empty() {
            text.paint(ui, place(text_width));
        }
        if self.opens {
            Icon::Down.paint(ui.painter(), place(ICON * scale).shrink(2.0 * scale), ink);
        }
    }

    fn text(&self, scale: f32, colour: Color32) -> Text<'a> {
        let text = Text::new(self.label, FONT_SIZE * scale, colour).left();
        if self.look == Look::Item { text } else { text.bold() }
    }

    fn icons_width(&self, scale: f32) -> f32 {
        f32::from(u8::from(self.icon.is_some()) + u8::from(self.opens)) * (ICON + GAP) * scale
    }
}
