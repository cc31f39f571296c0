//! The checks and the readers, against programs that are only simulated and so take no time.

mod at_a_console;
mod console;
#[cfg(target_os = "linux")]
mod in_a_window;
#[cfg(target_os = "linux")]
mod window;

use super::scripts::LINES;
use crate::check::{Check, CheckId, Findings, Verdict};
use crate::expected::{After, Expected, First, Opponent};
use crate::pattern::Pattern;

/// The words that change a simulated program from a correct one.
#[derive(Clone, Copy)]
struct Switches(&'static str);

impl Switches {
    fn has(self, switch: &str) -> bool {
        self.0.split(' ').any(|it| it == switch)
    }

    /// The cells of the line that a mark holds, as far as the program can tell.
    fn line(self, board: &[char; 9], mark: char) -> Option<[usize; 3]> {
        let known = LINES.iter().map(|it| it.0).take(if self.has("misses-a-line") && mark == 'O' {
            7
        } else {
            8
        });
        known
            .chain(self.has("false-line").then_some([5, 6, 7]))
            .find(|line| line.iter().all(|&cell| board[cell] == mark))
    }
}

/// An assignment with these checks, less `computer` and `says`, which need more.
fn expecting(checks: &[CheckId]) -> Expected {
    Expected {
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
        title: Pattern::try_from("Game".to_owned()).unwrap(),
        says: Vec::new(),
    }
}

fn checks(findings: Findings) -> Vec<Check> {
    let Findings::Checked { checks, .. } = findings else { panic!("{findings:?}") };
    checks
}

/// Asserts every verdict but the passes, as in `Wins Fail, Again Review`.
#[track_caller]
fn assert_unpassed(checks: &[Check], expected: &str, case: &str) {
    let unpassed = Vec::from_iter(checks.iter().filter(|check| check.result != Verdict::Pass));
    let told =
        Vec::from_iter(unpassed.iter().map(|check| format!("{:?} {:?}", check.id, check.result)));
    assert_eq!(
        told.join(", "),
        expected,
        "{case}: {:#?}",
        Vec::from_iter(unpassed.iter().map(|it| &it.why))
    );
}
