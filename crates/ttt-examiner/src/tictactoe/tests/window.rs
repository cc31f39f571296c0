//! A simulated program with a window of nine buttons, a line of text and a button for a new game.

use std::sync::Arc;
use std::time::Duration;

use super::Switches;
use crate::driver::Stop;
use crate::driver::window::drawn::{BLACK, Drawing, WHITE};
use crate::driver::window::{
    Action, Document, End, Host, Instance, Item, Kind, Picture, Point, Rect, Window, Windows,
};

const NEW_GAME: Rect = Rect { x: 10, y: 260, width: 80, height: 30 };
const FIELDS: [Rect; 2] =
    [Rect { x: 10, y: 10, width: 90, height: 20 }, Rect { x: 10, y: 40, width: 90, height: 20 }];

#[derive(Clone)]
pub(super) struct Simulated {
    switches: Switches,
    is_started: bool,
    names: [String; 2],
    focus: usize,
    pointer: Point,
    board: [char; 9],
    side: usize,
    count: usize,
    note: String,
    red: Vec<usize>,
    is_over: bool,
    score: [u32; 2],
    /// The time until the computer moves, or until the board is wiped.
    timer: Option<Duration>,
    /// A note that is still to come, and the time until then.
    late: Option<(String, Duration)>,
}

fn place(cell: usize) -> Rect {
    Rect::new(50 + cell as i32 % 3 * 62, 50 + cell as i32 / 3 * 62, 60, 60)
}

impl Simulated {
    pub(super) fn new(switches: &'static str) -> Self {
        let switches = Switches(switches);
        let mut program = Self {
            switches,
            is_started: !switches.has("form"),
            names: if switches.has("form") {
                Default::default()
            } else {
                ["X", "O"].map(str::to_owned)
            },
            focus: 0,
            pointer: (0, 0),
            board: [' '; 9],
            side: 0,
            count: 0,
            note: String::new(),
            red: Vec::new(),
            is_over: false,
            score: [0; 2],
            timer: None,
            late: None,
        };
        program.reset();
        program
    }

    fn on(&self, switch: &str) -> bool {
        self.switches.has(switch)
    }

    fn reset(&mut self) {
        self.board[usize::from(self.switches.has("keeps-a-mark"))..].fill(' ');
        (self.red, self.is_over, self.timer) = (Vec::new(), false, None);
        self.count = if self.on("keeps-count") { self.count } else { 0 };
        self.give_turn(self.on("o-starts").into());
    }

    fn give_turn(&mut self, side: usize) {
        self.side = side;
        self.note = format!("{} to move", self.names[if self.on("stuck-turn") { 0 } else { side }]);
    }

    fn click(&mut self) {
        let cell = (0..9)
            .find(|&cell| place(cell).contains(self.pointer))
            .or(self.on("outside").then_some(2));
        if !self.is_started {
            self.focus = FIELDS.iter().position(|field| field.contains(self.pointer)).unwrap_or(0);
            self.is_started =
                NEW_GAME.contains(self.pointer) && self.names.iter().all(|name| !name.is_empty());
            self.reset();
        } else if NEW_GAME.contains(self.pointer) {
            if !self.on("dead-button") {
                self.reset();
            }
        } else if let Some(cell) = cell.filter(|_| !self.is_over && self.timer.is_none()) {
            if self.board[cell] == ' ' && !(cell == 7 && self.on("dead-cell")) {
                self.mark(cell);
            } else if self.on("loses-turn") {
                self.give_turn(1 - self.side);
            } else if !self.on("silent") {
                self.note = "That one is taken".to_owned();
            }
        }
    }

    fn mark(&mut self, cell: usize) {
        let (side, mark) = (self.side, ['X', 'O'][self.side]);
        self.board[cell] = mark;
        self.give_turn(if self.on("always-x") { side } else { 1 - side });
        self.count += 1;
        let is_full = self.count == 9;
        let line = self
            .switches
            .line(&self.board, mark)
            .filter(|_| !(is_full && self.on("full-is-a-draw")));
        if let Some(line) = line {
            let winner = &self.names[if self.on("wrong-winner") { 1 - side } else { side }];
            let delay = Duration::from_secs(if self.on("late-words") { 2 } else { 0 });
            self.late = Some((format!("{winner} wins"), delay));
            self.red =
                Vec::from_iter((0..9).filter(|it| {
                    line.contains(it) || self.on("all-red") && self.board[*it] == mark
                }));
            self.score[side] += u32::from(!self.on("no-score"));
        } else if is_full && !self.on("silent-draw") {
            self.note = "A draw".to_owned();
        }
        self.is_over = line.is_some() && !self.on("plays-on") || is_full;
        let is_timed =
            if self.is_over { self.on("resets") } else { self.on("computer") && side == 0 };
        self.timer = is_timed.then_some(Duration::from_secs(3));
    }
}

