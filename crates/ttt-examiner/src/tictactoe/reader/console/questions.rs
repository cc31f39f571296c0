//! Finding the question in what a program has printed, and the answers that it offers.

use crate::expected::{Expected, First};
use crate::words::{self, NAMES, gist, has};

const PAUSE: &str = "press enter|hit enter|press return|any key|a key|enter key|enter to|tecla|touche|taste|\
                     continue|continuar|continuare|continuer";
const MOVE: &str = "move|position|row|column|col|cell|square|spot|box|slot|field|space|place|put|where|turn|\
                    coordinate|coordinates|location";
/// Yes as the commonest languages type it, and the entries of a menu that is not understood.
const GUESSES: [&str; 14] = ["", "y", "1", "X", "3", "2", "Y", "yes", "s", "n", "o", "j", "S", "r"];
/// A menu's entries lie among so many of the last lines.
const MENU_LINES: usize = 10;

/// The last line that says something, which is the question if there is one.
pub(super) fn question(lines: &[String]) -> &str {
    lines.iter().rfind(|line| !gist(line).is_empty()).map_or("", String::as_str)
}

/// What tells one question from another: its gist, and that of any menu above it.
pub(super) fn topic(lines: &[String]) -> String {
    let labels = menu(lines).into_iter().map(|(_, label)| gist(label));
    Vec::from_iter(labels.chain([gist(question(lines))])).join("; ")
}

/// The key and the label of each entry, if the lines end in a menu.
fn menu(lines: &[String]) -> Vec<(&str, &str)> {
    let last =
        lines.iter().rev().filter(|line| line.contains(char::is_alphanumeric)).take(MENU_LINES);
    let mut entries = Vec::from_iter(last.filter_map(|line| entry(line)));
    entries.reverse();
    if entries.len() > 1 { entries } else { Vec::new() }
}

/// Whether a line asks for a key only so that there is time to read.
pub(super) fn is_a_pause(line: &str) -> bool {
    let asks_for_more =
        has(line, "and press|then press|and hit|then hit|or") || line.contains(['?', '/']);
    has(line, PAUSE) && !asks_for_more && line.matches(char::is_numeric).count() < 2
}

/// Whether a question seems to ask for a move.
pub(super) fn may_ask_for_a_move(lines: &[String]) -> bool {
    let question = question(lines);
    let numbers = String::from_iter(question.chars().filter(char::is_ascii_digit));
    let names_a_range = ["19", "08", "13", "02"].iter().any(|ends| numbers.ends_with(ends))
        && menu(lines).is_empty();
    (has(question, MOVE) || names_a_range)
        && !has(question, "name|first|start|many")
        && !is_a_pause(question)
}

/// Whether a question is plainly about something else.
pub(super) fn is_understood(lines: &[String], expected: &Expected) -> bool {
    let is_open = is_a_pause(question(lines)) || has(question(lines), "name|names|nickname");
    !may_ask_for_a_move(lines) && (is_open || !offers(lines, &[], expected).is_empty())
}

/// What might answer the question, each with its cost. `earlier` has the answers that came before.
pub(super) fn answers(
    lines: &[String],
    earlier: &[String],
    expected: &Expected,
) -> Vec<(u32, String)> {
    let (question, mut all) = (question(lines), offers(lines, earlier, expected));
    let names = earlier.iter().filter(|answer| NAMES.contains(&answer.as_str())).count();
    let players = if expected.has_computer() { "1" } else { "2" };
    if is_a_pause(question) {
        all.insert(0, (0, String::new()));
    } else if has(question, "many players|number of players|many people|many human|many humans") {
        all.insert(0, (0, players.to_owned()));
    }
    // A question that offers nothing may take anything, and then it most likely wants a name.
    let is_open = all.is_empty() || has(question, "name|names|nickname");
    all.insert(0, (if is_open { 0 } else { 5 }, NAMES[names % 2].to_owned()));
    all.extend(GUESSES.into_iter().zip(0..).map(|(guess, rank)| (2 + rank / 5, guess.to_owned())));
    all.sort_by_key(|&(cost, _)| cost);
    let is_first =
        |(at, (_, answer)): &(usize, &(u32, String))| all[..*at].iter().all(|it| it.1 != *answer);
    all.iter().enumerate().filter(is_first).map(|(_, answer)| answer.clone()).collect()
}

