//! The chooser: a draft of each game's setup, and what each control does.

use super::form::{FormPlan, WantedFocus};
use super::{deck_rows, numbers};
use crate::command::PresetId;
use crate::config::Place;
use crate::control::{ControlId, Edit, Gesture};
use crate::deck::{Deck, DeckSource};
use crate::files::{self, FileUse, MAX_PATH};
use crate::game::{AnySetup, FormControl, FormRow, Preset, SetupRows};
use crate::keymap;
use crate::language::Language;
use crate::message::{Message, RoomMessage};
use crate::play::PlayId;
use crate::view::{Form, Kind, RowStyle, Shape};

const MAX_NUMBER: usize = 5;

pub(crate) struct Chooser {
    /// It counts only once the player has pressed Play.
    draft: AnySetup,
    /// The drafts of the other games that the player has looked at.
    others: Vec<AnySetup>,
    /// The play that Cancel goes back to.
    behind: Option<PlayId>,
    shows_more: bool,
    /// The deck's path as far as it has been typed.
    deck_text: String,
    /// A number as far as it has been typed.
    number_text: Option<(ControlId, String)>,
}

/// What an edit asks of the session.
pub(crate) enum ChooserRequest {
    OpenDeck { source: DeckSource, then_play: bool },
    Browse(FileUse),
    ShowPreset(PresetId),
    Focus(ControlId),
    Tell(Message),
    Play,
    GoBack(PlayId),
}

/// What an edit does.
enum Outcome {
    Draft(AnySetup),
    DeckText(String),
    ToggleMore,
    Request(ChooserRequest),
}

impl Chooser {
    pub(crate) fn new(draft: AnySetup, behind: Option<PlayId>) -> Self {
        let (others, deck_text) = (Vec::new(), deck_text(&draft));
        Self { draft, others, behind, shows_more: false, deck_text, number_text: None }
    }

    pub(crate) fn draft(&self) -> &AnySetup {
        &self.draft
    }

    /// The draft of a game, if the player has looked at that one.
    pub(crate) fn draft_of(&self, preset: PresetId) -> Option<&AnySetup> {
        [&self.draft].into_iter().chain(&self.others).find(|draft| draft.about().id == preset.game)
    }

    pub(crate) fn behind(&self) -> Option<PlayId> {
        self.behind
    }

    /// Shows another draft, and holds on to the last if that is of another game.
    pub(crate) fn show(&mut self, draft: AnySetup) {
        self.deck_text = deck_text(&draft);
        self.number_text = None;
        self.others.push(std::mem::replace(&mut self.draft, draft));
        self.others.retain(|other| other.about().id != self.draft.about().id);
    }

    pub(crate) fn edit(&mut self, edit: &Edit, deck: &Deck) -> Vec<ChooserRequest> {
        let is_number = numbers::amount(&self.draft, edit.control, deck).is_some();
        let typing = if let (Gesture::Type(text), true) = (&edit.gesture, is_number) {
            Some(text)
        } else {
            None
        };
        let is_same_number = self.number_text.as_ref().is_some_and(|(id, _)| *id == edit.control);
        let mut requests = Vec::new();
        if typing.is_none() || !is_same_number {
            requests.extend(self.finish_number(deck).map(ChooserRequest::Tell));
        }
        if let Some(text) = typing {
            let figures = text.chars().map(keymap::plain).filter(|c| "0123456789.,".contains(*c));
            self.number_text = Some((edit.control, figures.take(MAX_NUMBER).collect()));
            return requests;
        }
        match self.outcome(edit, deck) {
            Some(Outcome::Draft(draft)) => requests.extend(self.change(draft, edit, deck)),
            Some(Outcome::DeckText(text)) => self.deck_text = text,
            Some(Outcome::ToggleMore) => self.shows_more = !self.shows_more,
            Some(Outcome::Request(request)) => requests.push(request),
            None => {}
        }
        requests
    }

