//! Seeded games on three devices, through every mishap at once.

use ttt_session::control::ControlId;
use ttt_session::view::{Card, Scene, Square};
use ttt_session::{Cell, Command, Input, Key, View};

use crate::history::History;
use crate::network::Link;
use crate::world::{ANN, World};

const GAMES: [(&str, usize); 2] =
    [("size=4&win=3&p=Ann&p=Bo", 2), ("game=memory&size=4x2&deck=animals&peek=300&p=A&p=B&p=C", 3)];
const STEPS: usize = 500;

struct Trial {
    world: World,
    history: History,
    link: String,
    players: usize,
    restarts: usize,
}

impl Trial {
    fn below(&mut self, count: usize) -> usize {
        self.world.network.chance.below(count)
    }

    /// A player does what the screen invites, and now and then tries for a look at the cards.
    fn play(&mut self, device: usize) {
        let view = self.world.view(device);
        let cells = free_cells(&view);
        let offered: Vec<Command> =
            view.buttons.iter().filter(|it| it.enabled).map(|it| it.command).collect();
        let has_ended = view.room.as_ref().is_none_or(|room| room.end.is_some());
        let input = match self.below(30) {
            0..15 if offered.contains(&Command::Resume) && view.room.is_some() => {
                Input::Command(Command::Resume)
            }
            _ if has_ended => return self.reload(device),
            _ if view.is_replay => Input::Command(Command::EndReplay),
            _ if view.form.is_some()
                && view.depth > 0
                && view.caption.players.is_empty()
                && view.room.as_ref().unwrap().is_asked =>
            {
                Input::Edit(ControlId::Done.press())
            }
            _ if view.form.is_some() => Input::Key(Key::Escape),
            _ if view.ending.is_some() && offered.contains(&Command::New) => {
                Input::Command(Command::New)
            }
            0..15 if offered.contains(&Command::Agree) => Input::Command(Command::Agree),
            15..20 if offered.contains(&Command::Decline) => Input::Command(Command::Decline),
            20..23 if offered.contains(&Command::Undo) => Input::Command(Command::Undo),
            23 if self.below(4) == 0 => Input::Command(Command::New),
            24 => Input::Key(Key::Char(['p', 'c', 'r', 'w', 'i', 'g'][self.below(6)])),
            _ if cells.is_empty() => return,
            _ => Input::Cell(cells[self.below(cells.len())]),
        };
        self.world.send(device, input);
    }

    fn reload(&mut self, device: usize) {
        self.note();
        self.world.close_tab(device);
        self.open_tab(device);
    }

    /// Any way back will do, once the device has a seat.
    fn open_tab(&mut self, device: usize) {
        let ways = [&*self.link, "", "room=new"].map(str::to_owned);
        let way = match self.world.devices[device].storage.seat() {
            _ if device >= self.players => 1,
            Some(_) => self.below(ways.len()),
            None => 0,
        };
        self.world.add_tab(device, &ways[way]);
    }

    fn have_mishap(&mut self, device: usize) {
        match self.below(14) {
            0 | 1 => self.world.with_links(device, Link::cut),
            2 => self.world.with_links(device, |link| link.is_silent = true),
            3 => self.world.with_links(device, |link| link.is_deaf = true),
            4 => self.world.set_offline(device, true),
            5 | 6 => self.reload(device),
            7 => {
                let is_frozen = self.below(2) == 0;
                self.world.devices[device].tabs.last_mut().unwrap().is_frozen = is_frozen;
                self.open_tab(device);
            }
            8 => {
                let tabs = &mut self.world.devices[device].tabs;
                tabs.rotate_left(1);
                tabs.last_mut().unwrap().is_frozen = false;
            }
            9 | 10 => {
                self.restarts += 1;
                self.world.network.stop_server();
            }
            _ => self.world.network.longest_delay_ms = [0, 200, 1500][self.below(3)],
        }
    }

    fn mend(&mut self, device: usize) {
        self.world.network.start_server();
        if self.world.devices[device].is_offline {
            self.world.set_offline(device, false);
        }
        self.world.with_links(device, |link| {
            if link.is_silent || link.is_deaf {
                link.cut();
            }
        });
    }

