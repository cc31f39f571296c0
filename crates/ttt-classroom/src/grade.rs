//! What checks have earned.

use std::fmt;

use ttt_core::tictactoe::Tier;
use ttt_examiner::{Check, CheckId, Verdict};

use crate::assignment::Assignment;
use crate::checks::Described;

/// What flicker costs: a third of a letter.
const THIRD: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// This machine could not grade it.
    Ungraded,
    /// It has not earned the lowest letter.
    Incomplete,
    Letter {
        tier: Tier,
        a_third_off: bool,
    },
    Count {
        passed: usize,
        out_of: usize,
    },
}

impl Grade {
    /// Only checks that passed count. So a review can only raise a grade, or find flicker.
    pub(crate) fn of(assignment: Assignment, checks: &[Check]) -> Self {
        let passes = |check: &&Check| check.result == Verdict::Pass;
        if assignment == Assignment::Console {
            return Self::Count {
                passed: checks.iter().filter(passes).count(),
                out_of: checks.len(),
            };
        }
        let is_earned = |&tier: &Tier| {
            checks.iter().all(|check| check.id.tier() != Some(tier) || passes(&check))
        };
        let a_third_off = checks
            .iter()
            .any(|check| (check.id, check.result) == (CheckId::Flicker, Verdict::Fail));
        let tier = Tier::ALL.into_iter().take_while(is_earned).last();
        tier.map_or(Self::Incomplete, |tier| Self::Letter { tier, a_third_off })
    }

    pub(crate) fn percent(self) -> Option<f64> {
        Some(match self {
            Self::Ungraded => return None,
            Self::Incomplete => 0.0,
            Self::Count { passed, out_of } => 100.0 * passed as f64 / out_of as f64,
            Self::Letter { tier, a_third_off } => {
                let whole = match tier {
                    Tier::C => 75.0,
                    Tier::B => 85.0,
                    Tier::A => 95.0,
                    Tier::APlus => 100.0,
                };
                if a_third_off { whole - THIRD } else { whole }
            }
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Ungraded => write!(f, "ungraded"),
            Self::Incomplete => write!(f, "incomplete"),
            Self::Count { passed, out_of } => write!(f, "{passed}/{out_of}"),
            Self::Letter { tier, a_third_off: false } => write!(f, "{}", tier.grade()),
            Self::Letter { tier: Tier::APlus, .. } => write!(f, "{}", Tier::A.grade()),
            Self::Letter { tier, .. } => write!(f, "{}-", tier.grade()),
        }
    }
}

/// Points with at most two decimals, which print with no zeros after the point.
pub(crate) fn round(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
