//! A running program that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;

use crate::{Result, SIDE, shell_times};

/// How to start one: a shell's command, and what to tell it with `INFO`, parted by `;`.
pub(crate) struct Player {
    pub(crate) command: String,
    pub(crate) info: String,
}

pub(crate) struct Brain {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    pub(crate) moves: usize,
}

impl Brain {
    pub(crate) fn start(player: &Player) -> Result<Self> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{}; times", player.command)]);
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = child.stdin.take().ok_or("no standard input")?;
        let output = BufReader::new(child.stdout.take().ok_or("no standard output")?).lines();
        let mut brain = Self { child, input, output, moves: 0 };
        brain.ask(&format!("START {SIDE}"))?;
        for info in player.info.split(';').filter(|info| !info.is_empty()) {
            writeln!(brain.input, "INFO {info}")?;
        }
        Ok(brain)
    }

    /// It is given the whole board at first, and then only the opponent's moves.
    pub(crate) fn choose(&mut self, game: &TicTacToe) -> Result<Cell> {
        let place = |cell: &Cell| format!("{},{}", cell.index() % SIDE, cell.index() / SIDE);
        let owner = |index| 1 + (game.moves().len() - index) % 2;
        let stone = |(index, cell)| format!("{},{}\n", place(cell), owner(index));
        let answer = self.ask(&match game.moves().last().filter(|_| self.moves > 0) {
            Some(last) => format!("TURN {}", place(last)),
            None => format!(
                "BOARD\n{}DONE",
                game.moves().iter().enumerate().map(stone).collect::<String>()
            ),
        })?;
        self.moves += 1;
        let (column, row) = answer.split_once(',').ok_or(format!("{answer} is no move"))?;
        let cell = game.rules().size().cell(column.trim().parse()?, row.trim().parse()?);
        Ok(cell.ok_or(format!("{answer} is off the board"))?)
    }

    /// Ends it, and gives all the CPU seconds that it took.
    pub(crate) fn end(mut self) -> Result<f64> {
        writeln!(self.input, "END")?;
        drop(self.input);
        let times = self.output.last().ok_or("the shell gave no times")??;
        self.child.wait()?;
        Ok(shell_times::cpu_seconds(&times).ok_or("no time")?)
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.input, "{command}")?;
        loop {
            let line = self.output.next().ok_or("it ended without an answer")??;
            if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                return Err(line.into());
            }
            if line.starts_with("OK") || line.starts_with(|it: char| it.is_ascii_digit()) {
                return Ok(line);
            }
        }
    }
}
