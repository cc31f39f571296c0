//! How the search shares out its depth. The numbers were tuned by matches: see `docs/engine.md`.

use super::threat::Threat;

/// The depth that an ordinary move uses up.
pub(super) const PLY: i32 = 16;

/// A lead that the opponent is unlikely to undo within a depth.
pub(super) fn safe_lead(depth: i32) -> i32 {
    118 * depth / PLY
}

/// A gap that the mover is unlikely to close within it.
pub(super) fn hopeless_gap(depth: i32) -> i32 {
    190 + 185 * depth * depth / (PLY * PLY)
}

pub(super) fn cost_of_pass(depth: i32) -> i32 {
    PLY + depth / 4
}

/// How many moves of a quiet position are tried.
pub(super) fn width(depth: i32, is_principal: bool) -> i32 {
    (3 + 2 * depth / PLY) * (1 + i32::from(is_principal))
}

/// The depth that a move uses up. Threats and defences cost less, so forcing lines go deeper.
pub(super) fn cost(threat: Threat, is_defence: bool) -> i32 {
    match threat {
        _ if threat >= Threat::Four => 15,
        _ if is_defence => 6,
        Threat::OpenThree | Threat::DoubleThree => 11,
        _ => PLY,
    }
}

/// How much less deep a move is searched at first, after so many others.
pub(super) fn reduction(depth: i32, earlier_moves: i32, threat: Threat, is_defence: bool) -> i32 {
    let log = |number: i32| (number * number).max(1).ilog2() as i32;
    let late = 2 * log(depth / PLY + 1) * log(earlier_moves);
    // A four that builds nothing only puts off the defence.
    if is_defence && threat == Threat::Four { late + 18 } else { late }
}
