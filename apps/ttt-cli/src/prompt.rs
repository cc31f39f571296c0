//! The dialogue: show the game, ask for a move, and again.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ttt_native::{Error, Host, NativeSession, Options};
use ttt_session::error::Failure;
use ttt_session::view::{Label, Phase};
use ttt_session::{Command, Ending, Input, Place, View};

use crate::{line, picture};

const CLEAR: &str = "\x1b[H\x1b[2J";

/// What the prompt is connected to. The default is a pipe at both ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Connection {
    /// A person is typing, who needs time to see a mismatch and may want another game.
    pub person: bool,
    /// The screen can be cleared.
    pub clears: bool,
    /// Winning marks can be red.
    pub colours: bool,
    /// What is typed shows in the output, the end of its line included.
    pub echoes: bool,
}

/// Why the prompt stops waiting.
pub(crate) enum Wake {
    /// The session has something to take in.
    Session,
    /// A person in a room has typed a line, or with `None` has ended the input.
    Line(Option<String>),
}

/// A session at a prompt.
pub struct Prompt {
    pub(crate) session: NativeSession,
    pub(crate) connection: Connection,
    pub(crate) waker: Sender<Wake>,
    pub(crate) woken: Receiver<Wake>,
    started: Instant,
    /// The pauses that a script did not have to wait through.
    skipped: Duration,
    /// How many moves had been made when the game was last shown.
    moves_shown: usize,
}

impl Prompt {
    /// Starts a session. `adjust` may add to what the session is told about this frontend.
    ///
    /// # Errors
    ///
    /// If the options do not fit together, or name a file that cannot be used.
    pub fn start(
        options: &Options,
        connection: Connection,
        adjust: impl FnOnce(Host) -> Host,
    ) -> Result<Self, Error> {
        let (waker, woken) = mpsc::channel();
        let place = if connection.person { Place::Prompt } else { Place::Pipe };
        let sessions_waker = waker.clone();
        let host = Host::new(place, move || drop(sessions_waker.send(Wake::Session)));
        let session = NativeSession::start(options, adjust(host))?;
        let moves_shown = session.view().caption.moves;
        Ok(Self {
            session,
            connection,
            waker,
            woken,
            started: Instant::now(),
            skipped: Duration::ZERO,
            moves_shown,
        })
    }

    /// The session being played.
    pub fn session(&self) -> &NativeSession {
        &self.session
    }

    /// Plays until the game ends or the player leaves.
    ///
    /// # Errors
    ///
    /// If the game could not be saved in the file that was named, the input ends before the game
    /// does, the computer cannot move, the room ends, or reading or writing fails.
    pub fn play(&mut self, input: impl BufRead, output: impl Write) -> Result<(), Error> {
        let played = match self.session.view().room {
            None => self.converse(input, output),
            Some(_) if self.connection.person => {
                // It reads the standard input on a thread of its own, so that must not stay locked.
                drop(input);
                self.converse_freely(output)
            }
            Some(_) => self.converse_by_turns(input, output),
        };
        self.session.finish().and(played)
    }

    fn converse(&mut self, mut input: impl BufRead, mut output: impl Write) -> Result<(), Error> {
        let mut shown = None;
        loop {
            let view = self.current_view();
            if view.phase == Phase::Quit {
                return Ok(());
            }
            // While nothing is asked, only a move is worth printing the board again.
            let waiting = matches!(view.phase, Phase::Pause | Phase::Thinking);
            if !waiting || shown != Some((view.caption.moves, view.is_replay)) {
                self.show(&view, &mut output)?;
            }
            shown = Some((view.caption.moves, view.is_replay));
            output.flush()?;
            match view.phase {
                Phase::Pause => self.wait_for_deadline(),
                Phase::Thinking => self.wait_for_wake(),
                Phase::Stuck if !self.connection.person => {
                    return Err(self.session.error(Failure::ComputerCannotMove));
                }
                Phase::Input if view.is_replay => {
                    self.ask_for_step(&view, &mut input, &mut output)?
                }
                Phase::Over if !self.connection.person => return Ok(()),
                Phase::Over => self.offer_another(&mut input, &mut output)?,
                Phase::Input | Phase::Stuck | Phase::Quit => {
                    self.ask_for_move(&mut input, &mut output)?
                }
            }
        }
    }

