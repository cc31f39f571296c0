//! Captions, notices and the words of forms.

use ttt_core::{Cell, Coordinates, Size};
use ttt_engine::Pick;
use ttt_text::clock;

use super::{Phrase, advice, forms, players, refusals, say};
use crate::control::Amount;
use crate::message::{Message, StorageNews};
use crate::seat::Who;

impl From<Message> for Phrase {
    fn from(message: Message) -> Self {
        on_grid(message, None)
    }
}

/// A message that calls cells by their coordinates on a grid, if one is given.
pub fn on_grid(message: Message, grid: Option<Size>) -> Phrase {
    use Message as M;
    let place = |cell| cell_name(cell, grid);
    let names = |players| say("list-and").of_list(players);
    match message {
        M::Verbatim(text) => text.into(),
        M::Number(number) => number.into(),
        M::Amount(amount) => amount.into(),
        M::Unit(Amount::Count(_)) => "".into(),
        M::Unit(Amount::Time(_)) => say("seconds"),
        M::Player(who) => who.into(),
        M::SeatLabel(who) => players::seat_label(who),

        M::TicTacToe => say("tic-tac-toe"),
        M::Gomoku => say("gomoku"),
        M::Memory => say("memory"),
        M::Catch => say("catch"),
        // The exercises spell these two out.
        M::TicTacToeTitle { student_id } => format!("TicTacToe{student_id}").into(),
        M::ButtonPlace(corner) => format!("X: {} Y: {}", corner.x, corner.y).into(),
        M::CatchTitle => say("catch").part("title"),
        M::InARowTagline(length) => say("in-a-row-tagline").with("count", length),
        M::MemoryTagline => say("memory").part("tagline"),
        M::CatchTagline => say("catch").part("tagline"),
        M::GameWithPlayers(game, players) => {
            say("game-with-players").with("game", *game).with("names", names(players))
        }

        M::InARowRules(length) => say("in-a-row-rules").with("count", length),
        M::MemoryRules => say("memory").part("rules"),
        M::CatchRules(mode) => Phrase::from(mode).part("rules"),

        M::Turn(who) => say("turn").with("name", who),
        M::TurnWithMark(who, mark) => say("turn-with-mark").with("name", who).with("mark", mark),
        M::Wins(who) => say("wins").with("name", who),
        M::Draw => say("draw"),
        M::BoardFull => say("board-full"),
        M::Tie(first, second) => say("tie").with("first", first).with("second", second),
        M::TookCell(who, cell) => say("took-cell").with("name", who).with("cell", place(cell)),
        M::PlayerWithMark(who, mark) => {
            say("player-with-mark").with("name", who).with("mark", mark)
        }
        M::InARow(length) => say("in-a-row").with("count", length),
        M::Draws(draws) => say("draws").with("count", draws),
        M::TurnedCard(cell, entry) => say("turned-card").with("number", cell).with("card", &entry),
        M::NotAPair => say("not-a-pair"),
        M::FoundPairs(who, pairs) => say("found-pairs").with("name", who).with("count", pairs),
        M::TieWithPairs(players, pairs) => {
            say("tie-with-pairs").with("names", names(players)).with("count", pairs)
        }
        M::Turns(turns) => say("turns").with("count", turns),

        M::ToMove(who) => say("to-move").about(who),
        M::Victory(who @ Who::Computer(..)) => say("computer-wins").about(who),
        M::Victory(who) => say("person-wins").about(who),
        M::Drawn => say("drawn"),
        M::Leads(who, [wins, losses]) => {
            say("leads").about(who).with("wins", wins).with("losses", losses)
        }
        M::SeriesLevel(wins) => say("series-level").with("wins", wins),
        M::StartsNext(who) => say("starts-next").about(who),
        M::PairTaken(who, pair) => say("pair-taken").about(who).with("pair", *pair),
        M::PairFound(pair) => say("pair-found").with("pair", *pair),
        M::Mismatch => say("mismatch"),
        M::FindThePairs => say("find-the-pairs"),
        M::AllPairs(time) => say("all-pairs").with("time", clock(time)),
        M::PairsInTurns { pairs, turns } => {
            say("pairs-in-turns").with("pairs", pairs).with("turns", turns)
        }
        M::WinsWithPairs(pairs) => say("wins-with-pairs").with("count", pairs),
        M::CatchIt => say("catch-it"),
        M::CatchToStart => say("catch-to-start"),
        M::WellDone => say("well-done"),
        M::LevelToGo { level, left } => say("level-to-go").with("level", level).with("left", left),
        M::Reached { level, levels } => say("reached").with("level", level).with("levels", levels),
        M::AllLevels => say("all-levels"),
        M::Points(points) => say("points").with("count", points),
        M::Score(points) => say("score").with("count", points),
        M::BestScore(points) => say("best").with("result", points),
        M::Streak(catches) => say("streak").with("count", catches),
        M::LongestStreak(catches) => say("longest-streak").with("count", catches),
        M::Lives(lives) => say("lives").with("count", lives),
        M::CatchButton { number, left } => {
            say("catch-button").with("number", number).with("left", left)
        }
        M::AllCaught(time) => {
            say("all-caught").with("seconds", Phrase::decimal(format!("{:.1}", time.as_secs_f64())))
        }
        M::Caught { count, target: Some(target) } => {
            say("caught-of").with("count", count).with("target", target)
        }
        M::Caught { count, target: None } => say("caught").with("count", count),
        M::Misses(misses) => say("misses").with("count", misses),
        M::Time(time) => say("time").with("time", clock(time)),
        M::Best(time) => say("best").with("result", clock(time)),
        M::MoveOf { step, moves } => say("move-of").with("step", step).with("moves", moves),

        M::Refused(refusal) => say("sentence").with("clause", refusals::on_grid(refusal, grid)),
        M::HintForMark(cell, reason, mark) => {
            say("hint-for-mark").with("advice", advice::of(reason, mark).with("cell", place(cell)))
        }
        M::BetterMove(cell, reason, mark) => {
            say("better-move").with("advice", advice::of(reason, mark).with("cell", place(cell)))
        }
        M::Mistake(number, fault, mark) => advice::mistake(fault, mark).with("number", number),
        M::Reviewing => say("reviewing"),
        M::NoMistake => say("no-mistake"),
        M::NextMistake => say("next-mistake"),
        M::HintForCard(Pick { cell, remembered: true, .. }) => {
            say("hint-seen-card").with("number", cell)
        }
        M::HintForCard(Pick { cell, .. }) => say("hint-new-card").with("number", cell),
        M::NothingProved => say("nothing-proved"),
        M::SearchFailed => say("search-failed"),
        M::TypedNumber(digits) => say("typed-number").with("digits", digits),
        M::TypedCell(name) => say("typed-cell").with("cell", name),
        M::TypedColumn(letter) => say("typed-column").with("letter", letter),
        M::Adjusted(numbers) => forms::adjusted(numbers),
        M::NewBestTime => say("new-best-time"),
        M::NewBestScore => say("new-best-score"),
        M::KeptGame { number, kept } => say("kept-game").with("number", number).with("kept", kept),
        M::BadFile(error) => error.into(),
        M::DeckGone(error) => say("deck-gone").with("error", error),
        M::LeftOut(left_out) => left_out.into(),
        M::Storage(news) => news.into(),

        M::Button(command) => command.into(),
        M::Does(command) => Phrase::from(command).part("does"),
        M::Room(message) => message.into(),
        M::PlayAgain => say("play-again"),
        M::OtherRounds => say("other-rounds"),
        M::HelpTitle => say("help-title"),
        M::Back => say("back"),
        M::Forward => say("forward"),
        M::Keys(keys) => keys.into(),
        M::KeysDo(keys) => Phrase::from(keys).part("does"),

        M::ChooserTitle => say("chooser-title"),
        M::SeatTitle(who) => say("seat-title").with("name", who),
        M::FileTitle(purpose) => forms::file_title(purpose),
        M::ControlName(id) => id.into(),
        M::ControlLabel(id) => forms::label(id),
        M::Against => say("against"),
        M::Strength => say("strength"),
        M::FirstMove => say("first-move"),
        M::Round => say("round"),
        M::Cards => say("cards"),
        M::Deck => say("deck"),
        M::Theme => say("command-theme"),
        M::Players => say("players"),
        M::Name => say("name"),
        M::Fewer => say("fewer-options"),
        M::Person => say("person"),
        M::TheComputer => say("the-computer"),
        M::Level(level) => Phrase::from(level).capital(),
        M::DeckOf(pairs) => say("deck-of").with("count", pairs),
        M::DeckPlaceholder => say("deck-path").part("placeholder"),
        M::FilePlaceholder => say("file-name").part("placeholder"),
        M::InFolder { folder, pictures: None } => say("in-folder").with("folder", folder),
        M::InFolder { folder, pictures: Some(pictures) } => {
            say("folder-has-pictures").with("folder", folder).with("count", pictures)
        }
        M::MoreEntries => say("more-entries"),
        M::FolderLabel(name) => format!("{name}/").into(),
        M::FolderNamed(name) => say("folder-named").with("name", name),
        M::FileNamed(name) => say("file-named").with("name", name),
        M::Unfinished => say("unfinished"),
        M::Finished => say("finished"),
        M::NoRecentGames => say("no-recent-games"),
        M::AfterMoves(status, moves) => {
            say("after-moves").with("status", *status).with("count", moves)
        }
        M::ResumeNamed(game) => say("resume-named").with("game", *game),
        M::ReplayNamed(game) => say("replay-named").with("game", *game),
        M::AboutProgram => say("about-program").with("version", env!("CARGO_PKG_VERSION")),
        M::AboutLicence => say("about-licence"),
    }
}

/// `h8` on a grid with coordinates, and otherwise `cell 112`.
fn cell_name(cell: Cell, grid: Option<Size>) -> Phrase {
    match grid.and_then(|grid| Coordinates::of(cell, grid)) {
        Some(coordinates) => coordinates.to_string().into(),
        None => say("cell").with("number", cell),
    }
}

impl From<StorageNews> for Phrase {
    fn from(news: StorageNews) -> Self {
        use StorageNews::*;
        match news {
            Unreadable(error) => say("storage-unreadable").with("error", error),
            StoreFailed(error) => say("storage-failed").with("error", error),
            BrowserRefuses => say("storage-refused"),
            Saved(path) => say("saved").with("path", &*path),
            SaveFailed(error) | CopyFailed(error) => say("save-failed").with("error", error),
            OldSaveMoved(path) => say("old-save-moved").with("path", &*path),
            LastGameMoved(path) => say("last-game-moved").with("path", &*path),
        }
    }
}
