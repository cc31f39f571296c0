//! Stepping through a game, and its review: the mistakes, and what would have been better.

use ttt_games::answer::{Advice, Judgement, Question, Verdict};
use ttt_games::{ListedMove, Play, Record, mark_of_move};
use ttt_words::{Phrase, say};

use super::offers::Offers;
use super::screen::{Layer, Screen};
use super::{any_board, room_commands};
use crate::command::Command::{
    self, EndReplay, GoToMove, Help, Menu, Open, PlayOn, Recent, Redo, Restart, Review, Setup, Undo,
};
use crate::files::FileUse;
use crate::input::{Input, Reply};
use crate::keymap::{self, KeyAction};
use crate::next::{Destination, Handled, Next};
use crate::playing;
use crate::state::State;
use crate::view::{Phase, Scene, View};

pub(super) struct Replay {
    record: Record,
    /// The game after some of the record's moves.
    shown: Play,
    /// Whether there is a screen to go back to.
    can_close: bool,
    is_review: bool,
    /// A review has one for each move, once the computer has found them.
    verdicts: Option<Vec<Verdict>>,
}

impl Replay {
    pub(super) fn new(record: Record, can_close: bool) -> Result<Self, Phrase> {
        let shown = Play::new(record.first_moves(0))?;
        Ok(Self { record, shown, can_close, is_review: false, verdicts: None })
    }

    pub(super) fn review(record: Record) -> Result<Self, Phrase> {
        let mut replay = Self::new(record, true)?;
        replay.start_review().map(|_| replay)
    }

    /// The end of the game is shown until its mistakes have been found.
    fn start_review(&mut self) -> Handled {
        self.is_review = true;
        self.go_to(self.record.moves.len())
    }

    /// Goes to the first mistake that a person made, or else to the computer's.
    fn finish_review(&mut self, verdicts: Vec<Verdict>) -> Handled {
        self.verdicts = Some(verdicts);
        let seat_of =
            |number: usize| &self.record.setup.seats[(self.record.opener + number - 1) % 2];
        let first = self
            .mistakes()
            .find(|&number| !seat_of(number).is_computer())
            .or(self.mistakes().next());
        self.go_to(first.unwrap_or(self.step()))
    }

    fn step(&self) -> usize {
        self.shown.record().moves.len()
    }

    fn go_to(&mut self, step: usize) -> Handled {
        self.shown = Play::new(self.record.first_moves(step))?;
        Ok(Next::Stay)
    }

    /// The verdict on a move, which is counted from 1.
    fn verdict(&self, number: usize) -> Option<&Verdict> {
        self.verdicts.as_ref()?.get(number.checked_sub(1)?)
    }

    fn better_move(&self, number: usize) -> Option<&Advice> {
        self.verdict(number)?.better.as_ref()
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (1..=self.record.moves.len()).filter(|&number| self.better_move(number).is_some())
    }

    /// After the last mistake, this leads round to the first.
    fn next_mistake(&self) -> Option<usize> {
        let later = self.mistakes().find(|&number| number > self.step());
        later.or(self.mistakes().next()).filter(|&number| number != self.step())
    }

    fn command(&mut self, command: Command, state: &mut State) -> Handled {
        let step = self.step();
        match command {
            Restart => self.go_to(0),
            GoToMove(number) => self.go_to(number),
            Undo => self.go_to(step - 1),
            Redo => {
                state.announce(self.shown.replay(self.record.moves[step])?);
                Ok(Next::Stay)
            }
            Review if self.is_review => self.go_to(self.next_mistake().unwrap_or(step)),
            Review => self.start_review(),
            // The game that was reviewed stays as it is, among the recent ones.
            PlayOn => {
                let mut record =
                    self.record.first_moves(step - usize::from(self.better_move(step).is_some()));
                record.seed = state.plays.next_seed;
                state.plays.next_seed = record.next_seed();
                playing::resume(state, None, record)
            }
            EndReplay => Ok(Next::Close),
            Setup => Destination::Chooser(state.settings.setup(self.shown.about())).into(),
            Recent => Destination::Recent.into(),
            Open => Ok(state.ask_for_file(FileUse::OpenGame)),
            Help => {
                let way =
                    if state.abilities.forms { say!("keys-step") } else { say!("keys-next-move") };
                Destination::Help { rules: self.record.setup.rules.explanation(), ways: vec![way] }
                    .into()
            }
            _ => Ok(Next::Pass),
        }
    }

    /// What a review says of the move that is shown, in place of whose turn it is.
    fn review_headline(&self) -> Option<Phrase> {
        let (number, mark) = (self.step(), mark_of_move(self.step()));
        match self.verdict(number).map(|verdict| verdict.judgement) {
            _ if self.verdicts.is_none() => Some(say!("reviewing")),
            _ if self.mistakes().next().is_none() => Some(say!("no-mistake")),
            Some(Judgement::Loses) => {
                Some(say!("mistake-loses", number = number, opponent = mark.other()))
            }
            Some(Judgement::MissesWin) => {
                Some(say!("mistake-misses-win", number = number, mark = mark))
            }
            _ => None,
        }
    }
}

