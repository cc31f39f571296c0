//! What is behind a drawing: a pattern, and for a portrait a medallion on it.

use egui::Color32;

use super::colors::{Palette, lighter};
use super::pen::{Pen, Point, around, mirrored, rounded};

/// The middle of the medallion, behind the eyes.
const CENTER: Point = (0.0, 48.0);

/// A pair of pattern and medallion, which tells a card from the others without colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Backdrop(pub(super) Pattern, pub(super) Medallion);

impl Backdrop {
    pub(super) fn paint(self, pen: Pen, palette: Palette) {
        let Self(pattern, medallion) = self;
        pattern.paint(pen, palette.field.lerp_to_gamma(palette.medallion, 0.36));
        let outline = medallion.outline();
        pen.fan(CENTER, &outline, palette.medallion);
        pen.outline(&outline, 1.6, lighter(palette.medallion, 0.7));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Pattern {
    Stars,
    Stripes,
    Waves,
    Dots,
    Chevrons,
    Checks,
    Rays,
    Rings,
    Slants,
}

impl Pattern {
    /// Patterns run past the portrait's square, to fill cards that are wider or taller.
    pub(super) fn paint(self, pen: Pen, color: Color32) {
        match self {
            Self::Stars => {
                for center in scattered() {
                    let star = around(center, 10, |i| if i % 2 == 0 { 7.5 } else { 3.0 });
                    pen.fan(center, &star, color);
                }
            }
            Self::Dots => scattered().into_iter().for_each(|center| pen.dot(center, 5.5, color)),
            Self::Stripes => {
                for x in steps(-60.0, 15.0, 9) {
                    pen.line(&[(x, -25.0), (x, 105.0)], 7.0, color);
                }
            }
            Self::Slants => {
                for x in steps(-120.0, 22.0, 12) {
                    pen.line(&[(x + 70.0, -30.0), (x - 70.0, 110.0)], 7.0, color);
                }
            }
            Self::Waves => {
                for y in steps(-14.0, 14.0, 9) {
                    let wave = steps(-72.0, 3.0, 49).map(|x| (x, y + 2.5 * (x / 4.0).cos()));
                    pen.line(&wave.collect::<Vec<_>>(), 4.0, color);
                }
            }
            Self::Chevrons => {
                for y in steps(-10.0, 22.0, 8) {
                    pen.line(&[(-75.0, y - 55.0), (0.0, y), (75.0, y - 55.0)], 8.0, color);
                }
            }
            Self::Checks => {
                // Translucent bands darken where they cross, like gingham.
                let color = color.gamma_multiply(0.65);
                for at in steps(-66.0, 22.0, 7) {
                    pen.line(&[(at, -25.0), (at, 105.0)], 11.0, color);
                    pen.line(&[(-70.0, at + 50.0), (70.0, at + 50.0)], 11.0, color);
                }
            }
            Self::Rays => {
                for ends in around(CENTER, 30, |_| 100.0).chunks(2) {
                    pen.polygon(&[CENTER, ends[0], ends[1]], color);
                }
            }
            Self::Rings => steps(33.0, 10.0, 6).for_each(|r| pen.ring(CENTER, r, 4.5, color)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Medallion {
    Disc,
    Shield,
    Diamond,
    Seal,
    Arch,
}

impl Medallion {
    fn outline(self) -> Vec<Point> {
        match self {
            Self::Disc => around(CENTER, 64, |_| 38.0),
            Self::Shield => mirrored(&[
                (0.0, 5.0),
                (16.0, 11.0),
                (34.0, 12.0),
                (34.0, 52.0),
                (31.0, 66.0),
                (22.0, 80.0),
                (0.0, 95.0),
            ]),
            Self::Diamond => around(CENTER, 4, |_| 46.0),
            Self::Seal => rounded(&around(CENTER, 32, |i| if i % 2 == 0 { 42.0 } else { 33.0 })),
            Self::Arch => {
                let top = around((0.0, 39.0), 48, |_| 32.0);
                mirrored(&[&top[..=12], &[(32.0, 105.0)]].concat())
            }
        }
    }
}

/// Places for stars and dots, only where the portrait does not hide them.
fn scattered() -> Vec<Point> {
    mirrored(&[
        (0.0, -9.0),
        (20.0, 2.0),
        (35.0, -10.0),
        (38.0, 11.0),
        (58.0, 6.0),
        (43.0, 30.0),
        (60.0, 52.0),
        (41.0, 69.0),
        (58.0, 88.0),
    ])
}

fn steps(first: f32, step: f32, count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |i| first + step * f32::from(i))
}
