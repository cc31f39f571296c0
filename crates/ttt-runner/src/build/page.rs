//! A web page, which needs no building.

use std::path::{Path, PathBuf};

use super::allowance::Allowance;
use super::html::needs_building;
use super::sources::read_text;
use super::unbuilt::Unbuilt;
use crate::confinement::Confinement;
use crate::files::{self, has_extension};

/// What a page that is named alone may load from its folder.
const ASSETS: [&str; 22] = [
    "html",
    "htm",
    "css",
    "js",
    "mjs",
    "json",
    "wasm",
    "webmanifest",
    "png",
    "gif",
    "jpg",
    "jpeg",
    "svg",
    "webp",
    "ico",
    "ttf",
    "otf",
    "woff",
    "woff2",
    "mp3",
    "wav",
    "ogg",
];
const MOST_ASSETS: usize = 1000;
const MOST_BYTES: u64 = 100 << 20;

/// A web page and its files.
pub struct Page {
    /// The folder that holds them all.
    pub root: PathBuf,
    /// The page, from that folder.
    pub entry: PathBuf,
    /// What follows its name in the address: nothing, or `?` and options.
    pub query: String,
    /// What a browser that shows it may touch.
    pub confinement: Confinement,
    /// What all the browsers that show it may hold together, if there is a limit.
    pub megabytes: Option<u64>,
}

pub(super) fn open(
    root: &Path,
    entry: &Path,
    query: &str,
    allowance: &Allowance,
) -> Result<Page, Unbuilt> {
    if read_text(&root.join(entry)).is_some_and(|text| needs_building(&text)) {
        return Err(Unbuilt::NoProgram(format!(
            "{} must be built with npm first: hand in the built folder, such as dist, with it",
            entry.display()
        )));
    }
    let (root, entry, query) = (root.to_owned(), entry.to_owned(), query.to_owned());
    let (confinement, megabytes) = (allowance.confinement.clone(), allowance.megabytes);
    Ok(Page { root, entry, query, confinement, megabytes })
}

/// The files in a page's folder that it may need, the nearest first. The folder may be Downloads.
pub(super) fn assets(folder: &Path) -> Vec<PathBuf> {
    let is_asset = |file: &PathBuf| has_extension(file, &ASSETS);
    let mut assets: Vec<PathBuf> =
        files::list(folder).take(MOST_ASSETS * 20).filter(is_asset).collect();
    assets.sort_by_key(|file| file.iter().count());
    let mut bytes = 0;
    assets.retain(|file| {
        let size = folder.join(file).metadata().map_or(MOST_BYTES, |file| file.len());
        let fits = bytes + size < MOST_BYTES;
        bytes += if fits { size } else { 0 };
        fits
    });
    assets.truncate(MOST_ASSETS);
    assets
}
