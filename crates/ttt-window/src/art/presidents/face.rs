//! The head and its features. The crown is at y = 21, the eyes at 45 and the chin near 70.

use egui::Color32;

use crate::art::colors::{GOLD, INK, LINEN, NAVY, RED, darker};
use crate::art::pen::{Pen, mirrored, rounded};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Slim,
    Long,
    Oval,
    Square,
    Round,
    Broad,
}

impl Face {
    /// The width of the head, where an oval one is 1.
    pub(super) fn width(self) -> f32 {
        match self {
            Self::Slim | Self::Long => 0.93,
            Self::Oval => 1.0,
            Self::Square => 1.03,
            Self::Round => 1.1,
            Self::Broad => 1.14,
        }
    }

    pub(super) fn paint(self, pen: Pen, skin: Color32) {
        let (jaw, chin) = match self {
            Self::Slim => ((15.0, 62.0), (5.0, 71.5)),
            Self::Long => ((16.0, 65.0), (7.0, 73.5)),
            Self::Oval => ((16.5, 62.0), (7.0, 71.0)),
            Self::Square => ((17.0, 64.5), (7.0, 72.0)),
            Self::Round => ((18.0, 63.0), (8.0, 71.0)),
            Self::Broad => ((18.0, 63.5), (7.5, 73.5)),
        };
        for side in pen.both_sides() {
            side.oval((18.0, 48.0), (3.2, 4.8), darker(skin, 0.1));
        }
        pen.blob(&mirrored(&[(9.0, 21.0), (17.5, 31.0), (18.0, 48.0), jaw, chin]), skin);
        for side in pen.both_sides() {
            side.oval((10.0, 52.5), (3.4, 2.3), skin.lerp_to_gamma(RED, 0.12));
        }
    }
}

pub(super) fn paint_neck(pen: Pen, skin: Color32) {
    pen.polygon(&mirrored(&[(9.5, 60.0), (9.5, 80.0)]), darker(skin, 0.18));
}

pub(super) fn paint_nose(pen: Pen, skin: Color32) {
    let nose = skin.lerp_to_gamma(RED, 0.1);
    pen.blob(&[(0.0, 43.0), (4.6, 55.0), (0.0, 56.0), (-4.6, 55.0)], darker(nose, 0.14));
}

/// The eyes, with their brows and any glasses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Eyes {
    Calm,
    /// Narrowed, under level brows.
    Keen,
    /// Under heavy, dark brows.
    Bushy,
    PinceNez,
    Glasses,
    Aviators,
}

impl Eyes {
    pub(super) fn paint(self, pen: Pen, hair: Color32) {
        for side in pen.both_sides() {
            side.oval((7.4, 45.5), (1.8, if self == Self::Keen { 1.5 } else { 2.1 }), INK);
            self.paint_brow(side, hair);
            self.paint_lens(side);
        }
    }

    fn paint_brow(self, pen: Pen, hair: Color32) {
        let color = darker(hair, 0.3);
        match self {
            Self::Calm => pen.curve([(4.0, 41.0), (8.0, 38.8), (12.0, 41.3)], 1.4, color),
            Self::Keen => pen.curve([(3.6, 42.0), (8.0, 40.6), (12.2, 41.6)], 1.6, color),
            Self::Bushy => {
                let brow = [(2.5, 42.5), (3.0, 39.0), (10.0, 37.8), (15.0, 42.6)];
                pen.blob(&brow, darker(hair, 0.6));
            }
            _ => pen.curve([(4.0, 39.2), (8.0, 37.0), (12.0, 39.2)], 1.3, color),
        }
    }

    /// One lens, and the half of the frame that holds it.
    fn paint_lens(self, pen: Pen) {
        match self {
            Self::Calm | Self::Keen | Self::Bushy => {}
            Self::PinceNez => {
                let frame = darker(GOLD, 0.5);
                pen.ring((7.2, 45.7), 4.7, 1.1, frame);
                pen.line(&[(0.0, 43.5), (2.8, 44.6)], 1.1, frame);
            }
            Self::Glasses => {
                let lens = [(2.2, 40.6), (14.2, 40.6), (13.6, 51.2), (2.6, 51.2)];
                pen.outline(&rounded(&lens), 1.3, INK);
                pen.line(&[(0.0, 44.5), (2.5, 44.8)], 1.2, INK);
                pen.line(&[(14.0, 44.8), (18.0, 43.8)], 1.2, INK);
            }
            Self::Aviators => {
                let lens = [(1.0, 41.5), (8.0, 41.0), (15.5, 41.5), (15.0, 53.0), (4.0, 52.0)];
                pen.line(&[(0.0, 42.6), (18.0, 43.2)], 1.0, darker(GOLD, 0.2));
                pen.blob(&lens, NAVY);
                pen.outline(&rounded(&lens), 0.8, GOLD);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Mouth {
    Firm,
    Smile,
    Grin,
}

impl Mouth {
    pub(super) fn paint(self, pen: Pen, skin: Color32) {
        let lips = darker(skin.lerp_to_gamma(RED, 0.3), 0.45);
        match self {
            Self::Firm => pen.curve([(-5.0, 60.6), (0.0, 61.8), (5.0, 60.6)], 1.3, lips),
            Self::Smile => pen.curve([(-6.2, 59.4), (0.0, 64.2), (6.2, 59.4)], 1.3, lips),
            Self::Grin => {
                let half = [(7.8, 58.4), (6.6, 61.5), (4.6, 63.5), (2.2, 64.5), (0.0, 64.7)];
                pen.polygon(&mirrored(&half), lips);
                pen.polygon(&mirrored(&[(6.6, 59.1), (5.2, 61.6), (2.4, 62.6)]), LINEN);
            }
        }
    }
}
