//! The animals of hot lands.

use super::features::*;
use crate::art::colors::{COAL, COCOA, INK, LINEN, darker, lighter};
use crate::art::pen::{Pen, around, mirrored};
use crate::palette::hex;

pub(super) fn lion(pen: Pen) {
    let (fur, mane) = (hex(0xF7C35B), hex(0xC4632A));
    shoulders(pen, [darker(fur, 0.08), CREAM]);
    for lock in around((0.0, 50.0), 13, |_| 30.0) {
        pen.dot(lock, 10.5, mane);
    }
    pen.dot((0.0, 50.0), 31.0, mane);
    round_ears(pen, (18.5, 30.5), 7.5, [fur, darker(fur, 0.25)]);
    pen.oval((0.0, 52.0), (25.0, 24.0), fur);
    pen.oval((0.0, 63.5), (13.0, 10.0), CREAM);
    eyes(pen, (10.5, 47.0), 3.6);
    cheeks(pen, (17.5, 57.0));
    muzzle(pen, 58.0, 4.6, COCOA);
}

pub(super) fn tiger(pen: Pen) {
    shoulders(pen, [darker(ORANGE, 0.08), CREAM]);
    round_ears(pen, (23.0, 28.0), 10.0, [ORANGE, CREAM]);
    pen.oval((0.0, 53.0), (33.0, 28.0), ORANGE);
    pen.polygon(&mirrored(&[(3.4, 25.2), (0.0, 41.0)]), COAL);
    for side in pen.both_sides() {
        side.polygon(&[(7.0, 25.8), (12.5, 27.2), (8.0, 37.0)], COAL);
        side.polygon(&[(31.6, 45.0), (33.0, 51.0), (22.0, 50.0)], COAL);
        side.polygon(&[(32.8, 56.0), (31.0, 62.5), (21.0, 58.0)], COAL);
        side.polygon(&[(21.5, 85.0), (24.0, 91.0), (15.0, 90.0)], COAL);
        side.oval((7.0, 66.5), (11.0, 9.5), CREAM);
    }
    wide_eyes(pen, (13.0, 48.0), 5.8);
    muzzle(pen, 60.0, 4.4, hex(0xC9506A));
}

pub(super) fn monkey(pen: Pen) {
    let (fur, skin) = (hex(0x8A5A38), hex(0xF6D0A4));
    shoulders(pen, [darker(fur, 0.1), skin]);
    round_ears(pen, (30.0, 51.0), 10.5, [fur, skin]);
    pen.dot((0.0, 50.0), 29.0, fur);
    for (x, bend) in [(-3.0, -8.0), (0.0, 1.0), (3.0, 9.0)] {
        pen.curve([(x, 24.0), (x, 17.0), (bend, 14.0)], 2.6, fur);
    }
    pen.both_sides().into_iter().for_each(|side| side.oval((9.5, 46.0), (12.0, 13.0), skin));
    pen.oval((0.0, 62.0), (20.0, 14.0), skin);
    eyes(pen, (9.5, 46.0), 3.8);
    pen.both_sides().into_iter().for_each(|side| side.dot((2.6, 56.0), 1.3, COCOA));
    pen.blob(&[(-14.0, 61.5), (0.0, 62.5), (14.0, 61.5), (7.0, 73.0), (-7.0, 73.0)], hex(0x7A2B32));
    pen.oval((0.0, 70.0), (4.8, 2.6), PINK);
}

pub(super) fn elephant(pen: Pen) {
    let skin = hex(0x97A9C0);
    let shade = darker(skin, 0.12);
    shoulders(pen, [darker(skin, 0.26); 2]);
    for side in pen.both_sides() {
        side.blob(&[(8.0, 26.0), (36.0, 12.0), (46.0, 44.0), (34.0, 76.0), (12.0, 60.0)], shade);
        side.blob(&[(16.0, 32.0), (34.0, 22.0), (40.0, 44.0), (32.0, 66.0), (18.0, 56.0)], PINK);
        side.blob(&[(7.0, 60.0), (16.0, 58.0), (18.0, 72.0), (22.0, 82.0), (11.0, 75.0)], LINEN);
    }
    pen.oval((0.0, 45.0), (23.0, 24.0), skin);
    pen.curve([(0.0, 58.0), (-3.0, 84.0), (7.0, 86.0)], 13.0, skin);
    pen.curve([(7.0, 87.5), (17.0, 89.0), (19.0, 81.0)], 9.5, skin);
    for y in [60.0, 66.0, 72.0] {
        pen.curve([(-4.0, y), (-0.5, y + 2.0), (3.0, y)], 1.0, darker(skin, 0.3));
    }
    eyes(pen, (10.5, 43.0), 3.5);
    cheeks(pen, (15.0, 52.0));
}

pub(super) fn giraffe(pen: Pen) {
    let (fur, spot) = (hex(0xF9CD5E), hex(0xB9692C));
    pen.polygon(&mirrored(&[(10.0, 60.0), (15.0, 125.0)]), darker(fur, 0.06));
    for (at, radius) in
        [((-5.0, 80.0), 4.4), ((6.0, 87.0), 4.6), ((-5.0, 96.0), 5.0), ((6.0, 105.0), 5.0)]
    {
        pen.dot(at, radius, spot);
    }
    for side in pen.both_sides() {
        side.stroke(&[(7.0, 26.0), (9.5, 10.0)], 4.2, fur);
        side.dot((9.5, 9.5), 4.0, spot);
        side.blob(&[(12.0, 34.0), (24.0, 20.0), (42.0, 22.0), (28.0, 38.0)], fur);
        side.blob(&[(19.0, 32.0), (26.0, 25.0), (35.0, 25.0), (27.0, 33.5)], PINK);
    }
    pen.oval((0.0, 43.0), (20.0, 23.0), fur);
    pen.oval((0.0, 61.0), (18.0, 12.5), lighter(spot, 0.55));
    for (at, radius) in [((0.0, 27.0), 3.6), ((-8.5, 29.5), 2.2), ((8.0, 30.0), 2.4)] {
        pen.dot(at, radius, spot);
    }
    eyes(pen, (10.0, 41.0), 3.7);
    pen.both_sides().into_iter().for_each(|side| side.oval((6.0, 57.0), (1.8, 2.3), INK));
    smile(pen, (8.0, 64.0), 6.5);
}
