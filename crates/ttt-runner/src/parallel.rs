//! Doing jobs side by side, with the results that running them in order would give.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, panic, thread};

/// Does each job on a thread of its own.
pub fn each<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.iter().map(|job| scope.spawn(|| work(job))).collect();
        let results = threads.into_iter().map(|thread| thread.join());
        results.map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    })
}

/// The jobs' results in order, up to and including the first that is `decisive`.
///
/// `work` is also handed a way to ask whether its result is still wanted.
///
/// # Errors
///
/// The first that any of those jobs gives.
pub fn until<J: Sync, R: Send>(
    jobs: &[J],
    width: usize,
    work: impl Fn(&J, &dyn Fn() -> bool) -> io::Result<R> + Sync,
    decisive: impl Fn(&R) -> bool + Sync,
) -> io::Result<Vec<R>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(jobs.len()));
    let worker = |(): &()| {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let wanted = || index < end.load(Relaxed);
            if !wanted() {
                return done;
            }
            let result = work(&jobs[index], &wanted);
            if result.as_ref().map_or(true, &decisive) {
                end.fetch_min(index + 1, Relaxed);
            }
            done.push((index, result));
        }
    };
    let workers = vec![(); width.min(jobs.len())];
    let mut done: Vec<_> = each(&workers, worker).into_iter().flatten().collect();
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
