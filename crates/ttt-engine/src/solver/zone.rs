//! Relevance zones.
//!
//! A defence comes with a zone: free cells such that it still works if the attacker is given
//! every other free cell. An extra mark never hurts its owner, so the defence to one move also
//! answers every move outside its zone, and those need no search.

use super::position::{Position, Side};
use crate::set::Set;

/// Widens the zone of a defence that relies on a threat. The threat is only in time if the
/// attacker, given all the other cells, still lacks two marks in every line.
pub(super) fn keeping_tempo<const N: usize>(position: &Position<N>, mut zone: Set<N>) -> Set<N> {
    for (gaps, _) in position.lines(Side::Attacker) {
        let lacking = 2 - (gaps & zone).into_iter().take(2).count();
        zone |= (gaps - zone).into_iter().take(lacking).collect();
    }
    zone
}
