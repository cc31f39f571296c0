//! A game in a tier of the exercise, as the full rules see it.

use std::borrow::Cow;

use ttt_core::tictactoe::TicTacToe;

/// The same moves under the full rules. A tier may play on past a win, and this stops there.
pub(crate) fn by_full_rules(game: &TicTacToe) -> Cow<'_, TicTacToe> {
    if game.tier().is_none() {
        return Cow::Borrowed(game);
    }
    let mut full = TicTacToe::new(game.rules());
    for &cell in game.moves() {
        if full.play(cell).is_err() {
            break;
        }
    }
    Cow::Owned(full)
}
