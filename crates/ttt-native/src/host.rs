//! What a frontend tells its session about itself.

use std::path::PathBuf;
use std::sync::Arc;

use etcetera::BaseStrategy;
use ttt_engine::Budget;
use ttt_session::files::{FileChoice, FileRequest};
use ttt_session::search::{Answer, Search};
use ttt_session::{Language, Place};

/// What a frontend tells its session about itself.
#[derive(Clone)]
pub struct Host {
    /// Where the session is played.
    pub place: Place,
    /// The system's language.
    pub language: Language,
    /// Called from another thread when the session should be advanced before its deadline.
    pub wake: Arc<dyn Fn() + Send + Sync>,
    /// The folder for kept games, settings and records, if anything is to be kept.
    pub state_folder: Option<PathBuf>,
    /// What the search thread runs.
    pub search: fn(&Search, &mut Budget) -> Option<Answer>,
    /// Shows the system's file dialog, and waits for it.
    pub file_dialog: Option<fn(&FileRequest) -> FileChoice>,
}

impl Host {
    /// A frontend that keeps nothing between runs, and speaks English.
    pub fn new(place: Place, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            place,
            language: Language::ENGLISH,
            wake: Arc::new(wake),
            state_folder: None,
            search: Search::run,
            file_dialog: None,
        }
    }

    /// The same frontend, with the user's language and state folder.
    pub fn for_user(self) -> Self {
        let folders = etcetera::choose_base_strategy().ok();
        let folder = folders.map(|folders| folders.state_dir().unwrap_or(folders.data_dir()));
        let language = Language::preferred(sys_locale::get_locales());
        Self { language, state_folder: folder.map(|folder| folder.join("ttt")), ..self }
    }
}