impl Screen for Replay {
    fn layer(&self) -> Layer {
        Layer::Main
    }

    fn offers(&self, state: &State) -> Offers {
        let (step, moves, has_forms) =
            (self.step(), self.record.moves.len(), state.abilities.forms);
        let mut offers = Offers::usual(state);
        offers.add([Undo, Redo, Restart], true);
        offers.add([Menu], has_forms);
        offers.add([EndReplay], self.can_close);
        offers.add([Setup, Recent, Open], self.can_close && has_forms);
        offers.add([Review], self.shown.about().has_analysis);
        offers.add([PlayOn], self.is_review && self.record.setup.tier.is_none());
        offers.add((0..=moves).map(GoToMove), self.is_review);

        offers.relabel(Undo, say!("back"));
        offers.relabel(Redo, say!("forward"));
        if self.is_review {
            offers.relabel(Review, say!("next-mistake"));
        }
        offers.refuse(Undo, step == 0, say!("start-of-replay"));
        offers.refuse(Restart, step == 0, say!("start-of-replay"));
        offers.refuse(Redo, step == moves, say!("end-of-replay"));
        offers.refuse(
            Review,
            self.is_review && self.next_mistake().is_none(),
            say!("no-other-mistake"),
        );
        offers.refuse(
            PlayOn,
            self.shown.is_over() && self.better_move(step).is_none(),
            say!("game-over"),
        );
        offers
    }

    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let command = match input {
            Input::Command(command) => return self.command(*command, state),
            Input::Reply(Reply::Searched(id, answer)) => {
                state.computer.receive(*id, answer.clone());
                return state
                    .computer
                    .found
                    .review
                    .take()
                    .map_or(Ok(Next::Stay), |it| self.finish_review(it));
            }
            Input::Key(key) => match keymap::action(*key) {
                Some(KeyAction::Choose | KeyAction::Move(1, 0)) => Redo,
                Some(KeyAction::Erase | KeyAction::Move(-1, 0)) => Undo,
                _ => return Ok(Next::Pass),
            },
            // Any line that is no command steps on, and after the last move leaves the replay.
            Input::Line(line) => keymap::parse_command(&keymap::plain_line(line), state.language)
                .unwrap_or(if self.can_close && self.step() == self.record.moves.len() {
                    EndReplay
                } else {
                    Redo
                }),
            _ => return Ok(Next::Pass),
        };
        Ok(Next::Send(Input::Command(command)))
    }

    fn update(&mut self, state: &mut State) -> bool {
        // An undo can bring a room's game back to life while it is being reviewed.
        let own_command = if self.is_review { Review } else { Command::Replay };
        if !room_commands::allows(own_command, state) {
            return false;
        }
        // A replay of the game that is under way shows its cards again, which is help.
        if state.play().is_some_and(|play| play.record().continues(&self.record)) {
            playing::assist(state);
        }
        let found = &state.computer.found;
        if self.is_review && self.verdicts.is_none() && !found.is_searching && !found.has_failed {
            state.computer.ask(Question::Review, &self.record, &mut state.effects);
        }
        true
    }

    fn view(&self, state: &State, offers: &Offers, view: &mut View) {
        let (step, found) = (self.step(), &state.computer.found);
        let mut caption = self.shown.caption(!state.abilities.person);
        caption.facts.insert(0, say!("move-of", step = step, moves = self.record.moves.len()));
        view.scene = self.shown.scene();
        if let Scene::Board(board) = &mut view.scene {
            let listed = |(cell, number)| ListedMove {
                number,
                cell,
                judgement: self.verdict(number).map_or(Judgement::Unknown, |it| it.judgement),
            };
            board.next = None;
            board.reviewed =
                self.record.cells().zip(1..).map(listed).filter(|_| self.is_review).collect();
        }
        if let Some(headline) = self.review_headline().filter(|_| self.is_review) {
            let better = self.better_move(step).inspect(|better| view.scene.show_advice(better));
            (caption.headline, caption.summary) =
                (headline, better.map(|it| it.reason.clone()).into_iter().collect());
        }
        any_board::name_the_game(&self.record.setup, state, view);
        view.caption = caption.into_text(|phrase| state.text(phrase));
        // In a review, the list of moves leads back and forward.
        let buttons: &[_] = if self.is_review {
            &[Review, PlayOn, EndReplay]
        } else {
            &[Undo, Redo, Review, EndReplay]
        };
        view.buttons = offers.buttons(buttons, state);
        view.is_replay = true;
        view.notice = found.has_failed.then(|| state.text(say!("search-failed")));
        view.phase = if found.is_searching { Phase::Thinking } else { Phase::Input };
        view.room = state.room.as_ref().map(|room| room.view());
    }
}
