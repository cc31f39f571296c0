//! A table of positions: size, K and moves on each line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ttt_core::tictactoe::TicTacToe;
use ttt_program::Error;
use ttt_text as text;

use super::position;
use crate::lines::Lines;

const COLUMNS: [&str; 3] = ["size", "win", "moves"];
const FORMAT: &str = "a line holds size, K and moves, split by tabs";

pub(super) struct Batch<'a> {
    name: &'a Path,
    lines: Lines,
    line_number: u64,
}

impl<'a> Batch<'a> {
    pub(super) fn open(path: &'a Path) -> Result<Self, Error> {
        let (name, input): (_, Box<dyn Read>) = if path == "-" {
            (Path::new("standard input"), Box::new(io::stdin().lock()))
        } else {
            let file = File::open(path).map_err(|cause| Error::file(path, cause))?;
            (path, Box::new(file))
        };
        Ok(Self { name, lines: Lines::new(input), line_number: 0 })
    }

    pub(super) fn next_game(&mut self) -> Result<Option<TicTacToe>, Error> {
        self.read_game()
            .map_err(|cause| Error::file(self.name, format!("line {}: {cause}", self.line_number)))
    }

    fn read_game(&mut self) -> Result<Option<TicTacToe>, String> {
        loop {
            self.line_number += 1;
            let Some(line) = self.lines.next_line().map_err(|cause| cause.to_string())? else {
                return Ok(None);
            };
            let fields = fields(&line);
            if fields[0].to_lowercase().starts_with(COLUMNS[0]) {
                check_heading(&fields)?;
            } else if !fields[0].starts_with('#') && fields.iter().any(|field| !field.is_empty()) {
                return game(&fields).map(Some);
            }
        }
    }
}

/// The fields of a line, of which there is always one. A spreadsheet may have quoted them.
fn fields(line: &str) -> Vec<&str> {
    line.split('\t').map(|field| text::trim(text::trim(field).trim_matches('"'))).collect()
}

/// Columns are read by their place, so a heading that puts them elsewhere must not be ignored.
fn check_heading(fields: &[&str]) -> Result<(), String> {
    for (place, name) in COLUMNS.into_iter().enumerate() {
        if fields
            .iter()
            .position(|field| field.eq_ignore_ascii_case(name))
            .is_some_and(|at| at != place)
        {
            return Err(format!("'{name}' must be column {}: {FORMAT}", place + 1));
        }
    }
    Ok(())
}

fn game(fields: &[&str]) -> Result<TicTacToe, String> {
    let field = |place| fields.get(place).copied().unwrap_or_default();
    let wrong = |place, what| format!("'{}' is not {what}: {FORMAT}", text::fit(field(place), 24));
    let size = field(0).parse().map_err(|_| wrong(0, "a size from 1x1 to 25x25"))?;
    let win = match field(1) {
        "" => None,
        win => Some(win.parse().map_err(|_| wrong(1, "a number of marks"))?),
    };
    position::set_up(size, win, field(2))
}
