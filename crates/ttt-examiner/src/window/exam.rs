//! Playing the games in order, and as few as the verdicts need.

use std::sync::Arc;

use ttt_core::tictactoe::Outcome;
use ttt_program::Error;

use super::checks::{again, end, flicker, illegal, marks, red, speech, title};
use super::controls;
use super::game::{Click, Deviation, Game};
use super::host::Stop;
use super::launch::{Context, MOMENT};
use super::listening::Scene;
use super::opening::Opening;
use super::player::{Played, Player};
use super::scripts::{
    DRAW, O_WINS, TWO_LINES, WIN_ON_A_FULL_BOARD, WINS, X_WINS_WITH_A_SPARE_MARK,
};
use super::verdicts::Verdicts;
use crate::check::{CheckId, Findings, Verdict};
use crate::computer::{self, Aim, BadAnswer, Line};
use crate::expected::{Expected, Opponent};
use crate::speech::{Said, is_wanted as wants_speech};
use crate::words::{self, has};

const START_SCREEN: &str =
    "the window opens on something else, and shows its grid only after a key or a click";
const LOCKED: &str = "the grid takes clicks only after the controls beside it have been used";
const MOST_ATTACKS: usize = 12;

pub(super) struct Exam<'a> {
    expected: &'a Expected,
    verdicts: Verdicts,
    player: Player<'a>,
    /// The verdict on `red` from a win that the program did not seem to notice.
    unnoticed: Option<Verdicts>,
    /// How each game has ended.
    outcomes: Vec<Outcome>,
    said: Vec<Said<Scene>>,
}

