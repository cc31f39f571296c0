//! The animals of a home.

use super::features::*;
use crate::art::colors::{GOLD, INK, LINEN, RED, darker};
use crate::art::pen::{Pen, mirrored};
use crate::palette::hex;

pub(super) fn cat(pen: Pen) {
    let fur = hex(0x8C95A6);
    let stripe = darker(fur, 0.3);
    shoulders(pen, [darker(fur, 0.1), LINEN]);
    for side in pen.both_sides() {
        side.polygon(&[(6.0, 32.0), (29.0, 12.0), (31.0, 46.0)], fur);
        side.polygon(&[(14.0, 32.0), (26.0, 20.5), (27.0, 39.0)], PINK);
    }
    pen.oval((0.0, 53.0), (33.0, 27.0), fur);
    for (x, end) in [(-7.5, 35.0), (0.0, 38.0), (7.5, 35.0)] {
        pen.stroke(&[(x, 29.0), (x * 0.85, end)], 3.2, stripe);
    }
    pen.oval((0.0, 66.0), (14.0, 10.5), LINEN);
    for side in pen.both_sides() {
        side.oval((14.0, 50.0), (6.4, 6.0), hex(0xC5E86C));
    }
    eyes(pen, (13.6, 50.0), 4.2);
    muzzle(pen, 60.5, 3.4, PINK);
    whiskers(pen, (18.0, 64.0), LINEN);
}

pub(super) fn dog(pen: Pen) {
    let (fur, patch) = (hex(0xE3B071), hex(0x8A5530));
    shoulders(pen, [darker(fur, 0.08), CREAM]);
    pen.curve([(-19.0, 80.0), (0.0, 92.0), (19.0, 80.0)], 5.5, RED);
    pen.dot((0.0, 91.0), 4.0, GOLD);
    pen.oval((0.0, 49.0), (27.0, 30.0), fur);
    pen.oval((12.0, 43.0), (9.0, 10.0), darker(fur, 0.22));
    for side in pen.both_sides() {
        side.blob(&[(13.0, 18.0), (34.0, 20.0), (44.0, 58.0), (30.0, 72.0), (23.0, 44.0)], patch);
    }
    pen.oval((0.0, 64.0), (16.0, 13.0), CREAM);
    pen.oval((0.0, 71.5), (4.8, 6.8), hex(0xEE6F85));
    pen.both_sides().into_iter().for_each(|side| side.oval((4.0, 62.5), (5.6, 4.6), CREAM));
    eyes(pen, (11.5, 44.0), 4.0);
    muzzle(pen, 57.5, 5.6, INK);
}

pub(super) fn rabbit(pen: Pen) {
    shoulders(pen, [hex(0xE9E3DC), LINEN]);
    for side in pen.both_sides() {
        side.blob(&[(3.0, 50.0), (3.0, 14.0), (16.0, -3.0), (27.0, 16.0), (19.0, 50.0)], LINEN);
        side.blob(&[(9.0, 42.0), (9.0, 18.0), (15.5, 7.0), (21.0, 19.0), (15.0, 42.0)], PINK);
    }
    pen.blob(&mirrored(&[(14.0, 36.0), (28.0, 54.0), (31.0, 78.0), (10.0, 87.0)]), LINEN);
    eyes(pen, (11.5, 58.0), 3.8);
    cheeks(pen, (19.0, 68.0));
    let teeth = mirrored(&[(3.4, 73.0), (3.2, 79.0)]);
    pen.outline(&teeth, 1.0, INK);
    pen.line(&[(0.0, 70.0), (0.0, 79.0)], 0.8, INK);
    muzzle(pen, 65.5, 3.2, hex(0xEE7F98));
}

pub(super) fn mouse(pen: Pen) {
    let fur = hex(0xA9A39F);
    shoulders(pen, [darker(fur, 0.1), CREAM]);
    round_ears(pen, (23.5, 30.0), 17.0, [fur, PINK]);
    pen.blob(&mirrored(&[(14.0, 30.0), (30.0, 48.0), (24.0, 70.0), (0.0, 90.0)]), fur);
    eyes(pen, (10.0, 55.0), 3.8);
    cheeks(pen, (16.0, 64.0));
    whiskers(pen, (10.0, 72.0), INK);
    smile(pen, (5.0, 76.0), 5.0);
    pen.dot((0.0, 70.0), 4.2, hex(0xEE7F98));
}
