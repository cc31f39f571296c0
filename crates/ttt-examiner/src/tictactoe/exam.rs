//! The legal games that every program plays, and the means for a check to play more.

use std::cell::OnceCell;

use itertools::Itertools;
use ttt_runner::parallel;

use super::checks::Restart;
use super::game::Game;
use super::reader::Reader;
use super::record::{Departure, Plan, Record};
use super::scripts::{DRAWS, FIRST_WINS, FULL_WINS, LINES, TWO_LINES, WINS};
use super::speech::Ordinary;
use super::strategy::{Aim, KEEP_GOING, Line};
use crate::check::{Check, CheckId, Fault, Verdict};
use crate::driver::Stop;
use crate::expected::{After, Expected, Opponent};

/// Each hang costs seconds, so no more games are begun after so many have broken down.
const MOST_BREAKDOWNS: usize = 4;

pub(super) struct Exam<'a> {
    pub(super) reader: &'a dyn Reader,
    pub(super) expected: &'a Expected,
    pub(super) games: Vec<Record>,
    pub(super) ordinary: Ordinary,
    /// Several checks need another game, and it is looked for once.
    pub(super) restart: OnceCell<Restart>,
    /// The same goes for several games in a row, and for the games with each kind of bad input.
    pub(super) series: OnceCell<Option<Record>>,
    pub(super) refusals: [OnceCell<Vec<Record>>; 3],
}

impl<'a> Exam<'a> {
    pub(super) fn new(reader: &'a dyn Reader, expected: &'a Expected) -> Result<Self, Stop> {
        let (games, ordinary, restart, series, refusals) = Default::default();
        let mut exam = Self { reader, expected, games, ordinary, restart, series, refusals };
        if expected.checks.iter().all(|id| [CheckId::Grid, CheckId::Title].contains(id)) {
            return Ok(exam);
        }
        exam.add_games(exam.lines())?;
        // A computer's moves cannot be chosen, so some ends may take more games to come about.
        let full_win = expected.wants(CheckId::Wins).then_some(Aim::FullWin);
        for aim in [Aim::Lose, Aim::Draw].into_iter().chain(full_win) {
            let is_reached =
                |game: &Record| game.person.is_some_and(|it| aim.is_reached(&game.truth, it));
            if expected.has_computer()
                && exam.finished().count() > 0
                && !exam.finished().any(is_reached)
            {
                let line = |n: usize| Line::For { aim, opening: n % 9, second: 1 + n / 9 };
                exam.add_games((0..18).map(line).collect())?;
            }
        }
        exam.ordinary = Ordinary::of(&exam.games);
        exam.games.iter_mut().for_each(|game| exam.ordinary.note_news(game));
        exam.hear_late_words()?;
        exam.games = exam.games.iter().map(|game| exam.interpret(game.clone())).collect();
        Ok(exam)
    }

    /// A window may take a click after a win, and name the winner later. That click may change the
    /// words, so they are heard in a run without it, unless the first such run hears none either.
    fn hear_late_words(&mut self) -> Result<(), Stop> {
        let needs_words =
            [CheckId::Result, CheckId::Says].iter().any(|&id| self.expected.wants(id));
        let may_be_late = needs_words && !self.reader.is_a_console();
        for game in
            self.games.iter_mut().filter(|it| may_be_late && it.goes_on() && it.news.is_empty())
        {
            let mut again = Game::start(self.reader, self.expected, &game.plan)?;
            again.play_and_listen()?;
            if self.ordinary.news(&again.record.last_words).is_empty() {
                break;
            }
            game.last_words = again.record.last_words;
            self.ordinary.note_news(game);
        }
        Ok(())
    }

    /// Works out what a game's last words mean, by comparing them with those of the other games.
    ///
    /// The examiner may have guessed that the computer won with a move that never showed. That guess
    /// is wrong if the program said what it says when the player wins, and not when the computer does.
    fn interpret(&self, mut game: Record) -> Record {
        self.ordinary.note_news(&mut game);
        game.earlier = game.earlier.into_iter().map(|earlier| self.interpret(earlier)).collect();
        let seen = self.games.iter().filter(|it| it.winner().is_some() && !it.is_end_guessed);
        let (players, computers): (Vec<_>, Vec<_>) = seen.partition(|it| it.winner() == it.person);
        let is_like = |wins: &[&Record]| wins.iter().any(|win| win.words == game.words);
        if game.is_end_guessed && is_like(&players) && !computers.is_empty() && !is_like(&computers)
        {
            game.take_back_the_guess();
        }
        game
    }

