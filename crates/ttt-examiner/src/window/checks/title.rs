//! `title`: `TicTacToe` and four digits.

use crate::check::{CheckId, Verdict};
use crate::window::sight::Picture;
use crate::window::verdicts::Verdicts;

pub(crate) fn judge(verdicts: &mut Verdicts, title: &str, picture: &Picture) {
    let (result, why) = match is_right(title) {
        true => (Verdict::Pass, format!("the title is {title:?}")),
        false => (
            Verdict::Fail,
            format!(
                "the title is {title:?}, not TicTacToe and four digits, as in \"TicTacToe2345\""
            ),
        ),
    };
    verdicts.note(CheckId::Title, result, &why, &[], picture);
}

fn is_right(title: &str) -> bool {
    let digits = title.trim().strip_prefix("TicTacToe");
    digits
        .is_some_and(|digits| digits.len() == 4 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::is_right;

    #[test]
    fn a_title_needs_exactly_four_digits() {
        assert!(is_right("TicTacToe0042"));
        assert!(
            !["TicTacToe", "TicTacToe12345", "TicTacToe 123", "tictactoe1234"]
                .into_iter()
                .any(is_right)
        );
    }
}
