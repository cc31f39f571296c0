//! Work that need not be done twice. The whole folder can be deleted at any time.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// A folder in the user's cache, if one can be made.
pub fn folder(name: &str) -> Option<PathBuf> {
    let folder = root()?.join(name);
    ttt_program::create_private_folder(&folder).ok().map(|()| folder)
}

pub(crate) fn root() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("ttt"))
}
