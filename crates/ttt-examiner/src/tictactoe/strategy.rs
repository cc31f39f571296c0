//! Choosing the examiner's moves: from a script, or against a computer, whose own cannot be known.

use ttt_core::Cell;
use ttt_core::tictactoe::{Mark, Outcome, TicTacToe};

/// The first three differ in kind. The others are the same turned round.
const OPENINGS: [usize; 9] = [0, 4, 1, 8, 5, 2, 7, 6, 3];
/// Of two ways to the same end, this prefers the shorter.
const DISCOUNT_PER_MOVE: f64 = 0.99;

/// Against a computer, this keeps a game going.
pub(crate) const KEEP_GOING: Line = Line::For { aim: Aim::Draw, opening: 1, second: 0 };

/// The end that the examiner plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Win,
    Lose,
    Draw,
    /// A win with the ninth move, which beginners' programs often call a draw.
    FullWin,
}

impl Aim {
    /// Whether a game has ended as the examiner, who has this mark, meant it to.
    pub(crate) fn is_reached(self, game: &TicTacToe, examiner: Mark) -> bool {
        match (self, game.outcome()) {
            (Self::Win, Some(Outcome::Win(winner))) => winner == examiner,
            (Self::Lose, Some(Outcome::Win(winner))) => winner != examiner,
            (Self::FullWin, Some(Outcome::Win(_))) => game.moves().len() == 9,
            (aim, outcome) => aim == Self::Draw && outcome == Some(Outcome::Draw),
        }
    }
}

/// How the examiner plays one game.
#[derive(Clone, Debug)]
pub(crate) enum Line {
    /// These moves, for both players.
    Script(Vec<usize>),
    /// One side, with the best moves for an aim. The opening and the second move are the ones so
    /// many places down from the best, so that games differ.
    For { aim: Aim, opening: usize, second: usize },
}

impl Default for Line {
    fn default() -> Self {
        KEEP_GOING
    }
}

impl Line {
    /// Nine games, one from each opening.
    pub(crate) fn for_aim(aim: Aim) -> impl Iterator<Item = Self> {
        (0..9).map(move |opening| Self::For { aim, opening, second: 0 })
    }

    /// A game for each opening and second move, those likeliest to beat a computer first.
    pub(crate) fn attacks() -> impl Iterator<Item = Self> {
        let from = |openings: std::ops::Range<usize>| {
            (0..7).flat_map(move |second| {
                openings.clone().map(move |opening| Self::For { aim: Aim::Win, opening, second })
            })
        };
        from(0..3).chain(from(3..9))
    }

    /// The examiner's next move, if the game is not over.
    pub(crate) fn next(&self, game: &TicTacToe) -> Option<usize> {
        let (aim, opening, second) = match *self {
            Self::Script(ref moves) => return moves.get(game.moves().len()).copied(),
            Self::For { .. } if game.outcome().is_some() => return None,
            Self::For { aim, opening, second } => (aim, opening, second),
        };
        let own_moves = game.moves().len() / 2;
        if own_moves == 0 {
            let mut openings = OPENINGS.into_iter().cycle().skip(opening);
            return openings.find(|&cell| game.mark(Cell::new(cell)).is_none());
        }
        let rate = |cell| (chance(&after(game, cell), aim, game.turn()), cell.index());
        let mut ranked: Vec<(f64, usize)> = game.free_cells().map(rate).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(ranked[if own_moves == 1 { second % ranked.len() } else { 0 }].1)
    }
}

fn after(game: &TicTacToe, cell: Cell) -> TicTacToe {
    let mut next = game.clone();
    follow(&mut next, cell);
    next
}

/// Makes a move that is known to be legal.
pub(crate) fn follow(game: &mut TicTacToe, cell: Cell) {
    let played = game.play(cell);
    debug_assert!(played.is_ok(), "only free cells are played");
}

/// A move with which the player to move would end the game.
pub(crate) fn ending_move(game: &TicTacToe) -> Option<Cell> {
    let last_free = game.free_cells().next().filter(|_| game.moves().len() == 8);
    winning_cell(game, game.turn()).or(last_free)
}

/// Whether nobody can win any more, however the free cells are played.
pub(crate) fn is_dead(game: &TicTacToe) -> bool {
    match game.outcome() {
        Some(outcome) => outcome == Outcome::Draw,
        None => game.free_cells().all(|cell| is_dead(&after(game, cell))),
    }
}

/// How likely an aim is against a beginner's computer, which takes a win and otherwise plays at
/// random. One that is to be beaten also blocks.
fn chance(game: &TicTacToe, aim: Aim, examiner: Mark) -> f64 {
    if game.outcome().is_some() {
        return f64::from(u8::from(aim.is_reached(game, examiner)));
    }
    let worth = |cell| DISCOUNT_PER_MOVE * chance(&after(game, cell), aim, examiner);
    if game.turn() == examiner {
        return game.free_cells().map(worth).fold(0.0, f64::max);
    }
    let block = || winning_cell(game, examiner).filter(|_| matches!(aim, Aim::Win | Aim::FullWin));
    match winning_cell(game, game.turn()).or_else(block) {
        Some(cell) => worth(cell),
        None => game.free_cells().map(worth).sum::<f64>() / game.free_cells().count() as f64,
    }
}

/// A free cell that would complete a line for a mark.
fn winning_cell(game: &TicTacToe, mark: Mark) -> Option<Cell> {
    game.free_cells().find(|&cell| game.wins_through(cell, mark).next().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wins, blocks, and otherwise takes the centre, a corner or a side. Only a fork beats it.
    fn by_rules_of_thumb(game: &TicTacToe) -> Cell {
        let mut liked = [4, 0, 2, 6, 8, 1, 3, 5, 7].map(Cell::new).into_iter();
        (winning_cell(game, game.turn()).or(winning_cell(game, game.turn().other())))
            .or(liked.find(|&cell| game.mark(cell).is_none()))
            .unwrap()
    }

    fn outcome(line: Line, computer: fn(&TicTacToe) -> Cell) -> Outcome {
        let mut game = TicTacToe::default();
        while let Some(cell) = line.next(&game) {
            game = after(&game, Cell::new(cell));
            if game.outcome().is_none() {
                game = after(&game, computer(&game));
            }
        }
        game.outcome().unwrap()
    }

    #[test]
    fn the_first_twelve_attacks_beat_rules_of_thumb() {
        let mut attacks = Line::attacks().take(12);
        assert!(attacks.any(|line| outcome(line, by_rules_of_thumb) == Outcome::Win(Mark::X)));
    }

    #[test]
    fn a_draw_and_a_loss_are_reached_against_a_careless_computer_and_a_careful_one() {
        let first_free: fn(&TicTacToe) -> Cell = |game| game.free_cells().next().unwrap();
        for computer in [first_free, by_rules_of_thumb] {
            for (aim, end) in [(Aim::Draw, Outcome::Draw), (Aim::Lose, Outcome::Win(Mark::O))] {
                assert!(Line::for_aim(aim).any(|line| outcome(line, computer) == end));
            }
        }
    }
}