    pub(crate) fn current_view(&mut self) -> View {
        // Nothing can be added to the screen while the prompt waits for a line.
        self.session.flush(self.now());
        self.session.view()
    }

    fn ask_for_move(
        &mut self,
        input: &mut impl BufRead,
        output: &mut impl Write,
    ) -> Result<(), Error> {
        let ended = || self.session.error(Failure::InputEnded);
        let line = self.ask(Label::AskForMove, input, output)?.ok_or_else(ended)?;
        self.session.handle(Input::Line(line), self.now());
        Ok(())
    }

    fn ask_for_step(
        &mut self,
        view: &View,
        input: &mut impl BufRead,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let is_review = view.scene.reviewed_board().is_some();
        let question = if is_review { Label::AskInReview } else { Label::AskForStep };
        let answer = self.ask(question, input, output)?;
        self.session.handle(answer.map_or(Input::Command(Command::Quit), Input::Line), self.now());
        Ok(())
    }

    fn offer_another(
        &mut self,
        input: &mut impl BufRead,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let answer = self.ask(Label::AskToPlayAgain, input, output)?.unwrap_or("no".to_owned());
        self.session.handle(self.answer_to_another(answer), self.now());
        Ok(())
    }

    /// What a line means after the question whether to play again.
    pub(crate) fn answer_to_another(&self, answer: String) -> Input {
        match self.session.language().yes_or_no(&answer) {
            Some(true) => Input::Command(Command::New),
            Some(false) => Input::Command(Command::Quit),
            None => Input::Line(answer),
        }
    }

    pub(crate) fn clearing(&self) -> &'static str {
        if self.connection.clears { CLEAR } else { "" }
    }

    pub(crate) fn ask(
        &self,
        question: Label,
        input: &mut impl BufRead,
        output: &mut impl Write,
    ) -> io::Result<Option<String>> {
        let question = self.session.language().text(question);
        write!(output, "{question}{}", if self.connection.echoes { ' ' } else { '\n' })?;
        output.flush()?;
        let answer = line::read(input)?;
        if answer.is_none() && self.connection.echoes {
            writeln!(output)?;
            output.flush()?;
        }
        Ok(answer)
    }

    pub(crate) fn show(&mut self, view: &View, output: &mut impl Write) -> io::Result<()> {
        let caption = &view.caption;
        write!(output, "{}{}", self.clearing(), picture::scene(view, self.connection.colours))?;
        if let Some(help) = &view.help {
            let mut rules =
                ttt_text::wrap(&help.rules, 78).into_iter().filter(|_| self.connection.person);
            rules.try_for_each(|line| writeln!(output, "{line}"))?;
            let width =
                help.keys.iter().map(|(word, _)| ttt_text::width(word) + 1).fold(10, usize::max);
            help.keys
                .iter()
                .try_for_each(|(word, does)| writeln!(output, "  {word:<width$}{does}"))?;
        }
        // A script is told of each move once. A person keeps it, as the clear wipes all else.
        let fresh = std::mem::replace(&mut self.moves_shown, caption.moves) < caption.moves;
        let news = caption.news.as_ref().filter(|_| fresh || self.connection.clears);
        // Alone, a person is told the time. A script still finds a winner in the last line.
        let (detail, status) = match view.ending {
            Some(Ending::Finished) if self.connection.person => {
                (caption.summary.first(), &caption.headline)
            }
            _ => (caption.detail.as_ref(), &caption.status),
        };
        let offers_review =
            view.ending.is_some() && view.buttons.iter().any(|it| it.command == Command::Review);
        let offer = offers_review.then(|| view.language.text(Label::OfferReview));
        let lines = [news, view.notice.as_ref(), offer.as_ref(), detail, Some(status)];
        lines.into_iter().flatten().try_for_each(|line| writeln!(output, "{line}"))
    }

    fn wait_for_deadline(&mut self) {
        let pause = self.session.deadline().unwrap_or_default().saturating_sub(self.now());
        if self.connection.person {
            thread::sleep(pause);
        } else {
            self.skipped += pause;
        }
        self.session.advance(self.now());
    }

    pub(crate) fn wait_for_wake(&mut self) {
        // The prompt holds a sender, so this cannot fail.
        let _ = self.woken.recv();
        self.session.advance(self.now());
    }

    pub(crate) fn now(&self) -> Duration {
        self.started.elapsed() + self.skipped
    }
}
