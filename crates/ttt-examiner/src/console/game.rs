//! One game against a fresh process, kept beside the same game in the core.

use std::{array, io};

use ttt_core::Cell;
use ttt_core::tictactoe::{Mark, TicTacToe};

use super::board::Board;
use super::dialect::Dialect;
use super::launcher::Launcher;
use super::terminal::{Reply, State, Terminal};
use super::{script, words};
use crate::check::{Check, CheckId, Verdict};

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
    terminal: Terminal,
    /// Which of the program's marks opened, since some programs toss a coin.
    opener: usize,
}

impl<'a> Game<'a> {
    pub(super) fn new(learned: &'a Learned) -> io::Result<Self> {
        let dialect = &learned.dialect;
        let (terminal, reply) = learned.launcher.start(&dialect.answers)?;
        Ok(Self { dialect, truth: TicTacToe::default(), reply, terminal, opener: 0 })
    }

    /// Types a line, unless the program is past reading.
    pub(super) fn enter(&mut self, line: &str) {
        if self.reply.state == State::Reading {
            let reply = self.terminal.enter(line);
            self.reply = self.dialect.habits.skip_pauses(&mut self.terminal, reply);
        }
    }

    /// Makes a legal move, typing its lines from this one on.
    pub(super) fn play(&mut self, cell: usize, first_line: usize) {
        let played = self.truth.play(Cell::new(cell));
        debug_assert!(played.is_ok(), "the grader's own moves are legal");
        for line in self.dialect.lines(cell).iter().skip(first_line) {
            self.enter(line);
            if self.truth.moves().len() == 1 {
                self.opener = self.boards().iter().rev().find_map(|board| board[cell]).unwrap_or(0);
            }
            // After a refusal, a program may ask again for only the part that was wrong.
            if self.shows_the_game() {
                break;
            }
        }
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
