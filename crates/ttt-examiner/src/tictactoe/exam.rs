//! The legal games that every program plays, and the means for a check to play more.

use std::cell::OnceCell;

use ttt_core::tictactoe::Outcome;
use ttt_runner::parallel;

use super::checks::Restart;
use super::game::Game;
use super::reader::Reader;
use super::record::{Departure, Plan, Record};
use super::scripts::{DRAWS, FULL_WINS, TWO_LINES, WINS};
use super::strategy::{Aim, KEEP_GOING, Line};
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::expected::{After, Expected, Opponent};

/// A window takes longer to start than a console program, so it plays fewer games against a computer.
const AIMED_GAMES_IN_A_WINDOW: usize = 3;
const ATTACKS_IN_A_WINDOW: usize = 12;
/// Each hang costs seconds, so no more games are begun after so many have broken down.
const MOST_BREAKDOWNS: usize = 4;

pub(super) struct Exam<'a> {
    pub(super) reader: &'a dyn Reader,
    pub(super) expected: &'a Expected,
    pub(super) games: Vec<Record>,
    /// Several checks need another game, and it is looked for once.
    pub(super) restart: OnceCell<Restart>,
    /// The same goes for the games with each kind of bad input.
    pub(super) refusals: [OnceCell<Vec<Record>>; 3],
}

impl<'a> Exam<'a> {
    pub(super) fn new(reader: &'a dyn Reader, expected: &'a Expected) -> Result<Self, Stop> {
        let mut exam = Self {
            reader,
            expected,
            games: Vec::new(),
            restart: OnceCell::new(),
            refusals: Default::default(),
        };
        if expected.checks.iter().all(|id| [CheckId::Grid, CheckId::Title].contains(id)) {
            return Ok(exam);
        }
        exam.add_games(exam.lines())?;
        for (aim, is_a_draw) in [(Aim::Lose, false), (Aim::Draw, true)] {
            let is_seen =
                |game: &Record| game.outcome().is_some_and(|it| (it == Outcome::Draw) == is_a_draw);
            let is_sound = exam.games.iter().any(|game| game.outcome().is_some());
            if expected.has_computer() && is_sound && !exam.games.iter().any(is_seen) {
                exam.add_games(
                    (0..18).map(|n| Line::For { aim, opening: n % 9, second: 1 + n / 9 }).collect(),
                )?;
            }
        }
        Ok(exam)
    }

    fn lines(&self) -> Vec<Line> {
        let (expected, is_a_console) = (self.expected, self.reader.is_a_console());
        if expected.has_computer() {
            let (each, attacks) = if is_a_console {
                (9, usize::MAX)
            } else {
                (AIMED_GAMES_IN_A_WINDOW, ATTACKS_IN_A_WINDOW)
            };
            let aimed = [Aim::Lose, Aim::Draw, Aim::Win]
                .into_iter()
                .flat_map(|aim| Line::for_aim(aim).take(each));
            let attacks = Line::attacks().take(if expected.opponent == Opponent::Unbeatable {
                attacks
            } else {
                0
            });
            return aimed.chain(attacks).collect();
        }
        let (full, draws) =
            if is_a_console { (9, 2) } else { (expected.wants(CheckId::Result).into(), 1) };
        let scripts = WINS.iter().chain(&DRAWS[..draws]).chain(&FULL_WINS[..full]);
        scripts
            .chain(expected.wants(CheckId::Red).then_some(&TWO_LINES))
            .map(|moves| Line::Script(moves.to_vec()))
            .collect()
    }

