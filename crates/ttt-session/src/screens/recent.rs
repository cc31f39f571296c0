//! The list of recent games, to resume or to replay.

use ttt_games::Play;
use ttt_words::say;

use super::form::Forms;
use super::offers::Offers;
use super::screen::Screen;
use crate::command::Command;
use crate::control::ControlId;
use crate::input::Input;
use crate::keeping::PlayId;
use crate::next::{Destination, Handled, Next};
use crate::playing;
use crate::state::State;
use crate::view::{Row, RowStyle, Shape, View};

/// The games as they were when the list was opened, so that none moves away under the pointer.
pub(super) struct Recent(Vec<(PlayId, Play)>);

impl Recent {
    pub(super) fn new(state: &State) -> Self {
        let games = state.plays.recent(false).chain(state.plays.recent(true));
        Self(
            games
                .filter_map(|game| Some((game.id, Play::new(game.record.clone()).ok()?)))
                .collect(),
        )
    }
}

impl Screen for Recent {
    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let Input::Edit(edit) = input else { return Ok(Next::Pass) };
        let (ControlId::ResumeRecent(index) | ControlId::ReplayRecent(index)) = edit.control else {
            return Ok(Next::Pass);
        };
        let (id, play) = self.0.get(index).ok_or(say!("not-available"))?;
        match edit.control {
            ControlId::ResumeRecent(_) => playing::resume(state, Some(*id), play.record().clone()),
            _ => Destination::Replay(play.record().clone()).into(),
        }
    }

    fn view(&self, state: &State, _: &Offers, view: &mut View) {
        let (forms, mut rows) = (Forms(state), Vec::new());
        for (is_over, heading) in [(false, say!("unfinished")), (true, say!("finished"))] {
            let mut plays = self
                .0
                .iter()
                .enumerate()
                .filter(|(_, (_, play))| play.is_finished() == is_over)
                .peekable();
            rows.extend(plays.peek().map(|_| forms.row(RowStyle::Heading, heading, [])));
            rows.extend(plays.map(|(index, (_, play))| entry(index, play, state)));
        }
        rows.extend(self.0.is_empty().then(|| forms.paragraph(say!("no-recent-games"))));
        rows.push(forms.exits(None));
        let first =
            rows.iter().flat_map(|row| &row.controls).next().map_or(ControlId::Cancel, |it| it.id);
        view.form = Some(forms.form(Command::Recent.into(), Shape::Sheet, rows, first));
    }
}

fn entry(index: usize, play: &Play, state: &State) -> Row {
    let (forms, caption) = (Forms(state), play.caption(false));
    let game = play.setup().description();
    let buttons = [
        (ControlId::ResumeRecent(index), Command::Resume, say!("resume-named", game = &game)),
        (ControlId::ReplayRecent(index), Command::Replay, say!("replay-named", game = &game)),
    ];
    let buttons = buttons.into_iter().skip(usize::from(play.is_finished()));
    let buttons =
        buttons.map(|(id, command, name)| forms.named_button(id, command.into(), name, true));
    Row {
        detail: state.text(say!("after-moves", status = caption.headline, count = caption.moves)),
        picture: Some(play.scene()),
        ..forms.row(RowStyle::Entry, game, buttons)
    }
}
