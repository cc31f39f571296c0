//! One game against a fresh process, kept beside the same game in the core.

use std::{array, io};

use ttt_core::Cell;
use ttt_core::tictactoe::{Mark, Outcome, TicTacToe};

use super::board::Board;
use super::dialect::Dialect;
use super::launcher::Launcher;
use super::script;
use super::terminal::{Reply, State, Terminal};
use crate::check::{Check, CheckId, Verdict};
use crate::computer::{self, BadAnswer};
use crate::expected::{Expected, Moment};
use crate::speech::{Names, Said};
use crate::words;

/// A program that the grader has learned to play.
pub(super) struct Learned<'a> {
    pub(super) launcher: Launcher<'a>,
    pub(super) dialect: Dialect,
}

pub(super) struct Game<'a> {
    pub(super) dialect: &'a Dialect,
    /// What the program's game should be.
    pub(super) truth: TicTacToe,
    /// The reply to the last line typed.
    pub(super) reply: Reply,
    /// All that was shown since this was last cleared.
    pub(super) heard: Vec<String>,
    /// What was wrong with the computer's answer to the last move.
    pub(super) bad_answer: Option<BadAnswer>,
    /// The grader's side, against a computer.
    pub(super) person: Option<Mark>,
    expected: &'a Expected,
    terminal: Terminal,
    /// Which of the program's marks opened, since some programs toss a coin.
    opener: usize,
}

impl<'a> Game<'a> {
    pub(super) fn new(learned: &'a Learned) -> io::Result<Self> {
        let dialect = &learned.dialect;
        let (terminal, reply) = learned.launcher.start(&dialect.answers)?;
        let mut game = Self {
            dialect,
            truth: TicTacToe::default(),
            heard: reply.lines.clone(),
            reply,
            bad_answer: None,
            person: None,
            expected: learned.launcher.expected,
            terminal,
            opener: 0,
        };
        game.begin();
        Ok(game)
    }

    /// Takes the last reply for the start of a game, which a computer may have opened.
    pub(super) fn begin(&mut self) {
        self.truth = TicTacToe::default();
        if !self.expected.has_computer() {
            return;
        }
        if let Some(board) = self.boards().pop().filter(|board| marks(board) == 1) {
            self.opener = board.iter().flatten().sum();
            computer::follow(
                &mut self.truth,
                (0..9).find(|&cell| board[cell].is_some()).map(Cell::new),
            );
        }
        self.person = Some(self.truth.turn());
    }

    /// Types a line, unless the program is past reading.
    pub(super) fn enter(&mut self, line: &str) {
        if self.reply.state == State::Reading {
            let reply = self.terminal.enter(line);
            self.reply = self.dialect.habits.skip_pauses(&mut self.terminal, reply);
            self.heard.extend(self.reply.lines.iter().cloned());
        }
    }

    /// Makes a legal move, typing its lines from this one on.
    pub(super) fn play(&mut self, cell: usize, first_line: usize) {
        computer::follow(&mut self.truth, Some(Cell::new(cell)));
        for line in self.dialect.lines(cell).iter().skip(first_line) {
            self.enter(line);
            if self.truth.moves().len() == 1 {
                self.opener = self.boards().iter().rev().find_map(|board| board[cell]).unwrap_or(0);
            }
            // After a refusal, a program may ask again for only the part that was wrong.
            let has_landed = |board: Board| self.person.is_some() && board[cell].is_some();
            if self.shows_the_game() || self.shown().is_some_and(has_landed) {
                break;
            }
        }
        if self.person.is_some() && self.truth.outcome().is_none() {
            self.take_answer(cell);
        }
    }

    /// Follows the computer's answer to a move in this cell.
    fn take_answer(&mut self, cell: usize) {
        let (its_mark, mut boards) =
            (Some(self.index_of(self.truth.turn())), self.boards().into_iter());
        // A new game may follow the computer's win at once.
        let board = boards.rfind(|it| it[cell].is_some() && marks(it) >= self.truth.moves().len());
        let answer =
            board.map(|board| computer::answer(&self.truth, |cell| board[cell] == its_mark));
        let has_ended = self.announces_the_end() || self.reply.state != State::Reading;
        self.bad_answer = None;
        match answer {
            Some(Ok(cell)) => computer::follow(&mut self.truth, Some(cell)),
            // The last board is often left out.
            Some(Err(BadAnswer::Missing)) | None if has_ended => {
                let ending = computer::ending_move(&self.truth);
                computer::follow(&mut self.truth, ending);
            }
            other => self.bad_answer = other.and_then(Result::err),
        }
    }

