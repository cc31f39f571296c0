//! `title`: the assignment's pattern matches the whole title.

use crate::check::{CheckId, Verdict};
use crate::expected::Pattern;
use crate::window::sight::Picture;
use crate::window::verdicts::Verdicts;

pub(crate) fn judge(verdicts: &mut Verdicts, wanted: &Pattern, title: &str, picture: &Picture) {
    let seen = format!("the title is {title:?}");
    let (result, why) = match wanted.as_str() {
        _ if wanted.is_all_of(title.trim()) => (Verdict::Pass, seen),
        Pattern::USUAL_TITLE => (
            Verdict::Fail,
            format!("{seen}, not TicTacToe and four digits, as in \"TicTacToe2345\""),
        ),
        pattern => (Verdict::Fail, format!("{seen}, which is not like '{pattern}'")),
    };
    verdicts.note(CheckId::Title, result, &why, &[], picture);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_title_needs_exactly_four_digits() {
        let usual = Pattern::try_from(Pattern::USUAL_TITLE.to_owned()).unwrap();
        assert!(usual.is_all_of("TicTacToe0042"));
        let wrong = ["TicTacToe", "TicTacToe12345", "TicTacToe 123", "tictactoe1234"];
        assert!(!wrong.into_iter().any(|title| usual.is_all_of(title)));
    }
}
