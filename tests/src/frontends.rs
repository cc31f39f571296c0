//! The three frontends behind one interface, each worked through its real input path:
//! egui's events, the terminal's events, and the prompt's lines.

use std::path::Path;
use std::time::Duration;

use clap::FromArgMatches;
use crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use eframe::egui::{self, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use image::RgbImage;
use ratatui::backend::TestBackend;
use ttt_gui::Desktop;
use ttt_native::{Error, Host, NativeSession, Options};
use ttt_session::error::Failure;
use ttt_session::view::{Label, Phase, Scene};
use ttt_session::{Cell, Place, View};
use ttt_window::{App, Platform};

use crate::painting::Textures;
use crate::wait_for;

/// A frontend, as a player meets it.
pub trait Frontend {
    /// Picks a cell or a card with the pointer, or at the prompt by its number.
    fn pick(&mut self, cell: usize);
    /// Gives a command, by its key or by its word.
    fn command(&mut self, key: char, word: &str);
    /// Lets a moment pass.
    fn tick(&mut self);
    /// What its session shows.
    fn view(&self) -> View;
    /// The words that it really shows, or gives to a screen reader.
    fn text(&mut self) -> String;

    /// Waits until a person may move, or the game is over.
    fn settle(&mut self) {
        wait_for("the player's turn", || {
            for _ in 0..100 {
                if !matches!(self.view().phase, Phase::Pause | Phase::Thinking) {
                    return Some(());
                }
                self.tick();
            }
            None
        });
    }

    /// Plays a script of cell numbers and commands, such as `4 0 undo 8`.
    fn play(&mut self, script: &str) {
        for word in script.split_whitespace() {
            self.settle();
            match word.parse() {
                Ok(cell) => self.pick(cell),
                Err(_) => self.command(key_for(word), word),
            }
        }
        self.settle();
    }
}

/// The key for a command of a script.
pub fn key_for(word: &str) -> char {
    match word {
        "redo" => 'y',
        "resume" => 'c',
        "hint" => 'i',
        "review" => 'w',
        "retry" => 'x',
        _ => word.chars().next().unwrap(),
    }
}

/// Starts a frontend with these arguments, keeping its state in a folder if one is given.
pub type Start = fn(&str, Option<&Path>) -> Box<dyn Frontend>;

/// Every frontend, by name.
pub const ALL: [(&str, Start); 3] = [
    ("window", |arguments, state| Box::new(Gui::start(arguments, state))),
    ("terminal", |arguments, state| Box::new(Tui::start(arguments, state))),
    ("prompt", |arguments, state| Box::new(Cli::start(arguments, state))),
];

const TICK: Duration = Duration::from_millis(20);

/// The options that some arguments give.
pub fn options(arguments: &str) -> Options {
    let words = ["ttt"].into_iter().chain(arguments.split_whitespace());
    Options::from_arg_matches(&ttt_cli::command().try_get_matches_from(words).unwrap()).unwrap()
}

/// A session for a frontend that a test advances by itself.
pub fn session(arguments: &str, place: Place, state: Option<&Path>) -> NativeSession {
    let host = Host { state_folder: state.map(Path::to_owned), ..Host::new(place, || {}) };
    NativeSession::start(&options(arguments), host).unwrap()
}

/// The window's screens on any platform, and the textures to paint them with.
pub fn harness<P: Platform>(platform: P) -> (Harness<'static, App<P>>, Textures) {
    let textures = Textures::default();
    let harness = Harness::builder()
        .with_size([800.0, 720.0])
        .with_step_dt(TICK.as_secs_f32())
        .with_max_steps(120)
        .allow_missing_glyphs()
        .with_context_setup(|context| context.set_fonts(ttt_window::fonts()))
        .renderer(textures.clone())
        .build_ui_state(|ui, app| app.show(ui), App::new(platform));
    (harness, textures)
}

/// The window, with no display.
pub struct Gui(pub Harness<'static, App<Desktop>>, Textures);

impl Gui {
    /// Starts it.
    pub fn start(arguments: &str, state: Option<&Path>) -> Self {
        Self::of(session(arguments, Place::Window, state))
    }

    /// Shows a session.
    pub fn of(session: NativeSession) -> Self {
        let (harness, textures) = harness(Desktop::new(session, false));
        Self(harness, textures)
    }

    /// What its last frame looks like.
    pub fn picture(&self) -> RgbImage {
        self.1.last_frame(&self.0)
    }

    /// The node of the accessibility tree for a cell or a card.
    pub fn cell(&self, cell: usize) -> egui_kittest::Node<'_> {
        let (view, states) = (self.view(), Vec::new());
        let (row, column) = (0, 0);
        let label = match &view.scene {
            Scene::Board(board) => {
                Label::Cell { name: board.name(Cell::new(cell)), row, column, states }
            }
            _ => Label::Card { name: cell.to_string(), row, column, states },
        };
        let start: String = view.language.text(label).split_inclusive(',').take(1).collect();
        self.0.get_by(move |node| node.label().is_some_and(|label| label.starts_with(&start)))
    }

    /// The button or choice that has this name, or that with a comma and more after it.
    pub fn control<'a>(&'a self, name: &'a str) -> egui_kittest::Node<'a> {
        let roles = [Role::Button, Role::RadioButton, Role::CheckBox];
        let is_named =
            move |label: String| label == name || label.starts_with(&format!("{name}, "));
        let mut named = self.0.query_all_by(move |node| {
            roles.contains(&node.role()) && node.label().is_some_and(is_named)
        });
        named.next().unwrap_or_else(|| panic!("no {name} in {:?}", self.0.root()))
    }

    /// Clicks a control.
    pub fn click(&mut self, name: &str) {
        self.control(name).click();
        self.0.run_steps(2);
    }

    /// Presses a control as a screen reader does, or with the pointer if it is one of Catch's.
    pub fn activate(&mut self, name: &str) {
        if name.starts_with("Button ") {
            return self.click(name);
        }
        self.control(name).click_accesskit();
        self.0.run_steps(2);
    }
}

impl Frontend for Gui {
    fn pick(&mut self, cell: usize) {
        self.cell(cell).click();
        self.0.run_steps(2);
    }

    fn command(&mut self, key: char, _: &str) {
        self.0.event(egui::Event::Text(key.to_string()));
        self.0.run_steps(2);
    }

    fn tick(&mut self) {
        self.0.step();
    }

    fn view(&self) -> View {
        self.0.state().platform().session.view()
    }

    fn text(&mut self) -> String {
        let nodes = self.0.query_all_by(|_| true).map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect::<Vec<_>>().join("\n")
    }
}

/// The terminal frontend, with no terminal.
pub struct Tui {
    /// The frontend itself.
    pub app: ttt_tui::App,
    /// What it draws on.
    pub terminal: ratatui::Terminal<TestBackend>,
    now: Duration,
}

impl Tui {
    /// Starts it.
    pub fn start(arguments: &str, state: Option<&Path>) -> Self {
        Self::of(session(arguments, Place::Terminal, state))
    }

    /// Shows a session.
    pub fn of(session: NativeSession) -> Self {
        let app = ttt_tui::App::new(session);
        let terminal = ratatui::Terminal::new(TestBackend::new(120, 50)).unwrap();
        let mut tui = Self { app, terminal, now: Duration::ZERO };
        tui.tick();
        tui
    }

    /// Sends an event, and draws.
    pub fn send(&mut self, event: Event) {
        self.app.event(event, self.now);
        self.tick();
    }

    /// Presses the primary button in the middle of the first place that shows some ASCII text.
    pub fn press_on(&mut self, text: &str) {
        let buffer = self.terminal.backend().buffer();
        let symbols: Vec<&str> = buffer.content().iter().map(|cell| cell.symbol()).collect();
        let start =
            symbols.windows(text.len()).position(|place| place.concat() == text).expect(text);
        let (column, row) = buffer.pos_of(start + text.len() / 2);
        self.press(column, row);
    }

    fn press(&mut self, column: u16, row: u16) {
        let (kind, modifiers) =
            (MouseEventKind::Down(MouseButton::Left), crossterm::event::KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }));
    }
}

