//! All that the grader knows of how one program talks.

use std::collections::BTreeSet;

use super::first_moves::Reading;
use super::questions::{is_a_pause, question, topic};
use super::run::Session;
use super::typing::Typing;
use crate::check::CheckId;
use crate::driver::Stop;
use crate::driver::terminal::{Console, Dialogue, Reply, State};
use crate::expected::Expected;
use crate::tictactoe::reader::{Content, Reader, Run, Slip, Way};
use crate::words::{NAMES, gist, has};

/// Six moves with no three in a line, whoever makes them, and the other cells for where those are taken.
const HARMLESS: [usize; 9] = [1, 0, 3, 5, 8, 7, 2, 6, 4];
const MOST_INTERLUDES: usize = 3;

#[derive(Clone)]
pub(super) struct Dialect<'a> {
    pub(super) console: &'a dyn Console,
    pub(super) expected: &'a Expected,
    /// The topic of each opening question, with its answer.
    pub(super) opening: Vec<(String, String)>,
    pub(super) typing: Typing,
    pub(super) reading: Reading,
    /// The gists of what it asks before each line of a move. An empty one stands for no question.
    pub(super) prompts: Vec<BTreeSet<String>>,
    /// The same as the opening, for a question that comes between moves.
    pub(super) interlude: Option<(String, String)>,
    /// What it says before the first move.
    pub(super) instructions: Vec<String>,
    pub(super) takes_single_keys: bool,
}

impl Dialect<'_> {
    /// The lines that mark a cell of the screen.
    pub(super) fn lines(&self, cell: usize) -> Vec<String> {
        self.typing.lines(self.reading.keys[cell])
    }

    /// Whether a reply ends as it does when this line of a move is due.
    pub(super) fn asks_for(&self, line: usize, reply: &Reply) -> bool {
        reply.state == State::Reading
            && self.prompts.get(line).is_some_and(|it| it.contains(&gist(question(&reply.lines))))
    }

    /// Types a line, answers what only stands between one move and the next, and gives all that was shown.
    pub(super) fn enter(&self, dialogue: &mut Dialogue, line: &str) -> Result<Vec<String>, Stop> {
        let answer = |reply: &Reply| match &self.interlude {
            Some((asked, answer)) if *asked == topic(&reply.lines) => Some(answer.clone()),
            _ => (is_a_pause(question(&reply.lines)) && !self.asks_for(0, reply)).then(String::new),
        };
        enter_and_pass(dialogue, line, answer)
    }

    /// Plays a few moves to learn the prompts and the second player's sign. Gives how many could be read.
    pub(super) fn learn_from_a_game(&mut self) -> Result<usize, Stop> {
        let mut dialogue = Dialogue::start(self.console, 0)?;
        for (_, answer) in &self.opening {
            dialogue.enter(answer)?;
        }
        let (mut taken, mut played) = (Vec::from_iter(self.reading.opening), 0);
        self.prompts = vec![BTreeSet::new(); self.lines(0).len()];
        for turn in 0..if self.reading.has_computer { 2 } else { 6 } {
            let is_open =
                |cell: &usize| !taken.contains(cell) && self.reading.landed.contains(cell);
            let Some(cell) = HARMLESS.into_iter().find(is_open) else { break };
            let (mut asked, mut shown) = (Vec::new(), Vec::new());
            for line in self.lines(cell) {
                asked.push(gist(question(&dialogue.reply.lines)));
                shown = self.enter(&mut dialogue, &line)?;
                self.takes_single_keys |= dialogue.reply.took_a_key;
            }
            if turn == 1 && !self.reading.has_computer {
                self.learn_second_sign(&shown, taken[0], cell);
            }
            let boards = self.reading.layout.boards(&shown);
            let board = boards.iter().rfind(|(_, board)| {
                taken.iter().chain([&cell]).all(|&it| board[it] != Content::Empty)
            });
            // The words with which a game ends are no prompt, however soon they come.
            if board.is_some() || turn <= 1 {
                self.prompts
                    .iter_mut()
                    .zip(asked)
                    .for_each(|(known, asked)| _ = known.insert(asked));
            }
            let Some((_, board)) = board else { break };
            taken.push(cell);
            taken.extend(Vec::from_iter(
                (0..9).filter(|cell| board[*cell] != Content::Empty && !taken.contains(cell)),
            ));
            played += 1;
        }
        Ok(played)
    }

    fn learn_second_sign(&mut self, shown: &[String], first: usize, second: usize) {
        let layout = &mut self.reading.layout;
        let is_new = |pieces: &[&str; 9]| {
            pieces[first] == layout.signs[0]
                && layout.blanks[second].as_deref() != Some(pieces[second])
        };
        let seen = layout
            .framed(shown)
            .into_iter()
            .rfind(|(_, pieces)| is_new(pieces))
            .map(|(_, pieces)| pieces[second]);
        let usual = if layout.signs[0] == "O" { "X" } else { "O" };
        let sign = seen
            .filter(|&sign| !sign.is_empty() && sign != layout.signs[0])
            .unwrap_or(usual)
            .to_owned();
        layout.signs = vec![layout.signs[0].clone(), sign];
    }

    /// Whether the program offers this number for something else, as in `-1 to quit`.
    fn is_a_command(&self, number: &str) -> bool {
        self.instructions.iter().any(|line| {
            let line = &line.replace("zero", "0");
            let mut numbers = line.split(|c: char| !c.is_ascii_digit() && c != '-');
            has(line, "quit|exit|stop|end|resign|undo|help|hint|save|restart|menu")
                && numbers.any(|it| it == number)
        })
    }
}

