//! `illegal`: a click on a marked cell or outside the grid changes nothing, not even the turn.
//!
//! Each illegal click is followed by a legal one, whose mark shows whose turn it was.

use super::marks::describe;
use crate::check::{CheckId, Verdict};
use crate::window::game::Click::{Cell, Outside};
use crate::window::game::{Click, Deviation, Game};
use crate::window::launch::Stop;
use crate::window::player::{Played, Player};
use crate::window::verdicts::Verdicts;

/// O clicks on X's mark, X on O's, and then O on its own.
const ON_MARKS: [Click; 7] = [Cell(0), Cell(0), Cell(1), Cell(1), Cell(2), Cell(1), Cell(4)];

pub(crate) fn examine(verdicts: &mut Verdicts, player: &mut Player) -> Result<(), Stop> {
    let played = player.play(&ON_MARKS, false)?;
    let empty = &played.game.open.reader.empty;
    let points = empty.grid.outside(&empty.picture);
    judge(verdicts, played);
    if !points.is_empty() && !verdicts.has_failed(CheckId::Illegal) {
        // A stray click is most likely to land in the middle row or the last, so those stay free.
        let clicks = points
            .into_iter()
            .zip([0, 1, 6, 8])
            .flat_map(|(point, cell)| [Outside(point), Cell(cell)]);
        let played = player.play(&clicks.collect::<Vec<_>>(), false)?;
        judge(verdicts, played);
    }
    Ok(())
}

fn judge(verdicts: &mut Verdicts, Played { mut game, deviation }: Played) {
    let fault = deviation.and_then(|deviation| fault(&mut game, deviation));
    let pass = (Verdict::Pass, "a click on a mark or outside the grid changes nothing".to_owned());
    let (result, why) = fault.unwrap_or(pass);
    verdicts.note_game(CheckId::Illegal, result, &why, &game);
}

fn fault(game: &mut Game, deviation: Deviation) -> Option<(Verdict, String)> {
    let what = describe(game, deviation);
    let (&last, earlier) = game.clicks.split_last()?;
    let was_legal = matches!(last, Cell(_)) && !earlier.contains(&last);
    let was_outside = game.clicks.iter().any(|click| matches!(click, Outside(_)));
    let illegal = if was_outside { "a click outside the grid" } else { "a click on a marked cell" };
    Some(match deviation {
        Deviation::Wrong { cell, seen: Some(seen) } if was_legal && last == Cell(cell) => (
            Verdict::Fail,
            format!(
                "{illegal} passed the turn: the next mark was an {seen}, not an {}",
                seen.other()
            ),
        ),
        Deviation::Unreadable | Deviation::Replaced => {
            (Verdict::Review, format!("after {illegal} the board could not be read"))
        }
        _ if was_legal => (
            if was_outside { Verdict::Review } else { Verdict::Fail },
            format!("after {illegal}, {what}"),
        ),
        _ if !was_outside => {
            (Verdict::Fail, format!("{what}, although the cell was already marked"))
        }
        Deviation::Wrong { seen: Some(_), .. } => (Verdict::Fail, what),
        Deviation::Closed if game.open.launch.crash().is_some() => (Verdict::Fail, what),
        // What looked like background was a button, such as New Game or Quit.
        _ => return None,
    })
}
