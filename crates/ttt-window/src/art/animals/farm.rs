//! The animals of a farm.

use super::features::*;
use crate::art::colors::{COAL, GOLD, INK, LINEN, darker, lighter};
use crate::art::pen::{Pen, around};
use crate::palette::hex;

pub(super) fn pig(pen: Pen) {
    let (skin, snout) = (hex(0xF9B9C3), hex(0xEF8DA2));
    shoulders(pen, [darker(skin, 0.07), lighter(skin, 0.35)]);
    for side in pen.both_sides() {
        side.blob(&[(4.0, 32.0), (28.0, 10.0), (40.0, 14.0), (31.0, 50.0)], snout);
    }
    pen.oval((0.0, 54.0), (32.0, 29.0), skin);
    eyes(pen, (13.5, 46.0), 3.8);
    cheeks(pen, (22.0, 59.0));
    pen.oval((0.0, 60.0), (13.0, 9.5), snout);
    for side in pen.both_sides() {
        side.oval((4.8, 60.0), (2.1, 3.4), darker(snout, 0.55));
    }
    smile(pen, (7.0, 73.0), 5.0);
}

pub(super) fn cow(pen: Pen) {
    shoulders(pen, [hex(0xE9E3DC), LINEN]);
    pen.oval((-17.0, 96.0), (8.0, 9.0), COAL);
    for side in pen.both_sides() {
        side.blob(&[(9.0, 28.0), (17.0, 18.0), (22.0, 4.0), (28.0, 18.0), (20.0, 34.0)], GOLD);
        side.oval((29.0, 38.0), (12.0, 6.8), COAL);
        side.oval((30.0, 38.5), (7.0, 3.4), PINK);
    }
    pen.oval((0.0, 49.0), (24.5, 28.0), LINEN);
    pen.blob(&[(3.0, 24.0), (19.0, 27.0), (26.0, 46.0), (19.0, 56.0), (3.0, 50.0)], COAL);
    pen.oval((-13.0, 31.0), (5.0, 4.0), COAL);
    wide_eyes(pen, (11.5, 44.0), 5.6);
    pen.oval((0.0, 69.0), (26.0, 15.0), hex(0xF7B3BC));
    for side in pen.both_sides() {
        side.oval((10.0, 65.0), (3.0, 3.8), hex(0xB0586C));
    }
    smile(pen, (9.0, 74.5), 6.0);
}

pub(super) fn sheep(pen: Pen) {
    let (face, shade) = (hex(0x6B5B57), hex(0xE9E3DC));
    for puff in around((0.0, 108.0), 12, |_| 22.0) {
        pen.dot(puff, 11.0, shade);
    }
    pen.dot((0.0, 108.0), 22.0, shade);
    for puff in around((0.0, 49.0), 11, |_| 26.0) {
        pen.dot(puff, 11.0, LINEN);
    }
    pen.dot((0.0, 49.0), 26.0, LINEN);
    for side in pen.both_sides() {
        side.blob(&[(12.0, 40.0), (30.0, 41.0), (42.0, 56.0), (24.0, 55.0)], face);
        side.blob(&[(20.0, 45.0), (29.0, 45.0), (36.0, 53.0), (26.0, 51.5)], PINK);
    }
    pen.oval((0.0, 56.0), (19.0, 23.0), face);
    for puff in [(-11.0, 34.0), (0.0, 35.0), (11.0, 34.0)] {
        pen.dot(puff, 8.0, LINEN);
    }
    wide_eyes(pen, (8.5, 53.0), 5.0);
    muzzle(pen, 64.0, 3.6, PINK);
}

pub(super) fn bee(pen: Pen) {
    let yellow = hex(0xFFC928);
    for side in pen.both_sides() {
        side.blob(&[(8.0, 60.0), (30.0, 30.0), (48.0, 46.0), (36.0, 68.0)], hex(0xEAF7FF));
        side.blob(&[(10.0, 62.0), (42.0, 62.0), (34.0, 84.0)], hex(0xD3EBFA));
        side.curve([(6.0, 22.0), (8.0, 11.0), (16.0, 9.0)], 1.8, INK);
        side.dot((16.0, 9.0), 3.2, INK);
    }
    pen.polygon(&[(-3.5, 86.0), (3.5, 86.0), (0.0, 96.0)], INK);
    pen.oval((0.0, 67.0), (20.0, 22.0), yellow);
    for (half, y) in [(17.3, 64.0), (14.6, 76.0)] {
        pen.curve([(-half, y), (0.0, y + 6.0), (half, y)], 5.6, COAL);
    }
    pen.oval((0.0, 39.0), (22.0, 20.0), lighter(yellow, 0.2));
    eyes(pen, (9.0, 37.0), 3.8);
    cheeks(pen, (14.5, 45.0));
    smile(pen, (6.0, 46.0), 7.0);
}