    /// A window takes longer to start than a console program, so it plays fewer games.
    fn lines(&self) -> Vec<Line> {
        let (expected, is_a_console) = (self.expected, self.reader.is_a_console());
        if expected.has_computer() {
            let (each, attacks) = if is_a_console { (9, usize::MAX) } else { (3, 12) };
            let attacks = if expected.opponent == Opponent::Unbeatable { attacks } else { 0 };
            let aimed = [Aim::Lose, Aim::Draw, Aim::Win].map(|aim| Line::for_aim(aim).take(each));
            return aimed.into_iter().flatten().chain(Line::attacks().take(attacks)).collect();
        }
        let for_result = if expected.wants(CheckId::Result) { 2 } else { 0 };
        let (full, draws) = if is_a_console { (9, 2) } else { (for_result, 1) };
        let two_lines = expected.wants(CheckId::Red).then_some(&TWO_LINES);
        let judges_lines =
            [CheckId::Wins, CheckId::End, CheckId::Result].iter().any(|&id| expected.wants(id));
        let wins = if judges_lines { &WINS[..] } else { &WINS[..FIRST_WINS] };
        let scripts = wins.iter().chain(&DRAWS[..draws]).chain(&FULL_WINS[..full]).chain(two_lines);
        scripts.map(|moves| Line::Script(moves.to_vec())).collect()
    }

    fn add_games(&mut self, lines: Vec<Line>) -> Result<(), Stop> {
        let wants = |id| self.expected.wants(id);
        // A console's opening was learned with one seed, and only a computer's moves call for others.
        let varies = !self.reader.is_a_console() || self.expected.has_computer();
        let repeats_a_line = |line: &Line| matches!(line, Line::Script(moves) if WINS[LINES.len()..].contains(&&moves[..]));
        let plan = |(line, number): (Line, usize)| Plan {
            seed: if varies { number as u32 } else { 0 },
            watches_flicker: wants(CheckId::Flicker) && number < 2,
            watches_colours: wants(CheckId::Red) && !repeats_a_line(&line),
            lingers: number == 0 && self.expected.after == After::Stop,
            keeps_evidence: number == 0,
            ..Plan::new(line)
        };
        let plans = lines.into_iter().zip(self.games.len()..).map(plan).collect_vec();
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
        Ok(self.interpret(Game::start(self.reader, self.expected, plan)?.finish()?))
    }

    pub(super) fn play_all(&self, plans: &[Plan]) -> Result<Vec<Record>, Stop> {
        let (reader, expected) = (self.reader, self.expected);
        let play = |plan: &Plan| Game::start(reader, expected, plan)?.finish();
        let games = parallel::map(plans, reader.width(), play)?;
        Ok(games.into_iter().map(|game| self.interpret(game)).collect())
    }

    /// The games that were played to their end.
    pub(super) fn finished(&self) -> impl Iterator<Item = &Record> + Clone {
        self.games.iter().filter(|game| game.outcome().is_some())
    }

    /// A plan that keeps a game going for as long as the program is known to play on.
    pub(super) fn long_game(&self) -> Plan {
        let rank = |it: &&Record| (it.sound_moves().len(), it.is_a_draw() && it.moves[0] == 4);
        let longest = self.games.iter().rev().max_by_key(rank);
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

    /// Whether legal games against the computer depart as this one does, so that its fault is another check's.
    pub(super) fn has_seen_the_fault_of(&self, game: &Record) -> bool {
        game.person.is_some() && self.games.iter().any(|legal| legal.departure == game.departure)
    }

    /// The verdict on a check that no game got far enough for.
    pub(super) fn unreached(&self, id: CheckId) -> Check {
        if self.has_faults() {
            return Check::new(id, Verdict::Skipped, "no game got far enough to show this");
        }
        Check::new(id, Verdict::Review, "the grader could not play far enough to see this")
    }

    /// The verdict where no fault was found. It is a pass only if there is a game that shows it.
    pub(super) fn pass(&self, id: CheckId, why: impl Into<String>, game: Option<&Record>) -> Check {
        let Some(game) = game else { return self.unreached(id) };
        let shown = [game].into_iter().chain(&self.games).find_map(|game| game.evidence.last());
        shown.into_iter().fold(Check::new(id, Verdict::Pass, why), Check::showing)
    }

    /// A verdict against a game. It is played again for the evidence, and a fail stands only if it repeats.
    pub(super) fn blame(&self, id: CheckId, fault: Fault, game: &Record) -> Result<Check, Stop> {
        let (mut result, mut why) = fault;
        let again = self.play(&Plan { keeps_evidence: true, ..game.plan.clone() })?;
        let repeats = (&again.moves, &again.departure, &again.sequel)
            == (&game.moves, &game.departure, &game.sequel);
        if result == Verdict::Fail && !repeats {
            (result, why) = (Verdict::Review, why + ", but not when the game was played again");
        }
        let (moves, typed) = (game.moves.clone(), game.typed.clone());
        let Record { evidence, steps, .. } = again;
        Ok(Check { moves, typed, evidence, steps, ..Check::new(id, result, why) })
    }

    /// The gravest of the faults that a test finds in these games, from the shortest game that has it.
    pub(super) fn worst<'r>(
        &self,
        id: CheckId,
        games: impl IntoIterator<Item = &'r Record>,
        fault: impl Fn(&Record) -> Option<Fault>,
    ) -> Result<Option<Check>, Stop> {
        let faults = games.into_iter().filter_map(|game| Some((fault(game)?, game)));
        let worst = faults.min_by_key(|(fault, game)| (fault.0 != Verdict::Fail, game.moves.len()));
        worst.map(|(fault, game)| self.blame(id, fault, game)).transpose()
    }
}
