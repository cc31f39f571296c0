//! From the page's address and what was stored to the first screen.

use std::time::Duration;

use js_sys::Array;
use ttt_online::ROOM_OPTION;
use ttt_session::address::Address;
use ttt_session::deck::BuiltIn;
use ttt_session::error::StartError;
use ttt_session::flags::Flags;
use ttt_session::game::AnySetup;
use ttt_session::message::StorageNews;
use ttt_session::room::{RoomEnd, Update};
use ttt_session::{Config, Language, Place, Play, PlayId, Reply, Rooms, Session, Start, games};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, UrlSearchParams};

use crate::browser::Browser;
use crate::page::Page;
use crate::picking;
use crate::session::WebSession;
use crate::storage::{Bookmark, Storage};
use crate::visit::{Purpose, Visit};

/// In place of a room's name, this opens one.
const NEW_ROOM: &str = "new";

/// Starts to play on a canvas. If the address asks for what cannot be, it gives a message in the
/// page's language instead.
///
/// # Errors
///
/// If nothing can be drawn on the canvas.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    browser: Browser,
    language: &str,
    typeface: Vec<u8>,
) -> Result<Option<String>, JsValue> {
    let cover_language = language.parse().unwrap_or_default();
    let window = web_sys::window().ok_or(JsValue::NULL)?;
    let (query, mut storage, games) =
        (window.location().search()?, Storage::open(&window), games::all());
    let tags = window.navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let system_language = Language::preferred(tags);
    let (room, options): (Vec<_>, Vec<_>) =
        pairs(&query)?.into_iter().partition(|(name, _)| name.eq_ignore_ascii_case(ROOM_OPTION));
    let Address { start, flags } = match Address::parse(&options, &games) {
        Ok(address) => address,
        Err(error) => return Ok(Some(StartError::Usage(error).in_address(cover_language))),
    };
    let (stored, unreadable) = flags.tier.is_none().then(|| storage.read_stored(&games)).unzip();
    let room = room.first().map(|(_, room)| room.as_str());
    let (start, visit) = match room {
        Some(NEW_ROOM) => (start, None),
        Some(room) => match join(room, &flags, &browser, &storage).await {
            Ok((update, visit)) => (Start::Room(update), Some(visit)),
            Err(end) => return Ok(Some(StartError::Room(end).in_address(cover_language))),
        },
        None => {
            let last = storage.bookmark(&query);
            (last.and_then(|last| go_on(last, &query, &storage, &games)).unwrap_or(start), None)
        }
    };
    let random_seed = (js_sys::Math::random() * u64::MAX as f64) as u64;
    let mut config = Config {
        place: Place::Page,
        games,
        start,
        rooms: match room {
            Some(NEW_ROOM) => Rooms::AtOnce,
            _ if browser.has_rooms() => Rooms::WhenChosen,
            _ => Rooms::Never,
        },
        flags,
        system_language,
        random_seed,
        stored,
        deck: None,
    };
    if let Some(path) = config.deck_path() {
        config.deck = Some(match BuiltIn::named(&path) {
            Some(built_in) => Ok(built_in.deck()),
            None => picking::open_deck(&browser, &path).await,
        });
    }
    let (session, effects) = match Session::start(config) {
        Ok(started) => started,
        Err(error) => return Ok(Some(error.in_address(cover_language))),
    };

    let create: eframe::AppCreator = Box::new(move |created| {
        created.egui_ctx.set_fonts(ttt_window::fonts_from(typeface.leak()));
        let mut session =
            WebSession::new(session, browser.clone(), created.egui_ctx.clone(), storage, query);
        if visit.is_some() {
            session.set_visit(visit);
        }
        for error in unreadable.into_iter().flatten() {
            session.reply(Reply::Storage(StorageNews::Unreadable(error)));
        }
        session.carry_out(effects, Duration::ZERO);
        Ok(Box::new(Page::new(&created.egui_ctx, session, browser)))
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas, options, create).await.map(|()| None)
}

async fn join(
    room: &str,
    flags: &Flags,
    browser: &Browser,
    storage: &Storage,
) -> Result<(Box<Update>, Visit), RoomEnd> {
    let name = flags.players.first().cloned().map(String::from);
    let visit = Visit::start(Purpose::Join(room.parse()?, name), browser, storage);
    Ok((visit.first_update().await?, visit))
}

fn pairs(query: &str) -> Result<Vec<(String, String)>, JsValue> {
    let pair = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    Ok(Array::from(&UrlSearchParams::new_with_str(query)?.into()).iter().filter_map(pair).collect())
}

/// The game that was last shown, as it stood.
fn go_on(last: Bookmark, query: &str, storage: &Storage, games: &[AnySetup]) -> Option<Start> {
    match last.save {
        Some(save) => {
            let id = storage.id_of(&save).unwrap_or(PlayId(0));
            Play::from_json(id, save.as_bytes(), games).ok().map(Start::Resume)
        }
        // Before its first move, a game is as the options ask.
        None if !query.is_empty() => None,
        None => {
            games.iter().map(|game| game.about().id).find(|id| id.0 == last.game).map(Start::New)
        }
    }
}