    /// Takes in what each tab has seen, and checks what it now shows.
    fn note(&mut self) {
        for (device, tabs) in self.world.devices.iter_mut().map(|it| &mut it.tabs).enumerate() {
            for tab in tabs.iter_mut().filter(|tab| !tab.seen.is_empty()) {
                tab.seen.drain(..).for_each(|seen| self.history.add(device, seen));
                let notice = tab.view().notice.unwrap_or_default();
                if notice.contains("did not count") || notice.contains("still on its way") {
                    self.history.excuse_moves_of(device);
                }
                assert!(
                    !notice.contains("lost when") && !notice.contains("understand"),
                    "{notice}"
                );
            }
        }
    }

    /// The cards of the room's game are shown only by the room, and only as they now lie.
    fn check_screen(&self, device: usize) {
        let (session, view) = (&self.world.tab(device).session, self.world.view(device));
        let seed = session.current_game().map(|(_, record)| record.seed);
        assert!(session.is_in_room() || seed.is_none() || seed != self.history.live_seed());
        if let Scene::Cards(cards) = &view.scene {
            assert!(cards.hint.is_none());
            assert!(!view.is_replay || self.world.tab(device).is_game_over);
        }
    }

    fn step(&mut self) {
        let device = self.below(3);
        match self.below(12) {
            0 => self.have_mishap(device),
            1 | 2 => self.mend(device),
            _ => (0..self.players).for_each(|device| self.play(device)),
        }
        self.note();
        self.check_screen(device);
        for _ in 0..=self.below(6) {
            self.world.tick();
            self.note();
        }
    }

    /// Once all is well again, everyone must come to the same game by themselves.
    fn finish(&mut self) {
        self.world.network.longest_delay_ms = 0;
        for device in 0..3 {
            self.mend(device);
            self.world.devices[device].tabs.iter_mut().for_each(|tab| tab.is_frozen = false);
        }
        for _ in 0..400 {
            self.world.tick();
            self.note();
        }
        for device in 0..self.players {
            // The tab in front may be one that has lost the seat to another, or shows no board.
            let view = self.world.view(device);
            if view.is_replay || view.form.is_some() || view.room.is_none_or(|it| it.end.is_some())
            {
                self.world.close_tab(device);
                self.world.open(device, "");
            }
        }
        self.world.wait(5);
        self.note();
        self.history.check();
        let latest = self.history.latest();
        for device in 0..self.players {
            let seat = self.world.devices[device].storage.seat().unwrap();
            assert_eq!(
                seat.known.state,
                self.world.devices[ANN].storage.seat().unwrap().known.state
            );
            assert_eq!(seat.known.game.moves, latest.game.moves);
            assert_eq!(seat.unanswered.requests, []);
            assert_eq!(self.world.view(device).caption.moves, latest.game.moves.len());
        }
    }
}

fn free_cells(view: &View) -> Vec<Cell> {
    let is_free: Vec<bool> = match &view.scene {
        Scene::Board(board) => board.squares.iter().map(|&it| it == Square::Free).collect(),
        Scene::Cards(cards) => cards.cards.iter().map(|&it| it == Card::Down).collect(),
        Scene::Arena(_) | Scene::Blank => Vec::new(),
    };
    (0..is_free.len()).filter(|&cell| is_free[cell]).map(Cell::new).collect()
}

/// Gives how many positions, games, undos and restarts there were.
fn run(seed: u64) -> [usize; 4] {
    println!("seed {seed}");
    let ((options, players), mut world) = (GAMES[seed as usize % 2], World::new(seed));
    world.open(ANN, &format!("room=new&{options}"));
    let (link, history) = (world.link(), History::default());
    let mut trial = Trial { world, history, link, players, restarts: 0 };
    (1..3).for_each(|guest| trial.open_tab(guest));
    (0..STEPS).for_each(|_| trial.step());
    trial.finish();
    let Trial { history, restarts, .. } = &trial;
    [history.positions(), history.latest().state.deal as usize - 1, history.undos, *restarts]
}

#[test]
fn all_end_on_the_same_game_with_every_accepted_move_and_no_card_seen_alone() {
    let seeds = std::env::var("TTT_SEEDS").map_or(10, |count| count.parse().unwrap());
    let totals = (0..seeds).map(run).reduce(|sum, one| std::array::from_fn(|it| sum[it] + one[it]));
    let [positions, games, undos, restarts] = totals.unwrap();
    println!("{positions} positions, {games} more games, {undos} undos, {restarts} restarts");
    assert!(positions > 400 && games > 12 && undos > 8 && restarts > 30);
}
