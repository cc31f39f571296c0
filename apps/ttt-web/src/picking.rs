//! Files from the device: saved games, and photos and lists, which the browser then keeps.

use std::path::{Path, PathBuf};

use eframe::egui::ColorImage;
use js_sys::{Array, Uint8Array};
use ttt_session::Reply;
use ttt_session::deck::{Deck, MAX_ENTRIES, MAX_LIST_MEGABYTES};
use ttt_session::error::{Fault, FileError};
use ttt_session::files::{FileChoice, FileUse, MAX_MEGABYTES, SAVE_EXTENSION};
use ttt_session::message::StorageNews;
use ttt_window::PictureFault;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ImageData;

use crate::browser::{Browser, File, StoredFolder, cause};

const PHOTOS: &str = "photos";

/// Asks for a game to open, or for a deck.
pub(crate) async fn pick(browser: &Browser, purpose: FileUse) -> Vec<Reply> {
    let (types, many) = match purpose {
        FileUse::DeckFolder => ("image/*".to_owned(), true),
        FileUse::DeckList => (".txt".to_owned(), false),
        FileUse::OpenGame | FileUse::SaveGame => (format!(".{SAVE_EXTENSION}"), false),
    };
    let files = browser.pick(&types, many).await.map_or(Array::new(), JsCast::unchecked_into);
    let Some(first) = files.iter().next().map(JsValue::unchecked_into::<File>) else {
        return Vec::new();
    };
    let name = PathBuf::from(first.name());
    if purpose == FileUse::OpenGame {
        let bytes = read(&first, MAX_MEGABYTES).await.map_err(|fault| fault.in_file(&name));
        return vec![Reply::Save(name, bytes)];
    }
    // One more than a deck may have is enough to have it refused.
    let files = files.slice(0, MAX_ENTRIES as u32 + 1);
    let Ok(folder) = browser.store_folder(if many { PHOTOS } else { "list" }, &files).await else {
        return vec![Reply::Storage(StorageNews::BrowserRefuses)];
    };
    let folder: StoredFolder = folder.unchecked_into();
    let path = if many { folder.path().into() } else { Path::new(&folder.path()).join(name) };
    let news = (!folder.is_kept()).then_some(Reply::Storage(StorageNews::BrowserRefuses));
    [Reply::File(purpose, FileChoice::Chosen(path))].into_iter().chain(news).collect()
}

/// A deck that was picked earlier.
pub(crate) async fn open_deck(browser: &Browser, path: &Path) -> Result<Deck, FileError> {
    if let Some(list) = stored(browser, path).await {
        let bytes = read(&list, MAX_LIST_MEGABYTES).await.map_err(|fault| fault.in_file(path))?;
        return Deck::from_list(path, &bytes, |_| None);
    }
    let paths = browser
        .list_folder(&path.to_string_lossy())
        .await
        .map_or(Array::new(), JsCast::unchecked_into);
    match paths.length() {
        0 => Err(Fault::NoSuchDeck.in_file(path)),
        _ => Deck::from_pictures(
            path,
            paths.iter().filter_map(|path| path.as_string()).map(PathBuf::from).collect(),
        ),
    }
}

pub(crate) async fn decode(
    browser: &Browser,
    path: &Path,
    side: u32,
) -> Result<ColorImage, PictureFault> {
    let file = stored(browser, path).await.ok_or(PictureFault::Missing)?;
    let decoded = browser.decode(&file, side).await;
    let pixels: ImageData =
        decoded.map_err(|thrown| PictureFault::Broken(cause(&thrown)))?.unchecked_into();
    Ok(ColorImage::from_rgba_unmultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        &pixels.data(),
    ))
}

async fn stored(browser: &Browser, path: &Path) -> Option<File> {
    let file = browser.stored_file(&path.to_string_lossy()).await.ok()?;
    (!file.is_undefined()).then(|| file.unchecked_into())
}

async fn read(file: &File, megabytes: u64) -> Result<Vec<u8>, Fault> {
    if file.size() > (megabytes << 20) as f64 {
        return Err(Fault::TooLarge { megabytes });
    }
    let buffer = file.array_buffer().await.map_err(|thrown| Fault::System(cause(&thrown)))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
