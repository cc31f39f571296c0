//! The board as the protocol has it: own stones and the opponent's, each at `COLUMN,ROW`.

use ttt_core::tictactoe::{Rules, TicTacToe};
use ttt_core::{Cell, Size};

const MARKS_TO_WIN: usize = 5;
pub(super) const GAME_OVER: &str = "the game is over: send RESTART";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Own,
    Opponent,
}

#[derive(Clone)]
pub(super) struct Stones {
    rules: Rules,
    stones: Vec<(Cell, Owner)>,
}

impl Stones {
    /// An empty board of a size such as `15` or `20,15`.
    pub(super) fn new(size: &str) -> Result<Self, String> {
        let size = size.replace(' ', "").replace(',', "x").parse::<Size>().ok();
        let rules = size.and_then(|size| Rules::new(size, MARKS_TO_WIN).ok());
        let rules =
            rules.ok_or(format!("give a size from {MARKS_TO_WIN} to {}", Rules::MAX_SIDE))?;
        Ok(Self { rules, stones: Vec::new() })
    }

    pub(super) fn clear(&mut self) {
        self.stones.clear();
    }

    pub(super) fn put(&mut self, place: &str, owner: Owner) -> Result<(), String> {
        let cell = self.cell(place)?;
        if self.stones.iter().any(|&(taken, _)| taken == cell) {
            return Err(format!("{} already has a stone", self.name(cell)));
        }
        self.stones.push((cell, owner));
        Ok(())
    }

    pub(super) fn take_back(&mut self, place: &str) -> Result<(), String> {
        let cell = self.cell(place)?;
        let index = self.stones.iter().position(|&(taken, _)| taken == cell);
        self.stones.remove(index.ok_or(format!("{} has no stone", self.name(cell)))?);
        Ok(())
    }

    /// From rows such as `7,7,1`, in any order.
    pub(super) fn set_up(&mut self, rows: &[String]) -> Result<(), String> {
        self.clear();
        rows.iter().try_for_each(|row| match row.rsplit_once(',').map(|(at, it)| (at, it.trim())) {
            Some((place, "1")) => self.put(place, Owner::Own),
            Some((place, "2")) => self.put(place, Owner::Opponent),
            _ => Err(format!("{row} is no stone: give COLUMN,ROW and then 1 or 2")),
        })
    }

    /// A game that comes to this position, with the own side to move.
    pub(super) fn game(&self) -> Result<TicTacToe, String> {
        let of = |owner| self.stones.iter().filter(move |it| it.1 == owner).map(|it| it.0);
        let [own, other] = [Owner::Own, Owner::Opponent].map(|owner| of(owner).count());
        let [first, second] = match other.checked_sub(own) {
            Some(0) => [Owner::Own, Owner::Opponent],
            Some(1) => [Owner::Opponent, Owner::Own],
            _ => return Err(format!("with {own} stones against {other} it is not ttt's turn")),
        };
        let (mut game, mut replies) = (TicTacToe::new(self.rules), of(second));
        let mut moves = of(first).flat_map(|cell| [Some(cell), replies.next()]).flatten();
        moves.try_for_each(|cell| game.play(cell)).map_err(|_| GAME_OVER)?;
        Ok(game)
    }

    /// The same for a whole game, and different for most openings.
    pub(super) fn seed(&self) -> u64 {
        self.stones.first().map_or(0, |(cell, _)| cell.index() as u64)
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        let (col, row) = self.rules.size().col_row(cell);
        format!("{col},{row}")
    }

    fn cell(&self, place: &str) -> Result<Cell, String> {
        let size = self.rules.size();
        let number = |text: &str| text.trim().parse().ok();
        let cell = place.split_once(',').and_then(|(x, y)| size.cell(number(x)?, number(y)?));
        let last = self.name(Cell::new(size.area() - 1));
        cell.ok_or(format!("{place} is not on the board: give COLUMN,ROW from 0,0 to {last}"))
    }
}
