//! Beards, side whiskers and moustaches.

use egui::Color32;

use crate::art::colors::darker;
use crate::art::pen::{Pen, Point, mirrored};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Whiskers {
    Shaven,
    Sideburns,
    /// Great mutton chops.
    Chops,
    /// Mutton chops joined by a moustache.
    Burnsides,
    Walrus,
    Handlebar,
    /// A beard with the upper lip shaved.
    Chin,
    Beard,
    /// A beard that reaches the chest.
    Bush,
}

impl Whiskers {
    /// The hair that lies under the mouth and beside it.
    pub(super) fn paint_beard(self, pen: Pen, color: Color32, skin: Color32) {
        let cheeks = |outline: &[Point]| {
            for side in pen.both_sides() {
                side.blob(outline, color);
            }
        };
        let beard = |length: f32| {
            cheeks(&[(16.5, 40.0), (19.5, 46.0), (19.0, 66.0), (6.0, 72.0), (13.5, 56.0)]);
            pen.blob(&mirrored(&[(18.5, 55.0), (17.5, length - 9.0), (6.0, length)]), color);
        };
        match self {
            Self::Shaven | Self::Walrus | Self::Handlebar => {}
            Self::Sideburns => cheeks(&[(16.0, 39.0), (20.0, 45.0), (19.0, 62.0), (11.0, 62.0)]),
            Self::Chops => cheeks(&[(16.0, 42.0), (26.0, 48.0), (25.0, 65.0), (9.5, 67.0)]),
            Self::Burnsides => cheeks(&[(17.0, 41.0), (21.0, 55.0), (21.0, 73.0), (7.5, 63.0)]),
            Self::Chin => {
                beard(79.0);
                pen.blob(&mirrored(&[(15.5, 42.0), (14.0, 58.0), (6.0, 66.5)]), skin);
            }
            Self::Beard | Self::Bush => {
                beard(if self == Self::Bush { 88.0 } else { 76.0 });
                pen.oval((0.0, 61.0), (6.5, 3.4), skin);
            }
        }
    }

    pub(super) fn paint_moustache(self, pen: Pen, color: Color32) {
        let color = darker(color, 0.1);
        for side in pen.both_sides() {
            match self {
                Self::Shaven | Self::Sideburns | Self::Chops | Self::Chin => {}
                Self::Walrus | Self::Burnsides | Self::Beard | Self::Bush => {
                    side.blob(&[(-1.5, 54.5), (7.5, 54.5), (12.5, 63.5), (-1.5, 59.0)], color);
                }
                Self::Handlebar => {
                    side.blob(&[(-1.5, 54.5), (5.0, 54.5), (14.0, 60.5), (-1.0, 60.0)], color);
                    side.curve([(6.0, 58.0), (14.0, 61.0), (15.0, 53.5)], 2.0, color);
                }
            }
        }
    }
}
