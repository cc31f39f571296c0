//! The animals of the woods.

use super::features::*;
use crate::art::colors::{COAL, COCOA, INK, LINEN, darker, lighter};
use crate::art::pen::{Pen, mirrored};
use crate::palette::hex;

pub(super) fn bear(pen: Pen) {
    let fur = hex(0xA46B3F);
    let pale = lighter(fur, 0.6);
    shoulders(pen, [darker(fur, 0.1), lighter(fur, 0.3)]);
    round_ears(pen, (23.0, 27.0), 11.0, [fur, pale]);
    pen.oval((0.0, 53.0), (32.0, 29.0), fur);
    pen.oval((0.0, 63.5), (14.5, 12.0), pale);
    eyes(pen, (13.0, 47.0), 3.6);
    cheeks(pen, (22.0, 59.0));
    muzzle(pen, 58.5, 5.4, INK);
}

pub(super) fn panda(pen: Pen) {
    shoulders(pen, [COAL, LINEN]);
    round_ears(pen, (23.0, 28.0), 11.0, [COAL, COAL]);
    pen.oval((0.0, 54.0), (33.0, 28.0), LINEN);
    for side in pen.both_sides() {
        side.blob(&[(5.0, 42.0), (17.0, 39.0), (26.0, 56.0), (17.0, 63.0), (6.0, 54.0)], COAL);
    }
    wide_eyes(pen, (13.0, 50.0), 4.4);
    cheeks(pen, (22.0, 66.0));
    muzzle(pen, 63.0, 4.6, INK);
}

pub(super) fn fox(pen: Pen) {
    let fur = hex(0xEC6F2D);
    shoulders(pen, [darker(fur, 0.08), LINEN]);
    for side in pen.both_sides() {
        side.polygon(&[(5.0, 33.0), (28.0, 7.0), (32.0, 46.0)], fur);
        side.polygon(&[(14.0, 32.0), (25.5, 17.0), (27.5, 39.0)], COCOA);
    }
    let jaw = mirrored(&[(30.0, 44.0), (39.0, 59.0), (24.0, 73.0), (0.0, 83.0)]);
    pen.polygon(&jaw, LINEN);
    let brow = [
        (0.0, 27.0),
        (14.0, 29.0),
        (26.0, 36.0),
        (39.0, 59.0),
        (24.0, 56.5),
        (14.0, 60.0),
        (7.0, 67.0),
        (4.0, 75.0),
    ];
    pen.fan((0.0, 45.0), &mirrored(&brow), fur);
    eyes(pen, (13.5, 51.0), 3.6);
    cheeks(pen, (21.0, 64.0));
    pen.oval((0.0, 75.0), (5.2, 4.0), INK);
}
