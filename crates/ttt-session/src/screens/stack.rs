//! The stack of screens: opening and closing them, and passing input to them.

use std::any::Any;
use std::time::Duration;

use ttt_games::Setup;
use ttt_words::Phrase;

use super::about::AboutSheet;
use super::back_to_seat::BackToSeat;
use super::board::Board;
use super::browser::Browser;
use super::chooser::{Chooser, fit_to_deck};
use super::deck_sheet::DeckSheet;
use super::help::HelpSheet;
use super::join::Join;
use super::language::LanguageSheet;
use super::leaving::LeavingSheet;
use super::menu::Menu;
use super::offers::{Offers, is_switched_on};
use super::reading::Reading;
use super::recent::Recent;
use super::replay::Replay;
use super::reset::ResetSheet;
use super::room_board::RoomBoard;
use super::room_commands;
use super::room_sheet::RoomSheet;
use super::screen::{Layer, Screen};
use super::seat::SeatSheet;
use crate::command::Command;
use crate::input::Input;
use crate::next::{DeckUse, Destination, Handled, Next};
use crate::room::RoomAddress;
use crate::state::State;
use crate::view::{Caption, Phase, Scene, View};
use crate::{own_decks, playing, seating};

#[derive(Default)]
pub(crate) struct Stack {
    /// The screens from the bottom to the top. Once a session has started, the lowest is a main screen.
    open: Vec<Box<dyn Screen>>,
    /// The screens that Forward would bring back, the next one last.
    closed: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub(crate) fn open(&mut self, destination: Destination, state: &mut State) -> Handled {
        let screen: Box<dyn Screen> = match destination {
            Destination::Board => {
                self.open.clear();
                if state.room.is_some() {
                    Box::new(RoomBoard::new(state))
                } else {
                    Box::new(Board::new(state))
                }
            }
            Destination::BoardWithInvitation => {
                self.open(Destination::Board, state)?;
                let room = state.room.as_ref();
                let lacks_a_player =
                    room.is_some_and(|it| it.latest().is_none() || it.has_free_seat());
                return if state.abilities.forms && lacks_a_player {
                    Destination::Room.into()
                } else {
                    Ok(Next::Stay)
                };
            }
            Destination::NewGame(setup) => match setup.unread_deck() {
                Some(path) => {
                    let reading = Reading::new(path.to_owned(), setup, DeckUse::Remembered);
                    return self.wait_for(reading.then_play(), state);
                }
                None => return playing::deal(state, setup, None).map_err(Phrase::capital),
            },
            Destination::Chooser(setup) => return self.open_chooser(setup, state),
            Destination::ReadDeck(setup, path, purpose) => {
                return self.wait_for(Reading::new(path, setup, purpose), state);
            }
            Destination::OwnDeck(setup, own, file) => {
                Box::new(DeckSheet::new(setup, own, file, state))
            }
            Destination::Replay(record) => Box::new(Replay::new(record, !self.open.is_empty())?),
            Destination::Review(record) => Box::new(Replay::review(record)?),
            Destination::Menu => Box::new(Menu),
            Destination::Seat(index) if state.room.is_none() => Box::new(SeatSheet::new(index)),
            Destination::Seat(index) => Box::new(RoomSheet::new(Some(index), state)),
            Destination::Room => Box::new(RoomSheet::new(None, state)),
            Destination::Join(address, name) => return self.open_join(address, name, state),
            Destination::BackToSeat(ticket, other_way) => {
                Box::new(BackToSeat { ticket, other_way })
            }
            Destination::Recent => Box::new(Recent::new(state)),
            Destination::Leaving => Box::new(LeavingSheet),
            Destination::Reset => Box::new(ResetSheet),
            Destination::Language => Box::new(LanguageSheet),
            Destination::About => Box::new(AboutSheet),
            Destination::Browser(purpose, listing) => {
                Box::new(Browser::new(purpose, listing, state))
            }
            Destination::Help { rules, ways } => Box::new(HelpSheet { rules, ways }),
        };
        self.push(screen, state)
    }

