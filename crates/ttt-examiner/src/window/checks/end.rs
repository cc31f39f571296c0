//! `end`: after three in a row, clicks on the board change nothing.

use std::time::Duration;

use ttt_core::tictactoe::Outcome;

use crate::check::{CheckId, Verdict};
use crate::window::game::{Click, Deviation, Game};
use crate::window::launch::{MOMENT, Stop};
use crate::window::sight::Content;
use crate::window::verdicts::Verdicts;

/// Some programs show the result for three seconds, and then exit or start again.
const LINGER: Duration = Duration::from_millis(3500);

/// Clicks on in a game that has just been won.
pub(crate) fn examine(verdicts: &mut Verdicts, game: &mut Game, linger: bool) -> Result<(), Stop> {
    let Some(Outcome::Win(winner)) = game.truth.outcome() else { return Ok(()) };
    let winning_moves = game.moves();
    let free: Vec<usize> = game.truth.free_cells().map(|cell| cell.index()).collect();
    // A banner or a line may lie across some of the cells.
    let clear = free.iter().copied().rfind(|&cell| game.board().content(cell) == Content::Empty);
    let Some(cell) = clear.or(free.last().copied()) else { return Ok(()) };
    let before = game.board().content(cell);

    let is_unchanged =
        |game: &Game| game.disruption().is_none() && game.board().content(cell) == before;
    if matches!(game.disruption(), None | Some(Deviation::Replaced)) {
        game.click(Click::Cell(cell))?;
        if game.look(MOMENT)? && is_unchanged(game) {
            // A dialog that came late may have swallowed the click.
            game.click_again()?;
        }
    }
    // The program's own timer runs by the wall clock, so this one must too.
    while linger
        && game.last_move.elapsed() < LINGER
        && (is_unchanged(game) || game.disruption() == Some(Deviation::Replaced))
    {
        game.look(MOMENT)?;
    }

    let (result, why) = match (game.disruption(), game.board().content(cell)) {
        (Some(Deviation::Closed), _) => match game.open.launch.crash() {
            Some(crash) => (Verdict::Review, format!("the program {crash} after {winner} won")),
            None => (
                Verdict::Review,
                format!(
                    "the program exits after {winner} wins, so later clicks could not be tried"
                ),
            ),
        },
        (Some(Deviation::Cleared), _) => {
            (Verdict::Review, format!("the board resets for a new game after {winner} wins"))
        }
        (None, Content::Mark(_)) if before == Content::Empty => {
            (Verdict::Fail, format!("a click after {winner} won still made a mark"))
        }
        (None, now) if now != before && now != Content::Empty => (
            Verdict::Review,
            format!("a click after {winner} won drew something that could not be read"),
        ),
        _ => (Verdict::Pass, "each of the eight lines ends the game".to_owned()),
    };
    if result == Verdict::Review {
        // An exit or a reset may come before the extra click or after it, by mere timing.
        verdicts.note(CheckId::End, result, &why, &winning_moves, &game.board().picture);
    } else {
        verdicts.note_game(CheckId::End, result, &why, game);
    }
    Ok(())
}
