//! Tic-tac-toe and gomoku: the boards that can be chosen.

mod advice;
mod board;
mod hint_lines;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use ttt_core::tictactoe::{Mark, Rules as BoardRules, TicTacToe};
use ttt_core::{Cell, Size, Tier};
use ttt_words::{Phrase, say};

use crate::field::Field;
use crate::game::Game;
use crate::json;
use crate::rules::{About, GameKind, Opening, Preset, RuleOptions, Rules, Tile};
use crate::scene::{Board, Scene, Square};

pub(super) static ABOUT: About = About {
    id: "tictactoe",
    presets: &[
        Preset {
            word: "tictactoe",
            summary: "Get your marks in a row",
            rules: || Arc::new(BoardRules::default()),
            tile: || tile(say!("tic-tac-toe"), 3, square(3), &[0, 2, 4, 6]),
        },
        Preset {
            word: "gomoku",
            summary: "Tic-tac-toe on 15x15, with five in a row",
            rules: || Arc::new(BoardRules::for_size(square(15)).unwrap_or_default()),
            tile: || tile(say!("gomoku"), 5, square(7), &[24, 25, 16, 17, 32, 31, 8, 19]),
        },
    ],
    options: &["size", "win", "player", "vs", "seed", "tier", "student-id", "save"],
    kind: GameKind::Duel,
    has_analysis: true,
    computer_pace: Duration::from_millis(350),
    read_rules,
};

/// The core's rules, which are the board and the length of a winning line, are all that is chosen.
impl Rules for BoardRules {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn start(&self, opening: Opening) -> Result<Box<dyn Game>, Phrase> {
        Ok(Box::new(opening.tier.map_or_else(|| TicTacToe::new(*self), TicTacToe::in_tier)))
    }

    fn explanation(&self) -> Phrase {
        say!("in-a-row-rules", count = self.win())
    }

    fn preset(&self) -> &'static Preset {
        &ABOUT.presets[usize::from(is_gomoku(*self))]
    }

    fn seats_in(&self, _: Tier) -> Result<usize, Phrase> {
        if *self == Self::default() { Ok(2) } else { Err(say!("tier-with-other-board")) }
    }

    /// The exercise spells its title out, so that is the same in every language.
    fn title(&self, student_id: Option<&str>) -> Phrase {
        match student_id {
            None if is_gomoku(*self) => say!("gomoku"),
            id => format!("TicTacToe{}", id.unwrap_or_default()).into(),
        }
    }

    fn to_json(&self) -> Value {
        json!({ "size": self.size().to_string(), "win": self.win() })
    }

    fn fields(&self) -> Vec<Field> {
        let (size, sides) = (self.size(), 1..=Self::MAX_SIDE);
        let longest_line = size.cols().max(size.rows());
        vec![
            Field::count("columns", say!("columns"), size.cols(), sides.clone()).extra(),
            Field::count("rows", say!("rows"), size.rows(), sides).extra(),
            Field::count("win", say!("win-length"), self.win(), 1..=longest_line).extra(),
        ]
    }

    fn set(&self, field: &str, value: u64) -> Option<Arc<dyn Rules>> {
        let (size, value) = (self.size(), usize::try_from(value).ok()?);
        Some(Arc::new(match field {
            "columns" => resized(*self, Size::new(value, size.rows()).ok()?)?,
            "rows" => resized(*self, Size::new(size.cols(), value).ok()?)?,
            _ => Self::new(size, value).ok()?,
        }))
    }

    fn with_options(&self, options: &RuleOptions) -> Result<Arc<dyn Rules>, Phrase> {
        Ok(Arc::new(match (options.size, options.win) {
            (size, Some(win)) => Self::new(size.unwrap_or(self.size()), win)?,
            (Some(size), None) => Self::for_size(size)?,
            (None, None) => *self,
        }))
    }
}

fn read_rules(json: Value) -> Result<Arc<dyn Rules>, Phrase> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Saved {
        size: String,
        win: usize,
    }
    let Saved { size, win } = json::parse(json)?;
    Ok(Arc::new(BoardRules::new(size.parse()?, win)?))
}

/// Five in a row is gomoku wherever the board has room for it to be played like that.
fn is_gomoku(rules: BoardRules) -> bool {
    rules.win() == 5 && rules.size().cols().min(rules.size().rows()) >= 9
}

/// The winning length follows the board, unless the player has set another.
fn resized(rules: BoardRules, size: Size) -> Option<BoardRules> {
    let has_own_length = BoardRules::for_size(rules.size()) != Ok(rules);
    let same_length = BoardRules::new(size, rules.win()).ok().filter(|_| has_own_length);
    same_length.or(BoardRules::for_size(size).ok())
}

fn square(side: usize) -> Size {
    Size::new(side, side).expect("the presets' boards are small")
}

fn tile(name: Phrase, win: usize, size: Size, moves: &[usize]) -> Tile {
    let square = |cell: Cell| match moves.iter().position(|&index| index == cell.index()) {
        Some(number) => Square::Marked([Mark::X, Mark::O][number % 2]),
        None => Square::Free,
    };
    let picture = Scene::Board(Board::new(size, size.cells().map(square).collect()));
    Tile { name, detail: say!("in-a-row-tagline", count = win), picture }
}
