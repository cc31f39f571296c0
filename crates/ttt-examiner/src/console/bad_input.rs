//! The input that a program must refuse.

use super::dialect::Dialect;
use super::template::Field;
use crate::check::CheckId;
use crate::words::{self, has};

#[derive(Clone, Debug)]
pub(super) enum BadInput {
    /// This in place of the first line of a move.
    Line(&'static str),
    /// A move with this in place of one field.
    Field(Field, String),
    /// The cell that was marked so many moves ago: 1 is the opponent's, and 2 the player's own.
    Taken(usize),
}

impl BadInput {
    /// All that is tried for a check, the plainest first.
    pub(super) fn all(id: CheckId, dialect: &Dialect) -> Vec<Self> {
        match id {
            CheckId::NotANumber => Self::not_numbers(dialect),
            CheckId::Range => Self::off_the_board(dialect),
            _ => vec![Self::Taken(1), Self::Taken(2)],
        }
    }

    /// The lines to type after `moves` and before the legal move `next`, and which is the first
    /// that a program could object to. There are none if no such cell is taken yet.
    pub(super) fn lines(
        &self,
        dialect: &Dialect,
        moves: &[usize],
        next: usize,
    ) -> Option<(Vec<String>, usize)> {
        Some(match self {
            Self::Line(text) => {
                let mut lines = dialect.lines(next);
                *lines.first_mut()? = (*text).to_owned();
                (lines, 0)
            }
            Self::Field(field, text) => dialect.template.spoil(dialect.keys[next], *field, text),
            Self::Taken(ago) => {
                let lines = dialect.lines(moves[moves.len().checked_sub(*ago)?]);
                let last = lines.len() - 1;
                (lines, last)
            }
        })
    }

    fn not_numbers(dialect: &Dialect) -> Vec<Self> {
        let fields = dialect.template.fields();
        // Where letters name cells, `abc` starts with a good move.
        let letters = fields.iter().any(|field| !field.is_number());
        let text = match (dialect.habits.single_keys, letters) {
            (true, _) => "?",
            (false, true) => "??",
            (false, false) => "abc",
        };
        let mut all = vec![Self::Line(text)];
        if let [_, .., last] = fields[..] {
            let text = if dialect.template.is_packed() { "?" } else { text };
            all.push(Self::Field(last, text.to_owned()));
        }
        all.push(Self::Line(""));
        all
    }

    fn off_the_board(dialect: &Dialect) -> Vec<Self> {
        let one_character = dialect.habits.single_keys || dialect.template.is_packed();
        let mut all = Vec::new();
        for (index, field) in dialect.template.fields().into_iter().enumerate() {
            let mut texts = vec![field.name(field.count())];
            if field.is_number() {
                texts.push(field.name(-1));
            }
            // The large one fits any integer type, or it would test for text that is no number.
            if field.is_number() && index == 0 {
                texts.extend([field.name(-2), "99".to_owned()]);
            }
            texts.retain(|text| (text.len() == 1 || !one_character) && !is_command(dialect, text));
            all.extend(texts.into_iter().map(|text| Self::Field(field, text)));
        }
        all
    }
}

/// Whether the program offers this number for something else, as in `-1 to quit`.
fn is_command(dialect: &Dialect, number: &str) -> bool {
    dialect.habits.instructions.iter().any(|line| {
        let mut numbers = line.split(|c: char| !c.is_ascii_digit() && c != '-');
        has(line, words::QUIT) && numbers.any(|offered| offered == number)
    })
}
