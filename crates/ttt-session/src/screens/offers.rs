//! A screen's list of commands. Its keys, its buttons, its menu and its help all follow from it.

use ttt_words::{Phrase, say};

use crate::command::Command;
use crate::config::Rooms;
use crate::keymap;
use crate::state::State;
use crate::view::Button;

#[derive(Default)]
pub(crate) struct Offers {
    all: Vec<Offer>,
    /// The command of the one strong button, which Enter presses too.
    pub(super) primary: Option<Command>,
    /// Whether this is a tier of the exercise, which is why it lacks the other commands.
    pub(super) is_exercise: bool,
}

struct Offer {
    command: Command,
    /// The words on its button, if this screen has its own.
    label: Option<Phrase>,
    /// Why it can do nothing just now, if it cannot.
    refusal: Option<Phrase>,
}

impl Offers {
    /// The commands that every main screen but a tier has, as far as the platform can do them.
    pub(super) fn usual(state: &State) -> Self {
        use Command::{About, Animation, Help, Join, Language, Quit, Sound, Theme};
        let mut offers = Self::default();
        offers.add([Help], true);
        offers.add([Quit], state.abilities.quit);
        offers.add([Join], state.abilities.forms && state.rooms != Rooms::Never);
        offers.add([Sound], state.abilities.sound);
        offers.add([Theme, Animation, Language, About], state.abilities.forms);
        offers
    }

    pub(super) fn add(&mut self, commands: impl IntoIterator<Item = Command>, is_offered: bool) {
        let offer = |command| Offer { command, label: None, refusal: None };
        self.all.extend(commands.into_iter().filter(|_| is_offered).map(offer));
    }

    pub(super) fn keep_only(&mut self, is_allowed: impl Fn(Command) -> bool) {
        self.all.retain(|offer| is_allowed(offer.command));
    }

    /// Says why a command can do nothing just now. The first reason that is given stands.
    pub(super) fn refuse(&mut self, command: Command, is_refused: bool, reason: Phrase) {
        if let Some(offer) = self.all.iter_mut().find(|it| it.command == command && is_refused) {
            offer.refusal.get_or_insert(reason);
        }
    }

    pub(super) fn relabel(&mut self, command: Command, label: Phrase) {
        if let Some(offer) = self.all.iter_mut().find(|offer| offer.command == command) {
            offer.label = Some(label);
        }
    }

    pub(crate) fn has(&self, command: Command) -> bool {
        self.find(command).is_some()
    }

    pub(crate) fn check(&self, command: Command) -> Result<(), Phrase> {
        match self.find(command) {
            Some(offer) => offer.refusal.clone().map_or(Ok(()), Err),
            None if self.is_exercise => Err(say!("not-in-exercise")),
            None => Err(say!("not-available")),
        }
    }

    /// Of the commands that share this one's key, the one that is offered.
    pub(crate) fn with_key_of(&self, command: Command) -> Option<Command> {
        keymap::sharing_key_with(command).find(|&command| self.has(command))
    }

    pub(super) fn label(&self, command: Command) -> Phrase {
        self.find(command).and_then(|offer| offer.label.clone()).unwrap_or(command.into())
    }

    pub(super) fn button(&self, command: Command, state: &State) -> Button {
        Button {
            label: state.text(self.label(command)),
            command,
            key: keymap::key_for(command),
            enabled: self.check(command).is_ok(),
            selected: is_switched_on(command, state),
            primary: self.primary == Some(command),
        }
    }

    /// The buttons of those commands that are offered.
    pub(super) fn buttons(&self, commands: &[Command], state: &State) -> Vec<Button> {
        commands.iter().filter(|&&it| self.has(it)).map(|&it| self.button(it, state)).collect()
    }

    fn find(&self, command: Command) -> Option<&Offer> {
        self.all.iter().find(|offer| offer.command == command)
    }
}

pub(super) fn is_switched_on(command: Command, state: &State) -> bool {
    match command {
        Command::Analyse => state.computer.is_analysing,
        Command::Sound => state.settings.sound && state.abilities.sound,
        Command::Animation => state.is_animated(),
        _ => false,
    }
}
