//! How a program takes a move.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

/// How a program takes a move, as `--move` says it: `{i1}`, `{row0} {col0}` or `{row1}\n{col1}`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct MoveTemplate {
    lines: Vec<Vec<Part>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Field(Field),
}

/// A placeholder: what it counts, and from which digit or letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    axis: Axis,
    first: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axis {
    Index,
    Row,
    Column,
}

impl Field {
    fn parse(name: &str) -> Option<Self> {
        let axes = [("i", Axis::Index), ("row", Axis::Row), ("col", Axis::Column)];
        axes.into_iter().find_map(|(prefix, axis)| match name.strip_prefix(prefix)?.as_bytes() {
            &[first @ (b'0' | b'1' | b'a' | b'A')] => Some(Self { axis, first }),
            _ => None,
        })
    }

    pub(crate) fn is_number(self) -> bool {
        self.first.is_ascii_digit()
    }

    /// How many values are on the board.
    pub(crate) fn count(self) -> i32 {
        if self.axis == Axis::Index { 9 } else { 3 }
    }

    /// What is typed for the value so many after the first.
    pub(crate) fn name(self, offset: i32) -> String {
        if self.is_number() {
            return (i32::from(self.first - b'0') + offset).to_string();
        }
        char::from(self.first.wrapping_add(offset as u8)).to_string()
    }

    fn of(self, cell: usize) -> String {
        let offset = match self.axis {
            Axis::Index => cell,
            Axis::Row => cell / 3,
            Axis::Column => cell % 3,
        };
        self.name(offset as i32)
    }
}

impl MoveTemplate {
    /// The lines that name a cell.
    pub(crate) fn fill(&self, cell: usize) -> Vec<String> {
        self.fill_with(|field| field.of(cell))
    }

    /// The same lines with one field wrong, and the first line that it is in.
    pub(crate) fn spoil(&self, cell: usize, wrong: Field, text: &str) -> (Vec<String>, usize) {
        let lines =
            self.fill_with(|field| if field == wrong { text.into() } else { field.of(cell) });
        (lines, self.lines.iter().position(|line| line.contains(&Part::Field(wrong))).unwrap_or(0))
    }

    /// Each different field, in the order of typing.
    pub(crate) fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        for part in self.lines.iter().flatten() {
            match part {
                Part::Field(field) if !fields.contains(field) => fields.push(*field),
                _ => {}
            }
        }
        fields
    }

    /// Whether two fields touch, as in `B2`, so that each must be one character.
    pub(crate) fn is_packed(&self) -> bool {
        let mut pairs = self.lines.iter().flat_map(|line| line.windows(2));
        pairs.any(|pair| matches!(pair, [Part::Field(_), Part::Field(_)]))
    }

    fn fill_with(&self, value: impl Fn(Field) -> String) -> Vec<String> {
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Field(field) => value(*field),
        };
        self.lines.iter().map(|line| line.iter().map(text).collect()).collect()
    }
}

/// Gives two examples, for a student to follow.
impl fmt::Display for MoveTemplate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let typed = |cell| format!("`{}`", self.fill(cell).join("` then `"));
        write!(f, "{} for the top right cell, and {} for the bottom middle", typed(2), typed(7))
    }
}

impl TryFrom<String> for MoveTemplate {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl FromStr for MoveTemplate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lines = text.replace("\\n", "\n").lines().map(parse_line).collect::<Result<_, _>>()?;
        let template = Self { lines };
        let has = |axis| template.fields().iter().any(|field| field.axis == axis);
        if has(Axis::Index) || has(Axis::Row) && has(Axis::Column) {
            return Ok(template);
        }
        Err("a move needs {i0} or {i1}, or both a row and a column, as in '{row1} {col1}'".into())
    }
}

fn parse_line(mut rest: &str) -> Result<Vec<Part>, String> {
    let mut parts = Vec::new();
    while let Some((text, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').ok_or("a { has no }")?;
        let field = Field::parse(name).ok_or_else(|| {
            format!("{{{name}}} is not one of {{i0}}, {{row0}} and {{col0}}, from 0, 1, a or A")
        })?;
        parts.extend((!text.is_empty()).then(|| Part::Text(text.to_owned())));
        parts.push(Part::Field(field));
        rest = after;
    }
    parts.push(Part::Text(rest.to_owned()));
    Ok(parts)
}
