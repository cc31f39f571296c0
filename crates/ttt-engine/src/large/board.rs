//! A position that knows every free cell's shapes. A move changes only those on its four lines.

use ttt_core::Rng;
use ttt_core::tictactoe::TicTacToe;

use super::lines::{Cells, Lines};
use super::outlook::{FourShapes, Outlook, Outlooks};
use super::shape::{Shape, Shapes};
use super::threat::{THREATS, Threat};
use super::weights::{ANY_THREAT, TEMPO};

/// Players are 0 for X and 1 for O, and cells are plain numbers.
pub(super) struct Board {
    pub(super) win: usize,
    pub(super) lines: Lines,
    shapes: Shapes,
    outlooks: Outlooks,
    /// Each player's shapes in each cell. Those of a taken cell are all dead.
    cells: Vec<[FourShapes; 2]>,
    totals: [Totals; 2],
    free: Cells,
    /// The moves so far, each with the length that `changes` had before it. `None` is a pass.
    moves: Vec<(Option<usize>, usize)>,
    /// A cell, a player, and the shapes to put back when the move is undone.
    changes: Vec<(u16, u8, FourShapes)>,
    /// Zobrist's hash: the exclusive or of a random number for each mark, and one for the turn.
    hash: u64,
    mark_hashes: Vec<[u64; 2]>,
}

/// One player's cells by their threat, and what they are worth together.
#[derive(Clone, Copy)]
struct Totals {
    cells: [Cells; THREATS],
    counts: [i32; THREATS],
    worth: [i32; 2],
}

const TURN_HASH: u64 = 0x9E37_79B9_7F4A_7C15;

impl Board {
    pub(super) fn new(game: &TicTacToe) -> Self {
        let (rules, area, mut rng) = (game.rules(), game.rules().size().area(), Rng::new(0));
        let mut totals =
            Totals { cells: [Cells::EMPTY; THREATS], counts: [0; THREATS], worth: [0; 2] };
        totals.cells[Threat::None as usize] = (0..area).collect();
        let mut board = Self {
            win: rules.win(),
            lines: Lines::new(rules),
            shapes: Shapes::new(rules.win()),
            outlooks: Outlooks::new(),
            cells: vec![[FourShapes::default(); 2]; area],
            totals: [totals; 2],
            free: (0..area).collect(),
            moves: Vec::new(),
            changes: Vec::new(),
            hash: 0,
            mark_hashes: (0..area).map(|_| [rng.next_u64(), rng.next_u64()]).collect(),
        };
        for cell in 0..area {
            (0..4).for_each(|direction| board.update_shapes(cell, direction, cell, 0));
        }
        game.moves().iter().for_each(|cell| board.play(Some(cell.index())));
        board
    }

    pub(super) fn mover(&self) -> usize {
        self.moves.len() % 2
    }

    pub(super) fn opponent(&self) -> usize {
        1 - self.mover()
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn free(&self) -> Cells {
        self.free
    }

    /// The last move at 1, the one before at 2, and so on.
    pub(super) fn move_back(&self, count: usize) -> Option<usize> {
        self.moves.get(self.moves.len().checked_sub(count)?)?.0
    }

    pub(super) fn shape(&self, player: usize, cell: usize, direction: usize) -> Shape {
        self.cells[cell][player].get(direction)
    }

    pub(super) fn outlook(&self, player: usize, cell: usize) -> Outlook {
        self.outlooks.of(self.cells[cell][player])
    }

    /// In how many cells a player would make exactly this threat.
    pub(super) fn count(&self, player: usize, threat: Threat) -> i32 {
        self.totals[player].counts[threat as usize]
    }

    /// The cells in which a player would make this threat or a greater one.
    pub(super) fn at_least(&self, player: usize, threat: Threat) -> Cells {
        self.totals[player].cells[threat as usize..].iter().fold(Cells::EMPTY, |all, &it| all | it)
    }

    /// A guess at how well the mover stands.
    pub(super) fn estimate(&self) -> i32 {
        let side = |role: usize| {
            let Totals { counts, worth, .. } = &self.totals[self.mover() ^ role];
            let bonuses = counts
                .iter()
                .zip(ANY_THREAT[role])
                .map(|(&count, bonus)| count.clamp(0, 1) * bonus);
            worth[role] + bonuses.sum::<i32>()
        };
        TEMPO + side(0) - side(1)
    }

    /// Marks a free cell, or with `None` passes.
    pub(super) fn play(&mut self, cell: Option<usize>) {
        let mover = self.mover();
        self.moves.push((cell, self.changes.len()));
        self.hash ^= TURN_HASH;
        let Some(cell) = cell else { return };
        self.flip(cell, mover);
        (0..2).for_each(|player| self.change(cell, player, FourShapes::default()));
        for direction in 0..4 {
            let free = self.lines.free_around(cell, direction);
            for (other, steps) in self.lines.cells(cell, direction, free) {
                self.update_shapes(other, direction, cell, steps);
            }
        }
    }

    pub(super) fn undo(&mut self) {
        let Some((cell, changes_before)) = self.moves.pop() else { return };
        self.hash ^= TURN_HASH;
        cell.into_iter().for_each(|cell| self.flip(cell, self.mover()));
        for index in (changes_before..self.changes.len()).rev() {
            let (cell, player, shapes) = self.changes[index];
            self.set(cell.into(), player.into(), shapes);
        }
        self.changes.truncate(changes_before);
    }

    fn flip(&mut self, cell: usize, player: usize) {
        self.lines.flip(cell, player);
        self.free.flip(cell);
        self.hash ^= self.mark_hashes[cell][player];
    }

    /// Works out the shapes in one direction of a cell that is so many steps from another.
    #[inline]
    fn update_shapes(&mut self, cell: usize, direction: usize, from: usize, steps: isize) {
        for (player, reach) in self.lines.around(from, direction, steps).into_iter().enumerate() {
            let shapes = self.cells[cell][player].with(direction, self.shapes.of(reach));
            if shapes != self.cells[cell][player] {
                self.change(cell, player, shapes);
            }
        }
    }

    #[inline]
    fn change(&mut self, cell: usize, player: usize, shapes: FourShapes) {
        self.changes.push((cell as u16, player as u8, self.cells[cell][player]));
        self.set(cell, player, shapes);
    }

    #[inline]
    fn set(&mut self, cell: usize, player: usize, shapes: FourShapes) {
        let old = std::mem::replace(&mut self.cells[cell][player], shapes);
        let totals = &mut self.totals[player];
        for (outlook, sign) in [(self.outlooks.of(old), -1), (self.outlooks.of(shapes), 1)] {
            totals.cells[outlook.threat as usize].flip(cell);
            totals.counts[outlook.threat as usize] += sign;
            totals.worth[0] += sign * i32::from(outlook.worth[0]);
            totals.worth[1] += sign * i32::from(outlook.worth[1]);
        }
    }
}
