//! One run of a console program whose dialect is known.

use itertools::Itertools;

use super::dialect::Dialect;
use super::questions::{self, is_a_pause};
use super::typing::Typing;
use crate::check::Evidence;
use crate::driver::terminal::{self, Dialogue};
use crate::driver::{Step, Stop, starts_a_crash};
use crate::tictactoe::reader::{Board, Content, Run, Slip, Speech, State, View, Watch, Way, marks};
use crate::words::is_worded;

pub(super) struct Session<'a> {
    dialect: &'a Dialect<'a>,
    dialogue: Dialogue,
    view: View,
    /// The line of a move that is due. After a refusal, a program may ask for only the part that was wrong.
    due: usize,
    /// The answers that have been given since the last move.
    answers: Vec<String>,
}

impl<'a> Session<'a> {
    pub(super) fn start(dialect: &'a Dialect, seed: u32) -> Result<Self, Stop> {
        let mut dialogue = Dialogue::start(dialect.console, seed, dialect.patience)?;
        let mut shown = dialogue.reply.lines.clone();
        for (_, answer) in &dialect.start.opening {
            if dialogue.enter(answer)? {
                shown.extend(dialogue.reply.lines.iter().cloned());
            }
        }
        let (is_as_learned, view) = (shown == dialect.start.instructions, View::default());
        let mut session = Self { dialect, dialogue, view, due: 0, answers: Vec::new() };
        session.see(shown);
        // A computer may open with no board to show it, and its cell is known for one seed alone.
        let opening = dialect.reading.opening.zip(dialect.reading.layout.signs.get(1));
        let shows_its_opening =
            session.view.state == State::Playing && !session.view.boards.is_empty();
        let is_known = shows_its_opening || is_as_learned && opening.is_none();
        if seed != 0 && dialect.reading.has_computer && !is_known {
            return Self::start(dialect, 0);
        } else if let Some((opened, sign)) = opening.filter(|_| seed == 0) {
            let mut board = Board::default();
            board[opened] = Content::Mark(sign.clone());
            session.view.boards = vec![board];
        }
        Ok(session)
    }

    fn see(&mut self, mut shown: Vec<String>) {
        let state = match &self.dialogue.reply.state {
            terminal::State::Reading if self.asks_for(0) => State::Playing,
            terminal::State::Reading => State::Asking,
            terminal::State::Exited => State::Exited,
            broken => {
                shown = shown.into_iter().take_while(|line| !starts_a_crash(line)).collect();
                State::Broken(broken.to_string())
            }
        };
        let layout = &self.dialect.reading.layout;
        let (tops, mut boards): (Vec<_>, Vec<_>) = layout.boards(&shown).into_iter().unzip();
        let rows = tops.iter().flat_map(|top| layout.cells.map(|cell| top + cell.0)).collect_vec();
        let mut speech = Speech::default();
        for (number, line) in shown.into_iter().enumerate().filter(|it| !it.1.is_empty()) {
            // Words beside a row, such as a score, are still said.
            let is_drawing = rows.contains(&number) && !is_worded(&line);
            if is_drawing { speech.drawing.push(line) } else { speech.lines.push(line) }
        }
        let is_like_a_row = |line: &&String| !is_worded(line) && line.contains(&*layout.signs[0]);
        speech.is_partly_unread =
            boards.is_empty() && speech.lines.iter().filter(is_like_a_row).count() > 1;
        // A board with no marks may be only a key.
        boards.retain(|board| marks(board) > 0);
        self.view = View { boards, speech, state, ..View::default() };
    }

    fn asks_for(&self, line: usize) -> bool {
        self.dialect.asks_for(line, &self.dialogue.reply)
    }

    /// The lines of a bad move, and the first of them that a program could object to.
    fn bad_lines(&self, slip: &Slip, moves: &[usize], next: usize) -> (Vec<String>, usize) {
        let mut lines = self.dialect.lines(next);
        match (slip, &self.dialect.typing) {
            (Slip::Field(field, text), Typing::Template(template)) => {
                template.spoil(self.dialect.reading.keys[next], *field, text)
            }
            (Slip::Taken(ago), _) => {
                (self.dialect.lines(moves[moves.len() - ago]), lines.len() - 1)
            }
            _ => {
                lines[0] = if let Slip::Line(text) = slip { text } else { "" }.to_owned();
                (lines, 0)
            }
        }
    }
}

