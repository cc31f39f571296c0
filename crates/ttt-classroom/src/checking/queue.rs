//! Whose work is checked next. It knows no clock but the one that it is told.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::{Duration, Instant};

const MOST_WAITING: usize = 200;
/// A whole classroom may share one address.
const MOST_FROM_ONE_ADDRESS: usize = 100;
const MOST_A_MINUTE: usize = 200;
const MINUTE: Duration = Duration::from_secs(60);
/// Work that has run for so long may never end, so the next starts beside it.
const PATIENCE: Duration = Duration::from_secs(10);
/// But no more than so many times the usual number ever run at once.
const MOST_CROWDING: usize = 3;
const TIME_TO_READ: Duration = Duration::from_secs(30 * 60);
const MOST_RESULTS: usize = 500;

/// It takes work of the type `W`, and keeps each result, an `R`, for a while.
pub(super) struct Queue<W, R> {
    jobs: usize,
    /// In the order in which they will start.
    entries: Vec<Entry<W, R>>,
    /// Who has sent something in the last minute, and when.
    recent: VecDeque<(IpAddr, Instant)>,
}

struct Entry<W, R> {
    ticket: String,
    from: IpAddr,
    stage: Stage<W, R>,
}

enum Stage<W, R> {
    Arriving,
    Waiting(W),
    Running(Instant),
    Done(R, Instant),
}

/// Why there is no place.
#[derive(Debug, PartialEq)]
pub(super) enum Busy {
    Everyone,
    ThisAddress,
}

#[derive(Debug, PartialEq)]
pub(super) enum Progress<R> {
    /// With its place in the queue, from 1.
    Waiting(usize),
    Running,
    Done(R),
}

impl<W, R: Clone> Queue<W, R> {
    pub(super) fn new(jobs: usize) -> Self {
        Self { jobs, entries: Vec::new(), recent: VecDeque::new() }
    }

    /// Keeps room for an upload that is about to arrive.
    pub(super) fn admit(&mut self, ticket: &str, from: IpAddr, now: Instant) -> Result<(), Busy> {
        self.recent.retain(|&(_, when)| now - when < MINUTE);
        let unfinished = self.entries.iter().filter(|it| !matches!(it.stage, Stage::Done(..)));
        if unfinished.clone().filter(|it| it.from == from).count() >= MOST_FROM_ONE_ADDRESS
            || self.recent.iter().filter(|it| it.0 == from).count() >= MOST_A_MINUTE
        {
            return Err(Busy::ThisAddress);
        } else if unfinished.count() >= MOST_WAITING {
            return Err(Busy::Everyone);
        }
        self.recent.push_back((from, now));
        self.entries.push(Entry { ticket: ticket.to_owned(), from, stage: Stage::Arriving });
        Ok(())
    }

    /// Everyone's first upload goes ahead of anyone's second, so that many from one hold up nobody.
    pub(super) fn add(&mut self, ticket: &str, from: IpAddr, work: W) {
        self.remove(ticket);
        let round = |from, among: &[Entry<W, R>]| {
            among.iter().filter(|it| it.from == from && it.is_waiting()).count()
        };
        let (entries, own) = (&self.entries, round(from, &self.entries));
        let later = (0..entries.len())
            .find(|&at| entries[at].is_waiting() && round(entries[at].from, &entries[..at]) > own);
        self.entries.insert(
            later.unwrap_or(entries.len()),
            Entry { ticket: ticket.to_owned(), from, stage: Stage::Waiting(work) },
        );
    }

    /// Forgets a ticket, unless its work is running. That is forgotten with the other results.
    pub(super) fn remove(&mut self, ticket: &str) {
        self.entries.retain(|it| it.ticket != ticket || matches!(it.stage, Stage::Running(_)));
    }

