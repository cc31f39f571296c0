//! Where each input goes, and what it does if no screen takes it.

use std::path::{Path, PathBuf};

use ttt_games::{Record, games};
use ttt_words::{Phrase, say};

use crate::command::Command;
use crate::control::ControlId;
use crate::effect::Effect;
use crate::files::{FileChoice, FileUse, SAVE_EXTENSION};
use crate::input::{Input, Reply};
use crate::keymap::{self, KeyAction};
use crate::next::{DeckUse, Destination, Handled, Next};
use crate::room::RoomAddress;
use crate::screens::Stack;
use crate::state::State;
use crate::theme::Theme;
use crate::{following, playing};

/// Does what is asked, and then whatever that asks for, until nothing is left to do.
pub(crate) fn follow(mut next: Next, screens: &mut Stack, state: &mut State) -> Result<(), Phrase> {
    loop {
        next = match next {
            Next::Stay | Next::Pass => return Ok(()),
            Next::Close => screens.close(state)?,
            Next::Open(destination) => screens.open(destination, state)?,
            Next::Send(input) => route(input, screens, state)?,
            Next::Shortcut(command) => match screens.offers(state).with_key_of(command) {
                Some(command) => Next::Send(Input::Command(command)),
                None => Next::Stay,
            },
        };
    }
}

fn route(input: Input, screens: &mut Stack, state: &mut State) -> Handled {
    let taken = match input {
        Input::Command(command) => return give_command(command, screens, state),
        Input::Back => return Ok(Next::Close),
        Input::Forward => return Ok(screens.reopen(state)),
        Input::SystemIsDark(is_dark) => {
            state.system_is_dark = is_dark;
            Next::Stay
        }
        Input::SystemIsStill(is_still) => {
            state.system_is_still = is_still;
            Next::Stay
        }
        Input::Dropped(ref path) if ttt_decks::ends_in(path, &[SAVE_EXTENSION]) => {
            screens.offers(state).check(Command::Open)?;
            Next::Send(Input::Reply(Reply::File(
                FileUse::OpenGame,
                FileChoice::Chosen(path.clone()),
            )))
        }
        Input::Reply(_) | Input::Dropped(_) => screens.handle_anywhere(&input, state)?,
        // A prompt prints a sheet once, and then asks for the main screen's next line.
        Input::Line(_) => {
            screens.close_sheets(state).and_then(|()| screens.handle_on_top(&input, state))?
        }
        _ => screens.handle_on_top(&input, state)?,
    };
    if !matches!(taken, Next::Pass) {
        return Ok(taken);
    }
    match input {
        Input::Key(key) => Ok(match keymap::action(key) {
            Some(KeyAction::Command(command)) => Next::Shortcut(command),
            Some(KeyAction::Cancel) => Next::Close,
            _ => Next::Stay,
        }),
        Input::Edit(edit) if matches!(edit.control, ControlId::Cancel | ControlId::Done) => {
            Ok(Next::Close)
        }
        Input::Dropped(path) => drop_deck(path, screens, state),
        Input::Resized(size) => {
            state.settings.window = Some(size);
            // The other settings may hold choices that the player has not played with yet.
            state.store_settings_where(|key| key == "window");
            Ok(Next::Stay)
        }
        Input::Reply(reply) => receive(reply, screens, state),
        _ => Ok(Next::Stay),
    }
}

fn give_command(command: Command, screens: &mut Stack, state: &mut State) -> Handled {
    screens.offers(state).check(command)?;
    // These three leave a sheet open, because the player sees them work and may want to try another.
    match command {
        Command::Theme => {
            state.settings.theme = Some(Theme::ALL[(state.theme() as usize + 1) % Theme::ALL.len()])
        }
        Command::Sound => state.settings.sound ^= true,
        Command::Animation => state.settings.animation = Some(!state.is_animated()),
        _ if screens.is_closed_by(command) => return Ok(Next::Close),
        _ => {
            screens.close_sheets(state)?;
            // A sheet may have changed the game as it closed, and with it the commands.
            screens.offers(state).check(command)?;
            return match (screens.handle_on_top(&Input::Command(command), state)?, command) {
                (Next::Pass, Command::Menu) => Destination::Menu.into(),
                (Next::Pass, Command::Language) => Destination::Language.into(),
                (Next::Pass, Command::Join) => {
                    let own = state
                        .room
                        .as_ref()
                        .zip(state.play())
                        .map(|(room, play)| &play.seats()[room.seat()]);
                    let name = own.and_then(|seat| seat.name()).map(str::to_owned);
                    Destination::Join(RoomAddress::default(), name).into()
                }
                (Next::Pass, Command::About) => Destination::About.into(),
                (next, _) => {
                    state.has_quit |= command == Command::Quit;
                    Ok(next)
                }
            };
        }
    }
    state.store_settings();
    Ok(Next::Stay)
}

/// A deck that is dropped on another game opens the chooser at the game that uses one.
fn drop_deck(path: PathBuf, screens: &Stack, state: &State) -> Handled {
    let game = games::ALL.iter().find(|game| game.takes("deck"));
    match game.filter(|_| screens.offers(state).has(Command::NextGame)) {
        Some(game) => {
            Destination::ReadDeck(state.settings.setup(game), path, DeckUse::Named).into()
        }
        None => Ok(Next::Stay),
    }
}

fn receive(reply: Reply, screens: &mut Stack, state: &mut State) -> Handled {
    // A dialog leaves the window in use, so the player may have gone on to something else.
    let can_open = screens.offers(state).has(Command::Open);
    let is_wanted = |purpose| {
        purpose == FileUse::OpenGame && can_open
            || purpose == FileUse::SaveGame && state.to_save.is_some()
    };
    match reply {
        Reply::Room(news) => return following::receive(state, news),
        Reply::Notice(notice) => state.warn(notice),
        Reply::File(purpose, FileChoice::NoDialog) if is_wanted(purpose) => {
            return Ok(state.list_folder(purpose, None));
        }
        Reply::Listing(purpose, listing) if is_wanted(purpose) => {
            return Destination::Browser(purpose, listing).into();
        }
        Reply::File(FileUse::OpenGame, FileChoice::Chosen(path)) if can_open => {
            state.effects.push(Effect::OpenSave(path))
        }
        Reply::File(FileUse::SaveGame, FileChoice::Chosen(mut path))
            if let Some((id, record)) = state.to_save.take() =>
        {
            // Open lists only the files that have this extension.
            if !ttt_decks::ends_in(&path, &[SAVE_EXTENSION]) {
                path.add_extension(SAVE_EXTENSION);
            }
            state.effects.push(Effect::SaveAs(id, record, path));
            screens.close_sheets(state)?;
        }
        Reply::Save(path, record) if can_open => {
            match record.and_then(|record| for_menu(*record, &path)) {
                Ok(record) => return playing::open(state, record),
                Err(error) => state.notices.tell(error),
            }
        }
        _ => {}
    }
    Ok(Next::Stay)
}

/// A tier has no menu, so there would be no way back from one that the menu had opened.
fn for_menu(record: Record, path: &Path) -> Result<Record, Phrase> {
    if record.setup.tier.is_some() {
        Err(say!("save-of-exercise").in_file(path))
    } else {
        Ok(record)
    }
}
