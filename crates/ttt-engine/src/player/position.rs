//! A position that knows its threats, and keeps them up to date as moves are made and taken back.

use ttt_core::tictactoe::TicTacToe;

/// What one player could make of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct CellThreats {
    /// Lines that a mark here would complete.
    pub(super) wins: i32,
    /// Lines that a mark here would leave one short.
    pub(super) threats: i32,
    /// How much a mark here would add to the player's lines.
    pub(super) gain: i32,
}

/// Players are 0 for X and 1 for O, and cells are plain numbers.
pub(super) struct Position {
    win: usize,
    lines: Vec<Vec<usize>>,
    /// For each cell, the lines that pass through it.
    crossing: Vec<Vec<usize>>,
    /// For each line, how many marks each player has in it.
    held: Vec<[usize; 2]>,
    taken: Vec<bool>,
    cell_threats: [Vec<CellThreats>; 2],
    /// For each player, the worth of all lines that are still open to them.
    worth: [i32; 2],
    /// For each player, how many lines lack one mark, and how many lack two.
    short: [[i32; 2]; 2],
    moves: usize,
}

/// What a line is worth while it lacks so many marks.
fn line_worth(missing: usize) -> i32 {
    [900, 240, 64, 14, 3].get(missing).copied().unwrap_or(1)
}

impl Position {
    pub(super) fn new(game: &TicTacToe) -> Self {
        let (rules, area) = (game.rules(), game.rules().size().area());
        let lines: Vec<Vec<usize>> =
            rules.lines().map(|line| line.iter().map(|cell| cell.index()).collect()).collect();
        let mut position = Self {
            win: rules.win(),
            crossing: vec![Vec::new(); area],
            held: vec![[0; 2]; lines.len()],
            lines,
            taken: vec![false; area],
            cell_threats: [vec![CellThreats::default(); area], vec![CellThreats::default(); area]],
            worth: [0; 2],
            short: [[0; 2]; 2],
            moves: 0,
        };
        for line in 0..position.lines.len() {
            position.lines[line].iter().for_each(|&cell| position.crossing[cell].push(line));
            position.count(line, 1);
        }
        game.moves().iter().for_each(|cell| position.play(cell.index()));
        position
    }

    pub(super) fn mover(&self) -> usize {
        self.moves % 2
    }

    pub(super) fn opponent(&self) -> usize {
        1 - self.mover()
    }

    pub(super) fn area(&self) -> usize {
        self.taken.len()
    }

    pub(super) fn free_count(&self) -> usize {
        self.area() - self.moves
    }

    pub(super) fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.area()).filter(|&cell| !self.taken[cell])
    }

    pub(super) fn cell_threats(&self, player: usize, cell: usize) -> CellThreats {
        self.cell_threats[player][cell]
    }

    /// The cells in which a player would win at once.
    pub(super) fn winning_cells(&self, player: usize) -> Vec<usize> {
        if self.short[player][0] == 0 {
            return Vec::new();
        }
        self.free().filter(|&cell| self.cell_threats[player][cell].wins > 0).collect()
    }

    /// The cells in which a player would threaten to win on the next move.
    pub(super) fn threatening_cells(&self, player: usize) -> Vec<usize> {
        if self.short[player][1] == 0 {
            return Vec::new();
        }
        self.free().filter(|&cell| self.cell_threats[player][cell].threats > 0).collect()
    }

    /// Whether a mark in this cell would give a player two cells to win in.
    pub(super) fn forks(&mut self, player: usize, cell: usize) -> bool {
        self.change(cell, player, 1);
        let ways = self.winning_cells(player).len();
        self.change(cell, player, -1);
        ways > 1
    }

    /// How good a cell looks to the mover, for what it builds and for what it spoils.
    pub(super) fn appeal(&self, cell: usize) -> i32 {
        5 * self.cell_threats(self.mover(), cell).gain
            + 4 * self.cell_threats(self.opponent(), cell).gain
    }

    /// At most so many free cells, the most appealing first.
    pub(super) fn best_cells(&self, most: usize) -> Vec<usize> {
        let mut cells: Vec<(i32, usize)> =
            self.free().map(|cell| (-self.appeal(cell), cell)).collect();
        if cells.len() > most {
            cells.select_nth_unstable(most);
            cells.truncate(most);
        }
        cells.sort_unstable();
        cells.into_iter().map(|(_, cell)| cell).collect()
    }

    /// A guess at how well the mover stands. Having the move makes one's lines worth more.
    pub(super) fn estimate(&self) -> i32 {
        5 * self.worth[self.mover()] - 4 * self.worth[self.opponent()]
    }

    fn play(&mut self, cell: usize) {
        self.change(cell, self.mover(), 1);
        self.moves += 1;
    }

    fn undo(&mut self, cell: usize) {
        self.moves -= 1;
        self.change(cell, self.mover(), -1);
    }

    /// Looks at the position after a move, and takes the move back.
    pub(super) fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo(cell);
        seen
    }

    fn change(&mut self, cell: usize, player: usize, marks: isize) {
        self.taken[cell] = marks > 0;
        for crossing in 0..self.crossing[cell].len() {
            let line = self.crossing[cell][crossing];
            self.count(line, -1);
            self.held[line][player] = self.held[line][player].wrapping_add_signed(marks);
            self.count(line, 1);
        }
    }

    /// Adds a line to the totals, or with a `sign` of -1 takes it out of them.
    fn count(&mut self, line: usize, sign: i32) {
        for player in [0, 1] {
            let missing = self.win - self.held[line][player];
            if self.held[line][1 - player] > 0 || missing == 0 {
                continue;
            }
            let (wins, threats) = (sign * i32::from(missing == 1), sign * i32::from(missing == 2));
            let gain = sign * (line_worth(missing - 1) - line_worth(missing) + 1);
            self.worth[player] += sign * line_worth(missing);
            self.short[player][0] += wins;
            self.short[player][1] += threats;
            for &cell in &self.lines[line] {
                let cell_threats = &mut self.cell_threats[player][cell];
                cell_threats.wins += wins;
                cell_threats.threats += threats;
                cell_threats.gain += gain;
            }
        }
    }
}