impl Frontend for Tui {
    fn pick(&mut self, cell: usize) {
        let area = self.app.cell_area(Cell::new(cell)).unwrap();
        self.press(area.x + area.width / 2, area.y + area.height / 2);
    }

    fn command(&mut self, key: char, _: &str) {
        self.send(Event::Key(KeyCode::Char(key).into()));
    }

    fn tick(&mut self) {
        self.now += TICK;
        self.app.advance(self.now);
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    fn view(&self) -> View {
        self.app.session().view()
    }

    fn text(&mut self) -> String {
        self.terminal.backend().to_string()
    }
}

/// The prompt, given one line at a time.
pub struct Cli(ttt_cli::Prompt);

impl Cli {
    /// Starts it. It does not wait through pauses, but otherwise takes the test for a person.
    pub fn start(arguments: &str, state: Option<&Path>) -> Self {
        let state_folder = state.map(Path::to_owned);
        let adjust = |host| Host { place: Place::Prompt, state_folder, ..host };
        let prompt =
            ttt_cli::Prompt::start(&options(arguments), ttt_cli::Connection::default(), adjust);
        Self(prompt.unwrap())
    }

    /// Types some lines, and gives what it printed.
    pub fn type_in(&mut self, text: &str) -> String {
        let mut output = Vec::new();
        match self.0.play(text.as_bytes(), &mut output) {
            Ok(()) => {}
            Err(Error::Failure(cause))
                if cause == self.view().language.text(Failure::InputEnded) => {}
            Err(error) => panic!("{error}"),
        }
        String::from_utf8(output).unwrap()
    }
}

impl Frontend for Cli {
    fn pick(&mut self, cell: usize) {
        self.type_in(&format!("{cell}\n"));
    }

    fn command(&mut self, _: char, word: &str) {
        self.type_in(&format!("{word}\n"));
    }

    fn tick(&mut self) {
        self.type_in("");
    }

    fn view(&self) -> View {
        self.0.session().view()
    }

    fn text(&mut self) -> String {
        self.type_in("")
    }
}