impl Run for Session<'_> {
    fn view(&self) -> &View {
        &self.view
    }

    fn play(&mut self, cell: usize, _: Watch) -> Result<(), Stop> {
        self.answers.clear();
        for line in self.dialect.lines(cell).iter().skip(std::mem::take(&mut self.due)) {
            if self.dialogue.reply.state != terminal::State::Reading {
                break;
            }
            let shown = self.dialect.enter(&mut self.dialogue, line)?;
            self.see(shown);
            if self.view.boards.iter().any(|board| board[cell] != Content::Empty)
                && self.view.state != State::Asking
            {
                break;
            }
        }
        Ok(())
    }

    fn slip(
        &mut self,
        slip: &Slip,
        way: Way,
        moves: &[usize],
        next: usize,
    ) -> Result<String, Stop> {
        let (mut lines, mut bad) = self.bad_lines(slip, moves, next);
        if self.due > bad {
            // The program has the move's first line already.
            lines.swap(bad, self.due);
            bad = self.due;
        }
        let mut shown = Vec::new();
        for index in self.due..lines.len() {
            let is_wanted = match way {
                Way::FinishFirst => true,
                Way::RetypeLine | Way::StartAgain => false,
                Way::FollowPrompts | Way::PressEnter => self.asks_for(index),
            };
            if index > bad && !is_wanted || self.dialogue.reply.state != terminal::State::Reading {
                lines.truncate(index);
                break;
            }
            shown.extend(self.dialect.enter(&mut self.dialogue, &lines[index])?);
        }
        // A line that ends like a question is a request for the move, and no pause.
        let last = shown.iter().rfind(|line| !line.is_empty()).map_or("", String::as_str);
        if way == Way::PressEnter && (is_a_pause(last) || !last.ends_with([':', '?', '>'])) {
            shown.extend(self.dialect.enter(&mut self.dialogue, "")?);
        }
        let asks_again = way == Way::FollowPrompts && self.asks_for(bad) && !self.asks_for(0);
        self.due = if asks_again || way == Way::RetypeLine { bad } else { 0 };
        self.see(shown);
        Ok(quote(&lines) + if let Slip::Taken(_) = slip { " (a taken cell)" } else { "" })
    }

    fn may_be_new(&self) -> bool {
        self.view.state == State::Playing
    }

    fn steps(&mut self) -> Result<(String, Vec<(u32, Step)>), Stop> {
        let lines = &self.dialogue.reply.lines;
        let asked = questions::topic(lines);
        // Another game may ask the opening questions again, and two of them may be alike.
        let mut opening = self.dialect.start.opening.iter();
        let known = opening.find(|(other, it)| *other == asked && !self.answers.contains(it));
        let steps = known.map(|(_, answer)| (0, Step::Type(answer.clone()))).into_iter();
        let others = questions::answers(lines, &self.answers, self.dialect.expected).into_iter();
        let steps = steps.chain(others.map(|(cost, answer)| (cost + 1, Step::Type(answer))));
        Ok((format!("{asked} {known:?}"), steps.collect()))
    }

    fn take(&mut self, step: &Step) -> Result<(), Stop> {
        if let Step::Type(answer) = step {
            let shown = self.dialect.enter(&mut self.dialogue, answer)?;
            self.answers.push(answer.clone());
            self.see(shown);
        }
        Ok(())
    }

    fn describe(&self, cell: usize) -> String {
        format!("the move {}", quote(&self.dialect.lines(cell)))
    }

    fn typed(&self) -> Vec<String> {
        self.dialogue.typed.iter().skip(self.dialect.start.opening.len()).cloned().collect()
    }

    fn transcript(&self) -> Option<Evidence> {
        Some(self.dialogue.evidence())
    }

    fn exchanges(&self) -> Vec<Evidence> {
        self.dialogue.exchanges()
    }
}

/// Lines of input, as a clause can hold them.
pub(super) fn quote(lines: &[String]) -> String {
    let quoted = |line: &String| {
        if line.is_empty() { "an empty line".to_owned() } else { format!("'{line}'") }
    };
    lines.iter().map(quoted).join(" then ")
}
