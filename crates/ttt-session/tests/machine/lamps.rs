//! A toy game, whole: light each lamp in a row. It is also the shortest example of a game's module.

use std::time::Duration;

use ttt_core::memory::DealError;
use ttt_session::control::{ControlId, Edit, Gesture};
use ttt_session::deck::Deck;
use ttt_session::error::Damage;
use ttt_session::flags::Flag;
use ttt_session::game::{
    About, Action, FormRow, Game, Preset, Progress, SetupRows, Tile, TimedMove, play_moves,
};
use ttt_session::message::Message;
use ttt_session::view::{Board, Caption, Scene, Square};
use ttt_session::{Cell, Command, Ending, Event, GameId, Mark, Refusal, Size};

#[derive(Debug)]
pub(crate) struct Lamps {
    setup: Setup,
    lit: Vec<(Cell, Duration)>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Setup {
    lamps: usize,
}

impl Default for Setup {
    fn default() -> Self {
        Self { lamps: 3 }
    }
}

impl Lamps {
    fn size(&self) -> Size {
        Size::new(self.setup.lamps, 1).unwrap()
    }

    fn is_lit(&self, cell: Cell) -> bool {
        self.lit.iter().any(|&(lit, _)| lit == cell)
    }
}

impl Game for Lamps {
    type Setup = Setup;
    type Saved = Setup;

    const ABOUT: About = About {
        id: GameId("lamps"),
        flags: &[Flag::Save],
        commands: &[Command::Restart, Command::Undo],
        buttons: &[Command::Undo, Command::New],
        needs_pointer: false,
        starts_with_setup: false,
        computer_pace: Duration::ZERO,
    };

    fn presets() -> Vec<Preset> {
        let [name, detail] = ["Lamps", "Light them"].map(|words| Message::Verbatim(words.into()));
        let picture = Self { setup: Setup::default(), lit: Vec::new() }.scene();
        vec![Preset {
            word: "lamps",
            summary: "Light every lamp",
            tile: Tile { name, detail, picture },
        }]
    }

    fn rules(_: &Setup) -> Message {
        Message::Verbatim("Light every lamp. Any order will do.".into())
    }

    fn title(_: Option<&Self>, _: &Setup, _: Option<&str>) -> Message {
        Message::Verbatim("Lamps".into())
    }

    fn setup_rows(setup: &Setup, _: &Deck) -> SetupRows {
        SetupRows { first: vec![FormRow::count(ControlId::Columns, setup.lamps)], more: Vec::new() }
    }

    fn edited(setup: &Setup, edit: &Edit, _: &Deck) -> Option<Setup> {
        let Gesture::Step(step) = edit.gesture else { return None };
        Some(Setup { lamps: step.in_list(&[2, 3, 4], setup.lamps)? })
    }

    fn new(&setup: &Setup, _: &Deck, _: u64, _: Option<&Self>) -> Result<Self, DealError> {
        Ok(Self { setup, lit: Vec::new() })
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn restarted(&self) -> Self {
        Self { setup: self.setup, lit: Vec::new() }
    }

    fn progress(&self) -> Progress {
        let ending = (self.lit.len() == self.setup.lamps).then_some(Ending::Finished);
        Progress { grid: Some(self.size()), ending, ..Progress::default() }
    }

    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal> {
        let event = match action {
            Action::Choose(cell) if cell.index() < self.setup.lamps && !self.is_lit(cell) => {
                self.lit.push((cell, now));
                Event::Moved(cell)
            }
            Action::Undo => Event::Undone(self.lit.pop().ok_or(Refusal::NothingToUndo)?.0),
            _ => return Err(Refusal::NotAvailable),
        };
        Ok(vec![event])
    }

    fn scene(&self) -> Scene {
        let square = |cell| if self.is_lit(cell) { Square::Marked(Mark::O) } else { Square::Free };
        let (size, squares) = (self.size(), self.size().cells().map(square).collect());
        Scene::Board(Board::new(size, squares))
    }

    fn caption(&self, _: Duration) -> Caption<Message> {
        Caption::new(Message::Number(self.setup.lamps - self.lit.len()))
    }

    fn moves(&self) -> Vec<TimedMove> {
        self.lit.iter().map(|&(cell, at)| TimedMove::new(cell, at)).collect()
    }

    fn save(&self) -> Option<Setup> {
        Some(self.setup)
    }

    fn load(setup: Setup, moves: &[TimedMove]) -> Result<Self, Damage> {
        play_moves(Self { setup, lit: Vec::new() }, moves)
    }
}
