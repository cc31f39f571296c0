//! Rooms, on loopback or in network namespaces that a test makes.

mod bad_network;
mod choosing;
mod coming_back;
mod commands;
mod hidden_cards;
#[cfg(target_os = "linux")]
mod networks;
mod page;
mod playing;
mod protocol;
mod scripts;
mod serving;

use std::time::Duration;

use ttt_native::NativeSession;
use ttt_session::view::{Phase, Scene};
use ttt_session::{Abilities, Cell, Command, Input, View};
use ttt_tests::rooms::{self, Program};
use ttt_tests::{Home, wait_for};

/// `ttt serve` with these options, and its link.
fn serve(options: &str) -> (Program, String) {
    let server = Program::start(&Home::new(), &format!("ttt serve {options}"));
    let link = server.link();
    (server, link)
}

/// A player at a session, with no frontend between.
struct Player(NativeSession);

impl Player {
    fn host(server: &str, arguments: &str) -> Self {
        Self(rooms::host_on(server, arguments, Abilities::WINDOW, None))
    }

    fn join(link: &str, arguments: &str) -> Self {
        Self(rooms::join(link, arguments, Abilities::WINDOW, None))
    }

    fn link(&mut self) -> String {
        wait_for("a link", || rooms::link_of(&self.view()))
    }

    fn code(&mut self) -> String {
        wait_for("a code", || Some(self.view().room?.invitation?.code.as_ref()?.to_string()))
    }

    fn send(&mut self, input: Input) {
        self.0.handle(input, Duration::ZERO);
    }

    fn command(&mut self, command: Command) {
        self.until(&format!("{command:?} to be offered"), |view| {
            command == Command::Leave
                || view.buttons.iter().any(|it| it.command == command && it.enabled)
        });
        self.send(Input::Command(command));
    }

    /// Waits for its turn, moves, and waits until the room has taken that.
    fn pick(&mut self, cell: usize) {
        let moves = self.until("its turn", |view| view.phase == Phase::Input).caption.moves;
        self.send(Input::Cell(Cell::new(cell)));
        self.until("its move", |view| view.caption.moves > moves);
    }

    /// The view, after all the news that there is likely to be.
    fn view(&mut self) -> View {
        (0..10).for_each(|_| drop(self.0.advance(Duration::ZERO)));
        self.0.view()
    }

    #[track_caller]
    fn until(&mut self, what: &str, is_it: impl Fn(&View) -> bool) -> View {
        wait_for(what, || Some(self.view()).filter(&is_it))
    }

    #[track_caller]
    fn until_told(&mut self, words: &str) -> View {
        self.until(words, |view| view.notice.as_ref().is_some_and(|it| it.contains(words)))
    }
}

/// A host and a guest in one room, with its link.
fn pair(server: &str, arguments: &str) -> ([Player; 2], String) {
    let mut host = Player::host(server, arguments);
    let link = host.link();
    ([host, Player::join(&link, "")], link)
}

/// Plays a game of tic-tac-toe in which the first of these players is X.
fn take_turns(players: [&mut Player; 2], cells: &[usize]) {
    cells.iter().enumerate().for_each(|(number, &cell)| players[number % 2].pick(cell));
    // The room refuses a request from a player who has not yet seen its latest move.
    let made = players[(cells.len() - 1) % 2].view().caption.moves;
    players[cells.len() % 2].until("the last move", |view| view.caption.moves >= made);
}

/// What each cell shows, which is all that the players of a room have in common.
fn cells(view: &View) -> Vec<String> {
    match &view.scene {
        Scene::Board(board) => board.squares.iter().map(|square| format!("{square:?}")).collect(),
        Scene::Cards(cards) => {
            let name = |&card| cards.entry(card).map(|entry| view.language.text(entry));
            cards
                .cards
                .iter()
                .zip(&cards.takers)
                .map(|(card, by)| format!("{:?} {by:?}", name(card)))
                .collect()
        }
        Scene::Arena(_) | Scene::Blank => Vec::new(),
    }
}

/// Each player's score, which tells who won. The headline differs, as it says "you" to one of them.
fn scores(view: &View) -> Vec<usize> {
    view.caption.players.iter().map(|player| player.score).collect()
}
