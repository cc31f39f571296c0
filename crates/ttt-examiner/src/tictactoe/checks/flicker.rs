//! `flicker`: during a move, the rest of the board must not change and change back.

use super::{Check, CheckId, Exam, Record, Stop, Verdict};

const ID: CheckId = CheckId::Flicker;
const WHY: &str = "a move erases the board and draws it again in plain view; repaint only the cell that changed, or use double buffering";

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let is_watched = |game: &&Record| game.plan.watches_flicker && game.sound_moves().len() > 1;
    let mut watched = exam.games.iter().filter(is_watched);
    let failure = |game: &Record| {
        let (played, frame) = game.flicker.as_ref()?;
        let check = Check::new(ID, Verdict::Fail, WHY).showing(frame);
        Some(Check { moves: game.moves[..*played].to_vec(), ..check })
    };
    let found = watched.clone().find_map(failure);
    Ok(found.unwrap_or(exam.pass(
        ID,
        "a move leaves the rest of the board as it is",
        watched.next(),
    )))
}
