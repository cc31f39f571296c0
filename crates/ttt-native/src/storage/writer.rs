//! The thread that writes, so that the one that draws never waits for the disk.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{iter, thread};

use ttt_session::PlayId;
use ttt_session::effect::Change;
use ttt_session::error::FileError;
use ttt_session::message::StorageNews;

use super::named_file::NamedFile;
use super::state_folder::{FINISHED, GAMES, StateFolder};
use crate::browsing;

/// Dropping it waits until everything is written.
pub(crate) struct Writer {
    jobs: Sender<Job>,
    news: Receiver<StorageNews>,
}

enum Job {
    Write(Change),
    /// Answer, once all earlier jobs are done, with what [`Writer::flush`] returns.
    Flush(Sender<Option<FileError>>),
}

/// What the thread owns. Trouble never stops play, and is told once.
struct Disk {
    folder: Option<StateFolder>,
    file: Option<NamedFile>,
    /// The files that Save as has written.
    copies: HashMap<PathBuf, NamedFile>,
    folder_has_failed: bool,
    /// Why the named file lacks the last move, if it does.
    unsaved: Option<FileError>,
    tell: Box<dyn Fn(StorageNews) + Send>,
}

impl Writer {
    /// Starts the thread, which calls `wake` when it has news.
    pub(crate) fn start(
        folder: Option<StateFolder>,
        file: Option<NamedFile>,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let ((jobs, queue), (sender, news)) = (mpsc::channel(), mpsc::channel());
        let tell = Box::new(move |news| {
            if sender.send(news).is_ok() {
                wake();
            }
        });
        let disk = Disk {
            folder,
            file,
            copies: HashMap::new(),
            folder_has_failed: false,
            unsaved: None,
            tell,
        };
        thread::spawn(move || disk.work(&queue));
        Self { jobs, news }
    }

    pub(crate) fn write(&self, change: Change) {
        // The thread lives as long as this sender.
        let _ = self.jobs.send(Job::Write(change));
    }

    pub(crate) fn take_news(&self) -> Vec<StorageNews> {
        self.news.try_iter().collect()
    }

    /// Waits until everything is written, and says why the named file lacks the last move if it does.
    pub(crate) fn flush(&self) -> Option<FileError> {
        let (sender, done) = mpsc::channel();
        self.jobs.send(Job::Flush(sender)).ok()?;
        done.recv().ok()?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Disk {
    fn work(mut self, queue: &Receiver<Job>) {
        self.folder.iter().for_each(StateFolder::clear_drafts);
        self.file.iter().for_each(NamedFile::clear_drafts);
        while let Ok(first) = queue.recv() {
            let mut jobs: VecDeque<Job> = iter::once(first).chain(queue.try_iter()).collect();
            while let Some(job) = jobs.pop_front() {
                match job {
                    Job::Write(change) if is_outdated(&change, &jobs) => {}
                    Job::Write(change) => self.write(change),
                    Job::Flush(done) => drop(done.send(self.unsaved.clone())),
                }
            }
        }
    }

    fn write(&mut self, change: Change) {
        let written = match (change, &mut self.folder) {
            (Change::SaveToFile(id, json), _) => return self.save_to_file(id, json),
            (Change::SaveCopy(id, path, json), _) => return self.save_copy(id, &path, json),
            (_, None) => return,
            (Change::Keep(id, game, json), Some(folder)) => folder.keep(GAMES, id, game, json),
            (Change::KeepFinished(id, game, json), Some(folder)) => {
                folder.keep(FINISHED, id, game, json)
            }
            (Change::Forget(id), Some(folder)) => folder.forget(id),
            (Change::Settings { before, after }, Some(folder)) => {
                folder.update_settings(&before, &after)
            }
            (Change::Record(game, score), Some(folder)) => folder.enter_record(game, &score),
        };
        if let Err(error) = written
            && !std::mem::replace(&mut self.folder_has_failed, true)
        {
            (self.tell)(StorageNews::StoreFailed(error));
        }
    }

    fn save_copy(&mut self, id: PlayId, path: &Path, json: String) {
        let path = browsing::with_home(path);
        let file = self.copies.entry(path.clone()).or_insert_with(|| NamedFile::new(&path));
        match file.write_copy(id, json) {
            Ok(moved) => [StorageNews::Saved(path)].into_iter().chain(moved).for_each(&self.tell),
            Err(error) => (self.tell)(StorageNews::CopyFailed(error)),
        }
    }

    fn save_to_file(&mut self, id: PlayId, json: String) {
        let Some(file) = &mut self.file else { return };
        let written = file.set_aside_other_game(id, &json).and_then(|news| {
            news.into_iter().for_each(&self.tell);
            file.write(id, json)
        });
        if let (Err(error), None) = (&written, &self.unsaved) {
            (self.tell)(StorageNews::SaveFailed(error.clone()));
        }
        self.unsaved = written.err();
    }
}

/// Whether a later save of the same game is waiting, so that a slow disk can catch up.
fn is_outdated(change: &Change, later: &VecDeque<Job>) -> bool {
    let mut writes = later.iter().map_while(|job| match job {
        Job::Write(change) => Some(change),
        Job::Flush(_) => None,
    });
    writes.any(|newer| match (change, newer) {
        (Change::Keep(old, ..), Change::Keep(new, ..))
        | (Change::SaveToFile(old, _), Change::SaveToFile(new, _)) => old == new,
        _ => false,
    })
}
