//! `flicker`: during a move, the rest of the board must not change and change back.

use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;

const ID: CheckId = CheckId::Flicker;
const WHY: &str = "a move erases the board and draws it again in plain view; repaint only the cell that changed, or use double buffering";

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let watched = || {
        exam.games.iter().filter(|game| game.plan.watches_flicker && game.sound_moves().len() > 1)
    };
    Ok(match watched().find_map(|game| Some((game, game.flicker.clone()?))) {
        Some((game, (played, frame))) => Check {
            moves: game.moves[..played].to_vec(),
            evidence: vec![frame],
            ..Check::new(ID, Verdict::Fail, WHY)
        },
        None if watched().next().is_none() => exam.unreached(ID),
        None => exam.pass(ID, "a move leaves the rest of the board as it is", None),
    })
}
