//! Catch's arena, stretched over the area below the bar.

use eframe::egui::{Event, Pos2, Rect, Role, Ui, Vec2, vec2};
use ttt_session::view::Arena;
use ttt_session::{ARENA_HEIGHT, ARENA_WIDTH, CatchButton, Input, Point};

use crate::caption::{name, paint_text};
use crate::frame_context::FrameContext;
use crate::grid::press;

pub(crate) fn show(ui: &Ui, cx: &mut FrameContext, arena: &Arena, area: Rect) {
    let unit = area.size().max(Vec2::splat(1.0)) / vec2(ARENA_WIDTH as f32, ARENA_HEIGHT as f32);
    let in_units = |at: Pos2| {
        let Vec2 { x, y } = (at - area.min) / unit;
        area.contains(at).then_some(Point { x: x as i32, y: y as i32 })
    };
    let translate = |event: &Event| match *event {
        Event::PointerMoved(at) => Some(Input::Point(in_units(at))),
        Event::PointerGone => Some(Input::Point(None)),
        _ => press(event).and_then(in_units).map(Input::Press),
    };
    ui.input(|input| cx.inputs.extend(input.events.iter().filter_map(translate)));

    let palette = cx.palette;
    for (index, button) in arena.buttons.iter().enumerate() {
        let (corner, number) = (button.corner(), index + 1);
        let size = vec2(CatchButton::WIDTH as f32, CatchButton::HEIGHT as f32) * unit;
        let rect =
            Rect::from_min_size(area.min + vec2(corner.x as f32, corner.y as f32) * unit, size);
        let (fill, ink) = if arena.wanted == Some(index) {
            (palette.accent, palette.paper)
        } else {
            (palette.pale(palette.rule, 0.35), palette.ink)
        };
        ui.painter().rect_filled(rect, 3.0, fill);
        paint_text(ui, rect, &number.to_string(), (size.y * 0.65).min(size.x * 0.5), ink, 1);
        // Named but never focused, so that no key can press it.
        let label = format!("Button {number}");
        name(ui, rect, &label, Role::Button, &label);
    }
}
