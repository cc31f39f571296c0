//! The value of a position, which the solver and the engine both prove.

use std::ops::Neg;

/// What the side to move gets when both sides play perfectly.
///
/// ```
/// use ttt_engine::Value;
///
/// assert!(Value::Loss < Value::Draw);
/// assert_eq!((-Value::Loss).name(), "win");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The opponent can force a win, or has won.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

impl Value {
    /// `loss`, `draw` or `win`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

/// The same result, as the opponent sees it.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
