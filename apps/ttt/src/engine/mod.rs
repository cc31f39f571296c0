//! `ttt engine`: the computer player, over the Gomocup protocol.

mod limits;
mod stones;

use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use ttt_engine::{Budget, Engine, Level};
use ttt_program::Error;

use self::limits::Limits;
use self::stones::{Owner, Stones};
use crate::lines::Lines;

const OK: &str = "OK";
const ABOUT: &str = concat!(r#"name="ttt", version=""#, env!("CARGO_PKG_VERSION"), '"');

#[derive(Args)]
pub(crate) struct Arguments {
    /// Play as this level does, and not for as long as the manager allows
    #[arg(long, value_name = "easy|medium|hard|perfect")]
    level: Option<Level>,
}

/// The protocol's answer, or the words that follow its `ERROR`.
type Reply = Result<String, String>;

/// The protocol's name for a program that plays.
struct Brain {
    level: Option<Level>,
    limits: Limits,
    stones: Option<Stones>,
    /// With the size of its table.
    engine: Option<(usize, Engine)>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Error> {
    let mut brain =
        Brain { level: arguments.level, limits: Limits::default(), stones: None, engine: None };
    let mut lines = Lines::new(Box::new(io::stdin()));
    while let Some(line) = lines.next_line()? {
        let (command, rest) = first_word(&line);
        let reply = match command.to_ascii_uppercase().as_str() {
            "" => continue,
            "END" => break,
            "INFO" => {
                let (key, value) = first_word(rest);
                brain.limits.set(key, value);
                continue;
            }
            "ABOUT" => Ok(ABOUT.to_owned()),
            "START" | "RECTSTART" => brain.start(rest),
            "RESTART" => brain.stones().map(Stones::clear).map(|()| OK.to_owned()),
            "TAKEBACK" => {
                brain.stones().and_then(|stones| stones.take_back(rest)).map(|()| OK.to_owned())
            }
            "BEGIN" => brain.play(|_| Ok(())),
            "TURN" => brain.play(|stones| stones.put(rest, Owner::Opponent)),
            "BOARD" => {
                let rows = rows_until_done(&mut lines)?;
                brain.play(|stones| stones.set_up(&rows))
            }
            "SWAP2BOARD" => {
                rows_until_done(&mut lines).map(|_| Err("ttt does not play swap2".into()))?
            }
            _ => Ok(format!("UNKNOWN {command} is not a command that ttt knows")),
        };
        let line = reply.unwrap_or_else(|cause| format!("ERROR {cause}"));
        writeln!(io::stdout(), "{}", ttt_text::printable(&line))?;
    }
    Ok(())
}

impl Brain {
    fn start(&mut self, size: &str) -> Reply {
        self.stones = Some(Stones::new(size)?);
        Ok(OK.to_owned())
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "there is no board yet: send START 15".to_owned())
    }

    /// Changes the board and moves. After an error the board is as it was.
    fn play(&mut self, change: impl FnOnce(&mut Stones) -> Result<(), String>) -> Reply {
        let started = Instant::now();
        let (time, table_bytes) = self.limits.for_a_move()?;
        let mut stones = self.stones()?.clone();
        change(&mut stones)?;
        let game = stones.game()?;
        let budget = &mut Budget::unlimited().watched(|_| started.elapsed() < time);
        let cell = match self.level {
            Some(level) => ttt_engine::choose_move(&game, level, stones.seed(), budget),
            None => {
                self.engine.take_if(|(bytes, _)| *bytes != table_bytes);
                let new = || (table_bytes, Engine::new(table_bytes));
                self.engine.get_or_insert_with(new).1.best_move(&game, budget)
            }
        };
        let place = stones.name(cell.ok_or(stones::GAME_OVER)?);
        stones.put(&place, Owner::Own)?;
        self.stones = Some(stones);
        Ok(place)
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let line = ttt_text::trim(line);
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Past as many rows as any board has cells, one more is enough to be refused.
fn rows_until_done(lines: &mut Lines) -> io::Result<Vec<String>> {
    let mut rows = Vec::new();
    while let Some(line) = lines.next_line()?.filter(|it| !it.trim().eq_ignore_ascii_case("DONE")) {
        if !line.trim().is_empty() && rows.len() <= ttt_core::tictactoe::Rules::MAX_SIDE.pow(2) {
            rows.push(line);
        }
    }
    Ok(rows)
}
