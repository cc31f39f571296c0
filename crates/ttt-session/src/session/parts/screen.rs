//! What is being shown.

use super::setup_screen::SetupScreen;
use crate::play::PlayId;
use crate::replay::Replay;

pub(crate) enum Screen {
    Play(PlayId),
    Setup(SetupScreen),
    Replay(Replay),
}

impl Screen {
    pub(crate) fn shown_play(&self) -> Option<PlayId> {
        match self {
            Self::Play(id) => Some(*id),
            Self::Setup(_) | Self::Replay(_) => None,
        }
    }

    /// The play whose time is passing, as it also does behind its own game's setup screen.
    pub(crate) fn running_play(&self) -> Option<PlayId> {
        match self {
            Self::Play(id) => Some(*id),
            Self::Setup(setup) => setup
                .behind()
                .filter(|&(_, game)| game == setup.draft().about().id)
                .map(|(id, _)| id),
            Self::Replay(_) => None,
        }
    }

    pub(crate) fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }
}
