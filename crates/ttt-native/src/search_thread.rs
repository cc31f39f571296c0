//! A search on a thread of its own, so that the window and the terminal never wait for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ttt_engine::Budget;
use ttt_session::Reply;
use ttt_session::search::{Search, SearchId};

use crate::host::Host;

/// Dropping it stops its search.
pub(crate) struct SearchThread {
    reply: Receiver<Reply>,
    stopped: Arc<AtomicBool>,
}

impl SearchThread {
    /// Starts a search, and wakes the host once it has ended, even if it has panicked.
    pub(crate) fn start(id: SearchId, search: Search, host: Host) -> Self {
        let (sender, reply) = mpsc::channel();
        let stopped = Arc::new(AtomicBool::new(false));
        let flag = stopped.clone();
        thread::spawn(move || {
            let mut budget = Budget::unlimited().watched(|_| !flag.load(Ordering::Relaxed));
            let found =
                panic::catch_unwind(AssertUnwindSafe(|| (host.search)(&search, &mut budget)));
            if sender.send(Reply::Searched(id, found.ok().flatten())).is_ok() {
                (host.wake)();
            }
        });
        Self { reply, stopped }
    }

    pub(crate) fn reply(&self) -> Option<Reply> {
        self.reply.try_recv().ok()
    }
}

impl Drop for SearchThread {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use ttt_core::tictactoe::{Rules, TicTacToe};
    use ttt_engine::Solver;
    use ttt_session::Place;
    use ttt_session::search::Question;

    use super::*;

    #[test]
    fn dropping_the_thread_ends_a_search_that_would_never_finish() {
        let game = TicTacToe::new(Rules::for_size("15".parse().unwrap()).unwrap());
        // The thread holds the only sender, so the channel closes when the thread ends.
        let (sender, woken) = mpsc::channel();
        let mut host = Host::new(Place::Window, move || sender.send(()).unwrap());
        host.search = |search, budget| {
            Solver::new(1 << 20).solve(&search.game, budget);
            None
        };
        let search = Search { question: Question::Hint, game, seed: 0 };
        drop(SearchThread::start(SearchId::default(), search, host));
        assert!(woken.recv().is_err(), "nobody is waiting to be woken");
    }
}
