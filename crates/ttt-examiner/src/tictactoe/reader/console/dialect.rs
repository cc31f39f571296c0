//! All that the grader knows of how one program talks.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::first_moves::Reading;
use super::questions::{is_a_pause, question, topic};
use super::run::Session;
use super::trials::Trial;
use super::typing::Typing;
use crate::check::CheckId;
use crate::driver::Stop;
use crate::driver::terminal::{Console, Dialogue, Reply, State};
use crate::expected::Expected;
use crate::template::Field;
use crate::tictactoe::reader::{Content, Reader, Run, Slip, Way};
use crate::words::{NAMES, gist, has, is_worded};

/// Six moves with no three in a line, whoever makes them, and the other cells for where those are taken.
const HARMLESS: [usize; 9] = [1, 0, 3, 5, 8, 7, 2, 6, 4];
const MOST_INTERLUDES: usize = 3;

pub(super) struct Dialect<'a> {
    pub(super) console: &'a dyn Console,
    pub(super) expected: &'a Expected,
    /// How it gets to its first move.
    pub(super) start: Arc<Trial>,
    pub(super) patience: Duration,
    pub(super) typing: Typing,
    pub(super) reading: Reading,
    /// The gists of what it asks before each line of a move. An empty one stands for no question.
    pub(super) prompts: Vec<BTreeSet<String>>,
    /// The topic of a question that comes between moves, with its answer.
    pub(super) interlude: Option<(String, String)>,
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
        let mut dialogue = Dialogue::start(self.console, 0, self.patience)?;
        for (_, answer) in &self.start.opening {
            dialogue.enter(answer)?;
        }
        let (mut taken, mut played) = (Vec::from_iter(self.reading.opening), 0);
        self.prompts = vec![BTreeSet::new(); self.lines(0).len()];
        for turn in 0..self.reading.trial_turns() {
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
            taken.push(cell);
            let mut boards = self.reading.layout.boards(&shown).into_iter().map(|it| it.1);
            let board = boards.rfind(|board| taken.iter().all(|&at| board[at] != Content::Empty));
            // The words with which a game ends are no prompt, however soon they come.
            if board.is_some() || turn <= 1 {
                self.prompts.iter_mut().zip(asked).for_each(|(known, new)| _ = known.insert(new));
            }
            let Some(board) = board else { break };
            taken.extend(board.iter().positions(|content| *content != Content::Empty));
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
        let seen = layout.framed(shown).into_iter().map(|it| it.1).rfind(is_new);
        let seen = seen.map(|it| it[second]).filter(|it| !it.is_empty() && *it != layout.signs[0]);
        let usual = if layout.signs[0] == "O" { "X" } else { "O" };
        layout.signs = vec![layout.signs[0].clone(), seen.unwrap_or(usual).to_owned()];
    }

    /// Text where a move, or its last part, should be.
    fn non_numbers(&self, fields: &[Field]) -> Vec<Slip> {
        // Where letters name cells, `abc` starts with a good move.
        let has_letters = fields.is_empty() || fields.iter().any(|field| !field.is_number());
        let text = if has_letters { "??" } else { "abc" };
        let [whole, part] = [self.takes_single_keys, self.has_single_characters()]
            .map(|is_short| if is_short { "?" } else { text });
        let last = fields.get(1).map(|&last| Slip::Field(last, part.to_owned()));
        [Some(Slip::Line(whole)), last, Some(Slip::Line(""))].into_iter().flatten().collect()
    }

    /// Values just past each end of each field, and for the first field some further off.
    fn values_off_the_board(&self, fields: &[Field]) -> Vec<Slip> {
        let of_field = |(index, &field): (usize, &Field)| {
            // The large one fits any integer type, or it would test for text that is no number.
            let texts = [field.name(field.count()), field.name(-1), field.name(-2), "99".into()];
            let numbers = if index == 0 { 4 } else { 2 };
            let count = if field.is_number() { numbers } else { 1 };
            let texts = texts.into_iter().take(count).filter(|text| !self.is_a_command(text));
            let texts = texts.filter(|text| text.len() == 1 || !self.has_single_characters());
            texts.map(move |text| Slip::Field(field, text))
        };
        fields.iter().enumerate().flat_map(of_field).collect()
    }

    /// Whether each part of a move must be one character.
    fn has_single_characters(&self) -> bool {
        self.takes_single_keys || matches!(&self.typing, Typing::Template(it) if it.is_packed())
    }

    /// Whether the program offers this number for something else, as in `-1 to quit`.
    fn is_a_command(&self, number: &str) -> bool {
        self.start.instructions.iter().any(|line| {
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
                && !is_worded(row)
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
        let fields = if let Typing::Template(it) = &self.typing { it.fields() } else { Vec::new() };
        match id {
            CheckId::NotANumber => self.non_numbers(&fields),
            CheckId::Range if fields.is_empty() => vec![Slip::Line("0")],
            CheckId::Range => self.values_off_the_board(&fields),
            _ => vec![Slip::Taken(1), Slip::Taken(2)],
        }
    }

    fn ways(&self) -> &[Way] {
        use Way::{FinishFirst, FollowPrompts, PressEnter, RetypeLine, StartAgain};
        let all = &[FollowPrompts, PressEnter, RetypeLine, StartAgain, FinishFirst];
        &all[..if self.lines(0).len() > 1 { all.len() } else { 2 }]
    }

    fn names(&self) -> Vec<String> {
        let is_a_name = |answer: &&String| {
            NAMES.contains(&answer.as_str())
                || answer.len() > 1 && self.expected.answers.contains(answer)
        };
        self.start.opening.iter().map(|(_, answer)| answer).filter(is_a_name).cloned().collect()
    }
}