    /// The program's own sign for the mark that opened.
    pub(super) fn opening_mark(&self) -> &str {
        &self.dialect.layout.marks[self.opener]
    }

    /// What has been heard, as what is said at a moment.
    pub(super) fn said(&self, moment: Moment) -> Said<Check> {
        let (habits, is_end) = (&self.dialect.habits, matches!(moment, Moment::Win | Moment::Draw));
        // "X wins!" has the gist of a score, such as "X wins: 0".
        let is_result = |line| {
            is_end && words::is_result(line) && !habits.instructions.iter().any(|it| it == line)
        };
        let news = self.heard.iter().filter(|line| habits.is_new(line) || is_result(line.as_str()));
        let evidence = self.check(CheckId::Says, Verdict::Review, "");
        Said::new(moment, self.heard.clone(), news.cloned().collect(), evidence)
    }

    /// What is said of a game that is over. `prompts` has what asked for each move.
    pub(super) fn said_at_the_end(&self, prompts: &[String]) -> Said<Check> {
        let Some(Outcome::Win(winner)) = self.truth.outcome() else {
            return self.said(Moment::Draw);
        };
        let marks = [Mark::X, Mark::O].map(|mark| &*self.dialect.layout.marks[self.index_of(mark)]);
        let players =
            Names::of_winner_and_loser(winner, marks, prompts, self.person, &self.expected.answers);
        Said { players, ..self.said(Moment::Win) }
    }

    /// The board as it should be.
    pub(super) fn expected(&self) -> Board {
        array::from_fn(|cell| self.truth.mark(Cell::new(cell)).map(|mark| self.index_of(mark)))
    }

    /// Which of the program's marks a mark of the core stands for.
    pub(super) fn index_of(&self, mark: Mark) -> usize {
        if mark == Mark::X { self.opener } else { 1 - self.opener }
    }

    pub(super) fn shows_the_game(&self) -> bool {
        self.boards().contains(&self.expected())
    }

    /// The last board in the reply that holds a mark. One without may be only a key.
    pub(super) fn shown(&self) -> Option<Board> {
        self.boards().into_iter().rfind(|board| marks(board) > 0)
    }

    /// Whether the reply ends as it does when a move is due.
    pub(super) fn asks_for_a_move(&self) -> bool {
        self.dialect.habits.asks_for(0, &self.reply)
    }

    /// What the reply says that no ordinary move brings.
    pub(super) fn news(&self) -> String {
        self.dialect.habits.news(&self.reply)
    }

    pub(super) fn announces_the_end(&self) -> bool {
        let news = self.news();
        [words::WIN, words::DRAW, words::OVER].iter().any(|phrases| words::has(&news, phrases))
    }

    pub(super) fn moves(&self) -> Vec<usize> {
        script::indexes(self.truth.moves())
    }

    /// A cell's move as it is typed, for quoting.
    pub(super) fn quoted(&self, cell: usize) -> String {
        quote(&self.dialect.lines(cell))
    }

    /// A verdict on this game so far. Running out of time is never held against a program.
    pub(super) fn check(&self, id: CheckId, result: Verdict, why: impl Into<String>) -> Check {
        if self.reply.state == State::OutOfTime {
            return self.terminal.check(id, Verdict::Review, State::OutOfTime.to_string());
        }
        let moves = if result == Verdict::Pass { Vec::new() } else { self.moves() };
        let typed = self.terminal.typed.iter().skip(self.dialect.answers.len()).cloned().collect();
        Check { moves, typed, ..self.terminal.check(id, result, why) }
    }

    fn boards(&self) -> Vec<Board> {
        self.dialect.layout.boards(&self.reply.lines)
    }
}

pub(super) fn marks(board: &Board) -> usize {
    board.iter().flatten().count()
}

/// Lines of input, as a clause can hold them.
pub(super) fn quote(lines: &[String]) -> String {
    let quoted = |line: &String| match line.as_str() {
        "" => "an empty line".to_owned(),
        line => format!("'{line}'"),
    };
    lines.iter().map(quoted).collect::<Vec<_>>().join(" then ")
}

/// Who a mark of the core stands for, since a program's own first mark may be anything.
pub(super) fn player(mark: Mark) -> &'static str {
    if mark == Mark::X { "the first player" } else { "the second player" }
}
