//! What is wrong with an assignment file, and where.

use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use ttt_program::Error;

const TOP_KEYS: [&str; 10] = [
    "game",
    "kind",
    "opponent",
    "first",
    "move",
    "answers",
    "start_screen",
    "after",
    "title",
    "to_read",
];

pub(crate) struct Fault {
    span: Option<Range<usize>>,
    why: String,
}

impl Fault {
    pub(crate) fn at<T>(place: &Spanned<T>, why: impl Into<String>) -> Self {
        Self { span: Some(place.span()), why: why.into() }
    }

    pub(crate) fn of_the_whole(why: &str) -> Self {
        Self { span: None, why: why.to_owned() }
    }

    pub(crate) fn in_file(self, path: &Path, text: &str) -> Error {
        let Some(span) = self.span.filter(|span| span.end > 0) else {
            return Error::file(path, self.why);
        };
        let before = text.get(..span.start).unwrap_or_default();
        let number = before.matches('\n').count() + 1;
        let line = text.lines().nth(number - 1).unwrap_or_default();
        let key = line.split('=').next().unwrap_or_default().trim();
        let is_under_a_heading = before.lines().any(|line| line.trim_start().starts_with('['));
        let why = match self.why {
            _ if TOP_KEYS.contains(&key) && is_under_a_heading && key != "title" => {
                format!("{key} belongs at the top: move it above the first [heading]")
            }
            why if key == "partial" && why.contains("expected a number") => {
                "partial belongs at the top: move it above the first [heading]".to_owned()
            }
            why if line.contains(['“', '”', '‘', '’']) => {
                format!("{why}: retype its curly quotes as plain ones")
            }
            _ if ["[command]", "[tier]"].contains(&line.trim()) => {
                format!("write [{}], for there may be several", line.trim())
            }
            why if why.contains("quoted") && line.trim_end().ends_with('%') => {
                "leave out the %".to_owned()
            }
            why if why.contains("escape") => {
                format!("{why}: put text that has a \\ in 'single quotes'")
            }
            why => why,
        };
        Error::file(path, format!("line {number}: {why}"))
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        let message = error.message().replace("expected f64", "expected a number");
        let message = message.replace("expected u32", "expected a whole number");
        let message =
            message.replace("expected a sequence", "expected a list, as in [\"one\", \"two\"]");
        // Serde names what it did not know, and then all that it knows, each in backquotes.
        let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
        let why = match quoted.split_first() {
            Some((name, known)) if message.starts_with("unknown") => {
                let what = if message.starts_with("unknown field") { "key" } else { "choice" };
                format!("there is no {what} '{name}': {}", nearest(name, known))
            }
            Some((name, _)) if message.starts_with("missing field") => {
                format!("'{name}' is missing: add it")
            }
            _ => message.trim().replace('\n', ": "),
        };
        Self { span: error.span(), why }
    }
}

/// Names that are less alike than this, from 0 to 1, are no slips of the hand.
const LEAST_LIKENESS: f64 = 0.7;

/// Any name that a mistaken one is much like, and then all of them, as the end of a message.
pub fn nearest(name: &str, known: &[&str]) -> String {
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), &other.to_lowercase());
    let best = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or(&"");
    let lead = match likeness(best) {
        LEAST_LIKENESS.. => format!("did you mean '{best}'? Choose"),
        _ => "choose".to_owned(),
    };
    format!("{lead} from {}", known.join(", "))
}