    fn add_games(&mut self, lines: Vec<Line>) -> Result<(), Stop> {
        let wants = |id| self.expected.wants(id);
        let plan = |(line, number): (Line, usize)| Plan {
            // A console's opening questions may depend on chance, and were learned with one seed.
            seed: if self.reader.is_a_console() { 0 } else { number as u32 },
            watches_flicker: wants(CheckId::Flicker) && number < 2,
            watches_colours: wants(CheckId::Red) && !(8..WINS.len()).contains(&number),
            lingers: number == 0 && self.expected.after == After::Stop,
            keeps_evidence: number == 0,
            ..Plan::new(line)
        };
        let plans = Vec::from_iter(lines.into_iter().zip(self.games.len()..).map(plan));
        let (first, others) = plans.split_at(plans.len().min(MOST_BREAKDOWNS * 2));
        let mut games = self.play_all(first)?;
        let is_broken = |game: &&Record| {
            matches!(game.departure, Some(Departure::Broke(_)))
                || game.departure.is_some() && game.played() <= 2
        };
        if games.iter().filter(is_broken).count() <= MOST_BREAKDOWNS {
            games.extend(self.play_all(others)?);
        }
        self.games.extend(games);
        Ok(())
    }

    pub(super) fn play(&self, plan: &Plan) -> Result<Record, Stop> {
        Game::start(self.reader, self.expected, plan)?.finish()
    }

    pub(super) fn play_all(&self, plans: &[Plan]) -> Result<Vec<Record>, Stop> {
        let (reader, expected) = (self.reader, self.expected);
        parallel::map(plans, reader.width(), |plan| Game::start(reader, expected, plan)?.finish())
    }

    /// A plan that keeps a game going for as long as the program is known to play on.
    pub(super) fn long_game(&self) -> Plan {
        let longest =
            self.games.iter().rev().max_by_key(|game| {
                (game.sound_moves().len(), game.is_a_draw() && game.moves[0] == 4)
            });
        let moves = longest.map(Record::sound_moves).unwrap_or_default();
        match self.expected.has_computer() {
            true => Plan { turns: moves.len().div_ceil(2).min(4), ..Plan::new(KEEP_GOING) },
            false => Plan { turns: moves.len(), ..Plan::new(Line::Script(moves)) },
        }
    }

    /// Whether some game has shown a fault, which may be why others never got far enough.
    pub(super) fn has_faults(&self) -> bool {
        self.games.iter().any(|game| game.goes_on() || game.has_departed())
    }

    /// The verdict on a check that no game got far enough for.
    pub(super) fn unreached(&self, id: CheckId) -> Check {
        match self.has_faults() {
            true => Check::new(id, Verdict::Skipped, "no game got far enough to show this"),
            false => {
                Check::new(id, Verdict::Review, "the grader could not play far enough to see this")
            }
        }
    }

    pub(super) fn pass(&self, id: CheckId, why: impl Into<String>, game: Option<&Record>) -> Check {
        let shown = game.into_iter().chain(&self.games).find(|game| !game.evidence.is_empty());
        let evidence = shown.and_then(|game| game.evidence.last()).into_iter().cloned().collect();
        Check { evidence, ..Check::new(id, Verdict::Pass, why) }
    }

    /// A verdict against a game. It is played again for the evidence, and a fail stands only if it repeats.
    pub(super) fn find(
        &self,
        id: CheckId,
        result: Verdict,
        why: impl Into<String>,
        game: &Record,
    ) -> Result<Check, Stop> {
        let again = self.play(&Plan { keeps_evidence: true, ..game.plan.clone() })?;
        let repeats = (&again.moves, &again.departure, &again.sequel)
            == (&game.moves, &game.departure, &game.sequel);
        let (result, why) = match repeats || result != Verdict::Fail {
            true => (result, why.into()),
            false => {
                (Verdict::Review, format!("{}, but not when the game was played again", why.into()))
            }
        };
        Ok(Check {
            id,
            result,
            why,
            moves: game.moves.clone(),
            typed: game.typed.clone(),
            evidence: again.evidence,
        })
    }

    /// The gravest of the faults that a test finds in these games, from the shortest game that has it.
    pub(super) fn worst<'r>(
        &self,
        id: CheckId,
        games: impl IntoIterator<Item = &'r Record>,
        fault: impl Fn(&Record) -> Option<(Verdict, String)>,
    ) -> Result<Option<Check>, Stop> {
        let faults = games.into_iter().filter_map(|game| Some((fault(game)?, game)));
        let worst =
            faults.min_by_key(|((result, _), game)| (*result != Verdict::Fail, game.moves.len()));
        worst.map(|((result, why), game)| self.find(id, result, why, game)).transpose()
    }
}
