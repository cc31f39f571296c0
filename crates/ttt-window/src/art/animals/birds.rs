//! The birds.

use super::features::*;
use crate::art::colors::{COCOA, GOLD, LINEN, darker, lighter};
use crate::art::pen::{Pen, mirrored};
use crate::palette::hex;

pub(super) fn duck(pen: Pen) {
    let down = hex(0xFFD83D);
    pen.polygon(&[(-38.0, 49.0), (-12.0, 60.0), (-28.0, 76.0)], down);
    pen.oval((-2.0, 70.0), (31.0, 19.0), down);
    pen.blob(&[(-28.0, 58.0), (4.0, 60.0), (10.0, 76.0), (-14.0, 80.0)], hex(0xF5B81F));
    pen.blob(&[(22.0, 34.0), (44.0, 35.0), (40.0, 47.0), (22.0, 48.0)], ORANGE);
    pen.dot((10.0, 36.0), 19.0, down);
    pen.curve([(8.0, 19.0), (7.0, 12.0), (1.0, 11.0)], 2.6, down);
    eye(pen, (16.0, 32.0), 3.8);
    pen.oval((11.0, 42.0), (4.8, 3.2), lighter(ORANGE, 0.25));
    for x in [-54.0, -36.0, -18.0, 0.0, 18.0, 36.0, 54.0] {
        pen.oval((x, 106.0), (16.0, 24.0), hex(0x3E9BDB));
    }
}

pub(super) fn owl(pen: Pen) {
    let feathers = hex(0x96613B);
    pen.stroke(&[(-60.0, 92.0), (60.0, 88.0)], 6.0, COCOA);
    for side in pen.both_sides() {
        side.polygon(&[(8.0, 22.0), (28.0, 9.0), (26.0, 38.0)], feathers);
    }
    pen.blob(&mirrored(&[(26.0, 16.0), (33.0, 54.0), (24.0, 88.0)]), feathers);
    pen.oval((0.0, 69.0), (18.0, 17.0), lighter(feathers, 0.62));
    for (x, y) in [(-8.0, 64.0), (0.0, 64.0), (8.0, 64.0), (-4.0, 72.0), (4.0, 72.0)] {
        pen.curve([(x - 2.6, y), (x, y + 4.5), (x + 2.6, y)], 1.3, feathers);
    }
    for side in pen.both_sides() {
        side.blob(&[(27.0, 44.0), (38.0, 62.0), (27.0, 88.0), (18.0, 64.0)], darker(feathers, 0.3));
        side.dot((12.5, 39.0), 13.5, CREAM);
        side.dot((12.5, 39.0), 8.8, GOLD);
        side.oval((8.0, 88.0), (5.0, 3.4), ORANGE);
    }
    eyes(pen, (12.5, 39.0), 6.0);
    pen.polygon(&mirrored(&[(0.0, 43.0), (4.2, 47.5), (0.0, 57.0)]), ORANGE);
}

pub(super) fn penguin(pen: Pen) {
    let coat = hex(0x2C3550);
    pen.oval((0.0, 108.0), (70.0, 22.0), hex(0xF1FAFF));
    for side in pen.both_sides() {
        side.blob(&[(18.0, 40.0), (34.0, 52.0), (43.0, 78.0), (22.0, 66.0)], coat);
        side.oval((12.0, 90.0), (9.5, 4.2), ORANGE);
    }
    pen.oval((0.0, 60.0), (28.0, 30.0), coat);
    pen.dot((0.0, 34.0), 23.0, coat);
    pen.oval((0.0, 65.0), (20.0, 23.0), LINEN);
    pen.both_sides().into_iter().for_each(|side| side.oval((8.0, 36.0), (10.5, 13.0), LINEN));
    eyes(pen, (8.5, 33.0), 3.3);
    cheeks(pen, (13.0, 41.5));
    pen.blob(&[(-9.0, 37.5), (9.0, 37.5), (0.0, 50.0)], ORANGE);
}
