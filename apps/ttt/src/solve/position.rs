//! A position from the words that describe it.

use ttt_core::Size;
use ttt_core::tictactoe::{Rules, TicTacToe};

/// Plays moves that are separated by spaces or commas. An error names the move at fault.
pub(super) fn set_up(size: Size, win: Option<usize>, moves: &str) -> Result<TicTacToe, String> {
    let rules = win.map_or_else(|| Rules::for_size(size), |win| Rules::new(size, win));
    let mut game = TicTacToe::new(rules.map_err(|cause| cause.to_string())?);
    let words = moves.split(|letter: char| letter == ',' || letter.is_whitespace());
    for (number, word) in (1..).zip(words.map(ttt_text::trim).filter(|word| !word.is_empty())) {
        let shown = ttt_text::fit(word, 24);
        let cell = ttt_session::keymap::parse_cell(word).ok_or_else(|| {
            format!("move {number} ('{shown}'): write a cell from 0 to {}", size.area() - 1)
        })?;
        game.play(cell).map_err(|cause| format!("move {number} (cell {shown}): {cause}"))?;
    }
    Ok(game)
}