    /// Closes the screen on top, unless it is the only one.
    pub(crate) fn close(&mut self, state: &mut State) -> Handled {
        let has_others = self.open.len() > 1;
        let Some(mut screen) = self.open.pop_if(|_| has_others) else { return Ok(Next::Stay) };
        changed(screen.layer(), state);
        let next = screen.close(state);
        self.closed.extend(Some(screen).filter(|screen| screen.layer() != Layer::Wait));
        next
    }

    /// Brings back the screen that was closed last.
    pub(crate) fn reopen(&mut self, state: &mut State) -> Next {
        if let Some(screen) = self.closed.pop() {
            changed(screen.layer(), state);
            self.open.push(screen);
        }
        Next::Stay
    }

    pub(crate) fn forget_closed(&mut self) {
        self.closed.clear();
    }

    /// Closes all that lies over the main screen. A closing sheet may ask for something, such as a new game.
    pub(crate) fn close_sheets(&mut self, state: &mut State) -> Result<(), Phrase> {
        while self.has_sheet() {
            let mut next = self.close(state)?;
            while let Next::Open(destination) = next {
                next = self.open(destination, state)?;
            }
        }
        Ok(())
    }

    pub(crate) fn has_sheet(&self) -> bool {
        self.open.last().is_some_and(|top| top.layer() != Layer::Main)
    }

    fn shows<S: 'static>(&self) -> bool {
        self.open.last().is_some_and(|top| is::<S>(&**top))
    }

    /// Whether the command's own sheet is on top, so that the command has only to close it.
    pub(crate) fn is_closed_by(&self, command: Command) -> bool {
        command == Command::Menu && self.shows::<Menu>()
            || command == Command::Help && self.shows::<HelpSheet>()
    }

    /// Whether nothing covers the board.
    pub(crate) fn shows_board(&self) -> bool {
        self.shows::<Board>()
    }

    pub(crate) fn leads_to_room(&self) -> bool {
        self.open.iter().any(|screen| is::<Join>(&**screen))
    }

    pub(crate) fn offers(&self, state: &State) -> Offers {
        let mut offers = self.visible().first().map(|main| main.offers(state)).unwrap_or_default();
        offers.keep_only(|command| room_commands::allows(command, state));
        offers
    }

    pub(crate) fn handle_on_top(&mut self, input: &Input, state: &mut State) -> Handled {
        if let [.., below, top] = &mut self.open[..]
            && let (Some(chooser), Some(reading)) = (downcast(below), downcast::<Reading>(top))
        {
            return reading.handle_over(chooser, input, state);
        }
        self.open.last_mut().map_or(Ok(Next::Pass), |top| top.handle(input, state))
    }

    /// Offers an input to each visible screen from the top down, until one takes it.
    pub(crate) fn handle_anywhere(&mut self, input: &Input, state: &mut State) -> Handled {
        let main = self.main_screen();
        for screen in self.open[main..].iter_mut().rev() {
            match screen.handle(input, state)? {
                Next::Pass => {}
                next => return Ok(next),
            }
        }
        Ok(Next::Pass)
    }

    pub(crate) fn update(&mut self, state: &mut State) {
        let main = self.main_screen();
        let visible = self.open.split_off(main).into_iter();
        self.open.extend(visible.filter_map(|mut screen| screen.update(state).then_some(screen)));
    }

    pub(crate) fn deadline(&self, state: &State) -> Option<Duration> {
        self.visible().iter().filter_map(|screen| screen.deadline(state)).min()
    }

    pub(crate) fn view(&self, state: &State) -> View {
        let offers = self.offers(state);
        let mut view = empty_view(state, &offers);
        view.depth = self.open.iter().skip(1).filter(|it| it.layer() != Layer::Wait).count();
        for screen in self.visible() {
            // A main screen's own notice, such as a hint, speaks of a board that a sheet now covers.
            view.notice = None;
            screen.view(state, &offers, &mut view);
        }
        let mut told: Vec<String> = state.notices.all().map(|notice| state.text(notice)).collect();
        if !told.is_empty() {
            // What a room asks or says comes by itself, so an older notice must not hide it.
            told.extend(view.notice.take().filter(|_| self.shows::<RoomBoard>()));
            view.notice = Some(told.join(" "));
        }
        if state.has_quit {
            view.phase = Phase::Quit;
        }
        view
    }

    fn open_chooser(&mut self, setup: Setup, state: &mut State) -> Handled {
        self.close_sheets(state)?;
        let setup = fit_to_deck(&setup, state);
        match self.open.last_mut().and_then(downcast::<Chooser>) {
            Some(chooser) => {
                chooser.show(setup.clone());
                self.forget_closed();
            }
            None => {
                // A guest who has left a room has no game to go back to.
                if state.play().is_none() {
                    self.open.clear();
                }
                self.push(Box::new(Chooser::new(setup.clone(), !self.open.is_empty())), state)?;
            }
        }
        let Some(path) = setup.unread_deck().map(Into::into) else { return Ok(Next::Stay) };
        self.wait_for(Reading::new(path, setup, DeckUse::Remembered), state)
    }

    fn open_join(
        &mut self,
        address: RoomAddress,
        name: Option<String>,
        state: &mut State,
    ) -> Handled {
        // A host who is still alone gives up the room once a friend's has been found.
        if state.room.is_some() && address.room.is_some() {
            seating::leave_room(state);
            self.open.clear();
        }
        // Play here has just left its room, so that room's board is nothing to go back to.
        self.open.retain(|it| state.room.is_some() || !is::<RoomBoard>(&**it));
        let mut join = Join::new(name, !self.open.is_empty());
        let next = join.go_to(address, state);
        self.push(Box::new(join), state).and(next)
    }

    fn wait_for(&mut self, reading: Reading, state: &mut State) -> Handled {
        let path = reading.path.clone();
        self.push(Box::new(reading), state)?;
        Ok(own_decks::ask_for(path, state))
    }

    /// A sheet takes the place of any other sheet, and a wait that of any other wait.
    fn push(&mut self, screen: Box<dyn Screen>, state: &mut State) -> Handled {
        while self.open.last().is_some_and(|top| top.layer() >= screen.layer().max(Layer::Sheet)) {
            self.close(state)?;
        }
        changed(screen.layer(), state);
        self.open.push(screen);
        self.forget_closed();
        Ok(Next::Stay)
    }

    /// The place of the highest main screen.
    fn main_screen(&self) -> usize {
        self.open.iter().rposition(|screen| screen.layer() == Layer::Main).unwrap_or(0)
    }

    fn visible(&self) -> &[Box<dyn Screen>] {
        &self.open[self.main_screen()..]
    }
}

