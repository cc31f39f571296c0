//! A search and its answer as JSON, for a platform whose threads share no memory.

use serde::{Deserialize, Serialize};
use ttt_core::tictactoe::{Direction, Rules, TicTacToe};
use ttt_core::{Cell, Size};
use ttt_engine::{Budget, Level, Reason, Value};

use super::{Advice, Answer, Mistake, Question, Search};
use crate::message::Message;

use crate::view::MoveFault;

const VALUES: [Value; 3] = [Value::Win, Value::Draw, Value::Loss];

/// Both ends are the same build, so what has no JSON of its own goes by its place in a list.
#[derive(Serialize, Deserialize)]
struct SearchJson {
    question: usize,
    size: [usize; 2],
    win: usize,
    moves: Vec<usize>,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
enum AnswerJson {
    Move(usize),
    Hint { cell: usize, reason: usize },
    Analysis(Vec<(usize, usize)>),
    Review(Vec<MistakeJson>),
}

#[derive(Serialize, Deserialize)]
struct MistakeJson {
    number: usize,
    loses: bool,
    better: usize,
    reason: usize,
}

fn questions() -> Vec<Question> {
    let moves = Level::ALL.iter().copied().map(Question::Move);
    moves.chain([Question::Hint, Question::Analysis, Question::Review]).collect()
}

fn reasons() -> Vec<Reason> {
    use Reason::*;
    let plain = [Builds, Forks, StopsFork, ForcesWin, FillsIn, KeepsDraw, NotRefuted];
    let gomoku = [BlocksFour, StopsOpenThree, MakesOpenFour, MakesFour, MakesOpenThree];
    let with_direction = [Wins, Blocks, Threatens].map(|reason| Direction::ALL.map(reason));
    let wins = (1..Rules::MAX_SIDE.pow(2)).map(WinsIn);
    plain.into_iter().chain(gomoku).chain(with_direction.concat()).chain(wins).collect()
}

fn mistake_json(Mistake { number, fault, better }: Mistake) -> Option<MistakeJson> {
    let Message::BetterMove(cell, reason, _) = better.reason else { return None };
    let (loses, reason) = (fault == MoveFault::Loses, place(&reasons(), reason));
    Some(MistakeJson { number, loses, better: cell.index(), reason })
}

fn place<T: PartialEq>(list: &[T], value: T) -> usize {
    list.iter().position(|other| *other == value).unwrap_or_default()
}

impl Search {
    /// What [`answer_json`] takes.
    pub fn to_json(&self) -> String {
        let (rules, question) = (self.game.rules(), place(&questions(), self.question));
        let size = [rules.size().cols(), rules.size().rows()];
        let moves = self.game.moves().iter().map(|cell| cell.index()).collect();
        crate::json::write(&SearchJson { question, size, win: rules.win(), moves, seed: self.seed })
    }

    /// Reads what [`answer_json`] gave for this search.
    pub fn answer_from_json(&self, json: &str) -> Option<Answer> {
        Some(match serde_json::from_str(json).ok()? {
            AnswerJson::Move(cell) => Answer::Move(Cell::new(cell)),
            AnswerJson::Hint { cell, reason } => {
                self.hint(Cell::new(cell), *reasons().get(reason)?)
            }
            AnswerJson::Analysis(values) => {
                let value =
                    |(cell, value): (usize, usize)| Some((Cell::new(cell), *VALUES.get(value)?));
                Answer::Analysis(values.into_iter().map(value).collect::<Option<_>>()?)
            }
            AnswerJson::Review(mistakes) => {
                let mistake = |MistakeJson { number, loses, better, reason }| {
                    Some(self.mistake(number, loses, Cell::new(better), *reasons().get(reason)?))
                };
                Answer::Review(mistakes.into_iter().map(mistake).collect::<Option<_>>()?)
            }
        })
    }
}

/// Runs a search that is given as JSON.
pub fn answer_json(search: &str, budget: &mut Budget) -> Option<String> {
    let SearchJson { question, size: [cols, rows], win, moves, seed } =
        serde_json::from_str(search).ok()?;
    let mut game = TicTacToe::new(Rules::new(Size::new(cols, rows).ok()?, win).ok()?);
    moves.into_iter().try_for_each(|cell| game.play(Cell::new(cell))).ok()?;
    let answer = match (Search { question: *questions().get(question)?, game, seed }).run(budget)? {
        Answer::Move(cell) => AnswerJson::Move(cell.index()),
        Answer::Hint(Advice { cell, reason: Message::HintForMark(_, reason, _), .. }) => {
            AnswerJson::Hint { cell: cell.index(), reason: place(&reasons(), reason) }
        }
        Answer::Hint(_) => return None,
        Answer::Analysis(values) => AnswerJson::Analysis(
            values.into_iter().map(|(cell, value)| (cell.index(), place(&VALUES, value))).collect(),
        ),
        Answer::Review(mistakes) => {
            AnswerJson::Review(mistakes.into_iter().map(mistake_json).collect::<Option<_>>()?)
        }
    };
    Some(crate::json::write(&answer))
}

#[cfg(test)]
mod tests {
    use ttt_core::Rng;

    use super::*;

    #[test]
    fn a_search_gives_the_same_answer_by_way_of_json() {
        for seed in 0..40 {
            let (mut game, mut rng) = (TicTacToe::default(), Rng::new(seed));
            while game.outcome().is_none() {
                for question in questions() {
                    let search = Search { question, game: game.clone(), seed };
                    let json = answer_json(&search.to_json(), &mut Budget::unlimited()).unwrap();
                    assert_eq!(
                        search.answer_from_json(&json),
                        search.run(&mut Budget::unlimited())
                    );
                }
                game.play(rng.pick(&game.free_cells().collect::<Vec<_>>()).unwrap()).unwrap();
            }
        }
    }
}
