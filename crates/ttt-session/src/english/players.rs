//! What players are called, and the sentences that change when they are about "you".

use std::fmt::{self, Display, Formatter};

use crate::seat::Who;

impl Display for Who {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Named(name) => write!(f, "{name}"),
            Self::You => f.write_str("You"),
            Self::Mark(mark) => write!(f, "{mark}"),
            Self::Numbered(number) => write!(f, "Player {number}"),
            Self::Computer(level, None) => write!(f, "Computer ({level})"),
            Self::Computer(level, Some(number)) => write!(f, "Computer {number} ({level})"),
        }
    }
}

/// On the scoreboard.
pub(super) fn seat_label(who: &Who) -> String {
    match who {
        Who::Computer(level, None) => format!("Computer, {level}"),
        Who::Computer(level, Some(number)) => format!("Computer {number}, {level}"),
        who => who.to_string(),
    }
}

/// At the start of a sentence on a screen, where the scoreboard tells the computer's level.
fn subject(who: &Who) -> String {
    match who {
        Who::Computer(_, None) => "The computer".into(),
        Who::Computer(_, Some(number)) => format!("Computer {number}"),
        // The rest of the sentence matters more than the end of a long name.
        Who::Named(name) => ttt_text::fit(name, 20),
        who => who.to_string(),
    }
}

/// `Ann wins`, or `You win`.
pub(super) fn does(who: &Who, verb: &str) -> String {
    format!("{} {verb}{}", subject(who), if *who == Who::You { "" } else { "s" })
}

pub(super) fn to_move(who: &Who) -> String {
    if *who == Who::You { "Your turn".into() } else { format!("{}'s turn", subject(who)) }
}

pub(super) fn victory(who: &Who) -> String {
    does(who, "win") + if matches!(who, Who::Computer(..)) { "" } else { "!" }
}

/// `Ann, Bo and Cy`.
pub(super) fn list(players: &[Who]) -> String {
    let names: Vec<String> = players.iter().map(Who::to_string).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
