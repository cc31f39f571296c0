//! A simulated console program. It is run again from its start for each line that is typed.

use std::time::Duration;

use super::Switches;
use crate::driver::Stop;
use crate::driver::terminal::{Console, Reply, State, Terminal};

#[derive(Clone)]
pub(super) struct Simulated {
    pub(super) switches: Switches,
    /// What it says when X wins, when O does, and at a draw. `{}` stands for the winner's name.
    pub(super) endings: [&'static str; 3],
    typed: Vec<String>,
    seed: u32,
}

struct Running<'a> {
    program: &'a Simulated,
    read: usize,
    shown: Vec<String>,
}

impl Simulated {
    pub(super) fn new(switches: &'static str) -> Self {
        Self {
            switches: Switches(switches),
            endings: ["{} wins!", "{} wins!", "A draw."],
            typed: Vec::new(),
            seed: 0,
        }
    }

    fn reply(&self) -> Reply {
        let mut running = Running { program: self, read: 0, shown: Vec::new() };
        let state = running.main().err().unwrap_or(State::Exited);
        Reply { lines: running.shown, state, took_a_key: false, most_work: Duration::ZERO }
    }
}

impl Console for Simulated {
    fn start(&self, seed: u32, _: Duration) -> Result<(Box<dyn Terminal>, Reply), Stop> {
        let fresh = Self { seed, ..self.clone() };
        Ok((Box::new(fresh.clone()), fresh.reply()))
    }

    fn width(&self) -> usize {
        1
    }
}

impl Terminal for Simulated {
    fn enter(&mut self, text: &str) -> Result<Reply, Stop> {
        self.typed.push(text.to_owned());
        Ok(self.reply())
    }
}

