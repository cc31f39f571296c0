//! Coats, collars and neckwear.

use egui::Color32;

use crate::art::colors::{GOLD, LINEN, SILVER, darker, lighter};
use crate::art::pen::{Pen, mirrored};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Clothes {
    /// A ruffle of lace.
    Jabot,
    /// A neckcloth wound round a standing collar.
    Cravat,
    BowTie,
    /// A broad tie with a pin.
    Ascot,
    Tie,
    Striped,
    Cape,
    /// A dress uniform with epaulettes.
    Uniform,
    /// A service uniform with shoulder straps.
    Army,
}

impl Clothes {
    pub(super) fn paint(self, pen: Pen, coat: Color32, trim: Color32) {
        let shoulders = [(10.0, 71.0), (35.0, 80.0), (41.0, 88.0), (44.0, 120.0)];
        pen.blob(&mirrored(&shoulders), coat);
        if self != Self::Uniform {
            lapels(pen, coat);
        }
        match self {
            Self::Jabot => jabot(pen, trim),
            Self::Cravat => cravat(pen, trim),
            Self::BowTie => bow_tie(pen, trim),
            Self::Ascot => {
                tie(pen, 1.6, trim);
                pen.dot((0.0, 87.0), 1.3, GOLD);
            }
            Self::Tie => tie(pen, 1.0, trim),
            Self::Striped => {
                tie(pen, 1.1, trim);
                for y in [85.0, 90.0, 95.0] {
                    pen.line(&[(-2.8, y + 1.3), (2.8, y - 1.3)], 1.4, LINEN);
                }
            }
            Self::Cape => cape(pen, trim),
            Self::Uniform => uniform(pen, trim),
            Self::Army => {
                tie(pen, 1.0, trim);
                for side in pen.both_sides() {
                    side.line(&[(21.0, 77.5), (34.0, 83.0)], 3.0, SILVER);
                    side.dot((13.5, 84.0), 1.8, GOLD);
                }
            }
        }
    }
}

/// The lapels, and the shirt between them.
fn lapels(pen: Pen, coat: Color32) {
    pen.polygon(&mirrored(&[(12.0, 71.0), (19.5, 82.0), (8.0, 106.0)]), lighter(coat, 0.13));
    pen.polygon(&mirrored(&[(11.0, 71.0), (9.0, 86.0), (0.0, 108.0)]), shirt());
}

/// A shirt is a little darker than collars and lace, so that they show against it.
fn shirt() -> Color32 {
    LINEN.lerp_to_gamma(SILVER, 0.75)
}

fn collar(pen: Pen) {
    for side in pen.both_sides() {
        side.polygon(&[(0.0, 76.0), (10.5, 69.0), (11.0, 74.0), (7.0, 83.0)], LINEN);
    }
}

fn tie(pen: Pen, width: f32, color: Color32) {
    let cloth = pen.stretched(width);
    cloth.polygon(&mirrored(&[(1.8, 80.0), (4.2, 101.0)]), color);
    cloth.polygon(&mirrored(&[(3.6, 75.5), (2.0, 82.0)]), darker(color, 0.15));
    collar(pen);
}

fn bow_tie(pen: Pen, color: Color32) {
    collar(pen);
    for side in pen.both_sides() {
        side.polygon(&[(0.0, 81.0), (9.0, 77.0), (9.0, 85.5)], color);
    }
    pen.dot((0.0, 81.0), 2.1, lighter(color, 0.15));
}

fn jabot(pen: Pen, color: Color32) {
    for (y, width) in [(94.0, 4.5), (88.5, 6.0), (83.0, 7.5)] {
        pen.oval((0.0, y + 1.0), (width, 4.2), darker(shirt(), 0.12));
        pen.oval((0.0, y), (width, 4.0), color);
    }
    pen.blob(&mirrored(&[(11.5, 64.0), (11.5, 77.0), (0.0, 81.0)]), color);
}

fn cravat(pen: Pen, color: Color32) {
    for side in pen.both_sides() {
        side.polygon(&[(0.0, 77.0), (17.5, 61.0), (12.0, 75.0)], LINEN);
        side.blob(&[(-2.0, 79.0), (7.0, 82.0), (8.0, 91.0), (1.0, 87.0)], color);
    }
    pen.blob(&mirrored(&[(12.5, 70.5), (11.5, 78.0), (0.0, 82.0)]), color);
    pen.dot((0.0, 81.0), 2.4, color.lerp_to_gamma(SILVER, 0.25));
}

fn cape(pen: Pen, color: Color32) {
    tie(pen, 1.0, darker(color, 0.5));
    for side in pen.both_sides() {
        side.polygon(
            &[(12.0, 68.0), (22.0, 69.0), (31.0, 84.0), (8.0, 91.0)],
            lighter(color, 0.12),
        );
        side.dot((11.0, 91.0), 2.2, GOLD);
    }
    pen.curve([(-11.0, 91.0), (0.0, 97.0), (11.0, 91.0)], 1.3, GOLD);
}

fn uniform(pen: Pen, braid: Color32) {
    pen.polygon(&mirrored(&[(12.0, 67.0), (12.0, 77.0), (0.0, 80.0)]), darker(braid, 0.15));
    for side in pen.both_sides() {
        side.polygon(&[(28.0, 81.0), (41.0, 84.0), (43.0, 93.0), (30.0, 90.0)], darker(braid, 0.2));
        side.blob(&[(20.0, 73.5), (43.0, 80.0), (42.0, 88.0), (20.0, 80.0)], braid);
        side.dot((7.0, 86.0), 1.8, braid);
        side.dot((7.0, 94.0), 1.8, braid);
    }
}
