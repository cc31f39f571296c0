//! `flicker`: during a move, the rest of the board must not change and change back.

use crate::check::{CheckId, Verdict};
use crate::window::flicker::Flicker;
use crate::window::game::Game;
use crate::window::verdicts::Verdicts;

pub(crate) fn judge(verdicts: &mut Verdicts, game: &Game) {
    let Some(Flicker { moves, erased, finished }) = &game.flicker else {
        return verdicts.note_game(
            CheckId::Flicker,
            Verdict::Pass,
            "a move leaves the rest of the board as it is",
            game,
        );
    };
    let why = "a move erases the board and draws it again in plain view; repaint only the cell that changed, or use double buffering";
    if let Some(check) = verdicts.note(CheckId::Flicker, Verdict::Fail, why, moves, finished) {
        check.evidence.insert(0, erased.evidence("For a moment, during the last click"));
    }
}
