//! The few words that the grader knows. They choose what is tried first, and catch contradictions.

use crate::expected::{Expected, Opponent};

/// What the players are called, if a program asks. The last two are for any other open question.
pub(crate) const NAMES: [&str; 4] = ["Ann", "Ben", "Eva", "Kim"];

pub(crate) const WIN: &str = "win|wins|won|winner|victory|gana|ganó|ganado|ganador|ganhou|ganhador|venceu|\
                              vencedor|gagne|gagné|gagnant|gewinnt|gewonnen|vince|vinto|wygrywa|wygrał";
pub(crate) const LOSE: &str =
    "lose|loses|lost|loser|beaten|defeated|pierde|perdiste|perdeu|perdu|verliert|verloren";
pub(crate) const DRAW: &str = "draw|drawn|tie|tied|stalemate|nobody|no one|no winner|empate|nul|égalité|\
                               unentschieden|pareggio|remis";
pub(crate) const COMPUTER: &str =
    "computer|cpu|ai|ia|bot|robot|pc|machine|computador|ordenador|ordinateur|máquina";
pub(crate) const AGAIN: &str =
    "again|new|restart|reset|replay|rematch|next|retry|clear|reiniciar|rejouer";
pub(crate) const CROSS: &str = "x|cross|croix|cruz|equis|xis|kreuz";
pub(crate) const RING: &str = "o|circle|nought|zero|cercle|rond|circulo|bola|kreis";
const START: &str =
    "start|play|begin|go|ok|okay|yes|submit|continue|3 x 3|jogar|jugar|jouer|iniciar";
const ALONE: &str = "single|singleplayer|solo|one player|1 player";
const TOGETHER: &str = "two player|two players|2 player|2 players|multiplayer|multi|friend|pvp|human|\
                        player vs player|another player|vs player|person";
const HARDEST: &str = "impossible|unbeatable|perfect|minimax|expert|hard|difficult";
const ASIDE: &str = "quit|exit|leave|close|cancel|no|help|about|rules|instructions|how|tutorial|load|resume|sair|salir|quitter";

/// The cost of a choice that has none of these words.
pub(crate) const UNTELLING: u32 = 2;
const OTHER_GAME: u32 = 3;
/// The cost of a choice such as Quit or Help.
pub(crate) const LEADS_AWAY: u32 = 4;

/// How unlikely a choice with this label is to lead to the game that is expected, from 0 up.
pub(crate) fn cost(label: &str, expected: &Expected) -> u32 {
    let is_alone = has(label, COMPUTER) || has(label, ALONE);
    let is_a_level = has(label, HARDEST) || has(label, "easy|random");
    let is_hard_enough = has(label, HARDEST) == (expected.opponent == Opponent::Unbeatable);
    match expected.has_computer() {
        _ if has(label, ASIDE) && !has(label, WIN) => LEADS_AWAY,
        true if is_a_level && is_hard_enough => 0,
        true if is_alone => 0,
        true if has(label, TOGETHER) => OTHER_GAME,
        false if is_alone => OTHER_GAME,
        false if has(label, TOGETHER) => 0,
        _ if has(label, START) || has(label, AGAIN) => 1,
        _ => UNTELLING,
    }
}

/// Whether a question offers an opponent other than the one that is expected.
pub(crate) fn offers_another_game(question: &str, expected: &Expected) -> bool {
    cost(question, expected) == OTHER_GAME && !has(question, AGAIN) && !has(question, WIN)
}

/// Whether the text holds one of these phrases, separated by `|`, as whole words in any case.
pub(crate) fn has(text: &str, phrases: &str) -> bool {
    let text = format!(" {} ", split(text).join(" "));
    phrases.split('|').any(|phrase| text.contains(&format!(" {phrase} ")))
}

/// The words, the numbers and the pictures of a text, in lower case. `Player1` is two words.
pub(crate) fn split(text: &str) -> Vec<String> {
    let is_a_picture = |c: char| c > '\u{2600}' && !c.is_alphanumeric() && c != '\u{FE0F}';
    let mut spaced = String::new();
    for character in text.to_lowercase().replace("won't", "will not").chars() {
        let is_apart = |last: char| {
            last.is_numeric() != character.is_numeric()
                || is_a_picture(last)
                || is_a_picture(character)
        };
        spaced.extend(spaced.ends_with(is_apart).then_some(' '));
        let is_kept = character.is_alphanumeric() || is_a_picture(character);
        spaced.push(if is_kept { character } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// How often a word comes among some words.
pub(crate) fn count(words: &[String], word: &str) -> usize {
    words.iter().filter(|it| *it == word).count()
}

/// A line without what changes from turn to turn: marks, names, numbers and punctuation.
/// Nothing is left of a row of a board.
pub(crate) fn gist(line: &str) -> String {
    let is_a_name = |word: &str| NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
    let mut words = split(line);
    words.retain(|word| word.starts_with(char::is_alphabetic) && !is_a_name(word));
    words.retain(|word| word != "none" && !word.chars().all(|c| "xo".contains(c)));
    // Lone letters are the labels of rows and columns, unless they ask for something.
    let asks = line.ends_with([':', '=', '?']);
    let says_something = asks || words.iter().any(|word| word.chars().count() > 1);
    if says_something { words.join(" ") } else { String::new() }
}

/// Whether a line has words, as a row of a board has not.
pub(crate) fn is_worded(line: &str) -> bool {
    !gist(line).is_empty()
}

/// The numbers of a text, each with all that stands before it. A fraction is left off.
pub(crate) fn numbers(text: &str) -> Vec<(&str, i32)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let begins_a_number = |&(at, c): &(usize, char)| {
        let before = text[..at].strip_suffix('.').unwrap_or(&text[..at]);
        is_digit(c) && !before.ends_with(is_digit)
    };
    let number = |(at, _)| {
        let (before, rest) = text.split_at(at);
        Some((before, rest.split(|c| !is_digit(c)).next()?.parse().ok()?))
    };
    text.char_indices().filter(begins_a_number).filter_map(number).collect()
}

/// A text with a `#` for each of its numbers.
pub(crate) fn without_numbers(text: &str) -> String {
    let mut plain: Vec<char> =
        text.trim().chars().map(|c| if c.is_ascii_digit() { '#' } else { c }).collect();
    plain.dedup_by(|a, b| a == b && "# ".contains(*a));
    String::from_iter(plain)
}
