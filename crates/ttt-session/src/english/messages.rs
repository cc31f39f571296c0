//! Captions, notices and labels.

use std::fmt::{self, Display, Formatter};

use ttt_core::tictactoe::{Direction, Mark};
use ttt_core::{Cell, Coordinates, Size};
use ttt_engine::{Pick, Reason};
use ttt_text::{capital, clock, count};

use super::players::{self, does, list};
use super::{controls, forms};
use crate::message::{Message, StorageNews};
use crate::refusal::Refusal;
use crate::view::Prospect;

pub(super) fn words(message: Message, grid: Option<Size>) -> String {
    use Message as M;
    let place = |cell| cell_name(cell, grid);
    match message {
        M::Verbatim(text) => text,
        M::Number(number) => number.to_string(),
        M::Amount(amount) => forms::amount(amount).0,
        M::Unit(amount) => forms::amount(amount).1.into(),
        M::Player(who) => who.to_string(),
        M::SeatLabel(who) => players::seat_label(&who),

        M::TicTacToe => "Tic-tac-toe".into(),
        M::Gomoku => "Gomoku".into(),
        M::Memory => "Memory".into(),
        M::Catch => "Catch".into(),
        M::TicTacToeTitle { student_id } => format!("TicTacToe{student_id}"),
        M::CatchTitle => "Catch Me If You Can".into(),
        M::ButtonPlace(corner) => format!("X: {} Y: {}", corner.x, corner.y),
        M::InARowTagline(3) => "Three in a row".into(),
        M::InARowTagline(5) => "Five in a row".into(),
        M::MemoryTagline => "Find the pairs".into(),
        M::CatchTagline => "Be quick".into(),
        M::GameWithPlayers(game, players) => format!("{}: {}", words(*game, grid), list(&players)),

        M::InARowRules(length) => format!(
            "Take turns to mark an empty cell. The first to have {length} in a row, across, down or diagonally, wins."
        ),
        M::MemoryRules => "Turn two cards, and if they are a pair you take them and go again. \
            The player with most pairs wins, and alone you play against the clock."
            .into(),
        M::CatchRules(mode) => forms::catch_mode(mode).1.into(),

        M::Turn(who) => format!("{who}'s turn."),
        M::TurnWithMark(who, mark) => format!("{who}'s turn ({mark})."),
        M::Wins(who) => format!("{who} wins."),
        M::Draw => "Draw.".into(),
        M::BoardFull => "Board full.".into(),
        M::Tie(first, second) => format!("{first} and {second} tie."),
        M::TookCell(who, cell) => format!("{who} took {}.", place(cell)),
        M::PlayerWithMark(who, mark) => format!("{mark}: {who}"),
        M::InARow(length) | M::InARowTagline(length) => format!("{length} in a row"),
        M::Draws(draws) => count(draws, "draw"),
        M::TurnedCard(cell, name) => format!("Card {cell}: {name}"),
        M::NotAPair => "Not a pair.".into(),
        M::FoundPairs(who, pairs) => format!("{who} found {}.", count(pairs, "pair")),
        M::TieWithPairs(players, pairs) => {
            format!("{} tie with {} each.", list(&players), count(pairs, "pair"))
        }
        M::Turns(turns) => count(turns, "turn"),

        M::ToMove(who) => players::to_move(&who),
        M::Victory(who) => players::victory(&who),
        M::Drawn => "A draw".into(),
        M::Leads(who, [wins, losses]) => format!("{} {wins} to {losses}.", does(&who, "lead")),
        M::SeriesLevel(wins) => format!("Level at {wins} each."),
        M::StartsNext(who) => format!("{} the next game.", does(&who, "start")),
        M::PairTaken(who, name) => format!("They match! {} {name}.", does(&who, "take")),
        M::PairFound(name) => format!("They match: {name}."),
        M::Mismatch => "Not a pair".into(),
        M::FindThePairs => "Find the pairs".into(),
        M::AllPairs(time) => format!("All found in {}!", clock(time)),
        M::PairsInTurns { pairs, turns } => {
            format!("{} in {}.", count(pairs, "pair"), count(turns, "turn"))
        }
        M::WinsWithPairs(pairs) => format!("With {}.", count(pairs, "pair")),
        M::CatchIt => "Catch it!".into(),
        M::CatchToStart => "Catch it to start".into(),
        M::WellDone => "You caught them all!".into(),
        M::LevelToGo { level, left } => format!("Level {level}: {left} to go"),
        M::Reached { level, levels } => format!("You reached level {level} of {levels}."),
        M::AllLevels => "You finished every level!".into(),
        M::Points(points) => count(points, "point"),
        M::Score(points) => format!("Score {points}"),
        M::BestScore(points) => format!("Best {points}"),
        M::Streak(catches) => format!("Streak {catches}"),
        M::LongestStreak(catches) => format!("Your longest streak was {catches}."),
        M::Lives(lives) => format!("Lives {lives}"),
        M::CatchButton { number, left } => format!("Catch button {number}: {left} to go"),
        M::AllCaught(time) => format!("All caught in {:.1} s!", time.as_secs_f64()),
        M::Caught { count, target: Some(target) } => format!("Caught {count} of {target}"),
        M::Caught { count, target: None } => format!("Caught {count}"),
        M::Misses(misses) => count(misses, "miss"),
        M::Time(time) => format!("Time {}", clock(time)),
        M::Best(time) => format!("Best {}", clock(time)),
        M::MoveOf { step, moves } => format!("Move {step} of {moves}"),

        M::Refused(refusal) => refused(refusal, grid),
        M::HintForMark(cell, why, mark) => {
            format!("Hint: {} {}.", place(cell), reason(why, mark.other()))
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
        M::TypedCell(name) => format!("{name}: press Enter to play it."),
        M::TypedColumn(letter) => format!("Column {letter}: type the row."),
        M::Adjusted(numbers) => forms::adjusted(&numbers),
        M::NewBestTime => "That is your best time.".into(),
        M::NewBestScore => "That is your best score.".into(),
        M::KeptGame { number, kept } => {
            format!("Unfinished game {number} of {kept}.")
        }
        M::BadFile(error) => error.to_string(),
        M::DeckGone(error) => format!("Dealing the presidents instead of {error}."),
        M::Storage(news) => news.to_string(),

        M::Button(command) => controls::command(command).0.into(),
        M::Does(command) => controls::command(command).1.into(),
        M::PlayAgain => "Play again".into(),
        M::OtherRounds => "Other rounds".into(),
        M::HelpTitle => "How to play".into(),
        M::Back => "Back".into(),
        M::Forward => "Forward".into(),
        M::Keys(keys) => controls::key_help(keys).0.into(),
        M::KeysDo(keys) => controls::key_help(keys).1.into(),

        M::ChooserTitle => "Choose a game".into(),
        M::SeatTitle(who) => format!("Who is {who}?"),
        M::FileTitle(purpose) => forms::file_title(purpose).into(),
        M::ControlName(id) => forms::name(id),
        M::ControlLabel(id) => forms::label(id),
        M::Against => "Against".into(),
        M::Strength => "Level".into(),
        M::FirstMove => "First move".into(),
        M::Round => "Round".into(),
        M::Cards => "Cards".into(),
        M::Deck => "Deck".into(),
        M::Theme => "Theme".into(),
        M::Players => "Players".into(),
        M::Name => "Name".into(),
        M::Fewer => "Fewer options".into(),
        M::Person => "Person".into(),
        M::TheComputer => "The computer".into(),
        M::Level(level) => capital(level.name()),
        M::DeckOf(entries) => count(entries, "pair"),
        M::DeckPlaceholder => "folder or list file".into(),
        M::FilePlaceholder => "name or path".into(),
        M::InFolder { folder, pictures: None } => format!("In the folder {folder}"),
        M::InFolder { folder, pictures: Some(pictures) } => {
            format!("The folder {folder} has {}.", count(pictures, "picture"))
        }
        M::MoreEntries => "More are not shown: type the path instead.".into(),
        M::FolderLabel(name) => format!("{name}/"),
        M::FolderNamed(name) => format!("Folder {name}"),
        M::FileNamed(name) => format!("File {name}"),
        M::Unfinished => "Unfinished".into(),
        M::Finished => "Finished".into(),
        M::NoRecentGames => "The games that you play will be listed here.".into(),
        M::AfterMoves(status, moves) => {
            format!("{} ({})", words(*status, grid), count(moves, "move"))
        }
        M::ResumeNamed(game) => format!("Resume {}", words(*game, grid)),
        M::ReplayNamed(game) => format!("Replay {}", words(*game, grid)),
        M::AboutProgram => format!(
            "ttt {} has tic-tac-toe, gomoku, Memory and Catch Me If You Can.",
            env!("CARGO_PKG_VERSION")
        ),
        M::AboutLicence => "It is free software, under the MIT licence. \
            The window's typeface is Inter, under the SIL Open Font License."
            .into(),
    }
}

/// `h8` on a grid with coordinates, and otherwise `cell 112`.
fn cell_name(cell: Cell, grid: Option<Size>) -> String {
    let coordinates = grid.and_then(|grid| Coordinates::of(cell, grid));
    coordinates.map_or(format!("cell {cell}"), |coordinates| coordinates.to_string())
}

fn refused(refusal: Refusal, grid: Option<Size>) -> String {
    match (refusal, grid) {
        (Refusal::Taken(cell, mark), Some(_)) => {
            format!("{} is already taken by {mark}.", cell_name(cell, grid))
        }
        (Refusal::OffBoard { .. } | Refusal::NotANumber { .. }, Some(size)) => {
            let last = cell_name(Cell::new(size.cols() - 1), grid);
            format!("That is no cell of this board: choose from a1 to {last}.")
        }
        _ => format!("{refusal}."),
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

impl Display for StorageNews {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(error) => write!(f, "Not using {error}."),
            Self::StoreFailed(error) => write!(f, "Cannot save, but you can play on: {error}."),
            Self::BrowserRefuses => f.write_str("This browser's storage is full or switched off. You can play on, but nothing new will be kept."),
            Self::Saved(path) => write!(f, "Saved in {}.", path.display()),
            Self::SaveFailed(error) | Self::CopyFailed(error) => write!(f, "Cannot save: {error}."),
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
