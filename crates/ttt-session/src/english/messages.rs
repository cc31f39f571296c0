//! Captions, notices and labels.

use std::fmt::{self, Display, Formatter};

use ttt_core::tictactoe::{Direction, Mark};
use ttt_engine::{Pick, Reason};
use ttt_text::{capital, clock, count};

use super::controls;
use crate::message::{Message, StorageNews};
use crate::seat::Who;
use crate::view::Prospect;

pub(super) fn words(message: Message) -> String {
    use Message as M;
    match message {
        M::Verbatim(text) => text,
        M::Number(number) => number.to_string(),
        M::Player(who) => who.to_string(),

        M::TicTacToe => "Tic-tac-toe".into(),
        M::Memory => "Memory".into(),
        M::Catch => "Catch".into(),
        M::TicTacToeTitle { student_id } => format!("TicTacToe{student_id}"),
        M::CatchTitle => "Catch Me If You Can".into(),
        M::ButtonPlace(corner) => format!("X: {} Y: {}", corner.x, corner.y),

        M::Turn(who) => format!("{who}'s turn."),
        M::TurnWithMark(who, mark) => format!("{who}'s turn ({mark})."),
        M::Wins(who) => format!("{who} wins."),
        M::Draw => "Draw.".into(),
        M::BoardFull => "Board full.".into(),
        M::Tie(first, second) => format!("{first} and {second} tie."),
        M::TookCell(who, cell) => format!("{who} took cell {cell}."),
        M::PlayerWithMark(who, mark) => format!("{mark}: {who}"),
        M::InARow(length) => format!("{length} in a row"),
        M::Draws(draws) => count(draws, "draw"),
        M::TurnedCard(cell, name) => format!("Card {cell}: {name}"),
        M::NotAPair => "Not a pair.".into(),
        M::FoundPairs(who, pairs) => format!("{who} found {}.", count(pairs, "pair")),
        M::TieWithPairs(players, pairs) => {
            format!("{} tie with {} each.", list(&players), count(pairs, "pair"))
        }
        M::Turns(turns) => count(turns, "turn"),
        M::CatchButton { number, left } => format!("Catch button {number}: {left} to go."),
        M::AllCaught { time, misses } => {
            format!("All caught in {:.1} s, with {}.", time.as_secs_f64(), count(misses, "miss"))
        }
        M::Caught { count, target: Some(target) } => format!("Caught {count} of {target}"),
        M::Caught { count, target: None } => format!("Caught {count}"),
        M::Misses(misses) => count(misses, "miss"),
        M::Time(time) => format!("Time {}", clock(time)),
        M::Best(time) => format!("Best {}", clock(time)),
        M::MoveOf { step, moves } => format!("Move {step} of {moves}"),

        M::Refused(refusal) => format!("{refusal}."),
        M::HintForMark(hint, mark) => {
            format!("Hint: cell {} {}.", hint.cell, reason(hint.reason, mark.other()))
        }
        M::HintForCard(Pick { cell, remembered: true, .. }) => {
            format!("Hint: card {cell} and its twin have both been seen.")
        }
        M::HintForCard(Pick { cell, .. }) => format!("Hint: card {cell} has not been seen yet."),
        M::TooHardToAnalyse => "This position is too hard to analyse at once.".into(),
        M::SearchFailed => {
            "The computer's search failed, which is a fault in ttt: undo, or start a new game."
                .into()
        }
        M::TypedNumber(digits) => format!("Number {digits}: press Enter to play it."),
        M::NewBest => "That is your best time.".into(),
        M::KeptGame { number, kept } => {
            format!("Unfinished game {number} of {kept}. Resume again for another.")
        }
        M::BadDeck(error) => error.to_string(),
        M::DeckGone(error) => format!("Dealing the presidents instead of {error}."),
        M::Storage(news) => news.to_string(),

        M::Button(command) => controls::command(command).0.into(),
        M::Does(command) => controls::command(command).1.into(),
        M::PlayAgain => "Play Again".into(),
        M::Back => "Back".into(),
        M::Forward => "Forward".into(),
        M::Keys(keys) => controls::key_help(keys).0.into(),
        M::KeysDo(keys) => controls::key_help(keys).1.into(),

        M::SetupTitle(game) => format!("{} setup", words(*game)),
        M::BrowserTitle { folder, pictures } => {
            format!("Choose a deck: {folder} has {}", count(pictures, "picture"))
        }
        M::ControlName(id) => controls::name(id),
        M::ControlLabel(id) => controls::label(id),
        M::Players => "Players".into(),
        M::PlaysFirst => "Plays first".into(),
        M::PlaysSecond => "Plays second".into(),
        M::Person => "Person".into(),
        M::Level(level) => capital(level.name()),
        M::Theme(theme) => capital(theme.word()),
        M::Milliseconds(ms) => format!("{ms} ms"),
        M::Endless => "Endless".into(),
        M::FiveButtons => "Five buttons".into(),
        M::DeckOf(entries) => format!("Deck of {entries}"),
        M::DeckPlaceholder => "folder or list file".into(),
        M::Folder => "Folder".into(),
        M::List => "List".into(),
        M::FolderNamed(name) => format!("Folder {name}"),
        M::ListNamed(name) => format!("List {name}"),
    }
}

/// `Ann, Bo and Cy`.
fn list(players: &[Who]) -> String {
    let names: Vec<String> = players.iter().map(Who::to_string).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn reason(reason: Reason, opponent: Mark) -> String {
    let line = |direction| match direction {
        Direction::Row => "row",
        Direction::Column => "column",
        Direction::Diagonal | Direction::AntiDiagonal => "diagonal",
    };
    match reason {
        Reason::Wins(direction) => format!("completes your {} and wins", line(direction)),
        Reason::Blocks(direction) => format!("blocks {opponent}'s {}", line(direction)),
        Reason::Forks => "makes two threats at once".into(),
        Reason::StopsFork => format!("stops {opponent} from making two threats at once"),
        Reason::Threatens(direction) => {
            format!("threatens a {}, so {opponent} must block", line(direction))
        }
        Reason::ForcesWin => format!("leads to a win, whatever {opponent} does"),
        Reason::FillsIn => "is as good as any, for nobody can win now".into(),
        _ => "lies on lines that are still open".into(),
    }
}

impl Display for Who {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Named(name) => write!(f, "{name}"),
            Self::Mark(mark) => write!(f, "{mark}"),
            Self::Numbered(number) => write!(f, "Player {number}"),
            Self::Computer(level, None) => write!(f, "Computer ({level})"),
            Self::Computer(level, Some(number)) => write!(f, "Computer {number} ({level})"),
        }
    }
}

impl Display for StorageNews {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(error) => write!(f, "Not using {error}."),
            Self::StoreFailed(error) => write!(f, "Cannot save, but you can play on: {error}."),
            Self::SaveFailed(error) => write!(f, "Cannot save: {error}."),
            Self::OldSaveMoved(path) => {
                write!(f, "The file held another game, which is now in {}.", path.display())
            }
            Self::LastGameMoved(path) => write!(f, "The last game is now in {}.", path.display()),
        }
    }
}

impl Prospect {
    /// `Win`, `Draw` or `Loss`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Win => "Win",
            Self::Draw => "Draw",
            Self::Loss => "Loss",
        }
    }

    /// The word's first letter, for a small cell.
    pub fn letter(self) -> &'static str {
        &self.word()[..1]
    }
}
