//! `illegal`: a click on a marked cell or outside the grid changes nothing, not even the turn.
//!
//! Each illegal click is followed by a legal one, whose mark shows whose turn it was.

use std::mem;

use super::wording::describe;
use crate::check::{CheckId, Verdict};
use crate::computer::KEEP_GOING;
use crate::expected::Moment;
use crate::speech::Said;
use crate::window::game::Click::{Cell, Outside};
use crate::window::game::{Click, Deviation, Game};
use crate::window::host::Stop;
use crate::window::listening::Scene;
use crate::window::player::{Played, Player};
use crate::window::verdicts::Verdicts;

/// O clicks on X's mark, X on O's, and then O on its own.
const ON_MARKS: [Click; 7] = [Cell(0), Cell(0), Cell(1), Cell(1), Cell(2), Cell(1), Cell(4)];
/// A stray click is most likely to land in the middle row or the last, so those stay free.
const AFTER_OUTSIDE: [usize; 4] = [0, 1, 6, 8];

/// Also gives what was said to a click on a mark.
pub(crate) fn examine(
    verdicts: &mut Verdicts,
    player: &mut Player,
) -> Result<Vec<Said<Scene>>, Stop> {
    let has_computer = player.context.expected.has_computer();
    let mut played = match has_computer {
        true => player.follow(&on_marks_against_a_computer, false)?,
        false => player.play(&ON_MARKS)?,
    };
    let empty = &played.game.open.reader.empty;
    let points = empty.grid.outside(&empty.picture);
    let mut said = mem::take(&mut played.game.listener.said);
    said.retain(|said| said.moment == Moment::Taken);
    judge(verdicts, played);
    if !points.is_empty() && !verdicts.has_failed(CheckId::Illegal) {
        let click = |game: &Game| {
            let turn = game.clicks.len() / 2;
            let point = points.get(turn).filter(|_| game.truth.outcome().is_none())?;
            match game.clicks.len() % 2 {
                0 => {
                    // A line of text that comes with the first move may push the grid along.
                    let (now, first) =
                        (game.board().grid.bounds, game.open.reader.empty.grid.bounds);
                    Some(Outside((point.0 + now.x - first.x, point.1 + now.y - first.y)))
                }
                _ if has_computer => KEEP_GOING.next(&game.truth).map(Cell),
                _ => Some(Cell(AFTER_OUTSIDE[turn])),
            }
        };
        judge(verdicts, player.follow(&click, false)?);
    }
    Ok(said)
}

/// A move, a click on its mark and one on the computer's, and another move.
fn on_marks_against_a_computer(game: &Game) -> Option<Click> {
    match game.clicks.len() {
        0 | 3 => KEEP_GOING.next(&game.truth).map(Cell),
        clicks => game.moves().into_iter().nth_back(2_usize.checked_sub(clicks)?).map(Cell),
    }
}

fn judge(verdicts: &mut Verdicts, Played { mut game, deviation }: Played) {
    let fault = deviation.and_then(|deviation| fault(&mut game, deviation));
    let pass = (Verdict::Pass, "a click on a mark or outside the grid changes nothing".to_owned());
    let (result, why) = fault.unwrap_or(pass);
    verdicts.note_game(CheckId::Illegal, result, &why, &game);
}

fn fault(game: &mut Game, deviation: Deviation) -> Option<(Verdict, String)> {
    let what = describe(game, deviation);
    let (last, was_legal) = (*game.clicks.last()?, game.was_legal);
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
        _ if deviation.is_unread() => {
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
        Deviation::Closed if game.open.launch.instance.crash().is_some() => (Verdict::Fail, what),
        // What looked like background was a button, such as New Game or Quit.
        _ => return None,
    })
}
