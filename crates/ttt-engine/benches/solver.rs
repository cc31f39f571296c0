//! The solver's CPU time on published results, each checked as it is computed.
//!
//! Two other solvers are timed in the same run if these variables name them:
//!
//! - `TTT_BASELINE`: a program that reads lines as `ttt solve --batch` does, and prints `win`,
//!   `draw` or `loss` for each.
//! - `TTT_OPEN_SPIEL_PYTHON`: a Python that has the package `open-spiel`.

mod shell_times;

use std::env;
use std::error::Error;
use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

use cpu_time::ProcessTime;
use ttt_core::tictactoe::{Rules, TicTacToe};
use ttt_engine::Value::{self, Draw, Win};
use ttt_engine::{Budget, Count, Solver, count};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A size, a winning length and the published value of the empty board.
type Board = (&'static str, usize, Value);

const MEMORY: usize = 488_000_000;

const NINE: [Board; 9] = [
    ("3x3", 3, Draw),
    ("4x4", 3, Win),
    ("4x4", 4, Draw),
    ("5x4", 4, Draw),
    ("5x5", 4, Draw),
    ("6x5", 4, Win),
    ("6x6", 4, Win),
    ("6x6", 5, Draw),
    ("7x4", 4, Draw),
];
const OTHERS: [Board; 4] = [("4x3", 3, Win), ("6x4", 4, Draw), ("7x7", 5, Draw), ("8x4", 4, Draw)];

const OPEN_SPIEL: &str = "
import time, pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search
game = pyspiel.load_game('mnk', {'m': 4, 'n': 4, 'k': 3})
start = time.process_time()
value, _ = alpha_beta_search(game)
assert value == 1
print(time.process_time() - start)
";

fn main() -> Result<()> {
    let nine = NINE.into_iter().map(solve).collect::<Result<Vec<f64>>>()?;
    let together = nine.iter().sum();
    println!("the nine boards above: {together:.4} s");
    compare("the baseline on the nine boards", "TTT_BASELINE", baseline, together)?;
    compare("OpenSpiel on 4x4x3", "TTT_OPEN_SPIEL_PYTHON", open_spiel, nine[1])?;
    for board in OTHERS {
        solve(board)?;
    }
    assert_eq!(count_all("4x3", 3)?.games, 151_188_768);
    assert_eq!(count_all("4x4", 4)?.positions, 9_722_011);
    Ok(())
}

/// Solves a board with a new solver, and gives the seconds that it took.
fn solve((size, win, published): Board) -> Result<f64> {
    let game = TicTacToe::new(Rules::new(size.parse()?, win)?);
    let (start, mut budget) = (ProcessTime::now(), Budget::unlimited());
    let solution = Solver::new(MEMORY).solve(&game, &mut budget);
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(solution.value, Some(published), "{size}x{win}");
    println!("{size}x{win}  {:4}  {seconds:9.6} s  {:8} nodes", published.name(), budget.spent());
    Ok(seconds)
}

fn count_all(size: &str, win: usize) -> Result<Count> {
    let (game, start) = (TicTacToe::new(Rules::new(size.parse()?, win)?), ProcessTime::now());
    let all =
        count(&game, MEMORY, &mut Budget::unlimited()).ok_or("the count ran out of memory")?;
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "{size}x{win}  count {seconds:9.6} s  {} games, {} positions",
        all.games, all.positions
    );
    Ok(all)
}

fn compare(what: &str, variable: &str, time: fn(&OsStr) -> Result<f64>, ours: f64) -> Result<()> {
    match env::var_os(variable) {
        Some(program) => {
            let theirs = time(&program)?;
            println!("{what}: {theirs:.2} s, {:.0} times as long", theirs / ours);
        }
        None => println!("{what}: not timed, as {variable} is not set"),
    }
    Ok(())
}

fn baseline(program: &OsStr) -> Result<f64> {
    let boards = NINE.map(|(size, win, _)| format!("{size}\t{win}\t\n")).concat();
    let output = run(Command::new("sh").args(["-c", r#""$0" && times"#]).arg(program), &boards)?;
    let values: Vec<&str> = output.lines().take(NINE.len()).collect();
    assert_eq!(values, NINE.map(|(.., value)| value.name()), "the baseline's answers");
    Ok(shell_times::cpu_seconds(&output).ok_or("not a time")?)
}

fn open_spiel(python: &OsStr) -> Result<f64> {
    Ok(run(Command::new(python).arg("-"), OPEN_SPIEL)?.trim().parse()?)
}

fn run(command: &mut Command, input: &str) -> Result<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no standard input")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
