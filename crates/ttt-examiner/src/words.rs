//! The few words that the grader knows. Behaviour decides wherever it can; words break ties.

use ttt_core::tictactoe::Mark;

/// What the players are called, if a program asks.
pub(crate) const NAMES: [&str; 2] = ["Ann", "Ben"];

pub(crate) const WIN: &str = "win|wins|won|winner|victory|congratulations|congrats|loses|lost|\
                              gana|ganó|ganado|ganador|ganhou|ganhador|venceu|vencedor|gagne|gagné|\
                              gagnant|gewinnt|gewonnen|vince|vinto|wygrywa|wygrał";
/// With one of these, a line may rightly name the loser.
pub(crate) const TO_A_LOSER: &str = "lose|loses|lost|loser|sorry|beaten|defeated";
/// These say outright that someone has lost.
pub(crate) const LOSES: &str =
    "lose|loses|lost|loser|pierde|perdiste|perdeu|perdu|verliert|verloren";
pub(crate) const DRAW: &str = "draw|drawn|tie|tied|stalemate|cat|cats|nobody|no one|no winner|\
                               neither|no more moves|board is full|empate|match nul|égalité|\
                               unentschieden|pareggio|remis";
pub(crate) const OVER: &str = "game over|play again|another game|rematch|replay|restart";
pub(crate) const TAKEN: &str = "taken|occupied|filled|marked|chosen|not empty|not free";
pub(crate) const REFUSED: &str = "invalid|illegal|wrong|try again|not valid|not a valid|error";
pub(crate) const QUIT: &str = "quit|exit|stop|end|resign|undo|help|hint|save|restart|menu";
pub(crate) const COMPUTER: &str = "computer|cpu|ai|bot|pc|machine|computador|ordenador|ordinateur|\
                                   máquina|maquina|single|singleplayer|one player|1 player";
pub(crate) const TWO_PEOPLE: &str = "two player|two players|2 player|2 players|multiplayer|\
                                     multi|friend|pvp|human|player vs player|another player|\
                                     vs player|2p|person";
pub(crate) const HARDEST: &str = "impossible|unbeatable|perfect|minimax|expert|hard|difficult";
/// Words that show a line to be Portuguese, and those that may follow a mark in it.
const PORTUGUESE: &str = "ganhou|ganhador|venceu|vencedor|perdeu|jogador|jogo|parabéns|parabens";
const AFTER_A_MARK: &str = "ganhou|venceu|perdeu|é|e|foi|você|voce|parabéns|parabens";

/// Whether the text holds one of these phrases, separated by `|`, as whole words in any case.
pub(crate) fn has(text: &str, phrases: &str) -> bool {
    let text = format!(" {} ", split(text).join(" "));
    phrases.split('|').any(|phrase| text.contains(&format!(" {phrase} ")))
}

/// A line without what changes from turn to turn: marks, names, numbers and punctuation.
/// Nothing is left of a row of the board.
pub(crate) fn gist(line: &str) -> String {
    let is_name = |word: &str| NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
    let mut words = split(&line.replace(|c: char| c.is_numeric() || c == '_', " "));
    words
        .retain(|word| !is_name(word) && word != "none" && !word.chars().all(|c| "xo".contains(c)));
    // Single letters alone are the labels of rows and columns, unless they ask for something.
    let asks = line.ends_with([':', '=', '?']);
    if asks || words.iter().any(|word| word.len() > 1) { words.join(" ") } else { String::new() }
}

/// The last line that says something, which is the question if there is one.
pub(crate) fn question(lines: &[String]) -> &str {
    lines.iter().rfind(|line| !gist(line).is_empty()).map_or("", String::as_str)
}

/// The last two lines that say something, which is where the player to move is named.
pub(crate) fn address(lines: &[String]) -> String {
    let is_worded = |line: &&String| {
        split(line).iter().any(|it| it.len() > 1 && it.starts_with(char::is_alphabetic))
    };
    lines.iter().rev().filter(is_worded).take(2).cloned().collect::<Vec<_>>().join("\n")
}

/// What follows a prompt that was not flushed, and so came out in front of the board's first row.
pub(crate) fn after_late_prompt(line: &str) -> Option<&str> {
    let (prompt, row) = line.rsplit_once(": ")?;
    (gist(prompt).contains(' ') && gist(row).is_empty()).then_some(row)
}

/// Whether a line asks for a key only so that there is time to read.
pub(crate) fn is_pause(line: &str) -> bool {
    let keys = "press enter|hit enter|press return|any key|a key|enter key|enter to continue";
    let more = "and press|then press|and hit|then hit|or press|or hit|1 9|1 to 9|0 8|0 to 8";
    has(line, keys) && !has(line, more)
}

/// Whether a line is how some language reports an uncaught error.
pub(crate) fn is_crash(line: &str) -> bool {
    ["Traceback", "Exception", "panic", "Error:", "terminate called"]
        .iter()
        .any(|s| line.contains(s))
}

/// A line in lower case, in which an `o` that stands alone is a mark. In Portuguese it is also "the".
pub(crate) fn without_articles(line: &str) -> String {
    let line = line.to_lowercase();
    let words = Vec::from_iter(line.split_whitespace());
    let is_noun = |next: &&str| next.starts_with(char::is_alphabetic) && !has(next, AFTER_A_MARK);
    let is_article = |at: usize| {
        words[at] == "o" && words.get(at + 1).is_some_and(is_noun) && has(&line, PORTUGUESE)
    };
    Vec::from_iter((0..words.len()).filter(|&at| !is_article(at)).map(|at| words[at])).join(" ")
}

/// The mark that a sign stands for.
pub(crate) fn mark(sign: &str) -> Option<Mark> {
    match sign.trim_end_matches('\u{FE0F}') {
        "X" | "x" | "×" | "✕" | "✖" | "✗" | "❌" => Some(Mark::X),
        "O" | "o" | "0" | "○" | "◯" | "〇" | "⭕" => Some(Mark::O),
        _ => None,
    }
}

/// Whether a line counts a player's wins, as `X wins: 2` does.
pub(crate) fn is_score(line: &str) -> bool {
    let count = line.rsplit_once([':', '=']).map(|(_, count)| count.trim().parse::<u8>());
    count.is_some_and(|count| count.is_ok()) && has(line, "wins|score|points|draws|ties|losses")
}

/// Whether a line tells of a win or a draw, and does not merely count them.
pub(crate) fn is_result(line: &str) -> bool {
    [WIN, LOSES, DRAW].iter().any(|phrases| has(line, phrases)) && !is_score(line)
}

/// The words of a text, in lower case.
pub(crate) fn split(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("won't", "will not");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
