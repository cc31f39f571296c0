//! `ttt review`: a verdict on each move of a saved game.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;
use ttt_core::Size;
use ttt_engine::{Budget, Verdict};
use ttt_program::Error;
use ttt_session::message::Message;
use ttt_session::view::{cell_name, has_coordinates, mark_of_move};
use ttt_session::{Language, on_grid};

#[derive(Args)]
pub(crate) struct Arguments {
    /// A saved game of tic-tac-toe or gomoku
    file: PathBuf,

    /// Print each move as a line of JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(Arguments { file, json }: &Arguments) -> Result<(), Error> {
    let game = ttt_native::read_play(file)?.into_board().ok_or_else(|| {
        let file = file.display();
        Error::Failure(format!(
            "{file} is another game: only tic-tac-toe and gomoku can be reviewed"
        ))
    })?;
    // A script keeps numbers.
    let grid =
        Some(game.rules().size()).filter(|&it| has_coordinates(it) && io::stdout().is_terminal());
    for (verdict, number) in
        ttt_engine::review(&game, &mut Budget::unlimited()).into_iter().zip(1..)
    {
        let line = if *json { as_json(verdict, number) } else { in_words(verdict, number, grid) };
        writeln!(io::stdout(), "{}", line.trim_end())?;
    }
    Ok(())
}

fn as_json(Verdict { cell, judgement, better, .. }: Verdict, number: usize) -> String {
    let (judgement, better) = (judgement.name(), better.map(|hint| hint.cell.to_string()));
    let better = better.as_deref().unwrap_or("null");
    format!(r#"{{"move":{number},"cell":{cell},"judgement":"{judgement}","better":{better}}}"#)
}

fn in_words(
    Verdict { cell, judgement, better, .. }: Verdict,
    number: usize,
    grid: Option<Size>,
) -> String {
    let mark = mark_of_move(number);
    let better = better.map(|hint| Message::BetterMove(hint.cell, hint.reason, mark));
    let better = better.map(|it| Language::ENGLISH.text(on_grid(it, grid))).unwrap_or_default();
    format!("{number:>3}. {mark} {:<4} {:<11} {better}", cell_name(cell, grid), judgement.name())
}
