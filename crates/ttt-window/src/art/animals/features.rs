//! What many animals have. A point that is given for a pair is that of the right one.

use egui::Color32;

use crate::art::colors::{INK, LINEN};
use crate::art::pen::{Pen, Point};
use crate::palette::hex;

pub(super) const PINK: Color32 = hex(0xF59CB0);
pub(super) const CREAM: Color32 = hex(0xFFF0D6);
pub(super) const ORANGE: Color32 = hex(0xF5902A);

pub(super) fn eye(pen: Pen, (x, y): Point, radius: f32) {
    pen.dot((x, y), radius, INK);
    pen.dot((x + radius * 0.3, y - radius * 0.35), radius * 0.36, LINEN);
}

pub(super) fn eyes(pen: Pen, (x, y): Point, radius: f32) {
    [-x, x].into_iter().for_each(|x| eye(pen, (x, y), radius));
}

/// Eyes with their whites, which show on a dark face.
pub(super) fn wide_eyes(pen: Pen, at: Point, radius: f32) {
    pen.both_sides().into_iter().for_each(|side| side.dot(at, radius, LINEN));
    eyes(pen, (at.0 - radius * 0.1, at.1), radius * 0.62);
}

pub(super) fn cheeks(pen: Pen, at: Point) {
    let blush = hex(0xF2647E).gamma_multiply(0.38);
    pen.both_sides().into_iter().for_each(|side| side.oval(at, (4.8, 3.2), blush));
}

pub(super) fn round_ears(pen: Pen, at: Point, radius: f32, [outside, inside]: [Color32; 2]) {
    for side in pen.both_sides() {
        side.dot(at, radius, outside);
        side.dot(at, radius * 0.6, inside);
    }
}

pub(super) fn smile(pen: Pen, (x, y): Point, depth: f32) {
    pen.curve([(-x, y), (0.0, y + depth), (x, y)], 1.6, INK);
}

/// A nose at this height, with a mouth like a W under it.
pub(super) fn muzzle(pen: Pen, y: f32, width: f32, nose: Color32) {
    for side in pen.both_sides() {
        side.curve([(0.0, y + 2.0), (1.5, y + 11.0), (8.0, y + 6.0)], 1.5, INK);
    }
    let reach = width * 1.4;
    pen.blob(&[(-reach, y - width * 0.7), (reach, y - width * 0.7), (0.0, y + width * 1.3)], nose);
}

pub(super) fn whiskers(pen: Pen, (x, y): Point, color: Color32) {
    for side in pen.both_sides() {
        for slope in [-1.0, 0.0, 1.0] {
            side.stroke(&[(x, y + slope * 2.0), (x + 19.0, y + slope * 6.0)], 1.0, color);
        }
    }
}

/// A body that runs off the foot of the card, with a lighter chest.
pub(super) fn shoulders(pen: Pen, [coat, chest]: [Color32; 2]) {
    pen.oval((0.0, 108.0), (27.0, 38.0), coat);
    pen.oval((0.0, 110.0), (14.0, 28.0), chest);
}
