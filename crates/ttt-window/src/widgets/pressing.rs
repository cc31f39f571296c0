//! What everything that can be pressed has in common.

use egui::{
    CursorIcon, Event, Id, PointerButton, Pos2, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo,
};

use crate::frame_context::FrameContext;

/// Makes a rectangle a widget, unless it is covered. One that can do nothing just now still takes
/// the focus, or the focus would be lost with it.
pub(crate) fn interact(
    ui: &Ui,
    cx: &FrameContext,
    id: Id,
    rect: Rect,
    sense: Sense,
    info: impl Fn() -> WidgetInfo,
) -> Option<Response> {
    if cx.is_covered {
        return None;
    }
    let response = ui.interact(rect, id, sense);
    response.widget_info(&info);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    Some(if info().enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response })
}

pub(crate) fn focus_ring(ui: &Ui, cx: &FrameContext, response: Option<&Response>, radius: f32) {
    if let Some(response) = response.filter(|response| cx.shows_focus && response.has_focus()) {
        for (inset, colour) in [(0.0, cx.palette.ink), (2.5, cx.palette.paper)] {
            let (rect, stroke) = (response.rect.shrink(inset * cx.scale), (2.5 * cx.scale, colour));
            ui.painter().rect_stroke(rect, radius - inset * cx.scale, stroke, StrokeKind::Inside);
        }
    }
}

/// Where the primary button went down, if this event says so.
pub(crate) fn pressed_at(event: &Event) -> Option<Pos2> {
    match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
            Some(pos)
        }
        _ => None,
    }
}
