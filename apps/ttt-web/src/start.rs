//! From the page's address and what was stored to the first screen.

use std::time::Duration;

use eframe::WebRunner;
use ttt_games::{Play, games};
use ttt_session::StartError::{self, Failure, Usage};
use ttt_session::keeping::Keeper;
use ttt_session::options::{Mode, Options};
use ttt_session::room::{KeptSeat, ROOM_OPTION, RoomAddress, RoomName};
use ttt_session::{Abilities, Config, Language, Rooms, Session, Start, say};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::address::Address;
use crate::browser::Browser;
use crate::decks;
use crate::page::Page;
use crate::session::{SharedSession, WebSession};
use crate::storage::{Bookmark, Storage};

/// In place of a room's name, this opens one.
const NEW_ROOM: &str = "new";

/// A session that has started. It outlasts the canvas that shows it, whose graphics can be lost.
#[wasm_bindgen]
pub struct Game {
    session: SharedSession,
    browser: Browser,
    typeface: &'static [u8],
    runner: WebRunner,
}

#[wasm_bindgen]
impl Game {
    /// Shows it on a canvas, in place of any other.
    pub async fn show(&self, canvas: HtmlCanvasElement) -> Result<(), JsValue> {
        let (session, browser, typeface) =
            (self.session.clone(), self.browser.clone(), self.typeface);
        let create: eframe::AppCreator = Box::new(move |created| {
            created.egui_ctx.set_fonts(ttt_window::fonts_from(typeface));
            Ok(Box::new(Page::new(&created.egui_ctx, session, browser)))
        });
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        self.runner.start(canvas, options, create).await
    }
}

/// Gives a [`Game`]. If the address asks for what cannot be, it gives a message in the page's
/// language instead.
#[wasm_bindgen]
pub async fn start(
    browser: Browser,
    language: &str,
    typeface: Vec<u8>,
) -> Result<JsValue, JsValue> {
    let cover_language = language.parse().unwrap_or_default();
    let window = web_sys::window().ok_or(JsValue::NULL)?;
    let mut address = Address::new(&window.location().search()?, &window.location().hash()?);
    let storage = Storage::open(&window);
    let tags = window.navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let (room, options): (Vec<_>, Vec<_>) =
        address.pairs().into_iter().partition(|(name, _)| name == ROOM_OPTION);
    address.tidy(|_| false);
    let mut options = match Options::from_address(&options) {
        Ok(options) => options,
        Err(error) => return Ok(explain(Usage(error), cover_language).into()),
    };
    let (keeper, mut stored) =
        options.tier.is_none().then(|| Keeper::open(storage.clone())).unzip();
    // Of several seats in one room, a tab that has had one goes back to that.
    let is_own = |seat: &KeptSeat| Some(seat.ticket.player) == storage.player();
    stored.iter_mut().for_each(|stored| stored.seats.sort_by_key(is_own));
    let asked = match options.mode {
        Some(Mode::Play(game, preset)) => Start::New(game, Some(preset)),
        _ => Start::New(games::TICTACTOE, None),
    };
    let room = room.first().map(|(_, room)| room.as_str());
    let is_plain = !address.names_game() && storage.own_bookmark(&address.to_string()).is_none();
    let start = match room.map(|room| (room, room.parse::<RoomName>())) {
        Some((NEW_ROOM, _)) => asked,
        Some((_, Ok(room))) => Start::Join(RoomAddress { site: None, room: Some(room) }),
        Some((_, Err(cause))) => {
            options.notices.push(cause.capital().sentence());
            Start::Join(RoomAddress::default())
        }
        // Whoever comes to a friend's own server has come for its one room.
        None if is_plain && browser.can_join() && !browser.can_open() => {
            Start::Join(RoomAddress::default())
        }
        None => {
            let last = storage.bookmark(&address.to_string());
            last.and_then(|last| go_on(last, &address)).unwrap_or(asked)
        }
    };
    let mut config = Config {
        abilities: Abilities::PAGE,
        start,
        rooms: match room {
            Some(NEW_ROOM) => Rooms::AtOnce,
            _ if browser.can_open() => Rooms::WhenChosen,
            _ if browser.can_join() => Rooms::OnlyJoining,
            _ => Rooms::Never,
        },
        options,
        system_language: Language::preferred(tags),
        random: (js_sys::Math::random() * u64::MAX as f64) as u64,
        stored,
        deck: None,
        site: Some(browser.site()),
    };
    match &config.start {
        Start::Join(RoomAddress { room: Some(RoomName::Id(id)), .. }) => {
            let id = *id;
            config.prefer_seat(|seat| seat.ticket.room == id && is_own(seat))
        }
        _ => config.prefer_seat(|_| room.map_or(is_plain, |room| room == NEW_ROOM)),
    }
    if let Some(path) = config.deck_to_read() {
        config.deck = Some(decks::open(&browser, &path).await);
    }
    let (session, effects) = match Session::start(config) {
        Ok(started) => started,
        Err(error) => return Ok(explain(error, cover_language).into()),
    };

    let mut session = WebSession::new(session, browser.clone(), storage, keeper, address);
    session.carry_out(effects, Duration::ZERO);
    Ok(Game {
        session: session.into(),
        browser,
        typeface: typeface.leak(),
        runner: WebRunner::new(),
    }
    .into())
}

/// The game that was last shown, as it stood.
fn go_on(last: Bookmark, address: &Address) -> Option<Start> {
    match last.save {
        Some(save) => Some(Start::Resume(Play::from_json(save.as_bytes()).ok()?.record().clone())),
        // Before its first move, a game is as the options ask.
        None if address.names_game() => None,
        None => Some(Start::New(games::named(&last.game)?, None)),
    }
}

/// An error speaks of the command line's options, which in an address have no dashes.
fn explain(error: StartError, language: Language) -> String {
    let text = |cause| language.text(say!("page-bad-address", error = cause));
    match error {
        Usage(cause) => text(cause).replace("--", ""),
        Failure(cause) => text(cause),
    }
}
