//! Chance that does not depend on what was drawn before.

use ttt_core::Rng;

/// A generator for one moment of a game, so that undoing, saving or loading changes nothing.
pub(crate) fn moment_rng(seed: u64, moment: usize) -> Rng {
    Rng::new(Rng::new(seed).next_u64() ^ moment as u64)
}
