//! The animals of ponds and the sea.

use super::features::*;
use crate::art::colors::{INK, LINEN, darker, lighter};
use crate::art::pen::{Pen, around};
use crate::palette::hex;

pub(super) fn frog(pen: Pen) {
    let skin = hex(0x62BE4A);
    shoulders(pen, [darker(skin, 0.1), hex(0xE2F3B0)]);
    pen.both_sides().into_iter().for_each(|side| side.dot((17.0, 33.0), 13.0, skin));
    pen.oval((0.0, 58.0), (37.0, 24.0), skin);
    wide_eyes(pen, (17.0, 33.0), 9.0);
    cheeks(pen, (27.0, 58.0));
    pen.both_sides().into_iter().for_each(|side| side.dot((3.6, 50.0), 1.2, darker(skin, 0.6)));
    pen.curve([(-20.0, 59.0), (0.0, 79.0), (20.0, 59.0)], 2.2, INK);
}

pub(super) fn fish(pen: Pen) {
    let fin = hex(0xE2562B);
    pen.fan((-26.0, 54.0), &[(-16.0, 54.0), (-40.0, 35.0), (-34.0, 54.0), (-40.0, 73.0)], fin);
    pen.blob(&[(-16.0, 44.0), (-8.0, 18.0), (22.0, 34.0)], fin);
    pen.blob(&[(-8.0, 68.0), (-6.0, 88.0), (16.0, 72.0)], fin);
    pen.oval((7.0, 54.0), (30.0, 22.0), ORANGE);
    pen.curve([(7.0, 35.0), (0.0, 54.0), (7.0, 73.0)], 6.0, LINEN);
    pen.curve([(-10.0, 39.0), (-15.0, 54.0), (-10.0, 69.0)], 4.6, LINEN);
    pen.blob(&[(12.0, 58.0), (-6.0, 52.0), (-2.0, 70.0)], fin);
    pen.dot((22.0, 49.0), 6.0, LINEN);
    eye(pen, (23.0, 49.0), 3.8);
    pen.curve([(24.0, 61.0), (29.0, 64.0), (33.0, 60.0)], 1.6, INK);
    for (at, radius) in [((33.0, 29.0), 3.2), ((28.0, 18.0), 4.2), ((35.0, 8.0), 2.4)] {
        pen.ring(at, radius, 1.3, LINEN);
    }
}

pub(super) fn whale(pen: Pen) {
    let (skin, spray) = (hex(0x3F7FD0), hex(0xEAF7FF));
    pen.curve([(4.0, 68.0), (29.0, 70.0), (29.0, 44.0)], 11.0, skin);
    pen.blob(&[(30.0, 49.0), (14.0, 42.0), (15.0, 26.0), (31.0, 36.0)], skin);
    pen.blob(&[(28.0, 49.0), (43.0, 42.0), (42.0, 26.0), (27.0, 36.0)], skin);
    pen.blob(&[(-40.0, 38.0), (6.0, 36.0), (30.0, 74.0), (4.0, 86.0), (-40.0, 84.0)], skin);
    pen.blob(&[(-39.0, 69.0), (-8.0, 71.0), (14.0, 82.0), (-28.0, 87.0)], lighter(skin, 0.75));
    pen.blob(&[(-4.0, 66.0), (10.0, 66.0), (12.0, 86.0)], darker(skin, 0.2));
    eye(pen, (-15.0, 56.0), 3.5);
    pen.curve([(-36.0, 63.0), (-29.0, 68.0), (-21.0, 64.0)], 1.6, INK);
    for reach in [-11.0, 0.0, 11.0] {
        let end = (-14.0 + reach, 15.0 + f32::abs(reach) * 0.6);
        pen.curve([(-14.0, 35.0), (-14.0, 16.0), end], 3.2, spray);
    }
}

pub(super) fn crab(pen: Pen) {
    let shell = hex(0xE5533C);
    let limb = darker(shell, 0.14);
    for side in pen.both_sides() {
        for (y, reach) in [(64.0, 38.0), (69.0, 33.0), (73.0, 25.0)] {
            side.curve([(14.0, y), (reach, y - 3.0), (reach, y + 11.0)], 3.4, limb);
        }
        side.curve([(18.0, 58.0), (31.0, 54.0), (29.0, 40.0)], 4.6, limb);
        side.blob(&[(30.0, 47.0), (15.0, 36.0), (23.0, 16.0), (29.0, 33.0)], shell);
        side.blob(&[(27.0, 47.0), (44.0, 37.0), (35.0, 17.0), (29.0, 34.0)], shell);
        side.stroke(&[(7.0, 52.0), (8.0, 42.0)], 3.2, limb);
    }
    pen.oval((0.0, 63.0), (26.0, 17.0), shell);
    wide_eyes(pen, (8.0, 40.0), 6.2);
    pen.both_sides().into_iter().for_each(|side| side.oval((16.0, 63.0), (4.0, 2.8), PINK));
    smile(pen, (9.0, 62.0), 10.0);
}

pub(super) fn turtle(pen: Pen) {
    let (skin, shell) = (hex(0x9BD26B), hex(0x2F8560));
    pen.polygon(&[(-30.0, 60.0), (-42.0, 68.0), (-28.0, 68.0)], skin);
    for x in [-22.0, 7.0] {
        pen.stroke(&[(x, 66.0), (x, 75.0)], 11.0, skin);
    }
    pen.curve([(10.0, 62.0), (26.0, 62.0), (27.0, 48.0)], 11.0, skin);
    pen.dot((28.0, 44.0), 12.0, skin);
    let dome: Vec<_> =
        around((-8.0, 62.0), 40, |_| 28.0).into_iter().filter(|it| it.1 < 63.0).collect();
    pen.polygon(
        &dome.iter().map(|&(x, y)| (x, 62.0 + (y - 62.0) * 1.15)).collect::<Vec<_>>(),
        shell,
    );
    for plate in [(-8.0, 40.5), (-22.5, 52.0), (-8.0, 54.0), (6.5, 52.0)] {
        pen.polygon(&around(plate, 6, |_| 6.4), lighter(shell, 0.3));
    }
    pen.stroke(&[(-35.0, 64.0), (19.0, 64.0)], 6.0, hex(0xF3DE8A));
    eye(pen, (30.0, 41.0), 3.0);
    pen.curve([(28.0, 49.0), (33.0, 52.0), (37.0, 48.0)], 1.5, INK);
}
