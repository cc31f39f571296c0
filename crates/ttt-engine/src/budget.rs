//! How long a search may go on.

use std::fmt;

/// How many nodes pass between two calls of a budget's watcher.
const WATCH_EVERY: u64 = 256;

/// A limit on a search, counted in nodes so that it gives the same result on every machine.
///
/// ```
/// use std::time::{Duration, Instant};
/// use ttt_engine::Budget;
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let budget = Budget::unlimited().watched(|_nodes| Instant::now() < deadline);
/// assert_eq!(budget.spent(), 0);
/// ```
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    stopped: bool,
    go_on: Box<dyn FnMut(u64) -> bool + 'a>,
}

impl<'a> Budget<'a> {
    /// A budget of so many nodes.
    pub fn nodes(limit: u64) -> Self {
        Self { limit, spent: 0, stopped: false, go_on: Box::new(|_| true) }
    }

    /// A budget that only a watcher can end.
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// Calls `go_on` now and then with the nodes spent so far, and ends once it says `false`.
    /// This is the place for a clock, a progress bar or a cancel button.
    pub fn watched(self, go_on: impl FnMut(u64) -> bool + 'a) -> Self {
        Self { go_on: Box::new(go_on), ..self }
    }

    /// How many nodes have been searched.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts a node, and says whether it may be searched.
    pub(crate) fn spend(&mut self) -> bool {
        if self.is_used_up() {
            return false;
        }
        self.spent += 1;
        if self.spent.is_multiple_of(WATCH_EVERY) {
            self.stopped = !(self.go_on)(self.spent);
        }
        true
    }

    pub(crate) fn is_used_up(&self) -> bool {
        self.stopped || self.spent >= self.limit
    }

    pub(crate) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Runs one stage of a search, which may spend at most `nodes` of what is left.
    pub(crate) fn stage<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(nodes));
        let result = search(self);
        self.limit = whole;
        result
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("limit", &self.limit)
            .field("spent", &self.spent)
            .finish_non_exhaustive()
    }
}