fn is<S: 'static>(screen: &dyn Screen) -> bool {
    (screen as &dyn Any).is::<S>()
}

fn downcast<S: 'static>(screen: &mut Box<dyn Screen>) -> Option<&mut S> {
    (&mut **screen as &mut dyn Any).downcast_mut()
}

/// Follows the coming or going of a screen.
fn changed(layer: Layer, state: &mut State) {
    if layer == Layer::Main {
        state.computer.forget(&mut state.effects);
    }
    if layer != Layer::Wait {
        state.send_focus(None);
    }
}

fn empty_view(state: &State, offers: &Offers) -> View {
    let bare = offers.is_exercise;
    View {
        title: String::new(),
        language: state.language,
        theme: state.theme(),
        ascii: state.ascii,
        bare,
        sound: is_switched_on(Command::Sound, state) && !bare,
        animation: state.is_animated() && !bare,
        game: offers.button(Command::Setup, state),
        tools: offers.buttons(&[Command::Sound, Command::Help, Command::Menu], state),
        buttons: Vec::new(),
        quit: offers.button(Command::Quit, state),
        scene: Scene::Blank,
        caption: Caption::default(),
        is_replay: false,
        seats_can_change: offers.has(Command::Seat(0)),
        ending: None,
        form: None,
        notice: None,
        cursor: None,
        help: None,
        phase: Phase::Input,
        room: None,
        depth: 0,
    }
}
