//! What a page says during one game. A native window's text cannot be read.

use std::sync::Arc;

use ttt_core::tictactoe::Mark;

use super::host::Document;
use super::sight::Picture;
use crate::expected::Moment;
use crate::speech::{Names, Said};
use crate::words;

/// A moment of a game, as evidence.
#[derive(Clone)]
pub(super) struct Scene {
    pub(super) moves: Vec<usize>,
    pub(super) picture: Arc<Picture>,
}

#[derive(Default)]
pub(super) struct Listener<'a> {
    /// The assignment's answers, which may be names.
    answers: &'a [String],
    pub(super) said: Vec<Said<Scene>>,
    /// What showed before the board did.
    greeting: Vec<String>,
    /// Every line that has shown since the last click.
    heard: Vec<String>,
    /// The lines that showed when a move was due.
    ordinary: Vec<String>,
    /// For each of those moments, the lines on the page.
    turns: Vec<Vec<String>>,
    ordinary_pictures: Vec<String>,
    document: Option<Arc<Document>>,
}

impl<'a> Listener<'a> {
    pub(super) fn new(answers: &'a [String], greeting: Vec<String>) -> Self {
        Self { answers, greeting, ..Self::default() }
    }

    pub(super) fn hear(&mut self, document: Option<Arc<Document>>, dialogs: &[String]) {
        let shown = document.iter().flat_map(|document| document.lines.iter().map(String::as_str));
        for line in dialogs.iter().flat_map(|dialog| dialog.lines()).chain(shown) {
            if !self.heard.iter().any(|old| old == line) {
                self.heard.push(line.to_owned());
            }
        }
        self.document = document;
    }

    /// Forgets what has been heard, as a click is about to be made.
    pub(super) fn clear(&mut self) {
        self.heard.clear();
    }

    /// Notes what shows when a move is due, which makes it ordinary.
    pub(super) fn note_turn(&mut self, scene: Scene) {
        if self.turns.is_empty() {
            self.note(Moment::Start, Default::default(), scene.clone());
            self.said.iter_mut().for_each(|start| start.lines.append(&mut self.greeting));
        }
        self.note(Moment::Turn, Default::default(), scene);
        self.ordinary.extend(self.heard.iter().cloned());
        self.turns.push(self.document.iter().flat_map(|it| it.lines.clone()).collect());
        self.ordinary_pictures.extend(self.document.iter().flat_map(|it| it.pictures.clone()));
    }

    /// Notes what shows after a win. `marks` has the opener's and the other's.
    pub(super) fn note_win(
        &mut self,
        marks: [Mark; 2],
        winner: Mark,
        person: Option<Mark>,
        scene: Scene,
    ) {
        // Both names are often on show throughout, beside a line that says whose turn it is.
        let is_passing = |line: &&String| !self.turns.iter().all(|turn| turn.contains(line));
        let prompt = |turn: &Vec<String>| {
            turn.iter().filter(is_passing).cloned().collect::<Vec<_>>().join("\n")
        };
        let prompts: Vec<String> = self.turns.iter().map(prompt).collect();
        let marks = marks.map(|mark| mark.to_string());
        let players = Names::of_winner_and_loser(
            winner,
            [&marks[0], &marks[1]],
            &prompts,
            person,
            self.answers,
        );
        self.note(Moment::Win, players, scene);
    }

    pub(super) fn note(&mut self, moment: Moment, players: [Names; 2], scene: Scene) {
        let is_new = |picture| !self.ordinary_pictures.contains(picture);
        let is_partly_unread =
            self.document.as_ref().is_none_or(|it| it.has_canvas || it.pictures.iter().any(is_new));
        let said = Said::new(moment, self.heard.clone(), self.news(), scene);
        self.said.push(Said { is_partly_unread, players, ..said });
    }

    /// The lines that no ordinary move brings. A mark alone counts only beside other news.
    pub(super) fn news(&self) -> Vec<String> {
        let usual: Vec<String> = self.ordinary.iter().map(|line| words::gist(line)).collect();
        let is_worded = |line: &&String| {
            let gist = words::gist(line);
            // "X wins!" has the gist of a score, such as "X wins: 0".
            !gist.is_empty() && !usual.contains(&gist) || words::is_result(line)
        };
        let new = self.heard.iter().filter(|line| !self.ordinary.contains(line));
        let has_words = new.clone().any(|line| is_worded(&line));
        let is_mark = |line: &String| words::mark(line).is_some();
        new.filter(|line| is_worded(line) || has_words && is_mark(line)).cloned().collect()
    }
}
