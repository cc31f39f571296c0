//! What there is to see, as plain data: cells and arena units, never pixels.

mod form;

use std::sync::Arc;

use ttt_core::Cell;
use ttt_games::Ending;
pub use ttt_games::ListedMove;
pub use ttt_games::answer::{Judgement, Prospect};
pub use ttt_games::caption::{Caption, Player};
use ttt_games::room::RoomEnd;
pub use ttt_games::scene::{Arena, ArenaButton, Board, Card, Cards, Scene, Square, Trace};
use ttt_words::Language;

pub use self::form::{Control, FocusRequest, Form, Kind, Row, RowStyle, Shape};
use crate::command::Command;
use crate::room::Invitation;
use crate::theme::Theme;

/// Everything that a frontend draws. All of its text is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The window's title.
    pub title: String,
    /// The language of its text, in which a frontend also says its own phrases.
    pub language: Language,
    pub theme: Theme,
    /// Whether to draw with ASCII alone.
    pub ascii: bool,
    /// Whether to show only what the exercise asks for, as `--tier` does.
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
    pub scene: Scene,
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
    pub phase: Phase,
    /// The room that the game is in. The other fields already say all that a screen shows of it.
    pub room: Option<RoomView>,
    /// How many screens Back can close.
    pub depth: usize,
}

/// What a prompt needs to know of a room.
#[derive(Clone, Debug, Default, PartialEq)]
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
    pub title: String,
    /// The rules, in two sentences.
    pub rules: String,
    /// The words on the button that closes it.
    pub close: String,
    /// Keys or words, and what they do.
    pub keys: Vec<(String, String)>,
}

/// What a session waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person is to act.
    Input,
    /// A mismatch is showing, or the computer is about to move, until the deadline.
    Pause,
    /// A search, a deck or news from a room is awaited.
    Thinking,
    /// The search for the computer's move has failed, or the room is gone.
    Stuck,
    Over,
    Quit,
}

/// A button that sends a command.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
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
