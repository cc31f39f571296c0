//! `marks`: X and O by turns, in the cell that was clicked. And `computer`: one legal answer each.

use ttt_core::tictactoe::Outcome;

use super::wording::describe;
use crate::check::{CheckId, Verdict};
use crate::computer;
use crate::window::game::{Click, Deviation, Game};
use crate::window::host::Stop;
use crate::window::player::{Played, Player};
use crate::window::sight::Content;
use crate::window::verdicts::Verdicts;

/// Judges a game of legal moves, and gives it back if they all landed.
pub(crate) fn judge<'a>(
    verdicts: &mut Verdicts,
    player: &mut Player<'a>,
    played: Played<'a>,
) -> Result<Option<Game<'a>>, Stop> {
    let Played { mut game, deviation } = played;
    let Some(deviation) = deviation.filter(|it| !matches!(it, Deviation::Answer(_))) else {
        verdicts.note_game(
            CheckId::Marks,
            Verdict::Pass,
            "X and O take turns in the cells that are clicked",
            &game,
        );
        let (result, why) = match deviation {
            Some(bad) => (Verdict::Fail, describe(&mut game, bad)),
            None => (Verdict::Pass, computer::ANSWERED.to_owned()),
        };
        verdicts.note_game(CheckId::Computer, result, &why, &game);
        verdicts.has_bad_answer |= deviation.is_some();
        return Ok(deviation.is_none().then_some(game));
    };
    let moves = game.moves();
    let what = describe(&mut game, deviation);
    let may_have_ended =
        moves.len() > 2 && !matches!(deviation, Deviation::Wrong { .. } | Deviation::Unreadable);
    if !may_have_ended {
        blame(verdicts, &game, deviation, &what);
        return Ok(None);
    }

    // Either the game ended too soon or this cell never works. The same player's first move tells.
    let mut early = Verdicts::default();
    let (result, why) = match game.truth.outcome() {
        Some(Outcome::Win(_)) => {
            (Verdict::Review, format!("the winning mark never appeared: {what}"))
        }
        Some(_) if game.board().picture != game.before.picture => {
            (Verdict::Review, format!("the ninth mark never appeared: {what}"))
        }
        _ => (Verdict::Fail, format!("the game stopped before anyone had won: {what}")),
    };
    early.note_game(CheckId::End, result, &why, &game);
    if game.person.is_some() {
        verdicts.merge(early);
        return Ok(None);
    }
    drop(game);
    let cell = moves[moves.len() - 1];
    let alone = [Click::Cell(moves[0]), Click::Cell(cell)];
    let Played { mut game, deviation } = player.play(&alone[moves.len() % 2..])?;
    match deviation {
        Some(deviation) => {
            let what = describe(&mut game, deviation);
            blame(verdicts, &game, deviation, &what);
        }
        None => verdicts.merge(early),
    }
    Ok(None)
}

fn blame(verdicts: &mut Verdicts, game: &Game, deviation: Deviation, what: &str) {
    // The other player's mark has come unasked, beside a first one that landed.
    if let (Deviation::Wrong { cell, seen: Some(seen) }, [first, ..]) =
        (deviation, &game.moves()[..])
        && game.person.is_none()
        && !game.moves().contains(&cell)
        && game.board().content(*first) == Content::Mark(seen.other())
        && game.moves().last().is_some_and(|&last| game.board().content(last) != Content::Empty)
    {
        return verdicts.note_game(CheckId::Marks, Verdict::Review, computer::UNWANTED, game);
    }
    let result = if deviation.is_unread() { Verdict::Review } else { Verdict::Fail };
    verdicts.note_game(CheckId::Marks, result, what, game);
}
