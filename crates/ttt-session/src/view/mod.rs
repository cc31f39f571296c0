//! What there is to see, as plain data: cells and arena units, never pixels.

mod form;
mod scene;

use ttt_core::Cell;

pub use self::form::{Control, Form, Kind, Row};
pub use self::scene::{Arena, Board, Card, Cards, Prospect, Scene, Square};
use crate::command::Command;
use crate::theme::Theme;

/// Everything that a frontend draws. All of its text is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The window's title.
    pub title: String,
    /// The colours to use.
    pub theme: Theme,
    /// Whether to draw with ASCII alone.
    pub ascii: bool,
    /// Whether to show only the grid and the marks, as `--tier` does.
    pub bare: bool,
    /// A button for each game.
    pub games: Vec<Button>,
    /// The buttons for this screen.
    pub buttons: Vec<Button>,
    /// The way out, for a frontend that has none of its own.
    pub quit: Button,
    /// The middle of the screen.
    pub scene: Scene,
    /// The words and scores around it.
    pub caption: Caption,
    /// An answer to the last input, such as a hint or why a move was refused.
    pub notice: Option<String>,
    /// The cell that the keyboard points at, once the keyboard is in use.
    pub cursor: Option<Cell>,
    /// Keys or words and what they do, while the player asks to see them.
    pub help: Option<Vec<(String, String)>>,
    /// What the session waits for.
    pub phase: Phase,
}

/// What a session waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person's input.
    Input,
    /// Its deadline: a mismatch is showing, or the computer is about to move.
    Pause,
    /// A reply: the computer's search, or a deck that is being read.
    Thinking,
    /// Another position, for the search for the computer's move has failed.
    Stuck,
    /// Nothing, for the game has ended.
    Over,
    /// Nothing, for the player has left.
    Quit,
}

/// The words and scores around a game.
///
/// A game gives them as messages, and the view holds them as text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption<Text = String> {
    /// Whose turn it is, or how the game ended.
    pub status: Text,
    /// More about the ending, such as who tied.
    pub detail: Option<Text>,
    /// The last move, in words.
    pub news: Option<Text>,
    /// How many moves have been made.
    pub moves: usize,
    /// The players, in order of play.
    pub players: Vec<Player<Text>>,
    /// Short figures, such as the clock.
    pub facts: Vec<Text>,
}

impl<Text> Caption<Text> {
    /// A caption with nothing but its status.
    pub fn new(status: Text) -> Self {
        Self { status, detail: None, news: None, moves: 0, players: Vec::new(), facts: Vec::new() }
    }

    pub(crate) fn map<Other>(self, convert: impl Fn(Text) -> Other) -> Caption<Other> {
        let player =
            |Player { name, score, current }| Player { name: convert(name), score, current };
        Caption {
            status: convert(self.status),
            detail: self.detail.map(&convert),
            news: self.news.map(&convert),
            moves: self.moves,
            players: self.players.into_iter().map(player).collect(),
            facts: self.facts.into_iter().map(&convert).collect(),
        }
    }
}

/// A player on the scoreboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Player<Text = String> {
    /// The name to show.
    pub name: Text,
    /// Pairs found in Memory, or games won in a series of tic-tac-toe.
    pub score: usize,
    /// Whether to underline the name, as the one to move among several.
    pub current: bool,
}

/// A button of the bar.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// The words on it.
    pub label: String,
    /// What pressing it sends.
    pub command: Command,
    /// The key that does the same.
    pub key: Option<char>,
    /// Whether it can do anything now.
    pub enabled: bool,
    /// Whether it is switched on.
    pub selected: bool,
}
