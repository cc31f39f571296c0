//! A short shower of confetti, for a happy ending.

use std::f32::consts::TAU;

use egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::frame_context::FrameContext;

const SECONDS: f32 = 1.8;
const PIECES: usize = 90;

#[derive(Default)]
pub(super) struct Confetti {
    thrown_at: Option<f64>,
}

impl Confetti {
    pub(super) fn throw(&mut self, ui: &Ui) {
        self.thrown_at = Some(ui.input(|input| input.time));
    }

    pub(super) fn show(&mut self, ui: &Ui, cx: &FrameContext, stage: Rect) {
        let age = self.thrown_at.map_or(SECONDS, |at| (ui.input(|input| input.time) - at) as f32);
        if age >= SECONDS || cx.view.ending.is_none() || !cx.view.animation {
            self.thrown_at = None;
            return;
        }
        ui.request_repaint();
        let (time, reach) = (age / SECONDS, stage.size().min_elem());
        for piece in 0..PIECES {
            // Multiples of irrational numbers spread evenly, and look like chance.
            let [aim, force, spin] =
                [0.618_034, 0.754_878, 0.569_840].map(|step: f32| (piece as f32 * step).fract());
            let thrown = Vec2::angled(TAU * (0.55 + 0.4 * aim))
                * (0.25 + 0.6 * force)
                * (1.0 - (1.0 - time).powi(4));
            let centre = stage.center() + (thrown + vec2(0.0, 0.15 + 0.6 * time * time)) * reach;
            let along = Vec2::angled(TAU * (spin + time * (2.0 - 4.0 * aim))) * reach * 0.016;
            let across = along.rot90() * 0.55;
            let corners = [along + across, along - across, -along - across, across - along];
            let colour = cx.palette.seat(piece).gamma_multiply((4.0 * (1.0 - time)).min(1.0));
            ui.painter().add(Shape::convex_polygon(
                corners.map(|corner| centre + corner).into(),
                colour,
                Stroke::NONE,
            ));
        }
    }
}
