//! The words that frontends add.

use super::{Phrase, cards, say};
use crate::control::Step;
use crate::view::{Label, MoveFault, Prospect, State};

impl From<Label> for Phrase {
    fn from(label: Label) -> Self {
        use Label::*;
        let place = |message: Self, name, row, column, states| {
            let message = message.with("name", name).with("row", row).with("column", column);
            message.with("states", Self::list(states))
        };
        match label {
            Hint => say("command-hint"),
            Prospect(prospect) => prospect.into(),
            ProspectLetter(prospect) => Self::from(prospect).part("letter"),
            PresidentsPlace(president) => cards::place(president),
            ShownByName(error) => say("shown-by-name").with("error", error),

            Cell { name, row, column, states } => {
                place(say("spoken-cell"), name, row, column, states)
            }
            Card { name, row, column, states } => {
                place(say("spoken-card"), name, row, column, states)
            }
            Seat { name, mark, score, is_to_move } => {
                let name = match mark {
                    Some(mark) => say("player-with-mark").with("name", name).with("mark", mark),
                    None => name.into(),
                };
                let seat = if is_to_move { say("spoken-seat-to-move") } else { say("spoken-seat") };
                seat.with("name", name).with("score", score)
            }
            QrCode => say("spoken-qr-code"),
            CatchButton(number) => say("spoken-button").with("number", number),
            Arrow { name, value, step } => {
                let arrow =
                    if step == Step::Less { say("spoken-less") } else { say("spoken-more") };
                arrow.with("name", name).with("value", value)
            }

            CellNumbers => say("cell-numbers"),
            WinningCells(cells) => say("winning-cells").with("cells", cells),
            AskForMove => say("ask-for-move"),
            ListedMove { number, cell, fault } => {
                let id = match fault {
                    None => say("listed-move"),
                    Some(MoveFault::MissesWin) => say("listed-move").part("misses-win"),
                    Some(MoveFault::Loses) => say("listed-move").part("loses"),
                };
                id.with("number", number).with("cell", cell)
            }
            OfferReview => say("offer-review"),
            AskInReview => say("ask-in-review"),
            AskForStep => say("ask-for-step"),
            AskToPlayAgain => say("ask-to-play-again"),
            AskToAgree => say("ask-to-agree"),
            EnterKey => say("key-enter"),
            EscapeKey => say("key-escape"),
            MoreRows(count) => say("more-rows").with("count", count),
            MoreRoom => say("more-room"),

            Loading => say("page-loading"),
            WithoutOptions => say("page-without-options"),
            NoWebGl => say("page-no-webgl"),
            PageFailed => say("page-failed"),
        }
    }
}

impl From<State> for Phrase {
    fn from(state: State) -> Self {
        match state {
            State::Shows(text) => text.into(),
            State::Empty => say("state-empty"),
            State::LeadsTo(prospect) => prospect.into(),
            State::Winning => say("state-winning"),
            State::Hinted => say("state-hinted"),
            State::FaceDown => say("state-face-down"),
            State::Matched => say("state-matched"),
            State::MatchedBy(name) => say("state-matched-by").with("name", name),
        }
    }
}

impl From<Prospect> for Phrase {
    fn from(prospect: Prospect) -> Self {
        match prospect {
            Prospect::Win => say("prospect-win"),
            Prospect::Draw => say("prospect-draw"),
            Prospect::Loss => say("prospect-loss"),
        }
    }
}