impl Running<'_> {
    fn on(&self, switch: &str) -> bool {
        self.program.switches.has(switch)
    }

    fn say(&mut self, text: &str) {
        self.shown.extend(text.lines().map(str::to_owned));
    }

    /// The next line that was typed. Where there is none yet, the program stops here.
    fn ask(&mut self, question: &str) -> Result<String, State> {
        self.say(question);
        let line = self.program.typed.get(self.read).ok_or(State::Reading)?;
        (self.read, self.shown) = (self.read + 1, Vec::new());
        Ok(line.clone())
    }

    fn main(&mut self) -> Result<(), State> {
        let mut has_computer = self.on("computer");
        if self.on("menu") {
            has_computer = self.ask("1. Kone\n2. Kaveri\n3. Lopeta\nValitse:")? == "1";
        }
        while self.on("quoted-menu")
            && self.ask("Kirjoita \"aloita\" tai \"lopeta\"\nValinta:")? != "aloita"
        {}
        let mut names = ["X", "O"].map(str::to_owned);
        for (side, name) in names.iter_mut().enumerate().take(if has_computer { 1 } else { 2 }) {
            if !self.on("no-names") {
                let given = self.ask(&format!("Pelaaja {}, nimi:", side + 1))?;
                *name = if self.on("unused-names") { name.clone() } else { given };
            }
        }
        if self.on("chats") {
            for question in ["Nimi:", "Lempiruoka:", "Nimi:", "Lempiruoka:"] {
                self.ask(question)?;
            }
        }
        let (mut board, mut score) = ([' '; 9], [0; 2]);
        for game in 0.. {
            let first = match () {
                () if self.on("alternates") => game % 2,
                () if self.on("loser-starts") => usize::from(score[0] > score[1]),
                () if self.on("coin") => self.program.seed as usize % 2,
                () => usize::from(self.on("o-starts")),
            };
            if let Some(winner) = self.play(&mut board, &names, first, has_computer)? {
                let winner = if self.on("swapped-score") { 1 - winner } else { winner };
                score[if self.on("wrong-score") { 0 } else { winner }] += 1;
            }
            if !self.on("no-score") {
                let [a, b] =
                    if self.on("opener-listed-first") { [first, 1 - first] } else { [0, 1] };
                self.say(&format!("{}: {}, {}: {}", names[a], score[a], names[b], score[b]));
            }
            let exits = self.on("once") || self.on("x-exits") && score[0] > 0;
            if exits || self.ask("Uudestaan? (k/e)")? != "k" {
                break;
            }
            board = if self.on("keeps-marks") { board } else { [' '; 9] };
            score = if self.on("forgets-score") { [0; 2] } else { score };
        }
        Ok(())
    }

    fn play(
        &mut self,
        board: &mut [char; 9],
        names: &[String; 2],
        mut side: usize,
        has_computer: bool,
    ) -> Result<Option<usize>, State> {
        loop {
            let mark = ['X', 'O'][side];
            if has_computer && side == 1 {
                if self.on("draws-twice") {
                    self.draw(board);
                    self.shown.push(String::new());
                } else if self.on("computer-crashes") && self.program.seed == 5 {
                    return Err(State::Crashed(None));
                }
                let is_careless = self.on("careless") && !board.contains(&mark);
                board[1] = if is_careless { mark } else { board[1] };
                for _ in usize::from(is_careless)..1 + usize::from(self.on("moves-twice")) {
                    board
                        .iter_mut()
                        .filter(|cell| **cell == ' ')
                        .take(1)
                        .for_each(|cell| *cell = mark);
                }
            } else {
                if !self.on("no-first-board") || *board != [' '; 9] || side == 1 {
                    self.draw(board);
                }
                let named = if self.on("stuck-turn") {
                    0
                } else if self.on("wrong-turn") {
                    1 - side
                } else {
                    side
                };
                match self.read_move(board, &names[named])? {
                    Some(cell) => board[cell] = mark,
                    None if self.on("loses-turn") || self.on("text-loses-turn") => {}
                    None => continue,
                }
            }
            let free = board.iter().filter(|&&cell| cell == ' ').count();
            let is_late_line = self.on("late-false-line")
                && free == 1
                && [1, 4, 6].iter().all(|&at| board[at] == 'O');
            let is_a_false_win = self.on("false-win")
                && (side, self.program.seed % 2) == (0, 0)
                && board[..3] == ['O', 'O', ' '];
            let has_won =
                self.program.switches.line(board, mark).is_some() || is_late_line || is_a_false_win;
            let is_drawn = free == usize::from(self.on("early-draw")) && !self.on("no-draw");
            let is_a_win =
                has_won && !self.on("never-wins") && !(is_drawn && self.on("draw-comes-first"));
            if self.on("never-stops") {
                self.say(&if is_a_win { format!("{} wins!", names[side]) } else { String::new() });
            } else if is_a_win || is_drawn {
                self.draw(board);
                if self.on("hidden-pause") && !is_a_win {
                    self.ask("")?;
                }
                let name = &names[if self.on("wrong-winner") { 1 - side } else { side }];
                self.say(
                    &self.program.endings[if is_a_win { side } else { 2 }].replace("{}", name),
                );
                return Ok(is_a_win.then_some(side));
            }
            side = 1 - side;
        }
    }

    /// `None` if the cell is taken.
    fn read_move(&mut self, board: &[char; 9], name: &str) -> Result<Option<usize>, State> {
        loop {
            let mut typed = self.ask(&format!("{name}, sinun vuorosi:"))?;
            if self.on("two-prompts") {
                typed = typed + " " + &self.ask("Sarake:")?;
            }
            let Ok(numbers) =
                typed.split(' ').map(str::parse::<i32>).collect::<Result<Vec<_>, _>>()
            else {
                if self.on("crashes") {
                    return Err(State::Crashed(Some("ValueError".to_owned())));
                }
                self.say("Se ei ole luku.");
                if self.on("text-loses-turn") {
                    return Ok(None);
                }
                continue;
            };
            let cell = match (self.on("two-prompts") || self.on("pairs"), &numbers[..]) {
                (true, &[row @ 1..=3, column @ 1..=3]) => row * 3 + column - 4,
                (false, &[key @ 1..=9]) if self.on("keypad") => (9 - key) / 3 * 3 + (key - 1) % 3,
                (false, &[0]) if self.on("wraps") => 8,
                (false, &[key @ 1..=9]) => key - 1,
                _ => {
                    self.say(if self.on("silent") { "" } else { "Ruutua ei ole." });
                    continue;
                }
            } as usize;
            if board[cell] != ' ' || cell == 8 && self.on("dead-cell") {
                self.say("Varattu.");
                return Ok(None);
            }
            return Ok(Some(cell));
        }
    }

    fn draw(&mut self, board: &[char; 9]) {
        for (row, cells) in board.chunks(3).enumerate() {
            let [a, b, c] = [0, 1, 2].map(|at| {
                if cells[at] == ' ' && self.on("numbered") {
                    char::from(b'1' + (row * 3 + at) as u8)
                } else {
                    cells[at]
                }
            });
            self.say(&match () {
                () if self.on("uneven") => format!("{a}  : {b}:    {c}"),
                () if self.on("brackets") => format!("[{a}][{b}][{c}]").replace(' ', ""),
                () if self.on("draws-twice") && row < 2 => format!("{a}|{b}|{c}\n-+-+-"),
                () if self.on("draws-twice") => format!("{a}|{b}|{c}"),
                () => format!("| {a} | {b} | {c} |"),
            });
        }
    }
}
