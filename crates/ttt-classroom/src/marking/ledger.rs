//! The decisions file, while the marking page and the teacher's own editor may both change it.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use ttt_program::Error;

use crate::class::Examined;
use crate::decided::LATE;
use crate::decisions::{self, Decisions, Field};
use crate::output;
use crate::row::Row;

/// An editor may write a file in pieces, so one that has changed is left alone for so long.
const TIME_TO_SETTLE: Duration = Duration::from_millis(200);
const PUT_BACK: &str = "The decisions file was saved from an older copy. What you had decided here \
    since then has been put back. To take one of those back, do it on this page.";

/// The class under the decisions of one moment.
pub(super) struct Standing<'a> {
    pub(super) decisions: Decisions<'a>,
    pub(super) rows: Vec<Row<'a>>,
    /// The items that are still open in each row.
    pub(super) open: Vec<Vec<String>>,
}

pub(super) struct Ledger<'a> {
    everyone: &'a [Examined<'a>],
    /// What the file held when it was last read or written.
    bytes: Vec<u8>,
    pub(super) standing: Arc<Standing<'a>>,
    /// The page's changes, the latest last.
    journal: Vec<Entry>,
    /// What the teacher has yet to be told.
    pub(super) notice: Option<&'static str>,
}

/// A field that the page has changed.
struct Entry {
    field: Field,
    text: String,
    earlier: Vec<String>,
}

impl<'a> Standing<'a> {
    fn new(everyone: &'a [Examined<'a>], decisions: Decisions<'a>) -> Arc<Self> {
        let rows = Vec::from_iter(everyone.iter().map(|it| it.row(Some(&decisions))));
        let open = |row: &Row| {
            let mut items = Vec::from_iter(row.questions().iter().map(|it| it.item.to_owned()));
            // A teacher types marks by habit, so every student's questions come in the same order.
            let place =
                |item: &String| row.graded.assignment.items.iter().position(|it| it.name == *item);
            items.sort_by_key(|item| (item == LATE, place(item)));
            items
        };
        Arc::new(Self { decisions, open: rows.iter().map(open).collect(), rows })
    }
}

impl<'a> Ledger<'a> {
    pub(super) fn open(
        everyone: &'a [Examined<'a>],
        decisions: &Decisions<'a>,
    ) -> Result<Self, Error> {
        let bytes = decisions::bytes(&decisions.path)?;
        let standing = Standing::new(everyone, decisions.read_again(&bytes)?);
        Ok(Self { everyone, bytes, standing, journal: Vec::new(), notice: None })
    }

    /// Takes in any change that was made by hand. While that has a fault, the standing is as before.
    pub(super) fn refresh(&mut self) -> Result<(), Error> {
        let path = &self.standing.decisions.path;
        let (mut seen, mut bytes) = (self.bytes.clone(), decisions::bytes(path)?);
        while bytes != seen {
            thread::sleep(TIME_TO_SETTLE);
            (seen, bytes) = (bytes, decisions::bytes(path)?);
        }
        if bytes == self.bytes {
            return Ok(());
        } else if bytes.is_empty() {
            return Err(Error::file(path, "it is empty or gone: put it back"));
        }
        let decisions = self.standing.decisions.read_again(&bytes)?;
        let undone = self.undone(&decisions);
        if undone.is_empty() {
            (self.bytes, self.standing) = (bytes, Standing::new(self.everyone, decisions));
        } else if self.write(&decisions, &bytes, &undone)? {
            self.notice = Some(PUT_BACK);
        } else {
            return self.refresh();
        }
        // What is still different was typed on purpose, and the page must not overrule it.
        self.journal.retain(|it| self.standing.decisions.text(&it.field) == it.text);
        Ok(())
    }

    /// Saves the changes that `decide` makes to the latest decisions. They are on the disk when it returns.
    pub(super) fn save(
        &mut self,
        decide: impl Fn(&Decisions) -> Result<Vec<(Field, String)>, Error>,
    ) -> Result<(), Error> {
        self.refresh()?;
        let (before, bytes) = (self.standing.clone(), self.bytes.clone());
        let changes = decide(&before.decisions)?;
        if !self.write(&before.decisions, &bytes, &changes)? {
            return self.save(decide);
        }
        for (field, _) in changes {
            let old = self.journal.extract_if(.., |it| it.field == field).flat_map(|it| it.earlier);
            let earlier = old.chain([before.decisions.text(&field)]).collect();
            self.journal.push(Entry { text: self.standing.decisions.text(&field), earlier, field });
        }
        Ok(())
    }

    /// A spreadsheet saves the whole file as it was when it was opened, which undoes all the page's
    /// changes from some moment on. A change is undone on purpose if a later one still stands.
    fn undone(&self, decisions: &Decisions) -> Vec<(Field, String)> {
        let latest_first = self.journal.iter().rev().map(|it| (it, decisions.text(&it.field)));
        let unseen =
            latest_first.take_while(|(it, now)| *now != it.text || it.earlier.contains(now));
        let undone = unseen.filter(|(it, now)| *now != it.text && it.earlier.contains(now));
        undone.map(|(it, _)| (it.field.clone(), it.text.clone())).collect()
    }

    /// Says whether it has written, which it does only if the file still holds the `old` bytes.
    fn write(
        &mut self,
        decisions: &Decisions<'a>,
        old: &[u8],
        changes: &[(Field, String)],
    ) -> Result<bool, Error> {
        let bytes = decisions.edited(changes).map_err(Error::Failure)?;
        let (path, decisions) = (&decisions.path, decisions.read_again(&bytes)?);
        let is_written = output::replace_if(path, &*bytes, || {
            decisions::bytes(path).is_ok_and(|now| now == old)
        })?;
        if is_written {
            (self.bytes, self.standing) = (bytes, Standing::new(self.everyone, decisions));
        }
        Ok(is_written)
    }
}
