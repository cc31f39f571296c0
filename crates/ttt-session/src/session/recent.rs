//! The list of recent games, to resume or to replay.

use super::Session;
use super::parts::{FormPlan, Screen, Sheet};
use crate::command::Command;
use crate::control::ControlId;
use crate::game::{FormControl, FormRow};
use crate::message::Message;
use crate::play::{Play, PlayId};
use crate::replay::Replay;
use crate::seat::Who;
use crate::view::{RowStyle, Shape};

impl Session {
    pub(super) fn recent_sheet(&self, ids: &[PlayId]) -> FormPlan {
        let plays =
            ids.iter().enumerate().filter_map(|(index, &id)| Some((index, self.plays.get(id)?)));
        let mut rows = Vec::new();
        for (is_over, heading) in [(false, Message::Unfinished), (true, Message::Finished)] {
            let mut entries =
                plays.clone().filter(|(_, play)| play.is_over() == is_over).peekable();
            rows.extend(
                entries.peek().map(|_| FormRow::new(RowStyle::Heading, Some(heading), Vec::new())),
            );
            rows.extend(entries.map(|(index, play)| entry(index, play)));
        }
        let first = match plays.clone().next() {
            Some((index, play)) if play.is_over() => ControlId::ReplayRecent(index),
            Some((index, _)) => ControlId::ResumeRecent(index),
            None => {
                rows.push(FormRow::text(Message::NoRecentGames));
                ControlId::Cancel
            }
        };
        rows.push(FormRow::buttons([ControlId::Cancel]));
        FormPlan { title: Message::Button(Command::Recent), shape: Shape::Sheet, rows, first }
    }

    pub(super) fn choose_recent(&mut self, control: ControlId) {
        let (ControlId::ResumeRecent(index) | ControlId::ReplayRecent(index)) = control else {
            return;
        };
        let Some(Sheet::Recent(ids)) = &self.sheet else { return };
        match ids.get(index).copied().filter(|&id| self.plays.get(id).is_some()) {
            Some(id) if control == ControlId::ResumeRecent(index) => self.resume(id),
            Some(id) => self.replay(id),
            None => {}
        }
    }

    pub(super) fn replay(&mut self, id: PlayId) {
        self.show(Screen::Replay(Replay::new(
            self.plays[id].game(),
            self.screen.play_to_return_to(),
        )));
    }
}

fn entry(index: usize, play: &Play) -> FormRow {
    let (game, caption) = (play.game(), play.game().caption(play.time()));
    let players = (0..game.seats().len()).map(|seat| Who::on_screen(game.seats(), seat)).collect();
    let label = Message::GameWithPlayers(Box::new(game.setup().name()), players);
    let button = |id, name: fn(_) -> _| FormControl::NamedButton {
        id,
        label: Message::ControlLabel(id),
        name: name(Box::new(label.clone())),
    };
    let resume =
        (!play.is_over()).then(|| button(ControlId::ResumeRecent(index), Message::ResumeNamed));
    let replay = button(ControlId::ReplayRecent(index), Message::ReplayNamed);
    FormRow {
        style: RowStyle::Entry,
        detail: Some(Message::AfterMoves(Box::new(caption.headline), caption.moves)),
        picture: Some(game.scene()),
        controls: resume.into_iter().chain([replay]).collect(),
        label: Some(label),
    }
}