/// Types a line, and then each answer that `answer` has for what follows. Gives all that was shown.
pub(super) fn enter_and_pass(
    dialogue: &mut Dialogue,
    line: &str,
    answer: impl Fn(&Reply) -> Option<String>,
) -> Result<Vec<String>, Stop> {
    let (mut shown, mut next) = (Vec::new(), Some(line.to_owned()));
    for _ in 0..=MOST_INTERLUDES {
        let Some(line) = next else { break };
        if dialogue.enter(&line)? {
            let mut lines = dialogue.reply.lines.clone();
            // A prompt that was not flushed comes out in front of the board's first row.
            if let Some((prompt, row)) = lines.first().and_then(|line| line.rsplit_once(": "))
                && gist(prompt).contains(' ')
                && gist(row).is_empty()
                && row.len() > 3
            {
                lines[0] = row.to_owned();
                dialogue.reply.lines.clone_from(&lines);
            }
            shown.extend(lines);
        }
        next = answer(&dialogue.reply);
    }
    Ok(shown)
}

impl Reader for Dialect<'_> {
    fn start(&self, seed: u32) -> Result<Box<dyn Run + '_>, Stop> {
        Ok(Box::new(Session::start(self, seed)?))
    }

    fn width(&self) -> usize {
        self.console.width()
    }

    fn is_a_console(&self) -> bool {
        true
    }

    fn slips(&self, id: CheckId) -> Vec<Slip> {
        let Typing::Template(template) = &self.typing else {
            return match id {
                CheckId::NotANumber => vec![
                    Slip::Line(if self.takes_single_keys { "?" } else { "??" }),
                    Slip::Line(""),
                ],
                CheckId::Range => vec![Slip::Line("0")],
                _ => vec![Slip::Taken(1), Slip::Taken(2)],
            };
        };
        let (fields, is_one_character) =
            (template.fields(), self.takes_single_keys || template.is_packed());
        let mut all = Vec::new();
        match id {
            CheckId::NotANumber => {
                // Where letters name cells, `abc` starts with a good move.
                let has_letters = fields.iter().any(|field| !field.is_number());
                let text = if self.takes_single_keys {
                    "?"
                } else if has_letters {
                    "??"
                } else {
                    "abc"
                };
                all.push(Slip::Line(text));
                all.extend(fields.get(1).map(|&last| {
                    Slip::Field(last, if is_one_character { "?" } else { text }.to_owned())
                }));
                all.push(Slip::Line(""));
            }
            CheckId::Range => {
                for (index, field) in fields.into_iter().enumerate() {
                    // The large one fits any integer type, or it would test for text that is no number.
                    let texts = [
                        field.name(field.count()),
                        field.name(-1),
                        field.name(-2),
                        "99".to_owned(),
                    ];
                    let count = if !field.is_number() {
                        1
                    } else if index == 0 {
                        4
                    } else {
                        2
                    };
                    let can_be_tried = |text: &String| {
                        (text.len() == 1 || !is_one_character) && !self.is_a_command(text)
                    };
                    all.extend(
                        texts
                            .into_iter()
                            .take(count)
                            .filter(can_be_tried)
                            .map(|text| Slip::Field(field, text)),
                    );
                }
            }
            _ => all.extend([Slip::Taken(1), Slip::Taken(2)]),
        }
        all
    }

    fn ways(&self) -> &[Way] {
        let all = &[
            Way::FollowPrompts,
            Way::PressEnter,
            Way::RetypeLine,
            Way::StartAgain,
            Way::FinishFirst,
        ];
        &all[..if self.lines(0).len() > 1 { all.len() } else { 2 }]
    }

    fn names(&self) -> Vec<String> {
        let is_a_name = |answer: &&String| {
            NAMES.contains(&answer.as_str())
                || answer.len() > 1 && self.expected.answers.contains(answer)
        };
        self.opening.iter().map(|(_, answer)| answer).filter(is_a_name).cloned().collect()
    }
}
