//! What is being shown.

use super::browser::Browser;
use super::chooser::Chooser;
use crate::play::PlayId;
use crate::replay::Replay;

pub(crate) enum Screen {
    Play(PlayId),
    Chooser(Chooser),
    Replay(Replay),
}

/// A form in front of the screen.
pub(crate) enum Sheet {
    Menu,
    /// Who is to sit in this seat.
    Seat(usize),
    /// The recent games, in the order that they had when it opened.
    Recent(Vec<PlayId>),
    Language,
    About,
    Room,
    Browser(Browser),
}

impl Screen {
    pub(crate) fn shown_play(&self) -> Option<PlayId> {
        match self {
            Self::Play(id) => Some(*id),
            Self::Chooser(_) | Self::Replay(_) => None,
        }
    }

    /// The play whose time is passing, as it also does behind the chooser.
    pub(crate) fn running_play(&self) -> Option<PlayId> {
        match self {
            Self::Play(id) => Some(*id),
            Self::Chooser(chooser) => chooser.behind(),
            Self::Replay(_) => None,
        }
    }

    /// The play that is shown, or that leaving this screen leads back to.
    pub(crate) fn play_to_return_to(&self) -> Option<PlayId> {
        match self {
            Self::Replay(replay) => replay.behind(),
            _ => self.running_play(),
        }
    }

    pub(crate) fn is_review(&self) -> bool {
        matches!(self, Self::Replay(replay) if replay.is_review())
    }

    pub(crate) fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }
}
