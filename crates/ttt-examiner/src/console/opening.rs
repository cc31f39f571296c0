//! Getting past the questions that come before the first move.

use super::terminal::{Reply, State, Terminal};
use crate::expected::{Expected, First, Opponent};
use crate::words::{self, COMPUTER, HARDEST, NAMES, TWO_PEOPLE, has};

const MOST_QUESTIONS: usize = 10;

const MOVE: &str = "move|position|row|column|col|cell|square|spot|box|slot|field|space|place|\
                    number|put|where|turn|coordinate|coordinates|location|1 9|0 8|1 to 9|0 to 8";

/// The answers that lead to the first move.
#[derive(Clone, Debug)]
pub(super) struct Opening {
    pub(super) answers: Vec<String>,
    /// All that the program said on the way, which often tells how to move.
    pub(super) lines: Vec<String>,
    pub(super) sleeps: bool,
}

impl Opening {
    /// Answers questions until one comes that it has no answer for.
    pub(super) fn answer(terminal: &mut Terminal, mut reply: Reply, expected: &Expected) -> Self {
        let (mut answers, mut lines) = (Vec::new(), reply.lines.clone());
        let mut last: Option<(String, usize)> = None;
        while reply.state == State::Reading && answers.len() < MOST_QUESTIONS {
            let question = words::question(&reply.lines).to_owned();
            // The same question again means that the answer was refused, so try the next.
            let tries = last.filter(|(asked, _)| *asked == question).map_or(0, |(_, n)| n + 1);
            let choices = choices(&reply.lines, &answers[..answers.len() - tries], expected);
            let Some(answer) = choices.get(tries) else { break };
            reply = terminal.enter(answer);
            lines.extend(reply.lines.iter().cloned());
            answers.push(answer.clone());
            last = Some((question, tries));
        }
        Self { answers, lines, sleeps: terminal.sleeps() }
    }
}

/// What might answer the question on the screen, the likeliest first.
pub(super) fn choices(lines: &[String], earlier: &[String], expected: &Expected) -> Vec<String> {
    let question = words::question(lines);
    let asks = |phrases| has(question, phrases);
    let said = |answer: &str| earlier.iter().any(|said| said.eq_ignore_ascii_case(answer));
    let choices: &[&str] = if words::is_pause(question) {
        &["", "", ""]
    } else if asks("name|names|nickname|username") && !asks(MOVE) {
        &NAMES[usize::from(said(NAMES[0]))..]
    } else if let Some(option) =
        menu_option(lines, expected).filter(|_| !asks(MOVE) || asks("first"))
    {
        return vec![option];
    } else if asks("y n|yes no|y or n|yes or no|y es|ready") {
        let (mode, other_mode) = match expected.has_computer() {
            true => (asks(COMPUTER) && !asks("first|start"), asks(TWO_PEOPLE) || asks(COMPUTER)),
            false => (asks(TWO_PEOPLE), asks(COMPUTER)),
        };
        let unwanted = other_mode || asks("instructions|rules|help|tutorial|load|resume");
        match (unwanted && !mode, asks("yes")) {
            (true, true) => &["no", "n", "No", "N"],
            (true, false) => &["n", "N", "no"],
            (false, true) => &["yes", "y", "Yes", "Y"],
            (false, false) => &["y", "Y", "yes"],
        }
    } else if asks("many players|number of players|many people|many human|many humans") {
        if expected.has_computer() { &["1"] } else { &["2"] }
    } else if asks("size|dimension|dimensions|many rows|many columns|number of rows") {
        &["3", "3"]
    } else if asks("many rounds|many games|number of rounds|number of games|best of") {
        &["1"]
    } else if asks(MOVE) && !asks("first|starts") {
        &[]
    } else if asks(
        "x or o|o or x|x o|o x|x or 0|symbol|marker|letter|character|sign|token|piece|tag",
    ) {
        let wants_o = if expected.first == First::O { !said("o") } else { said("x") };
        if wants_o { &["O", "o"] } else { &["X", "x", "1"] }
    } else if asks("who") && asks("first|start|starts|begin|begins") {
        &["1", "X", NAMES[0]]
    } else if asks("1 or 2") {
        if expected.has_computer() { &["1"] } else { &["2"] }
    } else {
        &[]
    };
    choices.iter().map(|&choice| choice.to_owned()).collect()
}

/// The key of the entry in a menu that leads to a game against the right opponent.
fn menu_option(lines: &[String], expected: &Expected) -> Option<String> {
    // Rules are often numbered too, but a board or a long text would follow them.
    let last_lines = lines.iter().rev().filter(|line| line.chars().any(char::is_alphanumeric));
    let options: Vec<(&str, &str)> = last_lines.take(7).filter_map(|line| option(line)).collect();
    let find = |phrases| {
        let mut options = options.iter().rev();
        options.find(|(_, text)| has(text, phrases) && !has(text, COMPUTER) && !has(text, "how"))
    };
    // However it is worded, the other way to play than against the computer is with a person.
    let is_mode = |(_, text): &&(&str, &str)| !has(text, words::QUIT) && !has(text, "how|rules");
    let modes = options.iter().filter(is_mode);
    let (computer, other): (Vec<_>, Vec<_>) = modes.partition(|(_, text)| has(text, COMPUTER));
    let by_elimination = (!computer.is_empty() && other.len() == 1).then(|| other[0]);
    let start = find("play|start|new game|begin|3x3");
    let level = if expected.opponent == Opponent::Unbeatable { HARDEST } else { "easy|random" };
    let level = level.split('|').find_map(|word| options.iter().find(|it| has(it.1, word)));
    let (key, _) = match expected.has_computer() {
        true => level.or(find("first")).or(computer.last().copied()).or(start),
        false => find(TWO_PEOPLE).or(start).or(by_elimination),
    }
    .or(find(if expected.first == First::O { "o" } else { "x" }))?;
    (options.len() > 1).then(|| (*key).to_owned())
}

/// Splits `2) Two players` or `Press 2 for two players` into its key and its text.
fn option(line: &str) -> Option<(&str, &str)> {
    let mut line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let (verb, rest) = line.split_once(' ').unwrap_or_default();
    if has(verb, "press|enter|type") {
        line = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
    }
    let (key, text) = line.split_once(|c: char| !c.is_alphanumeric())?;
    let is_key = key.len() == 1 && !has(key, "x|o");
    let is_short = text.split_whitespace().count() <= 8 && !words::gist(text).is_empty();
    (is_key && (is_short || has(text, "x|o") && text.trim().len() <= 3)).then_some((key, text))
}
