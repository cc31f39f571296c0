//! Hair styles. Each is a few convex locks, because epaint fills no other kind of polygon.

mod styles;

use egui::Color32;

use crate::art::colors::{GREY, INK, WINE, darker, lighter};
use crate::art::pen::{Pen, Point, mirrored};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Hair {
    /// Powdered, and rolled over the ears.
    Wig,
    /// A bald crown between two clouds.
    Tufts,
    Bald,
    Receding,
    /// Parted, and long enough to cover the ears.
    Bob,
    /// Brushed back, down to the collar.
    Flowing,
    /// A widow's peak.
    Peak,
    /// Tall and wild.
    Mane,
    /// Back from a high forehead.
    Swept,
    /// Short, and brushed forward.
    Fringe,
    Tousled,
    /// One tuft, standing up.
    Quiff,
    TopHat,
    /// On one side.
    Parted,
    /// Parted in the middle.
    Center,
    /// Flat and neat.
    Slicked,
    /// Thick, and low on the brow.
    Thatch,
    Pompadour,
    Crop,
    /// Combed across, and out over the brow.
    Swoop,
}

/// A piece of a style.
enum Piece {
    /// The right half of the hair behind the head.
    Back(&'static [Point]),
    /// Hair behind each ear, on a head that has none on top.
    Sides(&'static [Point]),
    Lock(&'static [Point]),
    /// A lock and its mirror image.
    Locks(&'static [Point]),
    /// A line that shows which way the hair is combed.
    Strand([Point; 3]),
    /// A strand and its mirror image.
    Strands([Point; 3]),
}

impl Hair {
    pub(super) fn paint_back(self, pen: Pen, color: Color32) {
        let color = darker(color, 0.08);
        let sides = pen.both_sides();
        for piece in self.pieces() {
            match piece {
                Piece::Back(half) => pen.blob(&mirrored(half), color),
                Piece::Sides(outline) => sides.iter().for_each(|side| side.blob(outline, color)),
                _ => {}
            }
        }
    }

    pub(super) fn paint_front(self, pen: Pen, color: Color32) {
        let strand =
            if color.intensity() < 0.6 { lighter(color, 0.2) } else { darker(color, 0.17) };
        let sides = pen.both_sides();
        for piece in self.pieces() {
            match *piece {
                Piece::Back(_) | Piece::Sides(_) => {}
                Piece::Lock(outline) => pen.blob(outline, color),
                Piece::Locks(outline) => sides.iter().for_each(|side| side.blob(outline, color)),
                Piece::Strand(path) => pen.curve(path, 0.9, strand),
                Piece::Strands(path) => sides.iter().for_each(|side| side.curve(path, 0.9, strand)),
            }
        }
        if self == Self::TopHat {
            top_hat(pen);
        }
    }
}

fn top_hat(pen: Pen) {
    pen.polygon(&mirrored(&[(18.5, 3.0), (17.0, 31.0)]), INK);
    pen.line(&[(-12.5, 6.0), (-11.8, 22.0)], 2.5, INK.lerp_to_gamma(GREY, 0.25));
    pen.line(&[(-17.3, 26.0), (17.3, 26.0)], 4.5, WINE);
    pen.oval((0.0, 31.0), (28.0, 3.4), INK);
}
