//! What the tests of every game need.

use crate::check::{Check, CheckId, Findings, Verdict};
use crate::expected::{After, Expected, First, Game, Opponent};
use crate::pattern::Pattern;

/// An assignment with these checks, less `computer` and `says`, which need more.
pub(crate) fn expecting(checks: &[CheckId]) -> Expected {
    Expected {
        game: Game::TicTacToe,
        checks: checks
            .iter()
            .copied()
            .filter(|id| ![CheckId::Computer, CheckId::Says].contains(id))
            .collect(),
        opponent: Opponent::Person,
        first: First::Either,
        typed_move: None,
        answers: Vec::new(),
        start_screen: true,
        after: After::Again,
        title: Pattern::try_from("Game".to_owned()).expect("a plain word is a pattern"),
        says: Vec::new(),
    }
}

pub(crate) fn checks(findings: Findings) -> Vec<Check> {
    let Findings::Checked { checks, .. } = findings else { panic!("{findings:?}") };
    checks
}

/// Asserts every verdict but the passes, as in `Wins Fail, Again Review`.
#[track_caller]
pub(crate) fn assert_unpassed(checks: &[Check], expected: &str, case: &str) {
    let unpassed = Vec::from_iter(checks.iter().filter(|check| check.result != Verdict::Pass));
    let name = |id| match id {
        CheckId::Memory(id) => format!("{id:?}"),
        CheckId::Catch(id) => format!("{id:?}"),
        id => format!("{id:?}"),
    };
    let told = Vec::from_iter(
        unpassed.iter().map(|check| format!("{} {:?}", name(check.id), check.result)),
    );
    assert_eq!(
        told.join(", "),
        expected,
        "{case}: {:#?}",
        Vec::from_iter(unpassed.iter().map(|it| &it.why))
    );
}
