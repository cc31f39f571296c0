//! The four exercises that can be set: a game, in one kind of program.

use serde::Deserialize;
use ttt_examiner::{CheckId, Game};

/// Where a program shows its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A terminal.
    Console,
    /// A native window, or a web page.
    Window,
}

/// An exercise of the course. Each is a built-in assignment too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// Tic-tac-toe at a console.
    Console,
    /// Tic-tac-toe in a window.
    Window,
    /// Memory, in a window.
    Memory,
    /// Catch Me If You Can, in a window.
    Catch,
}

impl Exercise {
    pub(crate) const ALL: [Self; 4] = [Self::Console, Self::Window, Self::Memory, Self::Catch];

    /// There is none for a game that needs a pointer, at a console.
    pub(crate) fn of(game: Game, kind: Kind) -> Option<Self> {
        Self::ALL.into_iter().find(|it| (it.game(), it.kind()) == (game, kind))
    }

    /// As a command line names its built-in assignment.
    pub fn name(self) -> &'static str {
        match self {
            Self::Console => "console",
            Self::Window => "window",
            Self::Memory => "memory",
            Self::Catch => "catch",
        }
    }

    /// Its game's name, as a heading has it.
    pub fn title(self) -> &'static str {
        match self.game() {
            Game::TicTacToe => "Tic-tac-toe",
            Game::Memory => "Memory",
            Game::Catch => "Catch Me If You Can",
        }
    }

    fn game(self) -> Game {
        match self {
            Self::Console | Self::Window => Game::TicTacToe,
            Self::Memory => Game::Memory,
            Self::Catch => Game::Catch,
        }
    }

    pub(crate) fn kind(self) -> Kind {
        if self == Self::Console { Kind::Console } else { Kind::Window }
    }

    /// The checks that there are for it, in the order in which to fix them.
    pub(crate) fn checks(self) -> &'static [CheckId] {
        match self {
            Self::Console => CheckId::CONSOLE,
            Self::Window => CheckId::WINDOW,
            Self::Memory => CheckId::MEMORY,
            Self::Catch => CheckId::CATCH,
        }
    }

    /// The file of its built-in assignment.
    pub(crate) fn built_in(self) -> &'static str {
        match self {
            Self::Console => include_str!("../built-in/console.toml"),
            Self::Window => include_str!("../built-in/window.toml"),
            Self::Memory => include_str!("../built-in/memory.toml"),
            Self::Catch => include_str!("../built-in/catch.toml"),
        }
    }
}
