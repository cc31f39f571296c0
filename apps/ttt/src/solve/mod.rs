//! `ttt solve`: the exact value of a position.

mod batch;
mod position;
mod report;
mod watch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use ttt_core::Size;
use ttt_core::tictactoe::TicTacToe;
use ttt_engine::Solver;
use ttt_program::Error;

use self::batch::Batch;

/// The part of `--memory`, in MB, that is kept for the program itself and the search's stack.
const RESERVED_MB: u64 = 24;

#[derive(Args)]
pub(crate) struct Solve {
    /// The board, up to 25x25; 4 means 4x4
    #[arg(long, value_name = "COLSxROWS", default_value = "3x3")]
    size: Size,

    /// How many marks in a row win [default: the shorter side, at most 5]
    #[arg(long, value_name = "K")]
    win: Option<usize>,

    /// The moves so far, X first, such as "4 0 8" or "h8i9"; numbers count from 0, row by row
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    moves: Option<String>,

    /// Solve each line of a file (- is standard input): size, K and moves, split by tabs
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "win", "moves"])]
    batch: Option<PathBuf>,

    /// Count the games and positions instead
    #[arg(long)]
    count: bool,

    /// Print each result as a line of JSON
    #[arg(long)]
    json: bool,

    /// How long to work on a position before saying "unknown"
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,

    /// The most memory to use, 32 or more
    #[arg(long, value_name = "MB", default_value_t = 512)]
    #[arg(value_parser = clap::value_parser!(u32).range(32..))]
    memory: u32,
}

impl Solve {
    pub(crate) fn run(&self) -> Result<(), Error> {
        let mut solver = Solver::new(self.memory_bytes());
        let mut print = |game| writeln!(io::stdout(), "{}", self.answer(&game, &mut solver));
        if let Some(path) = &self.batch {
            let mut batch = Batch::open(path)?;
            while let Some(game) = batch.next_game()? {
                print(game)?;
            }
        } else {
            let moves = self.moves.as_deref().unwrap_or_default();
            print(position::set_up(self.size, self.win, moves).map_err(Error::Usage)?)?;
        }
        Ok(())
    }

    fn answer(&self, game: &TicTacToe, solver: &mut Solver) -> String {
        let mut budget = watch::budget(self.time_limit);
        if self.count {
            let count = ttt_engine::count(game, self.memory_bytes(), &mut budget);
            return if self.json { report::count_json(count) } else { report::count(count) };
        }
        let solution = solver.solve(game, &mut budget);
        if self.json {
            report::solution_json(solution, budget.spent())
        } else {
            report::solution(game, solution, budget.spent())
        }
    }

    fn memory_bytes(&self) -> usize {
        let bytes = u64::from(self.memory) * 1_000_000 - RESERVED_MB * 1_000_000;
        usize::try_from(bytes).unwrap_or(usize::MAX)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds, such as 60 or 0.5"),
    }
}
