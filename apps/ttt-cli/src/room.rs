//! The dialogue in a room, where things also happen while nobody here is typing.

use std::io::{self, BufReader, Read, Write};
use std::thread;

use ttt_native::Error;
use ttt_session::room::Invitation;
use ttt_session::view::Phase;
use ttt_session::{Command, Input, Phrase, View, say};

use crate::line;
use crate::prompt::{Prompt, Wake};

impl Prompt {
    /// A script is asked for a line only when it is to move, or to answer a question.
    pub(crate) fn converse_by_turns(
        &mut self,
        mut input: BufReader<impl Read>,
        mut output: impl Write,
    ) -> Result<(), Error> {
        self.wait_for_game_to_play()?;
        let (mut shown, mut told) = (None, None);
        loop {
            let view = self.current_view();
            if view.phase == Phase::Quit {
                return Ok(());
            }
            let is_waiting = matches!(view.phase, Phase::Thinking | Phase::Stuck);
            if !is_waiting || shown != Some(view.caption.moves) {
                self.show(&view, &mut output)?;
            } else if told != view.notice {
                view.notice.iter().try_for_each(|notice| writeln!(output, "{notice}"))?;
            }
            output.flush()?;
            (shown, told) = (Some(view.caption.moves), view.notice.clone());
            match view.phase {
                Phase::Thinking => self.wait_for_wake(),
                Phase::Stuck => return self.failure_of_room(&view),
                Phase::Input => {
                    let ended = self.session.error(say!("input-ended"));
                    let line = self.ask(question(&view), &mut input, &mut output)?.ok_or(ended)?;
                    // A question may have come while the line was awaited.
                    while self.woken.try_recv().is_ok() {
                        self.session.advance(self.now());
                    }
                    self.session.handle(Input::Line(line), self.now());
                }
                _ => return Ok(()),
            }
        }
    }

    /// A guest who comes after the end of a game has come for the next one.
    fn wait_for_game_to_play(&mut self) -> Result<(), Error> {
        loop {
            let view = self.current_view();
            let as_guest = view.room.as_ref().filter(|room| room.seat > 0);
            let Some(room) = as_guest.filter(|_| view.ending.is_some()) else {
                return Ok(());
            };
            if room.end.is_some() {
                return self.failure_of_room(&view);
            } else if view.buttons.iter().any(|it| it.command == Command::New && it.enabled) {
                self.session.handle(Input::Command(Command::New), self.now());
            }
            self.wait_for_wake();
        }
    }

    /// A person may type at any time, and sees each change as it comes.
    pub(crate) fn converse_freely(&mut self, mut output: impl Write) -> Result<(), Error> {
        let lines = self.waker.clone();
        thread::spawn(move || {
            let read = || line::read(&mut io::stdin().lock()).ok().flatten();
            std::iter::repeat_with(read).try_for_each(|line| {
                let more = line.as_ref().map(drop);
                lines.send(Wake::Line(line)).ok().and(more)
            })
        });
        let mut shown = None;
        loop {
            let view = self.current_view();
            if view.phase == Phase::Quit {
                return Ok(());
            }
            if shown.as_ref() != Some(&view) {
                self.show_to_person(&view, &mut output)?;
            }
            if view.room.as_ref().is_some_and(|room| room.end.is_some()) && !view.is_replay {
                return if view.ending.is_some() { Ok(()) } else { self.failure_of_room(&view) };
            }
            let input = match self.woken.recv() {
                Ok(Wake::Session) => None,
                Ok(Wake::Line(Some(line))) if view.phase == Phase::Over && !is_asked(&view) => {
                    Some(self.answer_to_another(line))
                }
                Ok(Wake::Line(Some(line))) => Some(Input::Line(line)),
                Ok(Wake::Line(None)) | Err(_) => Some(Input::Command(Command::Quit)),
            };
            shown = input.is_none().then_some(view);
            match input {
                Some(input) => self.session.handle(input, self.now()),
                None => self.session.advance(self.now()),
            };
        }
    }

    fn show_to_person(&mut self, view: &View, output: &mut impl Write) -> io::Result<()> {
        let Some(room) = &view.room else { return Ok(()) };
        match &room.invitation {
            Some(invitation) if view.caption.moves == 0 => self.invite(view, invitation, output)?,
            _ => self.show(view, output)?,
        }
        let own = view.caption.players.get(room.seat).filter(|_| view.ending.is_none());
        if let Some(own) = own.filter(|_| room.invitation.is_none()) {
            let numbered = say!("numbered-player", number = room.seat + 1);
            let name = own.mark.map_or(numbered, Phrase::from);
            writeln!(output, "{}", view.language.text(say!("room-you-are", name = name)))?;
        }
        if matches!(view.phase, Phase::Input | Phase::Over) && room.end.is_none() {
            write!(output, "{} ", view.language.text(question(view)))?;
        }
        output.flush()
    }

    fn invite(
        &self,
        view: &View,
        invitation: &Invitation,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let code = invitation.qr_code.as_ref().filter(|_| !view.ascii);
        let code = code.map(|code| code.printed(self.connection.colours)).unwrap_or_default();
        writeln!(output, "{}{code}{}", self.clearing(), invitation.link)?;
        if let Some(code) = invitation.labelled_code() {
            writeln!(output, "{}", view.language.text(code))?;
        }
        let advice = invitation.advice().into_iter().map(|it| view.language.text(it));
        let advice = advice.chain(view.notice.clone()).collect::<Vec<_>>().join(" ");
        ttt_text::wrap(&advice, 78).iter().try_for_each(|line| writeln!(output, "{line}"))
    }

    fn failure_of_room(&self, view: &View) -> Result<(), Error> {
        let end = view.room.as_ref().and_then(|room| room.end.clone());
        end.map_or(Ok(()), |end| Err(self.session.error(end)))
    }
}

fn is_asked(view: &View) -> bool {
    view.room.as_ref().is_some_and(|room| room.is_asked)
}

fn question(view: &View) -> Phrase {
    match view.phase {
        _ if view.is_replay => say!("ask-in-review"),
        _ if is_asked(view) => say!("ask-to-agree"),
        Phase::Over => say!("ask-to-play-again"),
        _ => say!("ask-for-move"),
    }
}