impl<'a> Exam<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self {
            expected: context.expected,
            verdicts: Verdicts::default(),
            player: Player::new(context),
            unnoticed: None,
            outcomes: Vec::new(),
            said: Vec::new(),
        }
    }

    pub(super) fn run(mut self) -> Result<Findings, Error> {
        match self.open_and_play() {
            Ok(findings) => Ok(findings),
            Err(Stop::GaveUp(why)) => Ok(self.verdicts.findings(self.expected, why)),
            Err(Stop::Broken(error)) => Err(error),
        }
    }

    fn open_and_play(&mut self) -> Result<Findings, Stop> {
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
                title::judge(&mut self.verdicts, &self.expected.title, &title, &picture);
            }
            Opening::Board(open) => {
                let empty = Arc::clone(&open.reader.last.picture);
                let (result, why, picture) = match &open.start_screen {
                    Some(first) if !self.expected.start_screen => {
                        (Verdict::Review, START_SCREEN, first)
                    }
                    _ => (Verdict::Pass, "the window shows a 3x3 grid", &empty),
                };
                self.verdicts.note(CheckId::Grid, result, why, &[], picture);
                let title = open.launch.instance.title(open.window);
                title::judge(&mut self.verdicts, &self.expected.title, &title, &empty);
                let is_page = open.launch.is_page();
                self.player.begin_with(open);
                if self
                    .expected
                    .checks
                    .iter()
                    .any(|id| ![CheckId::Grid, CheckId::Title].contains(id))
                {
                    self.play_games(is_page)?;
                }
            }
        }
        let unfinished = match self.verdicts.is_complete {
            true => "no game got far enough to show this",
            false => "an earlier check could not be read, so this one was not tried",
        };
        Ok(self.verdicts.findings(self.expected, unfinished))
    }

    fn play_games(&mut self, is_page: bool) -> Result<(), Stop> {
        let (win, draw) = match self.expected.has_computer() {
            true => {
                [Aim::Lose, Aim::Draw].map(|aim| Line::For { aim, opening: 0, second: 0 }).into()
            }
            false => (Line::Script(WINS[0]), Line::Script(DRAW)),
        };
        self.play(win)?;
        self.play(draw)?;
        if [CheckId::Illegal, CheckId::Messages, CheckId::Says]
            .into_iter()
            .any(|id| self.is_open(id))
        {
            self.said.extend(illegal::examine(&mut self.verdicts, &mut self.player)?);
        }
        if self.expected.has_computer() { self.play_computer() } else { self.play_lines() }?;
        if self.is_open(CheckId::Again) {
            again::examine(&mut self.verdicts, &mut self.player)?;
        }
        self.verdicts.is_complete = self.can_go_on();
        if self.can_go_on() {
            speech::judge(&mut self.verdicts, self.expected, &self.said, is_page);
        }
        Ok(())
    }

    fn play_lines(&mut self) -> Result<(), Stop> {
        for &moves in &WINS[1..] {
            // Only a spare mark tells the winning marks from all the winner's marks.
            let has_spare_mark = moves.len() >= X_WINS_WITH_A_SPARE_MARK.len();
            if self.is_open(CheckId::End)
                || has_spare_mark && self.is_open(CheckId::Red)
                || moves == O_WINS && wants_speech(self.expected)
            {
                self.play(Line::Script(moves))?;
            }
        }
        if self.is_open(CheckId::Red) && self.unnoticed.is_none() {
            self.play(Line::Script(TWO_LINES))?;
        }
        if self.is_open(CheckId::Result) {
            self.play(Line::Script(WIN_ON_A_FULL_BOARD))?;
        }
        Ok(())
    }

    /// Plays on until a win and a draw have been seen, and then tries to beat the computer.
    fn play_computer(&mut self) -> Result<(), Stop> {
        for (aim, is_draw) in [(Aim::Lose, false), (Aim::Draw, true)] {
            for line in Line::for_aim(aim).skip(1) {
                if !self.outcomes.iter().any(|&end| (end == Outcome::Draw) == is_draw) {
                    self.play(line)?;
                }
            }
        }
        let attacks = if self.expected.opponent == Opponent::Unbeatable { MOST_ATTACKS } else { 3 };
        for line in Line::attacks().take(attacks) {
            if !self.verdicts.has_failed(CheckId::Computer) {
                self.play(line)?;
            }
        }
        Ok(())
    }

    /// Everything else rests on marks that land and can be read.
    fn can_go_on(&self) -> bool {
        !self.verdicts.has_bad_answer
            && self.verdicts.result(CheckId::Marks).is_none_or(|result| result == Verdict::Pass)
    }

    /// Whether another game could change a verdict that counts.
    fn is_open(&self, id: CheckId) -> bool {
        self.can_go_on() && self.expected.wants(id) && !self.verdicts.has_failed(id)
    }

    /// Plays one game to its end, and judges that.
    fn play(&mut self, line: Line) -> Result<(), Stop> {
        if !self.can_go_on() {
            return Ok(());
        }
        let Some(mut game) = self.play_legal(line)? else { return Ok(()) };
        let Some(outcome) = game.truth.outcome() else { return Ok(()) };
        let is_first_win = self.outcomes.iter().all(|&end| end == Outcome::Draw);
        // Against a computer, another win must be played for if this one leaves no cell to click.
        let is_telling = outcome == Outcome::Draw || game.free_click().is_some();
        self.outcomes.extend(is_telling.then_some(outcome));
        flicker::judge(&mut self.verdicts, &game);
        if self.expected.opponent == Opponent::Unbeatable
            && Some(outcome) == game.person.map(Outcome::Win)
        {
            self.verdicts.note_game(CheckId::Computer, Verdict::Fail, computer::BEATEN, &game);
        }
        if outcome != Outcome::Draw {
            return self.judge_win(game, is_first_win);
        }
        if wants_speech(self.expected) {
            game.look(MOMENT)?;
            game.hear_ending()?;
            self.said.append(&mut game.listener.said);
        }
        Ok(())
    }

    fn judge_win(&mut self, mut game: Game, is_first: bool) -> Result<(), Stop> {
        game.look(MOMENT)?;
        let (mut colour, mut ending) = (Verdicts::default(), Verdicts::default());
        if self.is_open(CheckId::Red) {
            red::examine(&mut colour, &mut game)?;
        }
        let has_no_red = red::is_absent(&game);
        if wants_speech(self.expected) {
            game.hear_ending()?;
        }
        let is_silent = game.listener.news().is_empty();
        end::examine(&mut ending, &mut game, is_first && self.expected.wants(CheckId::End))?;
        let is_missed = ending.has_failed(CheckId::End) && self.expected.wants(CheckId::End);
        // One line that is not seen as a win is the fault of `end` alone. A second, when no line
        // has turned red yet, shows that none will.
        if !(has_no_red && is_missed) {
            self.verdicts.merge(colour);
        } else if let Some(first) = self.unnoticed.replace(colour)
            && self.verdicts.result(CheckId::Red).is_none()
        {
            self.verdicts.merge(first);
        }
        if !(is_silent && is_missed) || is_first {
            self.said.append(&mut game.listener.said);
        }
        self.verdicts.merge(ending);
        Ok(())
    }

    /// Plays legal moves, and gives the game if they all landed.
    fn play_legal(&mut self, line: Line) -> Result<Option<Game<'a>>, Stop> {
        let clicks = |game: &Game| line.next(&game.truth).map(Click::Cell);
        let watch_flicker = self.outcomes.len() < 2 && self.is_open(CheckId::Flicker);
        let mut played = self.player.follow(&clicks, watch_flicker)?;
        let is_first_click =
            played.game.clicks.len() == 1 && self.verdicts.result(CheckId::Marks).is_none();
        if is_first_click
            && let Some(Deviation::Ignored | Deviation::Answer(BadAnswer::Missing)) =
                played.deviation
        {
            self.use_controls(played)?;
            played = self.player.follow(&clicks, watch_flicker)?;
        }
        marks::judge(&mut self.verdicts, &mut self.player, played)
    }

    /// The controls beside a grid may start the game, or choose the computer.
    fn use_controls(&mut self, Played { game, deviation }: Played) -> Result<(), Stop> {
        let (launch, empty) = (&game.open.launch, game.before.clone());
        let ways = controls::ways_to_start(launch, &empty.picture, Some(empty.grid.bounds));
        let is_ignored = deviation == Some(Deviation::Ignored);
        // Where the controls can be read, one that only restarts is no cause for doubt.
        let may_matter = launch.document().is_none_or(|page| {
            let is_telling =
                |label: &str| has(label, words::COMPUTER) || !has(label, controls::AGAIN);
            page.has_canvas
                || page.has_choices
                || page.buttons.iter().any(|(_, label)| is_telling(label))
        });
        drop(game);
        if self.player.unlock(&ways)? {
            if is_ignored && !self.expected.start_screen {
                self.verdicts.note(CheckId::Grid, Verdict::Review, LOCKED, &[], &empty.picture);
            }
        } else if may_matter && !ways.is_empty() {
            return Err(Stop::GaveUp(match is_ignored {
                true => {
                    "a click made no mark, but the controls beside the grid may have to be used first"
                }
                false => {
                    "no computer answered, but the controls beside the grid may have to be used first"
                }
            }));
        }
        Ok(())
    }
}
