//! The few words that the grader knows. Behaviour decides wherever it can; words break ties.

/// What the players are called, if a program asks.
pub(super) const NAMES: [&str; 2] = ["Ann", "Ben"];

pub(super) const WIN: &str = "win|wins|won|winner|victory|congratulations|congrats|loses|lost|\
                              gana|ganó|ganado|ganador|ganhou|ganhador|venceu|vencedor|gagne|gagné|\
                              gagnant|gewinnt|gewonnen|vince|vinto|wygrywa|wygrał";
pub(super) const LOSE: &str = "lose|loses|lost|loser|sorry|beaten|defeated";
pub(super) const DRAW: &str = "draw|drawn|tie|tied|stalemate|cat|cats|nobody|no one|no winner|\
                               neither|no more moves|board is full|empate|match nul|égalité|\
                               unentschieden|pareggio|remis";
pub(super) const OVER: &str = "game over|play again|another game|rematch|replay|restart";
pub(super) const TAKEN: &str = "taken|occupied|filled|marked|chosen|not empty|not free";
pub(super) const REFUSED: &str = "invalid|illegal|wrong|try again|not valid|not a valid|error";
pub(super) const QUIT: &str = "quit|exit|stop|end|resign|undo|help|hint|save|restart|menu";

/// Whether the text holds one of these phrases, separated by `|`, as whole words in any case.
pub(super) fn has(text: &str, phrases: &str) -> bool {
    let text = format!(" {} ", split(text).join(" "));
    phrases.split('|').any(|phrase| text.contains(&format!(" {phrase} ")))
}

/// A line without what changes from turn to turn: marks, names, numbers and punctuation.
/// Nothing is left of a row of the board.
pub(super) fn gist(line: &str) -> String {
    let is_name = |word: &str| NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
    let mut words = split(&line.replace(|c: char| c.is_numeric() || c == '_', " "));
    words
        .retain(|word| !is_name(word) && word != "none" && !word.chars().all(|c| "xo".contains(c)));
    // Single letters alone are the labels of rows and columns, unless they ask for something.
    let asks = line.ends_with([':', '=', '?']);
    if asks || words.iter().any(|word| word.len() > 1) { words.join(" ") } else { String::new() }
}

/// The last line that says something, which is the question if there is one.
pub(super) fn question(lines: &[String]) -> &str {
    lines.iter().rfind(|line| !gist(line).is_empty()).map_or("", String::as_str)
}

/// What follows a prompt that was not flushed, and so came out in front of the board's first row.
pub(super) fn after_late_prompt(line: &str) -> Option<&str> {
    let (prompt, row) = line.rsplit_once(": ")?;
    (gist(prompt).contains(' ') && gist(row).is_empty()).then_some(row)
}

/// Whether a line asks for a key only so that there is time to read.
pub(super) fn is_pause(line: &str) -> bool {
    let keys = "press enter|hit enter|press return|any key|a key|enter key|enter to continue";
    let more = "and press|then press|and hit|then hit|or press|or hit|1 9|1 to 9|0 8|0 to 8";
    has(line, keys) && !has(line, more)
}

/// Whether a line is how some language reports an uncaught error.
pub(super) fn is_crash(line: &str) -> bool {
    ["Traceback", "Exception", "panic", "Error:", "terminate called"]
        .iter()
        .any(|s| line.contains(s))
}

fn split(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("won't", "will not");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
