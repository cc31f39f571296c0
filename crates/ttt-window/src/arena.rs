//! Catch's arena, stretched over the area between the controls.

use std::f32::consts::TAU;

use egui::{
    Pos2, Rect, Role, Shape, Stroke, StrokeKind, TouchPhase, Ui, Vec2, emath::easing, vec2,
};
use ttt_session::view::{Arena, Trace};
use ttt_session::{ARENA_HEIGHT, ARENA_WIDTH, Area, Event, Input, Point, say};

use crate::fingers::Gestures;
use crate::frame_context::FrameContext;
use crate::palette::Palette;
use crate::widgets::{Icon, Text, name, paint_stroke};

const UNITS: Vec2 = vec2(ARENA_WIDTH as f32, ARENA_HEIGHT as f32);
const BURST_SECONDS: f64 = 0.4;

#[derive(Default)]
pub(crate) struct ArenaPainter {
    /// The catches, escapes and misses that are still being shown, and when each was.
    bursts: Vec<(Event, f64)>,
}

impl ArenaPainter {
    pub(crate) fn follow(&mut self, ui: &Ui, event: Event) {
        if let Event::Caught(_) | Event::Escaped(_) | Event::Missed(_) = event {
            self.bursts.push((event, ui.input(|input| input.time)));
        }
    }

    pub(crate) fn show(&mut self, ui: &Ui, cx: &mut FrameContext, arena: &Arena, area: Rect) {
        let palette = cx.palette;
        let field = palette.pale(palette.tint, 0.6);
        ui.painter().rect(area, 12.0 * cx.scale, field, (1.5, palette.line), StrokeKind::Inside);
        self.show_buttons(ui, cx, arena, area.shrink(4.0 * cx.scale));
    }

    /// The same without a field around it.
    pub(crate) fn show_buttons(
        &mut self,
        ui: &Ui,
        cx: &mut FrameContext,
        arena: &Arena,
        area: Rect,
    ) {
        paint(ui, cx.palette, arena, area);

        let now = ui.input(|input| input.time);
        self.bursts.retain(|&(_, at)| cx.view.animation && now < at + BURST_SECONDS);
        for &(event, at) in &self.bursts {
            paint_burst(ui, cx, area, event, ((now - at) / BURST_SECONDS) as f32);
            ui.request_repaint();
        }
        if !cx.is_covered {
            cx.inputs.extend(ui.input(|input| inputs(input, &cx.gestures, area)));
            for button in &arena.buttons {
                // Named but never focused, so that no key can press it.
                let label = cx.view.language.text(say!("spoken-button", number = button.number));
                name(ui, rect_of(button.area, area), &label, Role::Button, &label);
            }
        }
    }
}

/// Draws the buttons, and the trace of the last one to go.
pub(crate) fn paint(ui: &Ui, palette: &Palette, arena: &Arena, area: Rect) {
    match arena.trace {
        Some(Trace::Caught(place)) => {
            let rect = rect_of(place, area);
            let side = rect.height().clamp(16.0, 48.0);
            Icon::Tick.paint(
                ui.painter(),
                Rect::from_center_size(rect.center(), Vec2::splat(side)),
                palette.good,
            );
        }
        Some(Trace::Escaped(place)) => {
            let rect = rect_of(place, area);
            let corners = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
                rect.left_top(),
            ];
            ui.painter().extend(Shape::dashed_line(
                &corners,
                Stroke::new(1.5, palette.rule),
                5.0,
                4.0,
            ));
        }
        None => {}
    }
    for button in &arena.buttons {
        let rect = rect_of(button.area, area);
        let (fill, ink) = if button.wanted {
            (palette.accent, palette.paper)
        } else {
            (palette.paper, palette.ink)
        };
        let edge = (1.5, if button.wanted { palette.accent } else { palette.rule });
        ui.painter().rect(rect, rect.size().min_elem() * 0.18, fill, edge, StrokeKind::Inside);
        let size = (rect.height() * 0.65).min(rect.width() * 0.5);
        Text::new(&button.number.to_string(), size, ink).bold().paint(ui, rect);
    }
}

/// Rays for a catch, a puff for an escape and a ripple for a miss, as far as `time` from 0 to 1.
fn paint_burst(ui: &Ui, cx: &FrameContext, area: Rect, event: Event, time: f32) {
    let (palette, spread, fade) = (cx.palette, easing::cubic_out(time), 1.0 - time * time);
    match event {
        Event::Caught(place) => {
            let rect = rect_of(place, area);
            let reach = rect.size().min_elem() / 2.0 + 34.0 * cx.scale;
            for ray in 0..10 {
                let way = Vec2::angled(TAU * ray as f32 / 10.0) * reach;
                let ends = [0.3 + 0.65 * spread, 0.55 + 0.45 * spread]
                    .map(|part| rect.center() + way * part);
                paint_stroke(ui.painter(), ends.into(), 5.0 * cx.scale * fade, palette.seat(ray));
            }
        }
        Event::Escaped(place) => {
            let puff = rect_of(place, area).expand(10.0 * cx.scale * spread);
            ui.painter().rect_filled(puff, 8.0 * cx.scale, palette.rule.gamma_multiply(0.5 * fade));
        }
        Event::Missed(at) => {
            let stroke = (2.0 * cx.scale, palette.rule.gamma_multiply(fade));
            ui.painter().circle_stroke(position(at, area), 16.0 * cx.scale * spread, stroke);
        }
        _ => {}
    }
}

/// This game alone acts as a finger lands, because it is a race.
fn inputs(input: &egui::InputState, gestures: &Gestures, area: Rect) -> Vec<Input> {
    let in_units = |at: Pos2| {
        let Vec2 { x, y } = (at - area.min) / area.size() * UNITS;
        area.contains(at).then_some(Point { x: x as i32, y: y as i32 })
    };
    let translate = |event: &egui::Event| match *event {
        egui::Event::Touch { phase: TouchPhase::Start, pos, .. } => in_units(pos).map(Input::Touch),
        _ if gestures.is_by_finger => None,
        egui::Event::PointerMoved(at) => Some(Input::Point(in_units(at))),
        egui::Event::PointerGone => Some(Input::Point(None)),
        egui::Event::PointerButton { pos, pressed: true, .. }
            if gestures.presses.contains(&pos) =>
        {
            in_units(pos).map(Input::Press)
        }
        _ => None,
    };
    input.events.iter().filter_map(translate).collect()
}

fn position(point: Point, area: Rect) -> Pos2 {
    area.min + vec2(point.x as f32, point.y as f32) / UNITS * area.size()
}

fn rect_of(place: Area, area: Rect) -> Rect {
    let size = vec2(place.width as f32, place.height as f32) / UNITS * area.size();
    Rect::from_min_size(position(place.corner, area), size)
}