impl Host for Simulated {
    fn start(&self, _: u32) -> Result<Box<dyn Instance + '_>, Stop> {
        Ok(Box::new(self.clone()))
    }

    fn width(&self) -> usize {
        1
    }
}

impl Instance for Simulated {
    fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        self.late.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(time));
        if let Some((note, _)) = self.late.take_if(|(_, left)| left.is_zero()) {
            self.note = note;
        }
        self.timer = self.timer.map(|left| left.saturating_sub(time));
        match (self.timer, self.board.iter().position(|&cell| cell == ' ')) {
            (Some(Duration::ZERO), Some(cell)) if !self.is_over => self.mark(cell),
            (Some(Duration::ZERO), _) => self.reset(),
            _ => {}
        }
        Ok(())
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::PointAt(_, point) => self.pointer = point,
            Action::Release => self.click(),
            Action::Type(key) if !self.is_started => self.names[self.focus].push(key),
            _ => {}
        }
    }

    fn windows(&mut self) -> Result<Windows, Stop> {
        let item = |kind, place: Rect, text: &str| {
            let lines = Vec::from_iter(text.lines().filter(|line| *line != " ").map(str::to_owned));
            Item { kind, id: format!("{place:?}"), place, lines, ..Item::default() }
        };
        let mut items = vec![item(
            Kind::Button,
            NEW_GAME,
            if self.is_started { "Uusi peli" } else { "Aloita" },
        )];
        if self.is_started {
            if self.on("old-cells") && self.score != [0; 2] {
                items.extend((0..9).map(|cell| Item {
                    id: cell.to_string(),
                    ..item(Kind::Button, place(cell), "O")
                }));
            }
            items.extend((0..9).map(|cell| {
                let (mark, blank) = (self.board[cell], item(Kind::Button, place(cell), ""));
                match mark {
                    'O' if self.on("drawn-o") => blank,
                    _ if self.on("colours") => blank,
                    'X' if self.on("files") => Item { picture: "img/cruz.png".into(), ..blank },
                    'O' if self.on("files") => Item { picture: "img/O_1.png".into(), ..blank },
                    'X' | 'O' if self.on("labels") => {
                        item(Kind::Plain, place(cell).grown(-9), &mark.to_string())
                    }
                    _ => item(Kind::Button, place(cell), &mark.to_string()),
                }
            }));
            items.push(item(Kind::Plain, Rect::new(0, 0, 200, 9), &self.note));
            items.push(item(
                Kind::Plain,
                Rect::new(200, 0, 99, 9),
                &format!("{} - {}", self.score[0], self.score[1]),
            ));
        } else {
            items.extend([0, 1].map(|side| item(Kind::Field, FIELDS[side], &self.names[side])));
        }
        let document = Document {
            title: "Game".to_owned(),
            bounds: Rect::new(0, 0, 300, 300),
            is_modal: false,
            items,
        };
        Ok(Windows(vec![(0, Some(document).filter(|_| !self.on("no-document")))]))
    }

    fn picture(&mut self, _: Window) -> Option<Arc<Picture>> {
        let mut drawing = Drawing::new(WHITE);
        drawing.fill(NEW_GAME, [200; 3]).fill(Rect::new(30, 270, 20, 8), BLACK);
        for cell in (0..9).filter(|_| self.is_started) {
            let (area, colour) = (
                place(cell).grown(-12),
                if self.red.contains(&cell) && !self.on("no-red") { [255, 0, 0] } else { BLACK },
            );
            match self.board[cell] {
                'X' | 'O' if self.on("files") => drawing.ring(area, 3, colour),
                'X' if self.on("colours") => drawing.fill(place(cell), [0, 0, 200]),
                'O' if self.on("colours") => drawing.fill(place(cell), [0, 200, 0]),
                'X' => drawing.cross(area, 3, colour),
                'O' => drawing.ring(area, 3, colour),
                _ => &mut drawing,
            };
        }
        if self.is_started {
            // These stand for the letters of the note.
            drawing
                .hash((50, 50), BLACK)
                .fill(Rect::new(5, 2, 5 * self.note.len() as i32, 5), BLACK);
        }
        Some(Arc::new(drawing.picture()))
    }

    fn title(&mut self, _: Window) -> String {
        "Game".to_owned()
    }

    fn end(&mut self) -> Option<End> {
        None
    }

    fn output(&self) -> String {
        String::new()
    }
}
