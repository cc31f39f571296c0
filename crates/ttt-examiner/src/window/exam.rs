//! Playing the games in order, and as few as the verdicts need.

use std::sync::Arc;

use super::checks::{end, flicker, illegal, marks, red, title};
use super::game::{Click, Deviation, Game};
use super::launch::{Context, MOMENT, Stop};
use super::opening::Opening;
use super::player::Player;
use super::scripts::{DRAW, TWO_LINES, WINS, X_WINS_WITH_A_SPARE_MARK};
use super::verdicts::Verdicts;
use crate::check::{CheckId, Findings, Verdict};

const START_SCREEN: &str =
    "the window opens on something else, and shows its grid only after a key or a click";
const LOCKED: &str = "the grid takes clicks only after the controls beside it have been used";

pub(super) struct Exam<'a> {
    pub(super) verdicts: Verdicts,
    player: Player<'a>,
    /// The verdict on `red` from a win that the program did not seem to notice.
    unnoticed: Option<Verdicts>,
}

impl<'a> Exam<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self { verdicts: Verdicts::default(), player: Player::new(context), unnoticed: None }
    }

    pub(super) fn run(&mut self) -> Result<Findings, Stop> {
        match self.player.launch()? {
            Opening::NoWindow { why, output } => return Ok(Findings::DoesNotRun { why, output }),
            Opening::NoGrid { title, picture, was_always_bare } => {
                let (result, why) = match was_always_bare {
                    true => (Verdict::Fail, "the window shows no grid"),
                    false => (
                        Verdict::Review,
                        "no grid of three rows and three columns could be made out",
                    ),
                };
                self.verdicts.note(CheckId::Grid, result, why, &[], &picture);
                title::judge(&mut self.verdicts, &title, &picture);
            }
            Opening::Board(open) => {
                let empty = Arc::clone(&open.reader.empty.picture);
                match &open.start_screen {
                    Some(first) => {
                        self.verdicts.note(CheckId::Grid, Verdict::Review, START_SCREEN, &[], first)
                    }
                    None => self.verdicts.note(
                        CheckId::Grid,
                        Verdict::Pass,
                        "the window shows a 3x3 grid",
                        &[],
                        &empty,
                    ),
                };
                title::judge(&mut self.verdicts, &open.launch.desktop().title(open.window), &empty);
                self.player.begin_with(open);
                self.play_games()?;
            }
        }
        Ok(self.verdicts.findings("an earlier check could not be read, so this one was not tried"))
    }

    fn play_games(&mut self) -> Result<(), Stop> {
        self.play_win(WINS[0], true)?;
        if self.can_go_on()
            && let Some(game) = self.play_legal(DRAW, true)?
        {
            flicker::judge(&mut self.verdicts, &game);
        }
        if self.can_go_on() {
            illegal::examine(&mut self.verdicts, &mut self.player)?;
        }
        for moves in &WINS[1..] {
            // Only a spare mark tells the winning marks from all the winner's marks.
            let has_spare_mark = moves.len() >= X_WINS_WITH_A_SPARE_MARK.len();
            if self.is_open(CheckId::End) || (has_spare_mark && self.is_open(CheckId::Red)) {
                self.play_win(moves, false)?;
            }
        }
        if self.is_open(CheckId::Red) && self.unnoticed.is_none() {
            self.play_win(TWO_LINES, false)?;
        }
        self.verdicts.is_complete = self.can_go_on();
        Ok(())
    }

    /// Everything else rests on marks that land and can be read.
    fn can_go_on(&self) -> bool {
        self.verdicts.result(CheckId::Marks).is_none_or(|result| result == Verdict::Pass)
    }

    /// Whether another game could change a verdict.
    fn is_open(&self, id: CheckId) -> bool {
        self.can_go_on() && !self.verdicts.has_failed(id)
    }

    fn play_win(&mut self, moves: &[usize], is_first: bool) -> Result<(), Stop> {
        let Some(mut game) = self.play_legal(moves, is_first)? else { return Ok(()) };
        flicker::judge(&mut self.verdicts, &game);
        game.look(MOMENT)?;
        let (mut colour, mut ending) = (Verdicts::default(), Verdicts::default());
        if !self.verdicts.has_failed(CheckId::Red) {
            red::examine(&mut colour, &mut game)?;
        }
        let has_no_red = red::is_absent(&game);
        end::examine(&mut ending, &mut game, is_first)?;
        // One line that is not seen as a win is the fault of `end` alone. A second, when no line
        // has turned red yet, shows that none will.
        if !(has_no_red && ending.has_failed(CheckId::End)) {
            self.verdicts.merge(colour);
        } else if let Some(first) = self.unnoticed.replace(colour)
            && self.verdicts.result(CheckId::Red).is_none()
        {
            self.verdicts.merge(first);
        }
        self.verdicts.merge(ending);
        Ok(())
    }

    /// Plays legal moves, and gives the game if they all landed.
    fn play_legal(
        &mut self,
        moves: &[usize],
        watch_flicker: bool,
    ) -> Result<Option<Game<'a>>, Stop> {
        let clicks: Vec<Click> = moves.iter().copied().map(Click::Cell).collect();
        let watch_flicker = watch_flicker && !self.verdicts.has_failed(CheckId::Flicker);
        let mut played = self.player.play(&clicks, watch_flicker)?;
        let is_first_click =
            played.game.clicks.len() == 1 && self.verdicts.result(CheckId::Marks).is_none();
        if is_first_click && played.deviation == Some(Deviation::Ignored) {
            let picture = Arc::clone(&played.game.before.picture);
            drop(played);
            match self.player.unlock()? {
                Some(true) => {
                    self.verdicts.note(CheckId::Grid, Verdict::Review, LOCKED, &[], &picture);
                }
                Some(false) => {
                    return Err(Stop::GaveUp(
                        "a click made no mark, but the controls beside the grid may have to be used first",
                    ));
                }
                None => {}
            }
            played = self.player.play(&clicks, watch_flicker)?;
        }
        marks::judge(&mut self.verdicts, &mut self.player, played)
    }
}
