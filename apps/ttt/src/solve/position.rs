//! A position from the words that describe it.

use ttt_core::tictactoe::{Rules, TicTacToe};
use ttt_core::{Coordinates, Size};

/// Plays moves that are separated by spaces or commas. An error names the move at fault.
pub(super) fn set_up(size: Size, win: Option<usize>, moves: &str) -> Result<TicTacToe, String> {
    let rules = win.map_or_else(|| Rules::for_size(size), |win| Rules::new(size, win));
    let mut game = TicTacToe::new(rules.map_err(|cause| cause.to_string())?);
    let words = moves.split(|letter: char| letter == ',' || letter.is_whitespace());
    let words = words.map(ttt_text::trim).filter(|word| !word.is_empty()).flat_map(moves_in);
    for (number, word) in (1..).zip(words) {
        let shown = ttt_text::fit(word, 24);
        let by_coordinates = || Coordinates::parse(word)?.cell(size);
        let cell =
            ttt_session::keymap::parse_cell(word).or_else(by_coordinates).ok_or_else(|| {
                format!("move {number} ('{shown}'): write a cell from 0 to {}", size.area() - 1)
            })?;
        game.play(cell).map_err(|cause| format!("move {number} (cell {shown}): {cause}"))?;
    }
    Ok(game)
}

/// Coordinates need nothing between them: `h8i9` is two moves.
fn moves_in(word: &str) -> Vec<&str> {
    let letters = word.match_indices(|letter: char| letter.is_ascii_alphabetic());
    let starts: Vec<usize> = letters.map(|(start, _)| start).chain([word.len()]).collect();
    let parts: Vec<&str> = starts.windows(2).map(|pair| &word[pair[0]..pair[1]]).collect();
    let are_coordinates =
        starts[0] == 0 && parts.iter().all(|part| Coordinates::parse(part).is_some());
    if are_coordinates { parts } else { vec![word] }
}
