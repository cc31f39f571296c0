//! The options of play, which all four binaries take.

use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use ttt_core::Size;
use ttt_core::tictactoe::Tier;
use ttt_engine::Level;
use ttt_session::error::ValueError;
use ttt_session::files::typed_path;
use ttt_session::flags::{DELAY_MS, Flags, last_four_digits, tier_named};
use ttt_session::game::Preset;
use ttt_session::room::UnfitForRoom;
use ttt_session::seat::Seat;
use ttt_session::{Language, Mode, PresetId, Theme, games};

use crate::rooms::{FirstRoom, Network, RoomOptions};

/// What to play, and how.
#[derive(Args, Clone, Debug, Default)]
pub struct Options {
    /// What to play [default: tic-tac-toe or gomoku, whichever was played last]
    #[arg(value_name = "GAME", value_parser = mode(), ignore_case = true)]
    pub(crate) mode: Option<Mode>,

    /// A saved game, for resume and replay
    file: Option<PathBuf>,

    /// The board, such as 4 or 7x6 [default: 3x3, and 4x4 for Memory]
    #[arg(long, value_name = "COLSxROWS")]
    size: Option<Size>,

    /// Marks in a row that win [default: the shorter side, at most 5]
    #[arg(long, value_name = "K")]
    win: Option<usize>,

    /// A player, once a seat, in order of play; computer:LEVEL seats the computer
    #[arg(short = 'p', long = "player", value_name = "NAME")]
    players: Vec<Seat>,

    /// Play first against the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level())]
    vs: Option<Level>,

    /// The same seed and moves give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Play one tier of the classroom exercise: c, b, a or a+
    #[arg(long, value_parser = tier)]
    pub(crate) tier: Option<Tier>,

    /// Put the last four digits of ID in the title
    #[arg(long, value_name = "ID", value_parser = last_four_digits)]
    student_id: Option<String>,

    /// Memory: presidents, animals, shapes, sums, portraits, a folder of pictures or a list file [default: presidents]
    #[arg(long, value_name = "PATH")]
    deck: Option<PathBuf>,

    /// Memory: how long a mismatch shows, in milliseconds [default: 1000]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(DELAY_MS))]
    peek: Option<u64>,

    /// Catch: how long a button waits before it jumps, in milliseconds [default: 150]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(DELAY_MS))]
    dodge: Option<u64>,

    /// Catch: play on for ever
    #[arg(long)]
    endless: bool,

    /// Keep the game in FILE after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    look: Look,

    #[arg(skip)]
    pub(crate) rooms: Option<RoomOptions>,
}

/// The options of a guest in a room, whose game the host has set up.
#[derive(Args, Clone, Debug)]
pub struct GuestOptions {
    /// Your name
    #[arg(short = 'p', long, value_name = "NAME", value_parser = person)]
    player: Option<Seat>,

    #[command(flatten)]
    look: Look,
}

#[derive(Args, Clone, Debug, Default)]
struct Look {
    /// The colours [default: light]
    #[arg(long, value_parser = theme(), ignore_case = true)]
    theme: Option<Theme>,

    /// The window's sound effects [default: on]
    #[arg(long, value_parser = switch(), ignore_case = true)]
    sound: Option<bool>,

    /// The language, such as es or de [default: the system's, but English for a piped game]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl From<GuestOptions> for Options {
    fn from(GuestOptions { player, look }: GuestOptions) -> Self {
        Self { players: player.into_iter().collect(), look, ..Self::default() }
    }
}

impl Options {
    /// The same, with a network for rooms.
    pub fn with_rooms(self, network: Arc<dyn Network>, first: Option<FirstRoom>) -> Self {
        Self { rooms: Some(RoomOptions { network, first }), ..self }
    }

    pub(crate) fn first_room(&self) -> Option<FirstRoom> {
        self.rooms.as_ref()?.first
    }

    /// Whether a saved game is to be stepped through.
    pub fn is_replay(&self) -> bool {
        self.mode == Some(Mode::Replay)
    }

    pub(crate) fn flags(&self) -> Flags {
        let options = self.clone();
        Flags {
            file: options.file.map(as_dropped),
            size: options.size,
            win: options.win,
            players: options.players,
            vs: options.vs,
            seed: options.seed,
            tier: options.tier,
            student_id: options.student_id,
            deck: options.deck.map(as_dropped),
            peek: options.peek,
            dodge: options.dodge,
            endless: options.endless,
            save: options.save,
            theme: options.look.theme,
            sound: options.look.sound,
            language: options.look.lang,
            ascii: options.look.ascii,
        }
    }
}

/// A file that is dropped on a command line may arrive as `file://…`, or escaped within quotes.
fn as_dropped(path: PathBuf) -> PathBuf {
    path.to_str()
        .filter(|_| !path.exists())
        .and_then(typed_path)
        .filter(|it| it.exists())
        .unwrap_or(path)
}

fn mode() -> impl TypedValueParser<Value = Mode> {
    let game = |(id, preset): (PresetId, Preset)| {
        let alias = (id.word == games::TICTACTOE.0).then_some("tic-tac-toe");
        (Mode::Preset(id), preset.summary, alias)
    };
    let modes = games::all().into_iter().flat_map(|setup| setup.presets()).map(game).chain([
        (Mode::Resume, "Go on with the last unfinished game, or with FILE", None),
        (Mode::Replay, "Step through the game in FILE", None),
    ]);
    one_of(modes.map(|(mode, help, alias)| {
        (PossibleValue::new(mode.word()).help(help).aliases(alias), mode)
    }))
}

fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.iter().map(|&level| (level.name().into(), level)))
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    one_of(Theme::ALL.into_iter().map(|theme| (theme.word().into(), theme)))
}

fn switch() -> impl TypedValueParser<Value = bool> {
    one_of([("on".into(), true), ("off".into(), false)].into_iter())
}

/// The value that a word stands for, in any letter case.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl Iterator<Item = (PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<(PossibleValue, T)> = choices.collect();
    PossibleValuesParser::new(choices.iter().map(|(word, _)| word.clone())).try_map(move |typed| {
        let chosen = choices.iter().find(|(word, _)| word.matches(&typed, true));
        chosen.map(|&(_, value)| value).ok_or("choose one of the possible values")
    })
}

fn person(name: &str) -> Result<Seat, String> {
    match name.parse() {
        Ok(Seat::Computer(_)) => Err(Language::ENGLISH.text(UnfitForRoom::HasComputer)),
        seat => seat.map_err(|error: ValueError| error.to_string()),
    }
}

fn tier(text: &str) -> Result<Tier, ValueError> {
    tier_named(text).ok_or(ValueError::Tier)
}
