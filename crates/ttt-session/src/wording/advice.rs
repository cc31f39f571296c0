//! What a hint and a review say of a move.

use ttt_core::tictactoe::{Direction, Mark};
use ttt_engine::Reason;

use super::{Phrase, say};
use crate::view::MoveFault;

/// Why a move is good for the player with this mark. It still needs its cell.
pub(super) fn of(reason: Reason, mark: Mark) -> Phrase {
    let line = |direction| match direction {
        Direction::Row => "row",
        Direction::Column => "column",
        Direction::Diagonal | Direction::AntiDiagonal => "diagonal",
    };
    let advice = match reason {
        Reason::Wins(direction) => say("advice-wins").with("line", line(direction)),
        Reason::Blocks(direction) => say("advice-blocks").with("line", line(direction)),
        Reason::Threatens(direction) => say("advice-threatens").with("line", line(direction)),
        Reason::Forks => say("advice-forks"),
        Reason::StopsFork => say("advice-stops-fork"),
        Reason::ForcesWin => say("advice-forces-win"),
        Reason::FillsIn => say("advice-fills-in"),
        Reason::WinsIn(moves) => say("advice-wins-in").with("count", moves),
        Reason::BlocksFour => say("advice-blocks-four"),
        Reason::StopsOpenThree => say("advice-stops-open-three"),
        Reason::MakesOpenFour => say("advice-open-four"),
        Reason::MakesFour => say("advice-four"),
        Reason::MakesOpenThree => say("advice-open-three"),
        Reason::KeepsDraw => say("advice-keeps-draw"),
        Reason::NotRefuted => say("advice-not-refuted"),
        _ => say("advice-builds"),
    };
    advice.with("opponent", mark.other())
}

/// What was wrong with a move by this mark. It still needs its number.
pub(super) fn mistake(fault: MoveFault, mark: Mark) -> Phrase {
    match fault {
        MoveFault::Loses => say("mistake-loses").with("opponent", mark.other()),
        MoveFault::MissesWin => say("mistake-misses-win").with("mark", mark),
    }
}
