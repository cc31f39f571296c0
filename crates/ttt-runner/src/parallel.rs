//! Doing jobs side by side, with the results that running them in order would give.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

/// The jobs' results in order, with up to `width` jobs under way at once.
///
/// # Errors
///
/// The first that a job gives. No job is begun after it.
pub fn map<J: Sync, R: Send, E: Send>(
    jobs: &[J],
    width: usize,
    work: impl Fn(&J) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(result) = jobs.get(index).map(&work) else { return done };
            if result.is_err() {
                next.store(jobs.len(), Relaxed);
            }
            done.push((index, result));
        }
    };
    let mut done = thread::scope(|scope| {
        let helpers = Vec::from_iter((1..width.min(jobs.len())).map(|_| scope.spawn(worker)));
        let mut done = worker();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
