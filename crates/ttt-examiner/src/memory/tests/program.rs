//! A simulated game of Memory for two, with twelve buttons, two scores and a button for a new game.

use ttt_core::Rng;

use crate::driver::window::drawn::{BLACK, Drawing, WHITE};
use crate::driver::window::simulated::Program;
use crate::driver::window::{Item, Kind, Point, Rect};

const NEW_GAME: Rect = Rect { x: 10, y: 260, width: 80, height: 30 };

#[derive(Default)]
pub(super) struct Memory {
    switches: &'static str,
    seed: u64,
    is_started: bool,
    faces: Vec<usize>,
    up: Vec<usize>,
    turned: Vec<usize>,
    matched: Vec<usize>,
    /// The ticks until some cards are covered, and which they are.
    timer: Option<(u32, Vec<usize>)>,
    scores: [usize; 2],
    found: usize,
    misses: usize,
    player: usize,
}

fn place(card: usize) -> Rect {
    Rect::new(30 + card as i32 % 4 * 56, 40 + card as i32 / 4 * 46, 50, 40)
}

impl Memory {
    pub(super) fn new(switches: &'static str, mut chance: Rng) -> Self {
        let mut program = Self { switches, seed: chance.next_u64(), ..Self::default() };
        program.is_started = !program.on("start-button");
        program.deal();
        program
    }

    fn on(&self, switch: &str) -> bool {
        self.switches.split(' ').any(|it| it == switch)
    }

    fn deal(&mut self) {
        self.faces = (0..12 + usize::from(self.on("odd"))).map(|card| card / 2).collect();
        self.faces[0] = usize::from(self.on("thrice"));
        let mut chance = Rng::new(if self.on("fixed-seed") { 1 } else { self.seed });
        chance.shuffle(&mut self.faces);
        self.seed = if self.on("same-again") { self.seed } else { chance.next_u64() };
        (self.up, self.turned, self.matched, self.player, self.misses) = Default::default();
        self.timer = self.timer.take().filter(|_| self.on("keeps-timer"));
        self.scores =
            if self.on("keeps-scores") || self.on("hides-scores") { self.scores } else { [0; 2] };
        self.found = if self.on("keeps-count") { self.found } else { 0 };
        if self.on("preview") {
            self.up = (0..12).collect();
            self.timer = Some((300, self.up.clone()));
        }
    }

    fn cover(&mut self, cards: &[usize]) {
        self.up.retain(|card| !cards.contains(card));
        self.turned.retain(|card| !cards.contains(card));
        self.player = (self.player + usize::from(!self.on("never-passes") && cards.len() == 2)) % 2;
    }

    fn turn(&mut self, card: usize) {
        if self.on("lazy") && self.turned.len() == 2 {
            self.cover(&self.turned.clone());
        }
        let is_refused = self.turned.contains(&card) && !self.on("same-card")
            || self.matched.contains(&card) && !self.on("matched-plays")
            || self.timer.is_some() && !self.on("third") && !self.on("keeps-timer")
            || self.turned.len() == 2 && !self.on("third") && !self.on("never-covers")
            || self.on("late-card") && card == 0 && self.misses + self.found == 0
            || self.on("dead")
            || self.on("dead-card") && card == 7;
        if is_refused {
            return;
        }
        self.up.push(card);
        self.turned.push(card);
        let [first, second] = self.turned[..] else { return self.turned.truncate(2) };
        if self.faces[first] == self.faces[second] && !self.on("never-pairs") {
            self.matched.append(&mut self.turned);
            self.scores[self.player] += 1;
            self.found += 1;
            self.player = (self.player + usize::from(self.on("always-passes"))) % 2;
        } else if self.on("at-once") {
            self.cover(&[first, second]);
        } else if self.on("never-covers") {
            self.turned.clear();
        } else if !self.on("lazy") {
            self.timer = Some((80, vec![first, second]));
            self.misses += 1;
        }
    }

    fn is_up(&self, card: usize) -> bool {
        let is_unpainted = self.on("sleeps") && self.turned.get(1) == Some(&card);
        (self.up.contains(&card) || self.matched.contains(&card) || self.on("uncovered"))
            && !is_unpainted
    }

    fn cards(&self) -> impl Iterator<Item = usize> {
        (0..self.faces.len())
            .filter(|card| self.is_started && !(self.on("vanish") && self.matched.contains(card)))
    }

    fn is_over(&self) -> bool {
        self.found == 6 && !self.on("silent")
    }
}

impl Program for Memory {
    fn click(&mut self, at: Point) {
        let card = self.cards().find(|&card| place(card).contains(at));
        if let Some(card) = card {
            self.turn(card);
        } else if NEW_GAME.contains(at) && !self.on("dead-button") {
            self.is_started = true;
            self.deal();
        }
    }

    fn tick(&mut self) {
        match self.timer.take() {
            Some((0, _)) if self.on("four-lives") && self.misses == 4 => self.deal(),
            Some((0, cards)) => self.cover(&cards),
            timer => self.timer = timer.map(|(ticks, cards)| (ticks - 1, cards)),
        }
    }

    fn items(&self) -> Vec<Item> {
        let item = |kind, id: String, place, text: String| {
            let lines = text.lines().map(str::to_owned).collect();
            Item { kind, id, group: format!("{kind:?}"), place, lines, ..Item::default() }
        };
        let has_text = |card| !self.on("pictures") && (self.is_up(card) || self.up.contains(&card));
        let text = |card| if has_text(card) { self.faces[card].to_string() } else { String::new() };
        let cards =
            self.cards().map(|card| item(Kind::Button, card.to_string(), place(card), text(card)));
        let [first, second] =
            if self.on("hides-scores") && self.found == 0 { [0; 2] } else { self.scores };
        let status = format!(
            "Ann: {first} Ben: {second}\n{}",
            if self.is_over() { "Well done" } else { "" }
        );
        let others = [
            item(Kind::Plain, "status".to_owned(), Rect::new(0, 0, 300, 20), status),
            item(Kind::Button, "new".to_owned(), NEW_GAME, "New game".to_owned()),
        ];
        cards.chain(others).collect()
    }

    fn draw(&self, drawing: &mut Drawing) {
        for card in self.cards() {
            let is_restyled = self.on("restyles") && self.turned.len() == 2 && self.is_up(card);
            let is_held = self.on("sleeps") && self.turned.get(1) == Some(&card);
            let paper = if is_restyled || is_held { [250, 120, 120] } else { [200, 200, 230] };
            drawing.fill(place(card), paper);
            let face = if self.on("one-picture") { 0 } else { self.faces[card] };
            let face = Rect::new(8 + 5 * face as i32, 10, 4, 20);
            if self.is_up(card) {
                drawing.fill(face.moved((place(card).x, place(card).y)), BLACK);
            }
        }
        for (score, x) in self.scores.into_iter().zip([10, 160]) {
            drawing.fill(Rect::new(x, 5, 4 + 6 * score as i32, 6), BLACK);
        }
        drawing.fill(Rect::new(120, 270, 100, 6), if self.is_over() { BLACK } else { WHITE });
        drawing.fill(NEW_GAME, [200; 3]).fill(Rect::new(20, 272, 40, 4), BLACK);
    }
}
