//! What a mark in a free cell would do in all four directions together.

use std::sync::LazyLock;

use super::shape::Shape;
use super::threat::Threat;
use super::weights::{APPEAL, WORTH};

/// A cell's four shapes for one player, in four bits each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct FourShapes(u16);

/// What follows from a cell's four shapes.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub(super) threat: Threat,
    /// What the cell adds to the estimate if its player is to move, and if not.
    pub(super) worth: [i16; 2],
    /// How likely a good move it is for its player, and for the opponent.
    pub(super) appeal: [i16; 2],
}

impl FourShapes {
    pub(super) fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    pub(super) fn get(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }
}

/// Every outlook, worked out once.
#[derive(Clone, Copy)]
pub(super) struct Outlooks(&'static [Outlook]);

impl Outlooks {
    pub(super) fn new() -> Self {
        static ALL: LazyLock<Vec<Outlook>> = LazyLock::new(|| {
            let outlook = |bits: u16| {
                let shapes = [0, 4, 8, 12].map(|at| Shape::ALL.get(usize::from(bits >> at & 15)));
                Some(Outlook::of([*shapes[0]?, *shapes[1]?, *shapes[2]?, *shapes[3]?]))
            };
            (0..=u16::MAX).map(|bits| outlook(bits).unwrap_or_default()).collect()
        });
        Self(&ALL)
    }

    pub(super) fn of(self, shapes: FourShapes) -> Outlook {
        self.0[usize::from(shapes.0)]
    }
}

impl Outlook {
    fn of(mut shapes: [Shape; 4]) -> Self {
        use Shape::*;
        shapes.sort_by(|one, other| other.cmp(one));
        let threat = match (shapes[0], shapes[1]) {
            (Five, _) => Threat::Five,
            (OpenFour, _) | (Four, Four) => Threat::DoubleFour,
            (Four, OpenThree | WideThree) => Threat::FourThree,
            (Four, Dead | One | OpenOne | Two) => Threat::Four,
            (Four, _) => Threat::FourAndMore,
            (_, OpenThree | WideThree) => Threat::DoubleThree,
            (OpenThree | WideThree, _) => Threat::OpenThree,
            (Dead | One | OpenOne, _) => Threat::None,
            _ => Threat::Quiet,
        };
        let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
        let sum = |weights: [&[i16]; 12]| {
            let place = |which: usize| shapes[which].min(OpenFour) as usize;
            pairs.into_iter().map(|(better, worse)| weights[place(better)][place(worse)]).sum()
        };
        Self { threat, worth: WORTH.map(sum), appeal: APPEAL.map(sum) }
    }
}
