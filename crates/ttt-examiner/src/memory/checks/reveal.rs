//! `reveal`: pressing a card shows its face.

use super::pass;
use crate::check::Verdict::{Fail, Review};
use crate::check::{Check, CheckId, MemoryCheck, Verdict};
use crate::memory::faces::Faces;
use crate::memory::learning::FirstSight;

/// The verdict on a program none of whose cards would turn, if it has covered cards at all.
pub(super) fn of_dead_cards(sight: &FirstSight) -> Option<Check> {
    let (result, why) = match sight.has_a_form {
        true => (Review, "no press showed a face, but the form may need other answers"),
        false => (Fail, "pressing a card showed no face"),
    };
    sight.seem_covered.then(|| Check { moves: vec![0], ..finding(sight, result, why) })
}

pub(super) fn judge(sight: &FirstSight, faces: &Faces) -> Check {
    let sides = || faces.looks.iter().zip(&sight.backs);
    let is_slight = sides().all(|(face, back)| face.is_much_like(back));
    let has_new_names = sides().any(|(a, b)| (&a.text, &a.picture) != (&b.text, &b.picture));
    // Without their font, faces are all drawn as the same box, and only their texts tell them apart.
    let texts_tell = faces.looks.iter().any(|face| !face.text.is_ascii());
    if faces.are_drawn_alike && is_slight && !has_new_names {
        finding(sight, Fail, "pressing a card showed no face")
    } else if faces.groups.len() < 2 || faces.are_drawn_alike && !texts_tell {
        finding(
            sight,
            Review,
            "every card shows the same when it is pressed: its faces may be hidden or missing",
        )
    } else {
        pass(
            MemoryCheck::Reveal,
            format!("each of the {} cards showed its face", faces.looks.len()),
        )
    }
}

fn finding(sight: &FirstSight, result: Verdict, why: &str) -> Check {
    Check {
        evidence: sight.evidence.clone(),
        ..Check::new(CheckId::Memory(MemoryCheck::Reveal), result, why)
    }
}