    pub(crate) fn form(
        &self,
        games: &[AnySetup],
        deck: &Deck,
        place: Place,
        friend_note: Option<RoomMessage>,
        focus: &WantedFocus,
        language: Language,
    ) -> Form {
        let tile = |(id, preset): (PresetId, Preset)| {
            FormControl::Tile(ControlId::Preset(id), preset.tile, id == self.draft.preset())
        };
        let tiles = games.iter().flat_map(|game| game.presets()).map(tile).collect();
        let mut rows = vec![FormRow::new(RowStyle::Tiles, None, tiles)];
        let SetupRows { first, mut more } = self.draft.rows(deck);
        if self.draft.about().uses_deck() {
            let browse = FormRow::buttons([ControlId::BrowseFolders, ControlId::BrowseLists]);
            rows.extend([deck_rows::tiles(deck), browse]);
            // A page cannot follow a path on the device.
            more.extend((place != Place::Page).then(|| deck_rows::path(&self.deck_text)));
        }
        for mut row in first {
            let is_friend = |control: &FormControl| {
                matches!(control, FormControl::Choice(ControlId::AgainstFriends, ..))
            };
            row.controls.retain(|control| friend_note.is_some() || !is_friend(control));
            let has_friend = matches!(
                row.controls.last(),
                Some(FormControl::Choice(ControlId::AgainstFriends, _, true))
            );
            rows.push(row);
            let note = friend_note.clone().filter(|_| has_friend);
            rows.extend(note.map(|note| FormRow::text(Message::Room(note))));
        }
        if !more.is_empty() {
            let id = ControlId::More;
            let label = if self.shows_more { Message::Fewer } else { Message::ControlLabel(id) };
            rows.push(FormRow::item(FormControl::NamedButton { id, name: label.clone(), label }));
            rows.extend(more.into_iter().filter(|_| self.shows_more));
        }
        let cancel = self.behind.map(|_| ControlId::Cancel);
        rows.push(FormRow::buttons([ControlId::Play].into_iter().chain(cancel)));
        let plan = FormPlan {
            title: Message::ChooserTitle,
            shape: Shape::Page,
            rows,
            first: ControlId::Play,
        };
        let mut form = plan.build(focus, language, &|edit| self.outcome(edit, deck).is_some());
        for control in form.rows.iter_mut().flat_map(|row| &mut row.controls) {
            if let (Kind::Stepper { value, .. }, Some((id, typed))) =
                (&mut control.kind, &self.number_text)
                && control.id == *id
            {
                value.clone_from(typed);
            }
        }
        form
    }

    /// Sets the number that was being typed, and says so if that could not be done as asked.
    fn finish_number(&mut self, deck: &Deck) -> Option<Message> {
        let (id, text) = self.number_text.take()?;
        let mut expected = numbers::of(&self.draft, deck);
        let (_, wanted) = expected.iter_mut().find(|(other, _)| *other == id)?;
        *wanted = wanted.typed(&text)?;
        self.draft = numbers::stepped_to(self.draft.clone(), id, *wanted, deck);
        numbers::adjusted(&expected, &self.draft, deck)
    }

    fn change(&mut self, draft: AnySetup, edit: &Edit, deck: &Deck) -> Option<ChooserRequest> {
        let mut expected = numbers::of(&self.draft, deck);
        self.draft = draft;
        match (edit.control, &edit.gesture) {
            (ControlId::AddPlayer, _) => self.last_name_line(deck).map(ChooserRequest::Focus),
            (stepped, Gesture::Step(_)) => {
                expected.retain(|&(id, _)| id != stepped);
                numbers::adjusted(&expected, &self.draft, deck).map(ChooserRequest::Tell)
            }
            _ => None,
        }
    }

    fn last_name_line(&self, deck: &Deck) -> Option<ControlId> {
        let controls = self.draft.rows(deck).first.into_iter().flat_map(|row| row.controls);
        controls.rev().find_map(|control| match control {
            FormControl::Text(id @ ControlId::PlayerName(_), ..) => Some(id),
            _ => None,
        })
    }

    /// `None` if the control is at its limit, or is not on this screen.
    fn outcome(&self, edit: &Edit, deck: &Deck) -> Option<Outcome> {
        use ChooserRequest::{Browse, GoBack, OpenDeck, Play, ShowPreset};
        let has_deck = self.draft.about().uses_deck();
        let typed = || files::typed_path(&self.deck_text).map(DeckSource::File).unwrap_or_default();
        let request = match (edit.control, &edit.gesture) {
            (ControlId::Preset(preset), _) => ShowPreset(preset),
            (ControlId::More, _) => return Some(Outcome::ToggleMore),
            (ControlId::Play, _) if self.deck_text == deck_text(&self.draft) => Play,
            (ControlId::Play, _) => OpenDeck { source: typed(), then_play: true },
            (ControlId::Cancel, _) => GoBack(self.behind?),
            (ControlId::DeckPath, Gesture::Type(text)) if has_deck => {
                return Some(Outcome::DeckText(text.chars().take(MAX_PATH).collect()));
            }
            (ControlId::DeckPath, Gesture::Press) if has_deck => {
                OpenDeck { source: typed(), then_play: false }
            }
            (ControlId::BrowseFolders, _) if has_deck => Browse(FileUse::DeckFolder),
            (ControlId::BrowseLists, _) if has_deck => Browse(FileUse::DeckList),
            (ControlId::BuiltInDeck(deck), _) if has_deck => {
                OpenDeck { source: DeckSource::BuiltIn(deck), then_play: false }
            }
            _ => return self.draft.edited(edit, deck).map(Outcome::Draft),
        };
        Some(Outcome::Request(request))
    }
}

fn deck_text(setup: &AnySetup) -> String {
    setup.deck().path().map(|path| path.display().to_string()).unwrap_or_default()
}
