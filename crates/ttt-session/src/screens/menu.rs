//! The menu, which lists those commands of its main screen that have no button of their own.

use ttt_words::{Phrase, say};

use super::form::Forms;
use super::offers::{Offers, is_switched_on};
use super::screen::Screen;
use crate::command::Command::{
    self, About, Analyse, Animation, Join, Language, Leave, NewSeries, Open, Recent, Redo, Restart,
    Room, Save, Sound,
};
use crate::control::ControlId;
use crate::input::Input;
use crate::next::{Handled, Next};
use crate::state::State;
use crate::theme::Theme;
use crate::view::{Control, Shape, View};

pub(super) struct Menu;

impl Screen for Menu {
    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let Input::Edit(edit) = input else { return Ok(Next::Pass) };
        match edit.control {
            ControlId::Command(command) => Ok(Next::Send(Input::Command(command))),
            ControlId::Theme(theme) => {
                state.settings.theme = Some(theme);
                state.store_settings();
                Ok(Next::Stay)
            }
            _ => Ok(Next::Pass),
        }
    }

    fn view(&self, state: &State, offers: &Offers, view: &mut View) {
        let forms = Forms(state);
        let item = |&command: &Command| {
            offers.has(command).then(|| forms.item(control(command, state, offers)))
        };
        // In a replay, Restart and Redo step through the game, and have their places by the board.
        let in_game: &[_] = if view.is_replay { &[] } else { &[Restart, Redo, Analyse, NewSeries] };
        let commands = [in_game, &[Room, Leave, Join, Recent, Open, Save]].concat();
        let theme = |it: Theme| {
            forms.choice(ControlId::Theme(it), Phrase::member("theme", it.word()), it == view.theme)
        };

        let mut rows: Vec<_> = commands.iter().filter_map(item).collect();
        rows.push(forms.labelled(Command::Theme.into(), Theme::ALL.map(theme)));
        rows.extend([Language, Sound, Animation, About].iter().filter_map(item));
        rows.push(forms.exits(None));
        let usable = commands.into_iter().find(|&command| offers.check(command).is_ok());
        let first = usable.map_or(ControlId::Theme(view.theme), ControlId::Command);
        view.form = Some(forms.form(Command::Menu.into(), Shape::Menu, rows, first));
    }
}

fn control(command: Command, state: &State, offers: &Offers) -> Control {
    let (id, is_usable) = (ControlId::Command(command), offers.check(command).is_ok());
    let label = match command {
        Analyse | Sound | Animation => {
            return Forms(state).switch(
                id,
                command.into(),
                is_switched_on(command, state),
                is_usable,
            );
        }
        Open | Save => say!("asks-more", label = command),
        _ => command.into(),
    };
    Forms(state).named_button(id, label, command.into(), is_usable)
}
