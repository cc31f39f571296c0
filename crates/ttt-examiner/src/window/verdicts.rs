//! The worst that has been seen of each check.

use super::game::Game;
use super::sight::Picture;
use crate::check::{Check, CheckId, Evidence, Findings, Verdict};
use crate::expected::Expected;

#[derive(Default)]
pub(super) struct Verdicts {
    checks: Vec<Check>,
    /// Until every game has been played, a pass means only "so far".
    pub(super) is_complete: bool,
    /// Whether a computer has kept a game from being played to its end.
    pub(super) has_bad_answer: bool,
}

impl Verdicts {
    pub(super) fn result(&self, id: CheckId) -> Option<Verdict> {
        self.checks.iter().find(|check| check.id == id).map(|check| check.result)
    }

    pub(super) fn has_failed(&self, id: CheckId) -> bool {
        self.result(id) == Some(Verdict::Fail)
    }

    /// Keeps a verdict if it is worse than the one before, and then gives it to be added to.
    pub(super) fn note(
        &mut self,
        id: CheckId,
        result: Verdict,
        why: &str,
        moves: &[usize],
        picture: &Picture,
    ) -> Option<&mut Check> {
        if !self.is_worse(id, result) {
            return None;
        }
        let mut check = Check::new(id, result, why);
        check.evidence.push(picture.evidence(if moves.is_empty() {
            "At the start"
        } else {
            "After the last click"
        }));
        if result != Verdict::Pass {
            check.moves = moves.to_vec();
        }
        self.replace(check);
        self.checks.last_mut()
    }

    /// Takes over the verdicts of another, where they are worse.
    pub(super) fn merge(&mut self, other: Self) {
        for check in other.checks {
            if self.is_worse(check.id, check.result) {
                self.replace(check);
            }
        }
    }

    fn is_worse(&self, id: CheckId, result: Verdict) -> bool {
        let gravity = |result| {
            [Verdict::Pass, Verdict::Review, Verdict::Fail]
                .iter()
                .position(|&other| other == result)
        };
        gravity(result) > self.result(id).and_then(gravity)
    }

    fn replace(&mut self, check: Check) {
        self.checks.retain(|old| old.id != check.id);
        self.checks.push(check);
    }

    /// Notes a verdict on a game as it stands.
    pub(super) fn note_game(&mut self, id: CheckId, result: Verdict, why: &str, game: &Game) {
        // A board that never holds still may have been caught half drawn.
        let is_unsure = result == Verdict::Fail && !game.open.launch.is_still;
        let result = if is_unsure { Verdict::Review } else { result };
        let check = self.note(id, result, why, &game.moves(), &game.board().picture);
        if let Some(check) = check.filter(|_| result != Verdict::Pass) {
            check.evidence.insert(0, game.before.picture.evidence("Before"));
            let text = game.open.launch.instance.output();
            if !text.trim().is_empty() {
                check
                    .evidence
                    .push(Evidence::Text { caption: "What the program printed".to_owned(), text });
            }
        }
    }

    /// The checks that count, in order. `unfinished` says why one may have no verdict.
    pub(super) fn findings(&self, expected: &Expected, unfinished: &str) -> Findings {
        let finding = |id| {
            let is_first = matches!(id, CheckId::Grid | CheckId::Title);
            if !is_first && self.has_failed(CheckId::Grid) {
                return Check::new(id, Verdict::Skipped, "there is no grid to play on");
            }
            if !is_first && id != CheckId::Marks && self.has_failed(CheckId::Marks) {
                return Check::new(id, Verdict::Skipped, "this needs marks that work");
            }
            let is_settled =
                is_first || self.is_complete || id == CheckId::Marks && self.has_bad_answer;
            let is_final = |check: &&Check| is_settled || check.result != Verdict::Pass;
            let noted = self.checks.iter().find(|check| check.id == id).filter(is_final);
            if noted.is_none() && self.has_bad_answer && self.has_failed(CheckId::Computer) {
                return Check::new(
                    id,
                    Verdict::Skipped,
                    "this needs a computer that keeps the rules",
                );
            }
            noted.cloned().unwrap_or_else(|| Check::new(id, Verdict::Review, unfinished))
        };
        let checks = expected.select(CheckId::WINDOW.iter().copied().map(finding).collect());
        Findings::Checked { checks, withheld: Vec::new() }
    }
}
