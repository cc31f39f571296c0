//! Trying the likeliest moves first, so that the others can be searched less or not at all.

use super::board::Board;
use super::lines::Cells;
use super::weights::NEAR;

/// How much a cell's history can add to its appeal, or take from it.
const MOST_HISTORY: i32 = 230;

/// Which moves have lately been best, wherever in the tree.
pub(super) struct History {
    /// By cell and player.
    scores: Vec<[i32; 2]>,
    /// By cell and player: the best answer to the opponent's move there.
    answers: Vec<[Option<u16>; 2]>,
}

/// Some cells, the likeliest first. Most nodes need only a few, so each is found when asked for.
pub(super) struct Ranking(Vec<i32>);

/// How many bits of a rank hold its cell.
const CELL_BITS: u32 = 10;
/// What it adds to a cell's appeal to have been the best answer to the last move.
const ANSWER: i32 = 150;

impl History {
    pub(super) fn new(area: usize) -> Self {
        Self { scores: vec![[0; 2]; area], answers: vec![[None; 2]; area] }
    }

    /// Takes note that a move was best, or that it was tried in vain before the best.
    pub(super) fn note(&mut self, board: &Board, cell: usize, was_best: bool, weight: i32) {
        let score = &mut self.scores[cell][board.mover()];
        *score += (if was_best { 256 * MOST_HISTORY } else { -256 * MOST_HISTORY } - *score)
            * weight.min(64)
            / 256;
        if let Some(last) = board.move_back(1).filter(|_| was_best) {
            self.answers[last][board.mover()] = Some(cell as u16);
        }
    }

    pub(super) fn rank(&self, board: &Board, cells: Cells) -> Ranking {
        let answer = board.move_back(1).and_then(|last| self.answers[last][board.mover()]);
        Ranking::by(board, cells, |cell| {
            self.scores[cell][board.mover()] / 256
                + if answer == Some(cell as u16) { ANSWER } else { 0 }
        })
    }
}

impl Ranking {
    /// By what each cell builds, what it spoils, whether it follows up a last move, and a bonus.
    pub(super) fn by(board: &Board, cells: Cells, mut bonus: impl FnMut(usize) -> i32) -> Self {
        let last_moves = [1, 2].map(|count| {
            board.move_back(count).map_or(Cells::EMPTY, |it| board.lines.in_line_with(it))
        });
        let mut ranks = Vec::with_capacity(128);
        for cell in cells {
            let own = board.outlook(board.mover(), cell).appeal[0];
            let other = board.outlook(board.opponent(), cell).appeal[1];
            let near = NEAR[0] * i32::from(last_moves[0].has(cell))
                + NEAR[1] * i32::from(last_moves[1].has(cell));
            ranks.push(
                (i32::from(own) + i32::from(other) + near + bonus(cell)) << CELL_BITS | cell as i32,
            );
        }
        Self(ranks)
    }
}

impl Iterator for Ranking {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let best = *self.0.iter().max()?;
        self.0.swap_remove(self.0.iter().position(|&rank| rank == best)?);
        Some(best as usize % (1 << CELL_BITS))
    }
}