/// The answers that the text itself offers. Punctuation shows them in any language.
pub(super) fn offers(
    lines: &[String],
    earlier: &[String],
    expected: &Expected,
) -> Vec<(u32, String)> {
    let question = question(lines);
    let has_taken_x = earlier.iter().any(|answer| answer.eq_ignore_ascii_case("x"));
    let mark = if (expected.first == First::O) != has_taken_x { "o" } else { "x" };
    let cost = |key: &str, label: &str| match &*key.to_lowercase() {
        key @ ("x" | "o") if has(label, "x|o") || gist(label).is_empty() => u32::from(key != mark),
        _ if has(label, mark) && gist(label).is_empty() => 0,
        _ => words::cost(label, expected),
    };
    let mut all = Vec::new();
    let alternatives = alternatives(question);
    if let [yes, no, ..] = alternatives[..] {
        // Of two alternatives the first mostly means yes, which may be to something unwanted.
        let is_unwanted = words::cost(&question.replace(no, ""), expected) > 2;
        let is_a_mark =
            |key: &str| has(key, "x") || has(key, "o") && has(&format!("{yes} {no}"), "x");
        let cost_of = |(rank, key): (usize, &str)| match key {
            _ if is_a_mark(key) => cost(key, ""),
            _ if key.len() > 3 && words::cost(key, expected) != 2 => words::cost(key, expected),
            _ => u32::from((rank == 0) == is_unwanted),
        };
        all.extend(
            alternatives.iter().copied().enumerate().map(|it| (cost_of(it), it.1.to_owned())),
        );
    }
    let inline = keys_in(question);
    for keys in [menu(lines), inline].into_iter().filter(|keys| keys.len() > 1) {
        all.extend(keys.iter().map(|(key, label)| (cost(key, label), (*key).to_owned())));
    }
    // The best of them costs nothing, so that a plain way is followed to its end first.
    let least = all.iter().map(|&(cost, _)| cost).min().unwrap_or(0);
    let quoted = question
        .split(['\'', '"'])
        .skip(1)
        .step_by(2)
        .filter(|it| it.chars().all(char::is_alphanumeric));
    all.iter_mut().for_each(|(cost, _)| *cost -= least);
    all.extend(quoted.map(|word| (1, word.to_owned())));
    all
}

/// The words of `y/n`, `(yes / no)` or `X or O`.
fn alternatives(question: &str) -> Vec<&str> {
    let is_a_gap = |c: char| !c.is_alphanumeric();
    let words = Vec::from_iter(question.split(is_a_gap).filter(|it| !it.is_empty()));
    let parts = Vec::from_iter(question.split('/'));
    if let [first, others @ ..] = &parts[..]
        && !others.is_empty()
    {
        let before = first.rsplit(is_a_gap).find(|it| !it.is_empty());
        return before
            .into_iter()
            .chain(others.iter().filter_map(|part| part.split(is_a_gap).find(|it| !it.is_empty())))
            .collect();
    }
    let pair = words.windows(3).rfind(|three| three[1].eq_ignore_ascii_case("or"));
    pair.map_or(Vec::new(), |three| vec![three[0], three[2]])
}

/// Splits `2) Two players` or `Press 2 for two players` into its key and its label.
fn entry(line: &str) -> Option<(&str, &str)> {
    let keys = keys_in(line);
    let &[(key, label)] = &keys[..keys.len().min(1)] else { return None };
    let before = words::split(&line[..line.find(key)?]);
    let is_short = (1..=10).contains(&words::split(label).len());
    let is_worded = !gist(label).is_empty()
        || has(label, "x|o") && words::split(label).len() == 1 && key.parse::<u8>().is_ok();
    (is_short
        && is_worded
        && (before.is_empty()
            || before.len() == 1 && !has(line, "player|jogador|jugador|joueur")
            || has(&before.join(" "), "press|enter|type")))
    .then(|| (key, &line[line.find(key).unwrap_or(0) + key.len()..]))
}

/// Each lone letter or digit of a line, with the text from it to the next.
fn keys_in(line: &str) -> Vec<(&str, &str)> {
    let is_part = |c: char| c.is_alphanumeric() || c == '\'';
    let is_a_key = |&(at, key): &(usize, char)| {
        let (before, after) = (&line[..at], &line[at + key.len_utf8()..]);
        // `a` and `I` are also words, unless punctuation sets them off.
        let is_a_word = key.is_alphabetic()
            && !"xoXO".contains(key)
            && after.starts_with(' ')
            && after[1..].starts_with(char::is_alphabetic)
            && !has(after.split_whitespace().next().unwrap_or(""), "to|for");
        key.is_ascii_alphanumeric()
            && !before.trim_end_matches('\'').ends_with(is_part)
            && !after.starts_with(char::is_alphanumeric)
            && !is_a_word
    };
    let starts = Vec::from_iter(line.char_indices().filter(is_a_key).map(|(at, _)| at));
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    starts.iter().zip(ends).map(|(&at, end)| (&line[at..=at], &line[at + 1..end])).collect()
}
