//! Finding the question in what a program has printed, and the answers that it offers.

use itertools::Itertools;

use crate::expected::{Expected, First};
use crate::words::{self, NAMES, gist, has, is_worded};

const PAUSE: &str = "press enter|hit enter|press return|any key|a key|enter key|enter to|tecla|touche|taste|\
                     continue|continuar|continuare|continuer";
const MOVE: &str = "move|position|row|column|col|cell|square|spot|box|slot|field|space|place|put|where|turn|\
                    coordinate|coordinates|location";
const NAME: &str = "name|names|nickname|nombre|nome|nom|imię|имя";
const PLAYERS: &str = "many players|number of players|many people|many human|many humans";
const SIZE: &str = "size|dimension|dimensions|rows|columns|lines";
const MARK: &str = "symbol|token|marker|character|letter|letra|símbolo|simbolo|zeichen";
/// Yes as the commonest languages type it, and the entries of a menu that is not understood.
const GUESSES: [&str; 14] = ["", "y", "1", "X", "3", "2", "Y", "yes", "s", "n", "o", "j", "S", "r"];
/// A menu's entries lie among so many of the last lines.
const MENU_LINES: usize = 10;

/// The last line that says something, which is the question if there is one.
pub(super) fn question(lines: &[String]) -> &str {
    lines.iter().rfind(|line| is_worded(line)).map_or("", String::as_str)
}

/// What tells one question from another: its gist, and that of any menu above it.
pub(super) fn topic(lines: &[String]) -> String {
    let labels = menu(lines).into_iter().map(|(_, label)| gist(label));
    labels.chain([gist(question(lines))]).join("; ")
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
        && !has(question, "name|first|start|many|size")
        && !is_a_pause(question)
}

/// Whether a question is plainly about something else.
pub(super) fn is_understood(lines: &[String], expected: &Expected) -> bool {
    let is_open = is_a_pause(question(lines)) || has(question(lines), NAME);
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
    let has_a_mark = earlier.iter().any(|answer| answer == "X");
    let fitting = [(PLAYERS, players), (SIZE, "3"), (MARK, if has_a_mark { "O" } else { "X" })];
    let fitting = fitting.into_iter().find(|it| has(question, it.0)).map(|it| it.1);
    match if is_a_pause(question) { Some("") } else { fitting } {
        Some(answer) if all.is_empty() || !has(question, MARK) => {
            all.insert(0, (0, answer.to_owned()))
        }
        _ => {}
    }
    // A question that offers nothing may take anything, and then it most likely wants a name.
    let is_open = all.is_empty() || has(question, NAME);
    all.insert(0, (if is_open { 0 } else { 5 }, NAMES[names % NAMES.len()].to_owned()));
    let above = lines.iter().rev().take(MENU_LINES).flat_map(|line| quoted(line));
    all.extend(above.filter(|word| word.len() > 1).map(|word| (2, word.to_owned())));
    all.extend(GUESSES.into_iter().zip(0..).map(|(guess, rank)| (2 + rank / 5, guess.to_owned())));
    all.into_iter().sorted_by_key(|it| it.0).unique_by(|it| it.1.clone()).collect()
}

/// The answers that the text itself offers. Punctuation shows them in any language.
fn offers(lines: &[String], earlier: &[String], expected: &Expected) -> Vec<(u32, String)> {
    let question = question(lines);
    let has_taken_x = earlier.iter().any(|answer| answer.eq_ignore_ascii_case("x"));
    let mark = if (expected.first == First::O) != has_taken_x { "o" } else { "x" };
    let cost_of_key = |(key, label): (&str, &str)| match &*key.to_lowercase() {
        key @ ("x" | "o") if has(label, "x|o") || !is_worded(label) => u32::from(key != mark),
        _ if has(label, mark) && !is_worded(label) => 0,
        _ => words::cost(label, expected),
    };
    let keys = [menu(lines), keys_in(question)].into_iter().filter(|keys| keys.len() > 1);
    let mut all = priced_alternatives(question, mark, expected);
    all.extend(keys.flatten().map(|entry| (cost_of_key(entry), entry.0)));
    // The best of them costs nothing, so that a plain way is followed to its end first.
    let least = all.iter().map(|&(cost, _)| cost).min().unwrap_or(0);
    let quoted = quoted(question).map(|it| (least + 1, it));
    all.into_iter().chain(quoted).map(|(cost, answer)| (cost - least, answer.to_owned())).collect()
}

/// The single words of a line that stand in quotation marks.
fn quoted(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(['\'', '"']).skip(1).step_by(2);
    parts.filter(|it| it.chars().all(char::is_alphanumeric))
}

/// Each of a question's alternatives with its cost. `mark` is the one to choose, if it offers marks.
fn priced_alternatives<'a>(
    question: &'a str,
    mark: &str,
    expected: &Expected,
) -> Vec<(u32, &'a str)> {
    let all = alternatives(question);
    let [yes, no, ..] = all[..] else { return Vec::new() };
    // Of two alternatives the first mostly means yes, which may be to something unwanted.
    let is_unwanted = words::cost(&question.replace(no, ""), expected) > words::UNTELLING;
    // An O means yes in French, so it is a mark only beside an X.
    let are_marks = has(yes, "x") || has(no, "x");
    let cost = |rank: usize, key: &str| match words::cost(key, expected) {
        _ if has(key, "x") || has(key, "o") && are_marks => u32::from(!has(key, mark)),
        telling if key.len() > 3 && telling != words::UNTELLING => telling,
        _ => u32::from((rank == 0) == is_unwanted),
    };
    all.into_iter().enumerate().map(|(rank, key)| (cost(rank, key), key)).collect()
}

/// The words of `y/n`, `(yes / no)` or `X or O`.
fn alternatives(question: &str) -> Vec<&str> {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    if let Some((first, others)) = question.split_once('/') {
        let others = others.split('/').filter_map(|part| words(part).next());
        return words(first).next_back().into_iter().chain(others).collect();
    }
    let pairs = words(question).tuple_windows().filter(|(_, or, _)| or.eq_ignore_ascii_case("or"));
    pairs.last().map_or(Vec::new(), |(one, _, other)| vec![one, other])
}

/// Splits `2) Two players` or `Press 2 for two players` into its key and its label.
fn entry(line: &str) -> Option<(&str, &str)> {
    let &(key, label) = keys_in(line).first()?;
    let (before, rest) = line.split_once(key)?;
    let is_key_first = match words::split(before).len() {
        0 => true,
        // `Player 1` starts a sentence, and no entry.
        1 => !has(before, "player|jogador|jugador|joueur"),
        _ => has(before, "press|enter|type"),
    };
    let length = words::split(label).len();
    let offers_a_mark = length == 1 && has(label, "x|o") && key.parse::<u8>().is_ok();
    (is_key_first && (length <= 10 && is_worded(label) || offers_a_mark)).then_some((key, rest))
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
