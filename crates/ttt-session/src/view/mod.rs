//! What there is to see, as plain data: cells and arena units, never pixels.

mod form;
mod label;
mod listed_move;
mod scene;

use std::sync::Arc;

use ttt_core::Cell;
use ttt_core::tictactoe::Mark;

pub use self::form::{Control, FocusRequest, Form, Kind, Row, RowStyle, Shape};
pub use self::label::{Label, State};
pub use self::listed_move::{ListedMove, MoveFault, mark_of_move};
pub use self::scene::{
    Arena, ArenaButton, Board, Card, Cards, Prospect, Scene, Square, Trace, cell_name,
    has_coordinates,
};
use crate::command::Command;
use crate::event::Ending;
use crate::language::Language;
use crate::room::{Invitation, RoomEnd};
use crate::theme::Theme;

/// Everything that a frontend draws. All of its text is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The window's title.
    pub title: String,
    /// The language of its text, which also names its cards and puts a [`Label`] into words.
    pub language: Language,
    /// The colours to use.
    pub theme: Theme,
    /// Whether to draw with ASCII alone.
    pub ascii: bool,
    /// Whether to show only the grid and the marks, as `--tier` does.
    pub bare: bool,
    /// Whether events are to be heard.
    pub sound: bool,
    /// Whether anything may move that does not have to.
    pub animation: bool,
    /// The game's name, which opens the chooser.
    pub game: Button,
    /// The small buttons at the top: the sound, the rules and the menu.
    pub tools: Vec<Button>,
    /// The buttons by the board.
    pub buttons: Vec<Button>,
    /// The way out, for a frontend that has none of its own.
    pub quit: Button,
    /// The middle of the screen.
    pub scene: Scene,
    /// The words and scores around it.
    pub caption: Caption,
    /// Whether the game is being stepped through, and not played.
    pub is_replay: bool,
    /// Whether a player's place on the scoreboard sends [`Command::Seat`].
    pub seats_can_change: bool,
    /// How the game has ended, if it has.
    pub ending: Option<Ending>,
    /// The chooser, the menu or a sheet, in front of the game.
    pub form: Option<Form>,
    /// An answer to the last input, such as a hint or why a move was refused.
    pub notice: Option<String>,
    /// The cell that the keyboard points at, once the keyboard is in use.
    pub cursor: Option<Cell>,
    /// The rules and the keys, in front of all else, while the player asks to see them.
    pub help: Option<Help>,
    /// What the session waits for.
    pub phase: Phase,
    /// The room that the game is in. The other fields already say all that a screen shows of it.
    pub room: Option<RoomView>,
}

/// What a prompt needs to know of a room.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    /// This player's place among the caption's players.
    pub seat: usize,
    /// How to come in, while a seat is free.
    pub invitation: Option<Arc<Invitation>>,
    /// Whether the notice is a question, to be answered with yes or no.
    pub is_asked: bool,
    /// Why the room is over, if it is.
    pub end: Option<RoomEnd>,
}

/// How to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    /// Its heading.
    pub title: String,
    /// The rules, in two sentences.
    pub rules: String,
    /// What the way out of it is called.
    pub close: String,
    /// Keys or words, and what they do.
    pub keys: Vec<(String, String)>,
}

/// What a session waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person's input.
    Input,
    /// Its deadline: a mismatch is showing, or the computer is about to move.
    Pause,
    /// A reply: the computer's search, a deck that is being read, or news from a room.
    Thinking,
    /// Another position, for the search for the computer's move has failed or the room is gone.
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
    /// Whose turn it is, or how the game ended, in the words that scripts read at a prompt.
    pub status: Text,
    /// More about the ending for a prompt, such as who tied.
    pub detail: Option<Text>,
    /// The status as a screen shows it, in large type.
    pub headline: Text,
    /// The sentences under it, such as how the series stands.
    pub summary: Vec<Text>,
    /// The last move, in words.
    pub news: Option<Text>,
    /// How many moves have been made.
    pub moves: usize,
    /// The players, in order of play.
    pub players: Vec<Player<Text>>,
    /// Short figures, such as the clock.
    pub facts: Vec<Text>,
}

impl<Text: Clone> Caption<Text> {
    /// A caption with nothing but its status.
    pub fn new(status: Text) -> Self {
        Self {
            headline: status.clone(),
            status,
            detail: None,
            summary: Vec::new(),
            news: None,
            moves: 0,
            players: Vec::new(),
            facts: Vec::new(),
        }
    }

    pub(crate) fn map<Other>(self, convert: impl Fn(Text) -> Other) -> Caption<Other> {
        let player = |Player { name, label, mark, score, current }| Player {
            name: convert(name),
            label: convert(label),
            mark,
            score,
            current,
        };
        Caption {
            status: convert(self.status),
            detail: self.detail.map(&convert),
            headline: convert(self.headline),
            summary: self.summary.into_iter().map(&convert).collect(),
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
    /// The name that a prompt shows, with any mark.
    pub name: Text,
    /// The name that a screen shows.
    pub label: Text,
    /// The mark that the player has in this game.
    pub mark: Option<Mark>,
    /// Pairs found in Memory, or games won in a series of tic-tac-toe.
    pub score: usize,
    /// Whether to underline the name, as the one to move among several.
    pub current: bool,
}

/// A button that sends a command.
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
    /// Whether it is the one strong button.
    pub primary: bool,
}