    /// The next ticket and its work, if there is room to start it.
    pub(super) fn start(&mut self, now: Instant) -> Option<(String, W)> {
        let running = self.entries.iter().filter_map(|it| {
            if let Stage::Running(since) = it.stage { Some(now - since) } else { None }
        });
        let has_room = running.clone().filter(|&age| age < PATIENCE).count() < self.jobs
            && running.count() < MOST_CROWDING * self.jobs;
        let next = self.entries.iter_mut().find(|it| has_room && it.is_waiting())?;
        let Stage::Waiting(work) = std::mem::replace(&mut next.stage, Stage::Running(now)) else {
            return None;
        };
        Some((next.ticket.clone(), work))
    }

    pub(super) fn finish(&mut self, ticket: &str, result: R, now: Instant) {
        if let Some(entry) = self.entries.iter_mut().find(|it| it.ticket == ticket) {
            entry.stage = Stage::Done(result, now);
        }
    }

    pub(super) fn forget_old_results(&mut self, now: Instant) {
        let mut excess = self.entries.len().saturating_sub(MOST_RESULTS);
        self.entries.retain(|it| {
            let Stage::Done(_, when) = it.stage else { return true };
            let is_kept = now - when < TIME_TO_READ && excess == 0;
            excess = excess.saturating_sub(1);
            is_kept
        });
    }

    pub(super) fn progress(&self, ticket: &str) -> Option<Progress<R>> {
        let at = self.entries.iter().position(|it| it.ticket == ticket)?;
        Some(match &self.entries[at].stage {
            Stage::Done(result, _) => Progress::Done(result.clone()),
            Stage::Running(_) => Progress::Running,
            _ => Progress::Waiting(
                1 + self.entries[..at].iter().filter(|it| it.is_waiting()).count(),
            ),
        })
    }
}

impl<W, R> Entry<W, R> {
    fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Waiting(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(number: u8) -> IpAddr {
        [127, 0, 0, number].into()
    }

    /// Each ticket comes from the address of its first letter.
    fn queue_of(tickets: &str) -> Queue<(), u8> {
        let mut queue = Queue::new(1);
        tickets.split(' ').for_each(|ticket| queue.add(ticket, address(ticket.as_bytes()[0]), ()));
        queue
    }

    #[test]
    fn many_uploads_from_one_address_wait_behind_the_first_of_each_other() {
        let queue = queue_of("a1 a2 a3 b1 c1 b2");
        let places = ["a1", "b1", "c1", "a2", "b2", "a3"].map(|ticket| queue.progress(ticket));
        assert_eq!(places, [1, 2, 3, 4, 5, 6].map(|place| Some(Progress::Waiting(place))));
    }

    #[test]
    fn the_next_starts_beside_slow_work_but_not_without_limit() {
        let (mut queue, now) = (queue_of("a b c d"), Instant::now());
        let started = [0, 0, 1, 2, 3]
            .map(|step| queue.start(now + PATIENCE * step).map_or(String::new(), |it| it.0));
        assert_eq!(started, ["a", "", "b", "c", ""]);
        queue.finish("b", 7, now);
        assert_eq!(queue.start(now + PATIENCE * 3), Some(("d".to_owned(), ())));
        queue.forget_old_results(now + PATIENCE);
        assert_eq!(queue.progress("b"), Some(Progress::Done(7)));
        queue.forget_old_results(now + TIME_TO_READ);
        assert_eq!((queue.progress("a"), queue.progress("b")), (Some(Progress::Running), None));
    }

    #[test]
    fn places_and_uploads_a_minute_are_limited() {
        let (mut queue, now) = (Queue::<(), u8>::new(1), Instant::now());
        for _ in 0..MOST_A_MINUTE {
            queue.admit("t", address(1), now).unwrap();
            queue.remove("t");
        }
        assert_eq!(queue.admit("t", address(1), now), Err(Busy::ThisAddress));
        (0..MOST_FROM_ONE_ADDRESS)
            .for_each(|_| queue.admit("t", address(1), now + MINUTE).unwrap());
        assert_eq!(queue.admit("t", address(1), now + MINUTE), Err(Busy::ThisAddress));
        (MOST_FROM_ONE_ADDRESS..MOST_WAITING)
            .for_each(|_| queue.admit("t", address(2), now + MINUTE).unwrap());
        assert_eq!(queue.admit("t", address(3), now + MINUTE), Err(Busy::Everyone));
    }
}
