//! What players are called.

use ttt_engine::Level;

use super::{Phrase, say};
use crate::seat::Who;

/// The rest of a sentence on a screen matters more than the end of a longer name.
const LONGEST_NAME: usize = 20;

impl From<Who> for Phrase {
    fn from(who: Who) -> Self {
        match who {
            Who::Named(name) => name.into(),
            Who::You => say("you"),
            Who::Mark(mark) => mark.into(),
            Who::Numbered(number) => say("numbered-player").with("number", number),
            Who::Computer(level, None) => say("computer-at-level").with("level", level),
            Who::Computer(level, Some(number)) => {
                say("numbered-computer-at-level").with("number", number).with("level", level)
            }
        }
    }
}

impl From<Level> for Phrase {
    fn from(level: Level) -> Self {
        say(format!("level-{}", level.name()))
    }
}

/// On the scoreboard.
pub(super) fn seat_label(who: Who) -> Phrase {
    if let Who::Computer(..) = who { Phrase::from(who).part("seat") } else { who.into() }
}

impl Phrase {
    /// Makes a player the subject of a sentence on a screen, whose scoreboard tells the level.
    pub(super) fn about(self, who: Who) -> Self {
        let (kind, name) = match who {
            Who::You => ("you", say("you")),
            Who::Computer(_, None) => ("computer", say("the-computer")),
            Who::Computer(_, Some(seat)) => {
                ("other", say("numbered-computer").with("number", seat))
            }
            Who::Named(name) => ("other", ttt_text::fit(&name, LONGEST_NAME).into()),
            who => ("other", who.into()),
        };
        self.with("who", kind).with("name", name)
    }
}
