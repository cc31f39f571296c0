//! `again`: another game can be started, by a question, a button or by itself, and starts clean.

use std::collections::VecDeque;
use std::sync::Arc;

use super::wording::describe;
use crate::check::{CheckId, STARTS_CLEAN, Verdict};
use crate::computer::{Aim, KEEP_GOING, Line};
use crate::expected::First;
use crate::window::controls::{self, Step};
use crate::window::game::{Click, Deviation, Game};
use crate::window::host::Stop;
use crate::window::launch::{MOMENT, WHILE};
use crate::window::opening::{self, Opening};
use crate::window::player::{Played, Player};
use crate::window::scripts::{DRAW, WINS};
use crate::window::sight::{Board, Content, Reader};
use crate::window::verdicts::Verdicts;

/// How many moments a program may show the result for, before it starts again by itself.
const MOST_MOMENTS: usize = 36;

pub(crate) fn examine(verdicts: &mut Verdicts, player: &mut Player) -> Result<(), Stop> {
    let Some(mut game) = finished_game(player)? else { return Ok(()) };
    for _ in 0..MOST_MOMENTS {
        if matches!(game.disruption(), None | Some(Deviation::Replaced)) {
            game.look(MOMENT)?;
        }
    }
    let (moves, ending) = (game.moves(), game.board().clone());
    let (ways, is_all_seen) = controls::ways_to_play_again(&game.open.launch, &ending);
    let is_page = game.open.launch.is_page();
    let mut is_certain = is_all_seen && (is_page || !game.had_dialog);
    let has_exited = game.disruption() == Some(Deviation::Closed);
    let mut ways =
        VecDeque::from_iter([Vec::new()].into_iter().chain(ways).filter(|_| !has_exited));
    let mut game = Some(game);
    while let Some(way) = ways.pop_front() {
        let Some(finished) = game.take().map_or_else(|| settled_game(player), |it| Ok(Some(it)))?
        else {
            return Ok(());
        };
        let before = Arc::clone(&finished.board().picture);
        let was_covered = finished.is_covered();
        match try_way(finished, &way)? {
            Tried::Cleared(cleared) => return judge_second_game(verdicts, *cleared),
            Tried::Lost => is_certain = false,
            Tried::Same(left) if left.disruption() == Some(Deviation::Closed) => {}
            Tried::Same(left) if left.board().picture == before => game = Some(*left),
            // Closing the result may have uncovered the button.
            Tried::Same(left) if was_covered && !left.is_covered() && way.len() == 1 => {
                let (more, _) = controls::ways_to_play_again(&left.open.launch, left.board());
                more.into_iter().rev().for_each(|next| ways.push_front([&way[..], &next].concat()));
            }
            Tried::Same(_) => {}
        }
    }
    let (result, why) = match is_certain {
        true => (Verdict::Fail, "nothing starts another game after a win"),
        false => (Verdict::Review, "no way to start another game was found"),
    };
    verdicts.note(CheckId::Again, result, why, &moves, &ending.picture);
    Ok(())
}

fn finished_game<'a>(player: &mut Player<'a>) -> Result<Option<Game<'a>>, Stop> {
    let line = match player.context.expected.has_computer() {
        true => Line::For { aim: Aim::Lose, opening: 0, second: 0 },
        false => Line::Script(WINS[0]),
    };
    let Played { game, deviation } =
        player.follow(&|game| line.next(&game.truth).map(Click::Cell), false)?;
    Ok(deviation.is_none().then_some(game))
}

/// The same, once it has had time to show its buttons.
fn settled_game<'a>(player: &mut Player<'a>) -> Result<Option<Game<'a>>, Stop> {
    finished_game(player)?.map(|mut game| game.look(WHILE).map(|_| game)).transpose()
}

/// What has come of one way.
enum Tried<'a> {
    Cleared(Box<Game<'a>>),
    /// The finished game is still there, or the program has exited.
    Same(Box<Game<'a>>),
    /// It led somewhere from which no board could be reached.
    Lost,
}

fn try_way<'a>(mut game: Game<'a>, way: &[Step]) -> Result<Tried<'a>, Stop> {
    let before = Arc::clone(&game.board().picture);
    if !way.is_empty() {
        controls::perform(&mut game.open.launch, game.open.window, way)?;
        game.look(MOMENT)?;
        if game.board().picture != before {
            game.look(WHILE)?;
        }
    }
    let has_moved_on =
        !game.open.launch.windows().contains(&game.open.window) || game.board().picture != before;
    match game.disruption() {
        Some(Deviation::Cleared) if game.open.launch.windows().contains(&game.open.window) => {
            Ok(Tried::Cleared(game.into()))
        }
        // The new game may have a window of its own, or a start screen.
        Some(Deviation::Cleared | Deviation::Replaced) if has_moved_on && !game.is_covered() => {
            let Board { picture, grid, .. } = game.open.reader.empty.clone();
            let (old, mut reader) = (game.before.clone(), Reader::new(picture, grid));
            let Opening::Board(open) = opening::reach_board(game.open.launch, Some(&reader))?
            else {
                return Ok(Tried::Lost);
            };
            reader.read(Arc::clone(&open.reader.last.picture), Some(open.reader.last.grid));
            let is_gone = |cell| {
                old.content(cell) != Content::Empty && reader.last.content(cell) == Content::Empty
            };
            let is_cleared = (0..9).filter(|&cell| is_gone(cell)).count() > 2;
            Ok(if is_cleared {
                Tried::Cleared(Game::start(open, MOMENT, First::Either)?.into())
            } else {
                Tried::Lost
            })
        }
        _ => Ok(Tried::Same(game.into())),
    }
}

/// Plays all but the last move of a draw, which finds a count or a cell that was not set back.
fn judge_second_game(verdicts: &mut Verdicts, cleared: Game) -> Result<(), Stop> {
    let mut game = Game::start(cleared.open, MOMENT, First::Either)?;
    let is_left = |&cell: &usize| game.board().has_mark(cell);
    if (0..9).filter(is_left).count() > game.truth.moves().len() {
        let why = "the second game began with some of the first one's marks";
        verdicts.note_game(CheckId::Again, Verdict::Fail, why, &game);
        return Ok(());
    }
    let line = if game.person.is_some() { KEEP_GOING } else { Line::Script(&DRAW[..8]) };
    let (mut result, mut why) = (Verdict::Pass, STARTS_CLEAN.to_owned());
    while let Some(cell) = line.next(&game.truth) {
        if let Some(deviation) = game.play(Click::Cell(cell), false)? {
            let is_locked =
                game.clicks.len() == 1 && deviation == Deviation::Ignored && game.open.was_locked;
            result =
                if is_locked || deviation.is_unread() { Verdict::Review } else { Verdict::Fail };
            why = format!("in the second game {}", describe(&mut game, deviation));
            break;
        }
    }
    verdicts.note_game(CheckId::Again, result, &why, &game);
    Ok(())
}
