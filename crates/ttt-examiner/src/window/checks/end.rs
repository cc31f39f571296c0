//! `end`: after three in a row, clicks on the board change nothing.

use std::time::Duration;

use ttt_core::tictactoe::Outcome;

use crate::check::{CheckId, Verdict};
use crate::computer;
use crate::expected::After;
use crate::window::game::{Click, Deviation, Game};
use crate::window::host::Stop;
use crate::window::launch::MOMENT;
use crate::window::sight::Content;
use crate::window::verdicts::Verdicts;

/// Some programs show the result for three seconds, and then exit or start again.
const LINGER: Duration = Duration::from_millis(3500);

/// Clicks on in a game that has just been won.
pub(crate) fn examine(verdicts: &mut Verdicts, game: &mut Game, linger: bool) -> Result<(), Stop> {
    let Some(Outcome::Win(winner)) = game.truth.outcome() else { return Ok(()) };
    let (winner, winning_moves) = (game.sign(winner), game.moves());
    let may_go_on = game.open.launch.context.expected.after == After::Again;
    let free: Vec<usize> = game.truth.free_cells().map(|cell| cell.index()).collect();
    let its_mark = Content::Mark(winner.other());
    let moves_on = game.person.is_some_and(|person| game.sign(person) == winner)
        && game.disruption().is_none();
    if moves_on && free.iter().any(|&cell| game.board().content(cell) == its_mark) {
        verdicts.note_game(CheckId::End, Verdict::Fail, computer::MOVED_ON, game);
        return Ok(());
    }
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
    // A native program's timer runs by the wall clock, and a page's only while it is waited for.
    let (is_page, mut waited) = (game.open.launch.is_page(), Duration::ZERO);
    while linger
        && !may_go_on
        && (if is_page { waited } else { game.last_move.elapsed() }) < LINGER
        && (is_unchanged(game) || game.disruption() == Some(Deviation::Replaced))
    {
        game.look(MOMENT)?;
        waited += MOMENT;
    }

    let passed = match game.person {
        Some(_) => "three in a row ends the game",
        None => "each of the eight lines ends the game",
    };
    let (result, why) = match (game.disruption(), game.board().content(cell)) {
        (Some(Deviation::Closed), _) => match game.open.launch.instance.crash() {
            Some(crash) => (Verdict::Review, format!("the program {crash} after {winner} won")),
            None if may_go_on => (Verdict::Pass, passed.to_owned()),
            None => (
                Verdict::Review,
                format!(
                    "the program exits after {winner} wins, so later clicks could not be tried"
                ),
            ),
        },
        (Some(Deviation::Cleared), _) if !may_go_on => {
            (Verdict::Review, format!("the board resets for a new game after {winner} wins"))
        }
        (None, Content::Mark(_)) if before == Content::Empty => {
            (Verdict::Fail, format!("a click after {winner} won still made a mark"))
        }
        (None, now) if now != before && now != Content::Empty => (
            Verdict::Review,
            format!("a click after {winner} won drew something that could not be read"),
        ),
        _ => (Verdict::Pass, passed.to_owned()),
    };
    if result == Verdict::Review {
        // An exit or a reset may come before the extra click or after it, by mere timing.
        verdicts.note(CheckId::End, result, &why, &winning_moves, &game.board().picture);
    } else {
        verdicts.note_game(CheckId::End, result, &why, game);
    }
    Ok(())
}
