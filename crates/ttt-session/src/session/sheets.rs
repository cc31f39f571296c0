//! The forms in front of the screen: the menu, a seat, the recent games, the language, and what ttt is.

use ttt_engine::Level;

use super::Session;
use super::parts::{FormPlan, Room, Screen, Sheet};
use crate::command::Command;
use crate::control::{ControlId, Edit, Gesture};
use crate::game::{FormControl, FormRow};
use crate::language::Language;
use crate::message::Message;
use crate::refusal::Refusal;
use crate::seat::{Seat, Who};
use crate::view::{Form, Shape};

impl Session {
    /// Opens a sheet in place of any other, or with `None` closes it.
    pub(super) fn show_sheet(&mut self, sheet: Option<Sheet>) {
        if sheet.is_some() || self.sheet.is_some() {
            self.focus.request(None);
        }
        self.point(None);
        self.room.iter_mut().for_each(|room| room.typed_name = None);
        self.sheet = sheet;
    }

    pub(super) fn shows_form(&self) -> bool {
        self.sheet.is_some() || matches!(self.screen, Screen::Chooser(_))
    }

    /// Passes an edit to the form that is in front.
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        match (&self.sheet, edit.control) {
            (None, _) => self.edit_chooser(edit)?,
            (Some(_), ControlId::Cancel | ControlId::Done) => self.show_sheet(None),
            (Some(Sheet::Menu), ControlId::Command(command)) => self.command(command)?,
            (Some(Sheet::Menu), ControlId::Theme(theme)) => {
                self.change_settings(|settings| settings.theme = theme)
            }
            (Some(Sheet::Language), ControlId::Language(chosen)) => self.choose_language(chosen),
            (Some(Sheet::Seat(index)), _) => self.edit_seat(*index, edit)?,
            (Some(Sheet::Room), _) => self.edit_room_sheet(edit),
            (Some(Sheet::Recent(_)), control) => self.choose_recent(control),
            (Some(Sheet::Browser(_)), _) => self.edit_browser(edit)?,
            (Some(Sheet::Menu | Sheet::Language | Sheet::About), _) => {}
        }
        Ok(())
    }

    pub(super) fn sheet_form(&self, sheet: &Sheet) -> Option<Form> {
        let plan = match sheet {
            Sheet::Menu => self.menu(),
            Sheet::Seat(index) => self.seat_sheet(*index)?,
            Sheet::Recent(plays) => self.recent_sheet(plays),
            Sheet::Language => self.language_sheet(),
            Sheet::About => about(),
            Sheet::Room => self.room_sheet()?,
            Sheet::Browser(browser) => browser.plan(),
        };
        let form = plan.build(&self.focus, self.language, &|edit| match (sheet, edit.control) {
            (_, ControlId::Cancel) => true,
            (Sheet::Browser(browser), _) => browser.choice(edit).is_some(),
            (_, ControlId::Command(command)) => self.refusal(command).is_none(),
            _ => true,
        });
        let room = self.room.as_ref().filter(|_| matches!(sheet, Sheet::Room));
        Some(Form { invitation: room.and_then(Room::invitation), ..form })
    }

    fn menu(&self) -> FormPlan {
        use Command::*;
        let item = |command: Command| {
            let id = ControlId::Command(command);
            let control = match command {
                Analyse | Sound | Animation => {
                    FormControl::Switch(id, self.is_switched_on(command))
                }
                _ => FormControl::Button(id),
            };
            self.offers(command).then(|| FormRow::item(control))
        };
        let in_game = [Restart, Redo, Analyse].into_iter().filter(|_| !self.screen.is_replay());
        let commands: Vec<Command> = in_game.chain([Room, Leave, Recent, Open, Save]).collect();
        let themes = crate::theme::Theme::ALL.map(ControlId::Theme);
        let chosen_theme = ControlId::Theme(self.settings.theme);
        let mut rows: Vec<FormRow> = commands.iter().copied().filter_map(item).collect();
        rows.push(FormRow::choices(Message::Theme, themes, Some(chosen_theme)));
        rows.extend([Language, Sound, Animation, About].into_iter().filter_map(item));
        rows.push(FormRow::buttons([ControlId::Cancel]));
        let usable = commands.into_iter().find(|&command| self.refusal(command).is_none());
        let first = usable.map_or(chosen_theme, ControlId::Command);
        FormPlan { title: Message::Button(Menu), shape: Shape::Menu, rows, first }
    }

    pub(super) fn is_switched_on(&self, command: Command) -> bool {
        match command {
            Command::Analyse => self.computer.is_analysing(),
            Command::Sound => self.settings.sound && self.fixed.place.is_window(),
            Command::Animation => self.settings.animation,
            _ => false,
        }
    }

    fn language_sheet(&self) -> FormPlan {
        let follows_system =
            self.settings.language().is_none() && self.language == self.fixed.system_language;
        let chosen = ControlId::Language((!follows_system).then_some(self.language));
        let row = |language| {
            let id = ControlId::Language(language);
            FormRow::item(FormControl::Choice(id, Message::ControlLabel(id), id == chosen))
        };
        let mut rows: Vec<_> = Language::all().map(Some).chain([None]).map(row).collect();
        rows.push(FormRow::buttons([ControlId::Cancel]));
        FormPlan {
            title: Message::Button(Command::Language),
            shape: Shape::Menu,
            rows,
            first: chosen,
        }
    }

    fn choose_language(&mut self, chosen: Option<Language>) {
        self.language = chosen.unwrap_or(self.fixed.system_language);
        self.change_settings(|settings| settings.language = chosen.map(|it| it.code().to_owned()));
        self.show_sheet(None);
    }

    fn seat_sheet(&self, index: usize) -> Option<FormPlan> {
        let play = self.play()?;
        let (seats, players) = (play.game().seats(), play.game().caption(play.time()).players);
        let level = seats.get(index)?.level();
        let chosen = level.map_or(ControlId::Person, ControlId::Level);
        let person = FormControl::Choice(
            ControlId::Person,
            Message::ControlLabel(ControlId::Person),
            level.is_none(),
        );
        let person = if level.is_some() { person } else { FormControl::name(seats, index) };
        let levels = Level::ALL.iter().copied().map(ControlId::Level);
        let rows = vec![
            FormRow::labelled(
                if level.is_some() { Message::Person } else { Message::Name },
                [person],
            ),
            FormRow::choices(Message::TheComputer, levels, Some(chosen)),
            FormRow::buttons([ControlId::Done, ControlId::Cancel]),
        ];
        let who = players.get(index)?.mark.map_or(Who::Numbered(index + 1), Who::Mark);
        let first = if level.is_some() { chosen } else { ControlId::PlayerName(index) };
        Some(FormPlan { title: Message::SeatTitle(who), shape: Shape::Sheet, rows, first })
    }

    fn edit_seat(&mut self, index: usize, edit: &Edit) -> Result<(), Refusal> {
        match (edit.control, &edit.gesture) {
            (ControlId::PlayerName(_), Gesture::Type(name)) => {
                self.reseat(index, Seat::typed(name))?
            }
            (ControlId::PlayerName(_), _) => self.show_sheet(None),
            (ControlId::Person, _) => {
                self.reseat(index, Seat::default())?;
                self.show_sheet(Some(Sheet::Seat(index)));
            }
            (ControlId::Level(level), _) => {
                self.reseat(index, Seat::Computer(level))?;
                self.show_sheet(None);
            }
            _ => {}
        }
        Ok(())
    }
}

fn about() -> FormPlan {
    let mut rows = [Message::AboutProgram, Message::AboutLicence].map(FormRow::text).to_vec();
    rows.push(FormRow::buttons([ControlId::Cancel]));
    FormPlan {
        title: Message::Button(Command::About),
        shape: Shape::Sheet,
        rows,
        first: ControlId::Cancel,
    }
}
