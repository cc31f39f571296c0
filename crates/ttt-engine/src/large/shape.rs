//! What a mark in a free cell would make of one line through it.
//!
//! The names are gomoku's, and hold for any winning length: a four lacks one mark, a three lacks
//! two, and so on.

use std::sync::LazyLock;

/// The winning length whose shapes are looked up, not worked out.
pub(super) const GOMOKU: usize = 5;

/// From worst to best. A shape is open if one more mark can make the next one in two ways, and
/// wide if it has still more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

/// The cells of a line that are within reach of one cell, a bit each, with that cell in the middle.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// Those with the player's marks.
    pub(super) own: u64,
    /// Those and the free ones.
    pub(super) usable: u64,
}

impl Shape {
    pub(super) const ALL: [Self; 13] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree,
            Four, OpenFour, Five,
        ]
    };

    fn of(reach: Reach, win: usize) -> Self {
        let Some(fewest) = reach.gaps(win).map(u64::count_ones).min() else { return Self::Dead };
        // Two ways to win count as that only if they share all but one of their gaps.
        let (mut ways, mut most_ways, mut last) = (0, 0, u64::MAX);
        for gaps in reach.gaps(win).filter(|gaps| gaps.count_ones() == fewest) {
            if gaps != last {
                ways = if (gaps & last).count_ones() + 1 == fewest { ways + 1 } else { 1 };
            }
            (most_ways, last) = (most_ways.max(ways), gaps);
        }
        match (fewest, most_ways) {
            (0, _) => Self::Five,
            (1, 1) => Self::Four,
            (1, _) => Self::OpenFour,
            (2, 1) => Self::Three,
            (2, 2) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 1) => Self::Two,
            (3, 2) => Self::OpenTwo,
            (3, 3) => Self::WideTwo,
            (3, _) => Self::WidestTwo,
            // A longer line to win starts further from a two.
            _ if win > GOMOKU && fewest as usize + 1 < win => Self::OpenOne,
            (_, 3..) if win == GOMOKU => Self::OpenOne,
            _ => Self::One,
        }
    }
}

impl Reach {
    /// For each way to win through the middle, the cells that it lacks once that is marked.
    pub(super) fn gaps(self, win: usize) -> impl Iterator<Item = u64> {
        let middle = 1 << (win - 1);
        let ways = (0..win).map(move |start| ((1 << win) - 1) << start & !middle);
        ways.filter(move |way| way & !self.usable == 0).map(move |way| way & !self.own)
    }
}

/// The shapes for one winning length.
#[derive(Clone, Copy)]
pub(super) struct Shapes {
    win: usize,
    table: Option<&'static [Shape]>,
}

impl Shapes {
    pub(super) fn new(win: usize) -> Self {
        static FIVE: LazyLock<Vec<Shape>> = LazyLock::new(|| {
            let mut table = vec![Shape::Dead; 3usize.pow(8)];
            for usable in 0..512 {
                for own in (0..512).filter(|own| own & !usable == 0) {
                    table[index(Reach { own, usable })] = Shape::of(Reach { own, usable }, GOMOKU);
                }
            }
            table
        });
        Self { win, table: (win == GOMOKU).then(|| &FIVE[..]) }
    }

    #[inline]
    pub(super) fn of(self, reach: Reach) -> Shape {
        match self.table {
            Some(table) => table[index(reach)],
            None => Shape::of(reach, self.win),
        }
    }
}

/// The eight cells beside the middle as a number in base 3, so that the table stays in the cache.
#[inline]
fn index(reach: Reach) -> usize {
    const IN_BASE_3: [u16; 512] = {
        let (mut table, mut bits) = ([0; 512], 1);
        while bits < 512 {
            let lowest = (bits as u32).trailing_zeros();
            let digit = if lowest == 4 { 0 } else { 3u16.pow(lowest - (lowest > 4) as u32) };
            table[bits] = table[bits & (bits - 1)] + digit;
            bits += 1;
        }
        table
    };
    usize::from(IN_BASE_3[reach.own as usize % 512] + IN_BASE_3[reach.usable as usize % 512])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_is_what_a_gomoku_player_calls_it() {
        use Shape::*;
        for (line, shape) in [
            ("XXXX*....", Five),
            (".XXX*....", OpenFour),
            ("OXXX*....", Four),
            (".X.X*X.X.", OpenFour),
            ("..XX*.XX.", Four),
            ("..XX*....", WideThree),
            ("O.XX*....", OpenThree),
            (".XX.*....", OpenThree),
            ("O.XX*.O..", Three),
            ("X.X.*....", Three),
            ("...X*....", WidestTwo),
            (".OXX*XO..", Dead),
        ] {
            let bits = |of: &str| {
                line.chars().rev().fold(0, |bits, it| bits << 1 | u64::from(of.contains(it)))
            };
            assert_eq!(
                Shapes::new(5).of(Reach { own: bits("X"), usable: bits("X.*") }),
                shape,
                "{line}"
            );
        }
    }
}
