//! How well `ttt engine` plays gomoku, and how quickly forced wins are proved.
//!
//! With no variable set, it proves the wins and plays each level against the one below.
//!
//! - `TTT_OPPONENT`: play only against this command, which speaks the Gomocup protocol.
//! - `TTT_OPPONENT_INFO`: what to tell it, such as `timeout_turn 300;max_node 50000`.
//! - `TTT_MILLISECONDS`: think for this long a move, and not as `perfect` does.
//! - `TTT_ROUNDS`: how often to play the openings, up to 8 times.

mod brain;
mod matches;
#[path = "../../../../crates/ttt-engine/benches/shell_times/mod.rs"]
mod shell_times;

use std::env;
use std::error::Error;
use std::time::{Duration, Instant};

use ttt_core::Cell;
use ttt_core::tictactoe::{Rules, TicTacToe};
use ttt_engine::{Budget, Level, Solver, Value};

use self::brain::Player;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const SIDE: usize = 15;
const WINS: &str = include_str!("../../../../crates/ttt-engine/tests/gomoku/wins.tsv");
const ENGINE: &str = concat!("'", env!("CARGO_BIN_EXE_ttt"), "' engine");

fn main() -> Result<()> {
    let rounds = env::var("TTT_ROUNDS").map_or(Ok(1), |rounds| rounds.parse())?;
    if let Ok(command) = env::var("TTT_OPPONENT") {
        let timed = |ms| Player { command: ENGINE.to_owned(), info: format!("timeout_turn {ms}") };
        let ours = env::var("TTT_MILLISECONDS").map_or_else(|_| at_level(Level::Perfect), timed);
        let theirs = Player { command, info: env::var("TTT_OPPONENT_INFO").unwrap_or_default() };
        println!("{}", matches::play(&[ours, theirs], rounds)?);
        return Ok(());
    }
    prove_wins()?;
    for pair in Level::ALL.windows(2) {
        let result = matches::play(&[at_level(pair[1]), at_level(pair[0])], rounds)?;
        println!("{} against {}: {result}", pair[1], pair[0]);
    }
    println!("no other engine was played, as TTT_OPPONENT is not set");
    Ok(())
}

/// The time is long enough never to cut a level short.
fn at_level(level: Level) -> Player {
    Player { command: format!("{ENGINE} --level {level}"), info: "timeout_turn 60000".to_owned() }
}

fn prove_wins() -> Result<()> {
    let mut times = Vec::new();
    for line in WINS.lines().skip(1) {
        let game = game_after(line.split('\t').nth(2).ok_or("no moves")?, Cell::new)?;
        let start = Instant::now();
        let mut budget = Budget::unlimited().watched(|_| start.elapsed() < Duration::from_secs(1));
        match Solver::new(488_000_000).solve(&game, &mut budget).value {
            Some(Value::Win) => times.push(start.elapsed()),
            None => println!("not proved: {line}"),
            Some(other) => return Err(format!("a wrong {}: {line}", other.name()).into()),
        }
    }
    times.sort();
    let (count, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    let all = WINS.lines().count() - 1;
    println!(
        "{count} of {all} wins proved in a second: median {median:.0?}, slowest {slowest:.0?}"
    );
    Ok(())
}

fn game_after(moves: &str, cell: impl Fn(usize) -> Cell) -> Result<TicTacToe> {
    let mut game = TicTacToe::new(Rules::new(SIDE.to_string().parse()?, 5)?);
    for number in moves.split_whitespace() {
        game.play(cell(number.parse()?))?;
    }
    Ok(game)
}
