//! The hub, as the server's tasks share it: with a clock, and a way to wake each of them.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use crate::hub::{ConnectionId, Hub};

pub(super) struct SharedHub {
    hub: RefCell<Hub>,
    wakers: RefCell<HashMap<ConnectionId, Rc<Notify>>>,
    started: Instant,
    /// The deadline that [`Self::keep_time`] sleeps until.
    sleeping_until: Cell<Option<Duration>>,
    /// Wakes [`Self::keep_time`] before that deadline.
    alarm: Notify,
}

impl SharedHub {
    pub(super) fn new(hub: Hub) -> Self {
        let (wakers, sleeping_until, alarm) = Default::default();
        Self { hub: hub.into(), wakers, started: Instant::now(), sleeping_until, alarm }
    }

    /// Brings the hub up to the present, does something with it, and wakes whoever then has work.
    pub(super) fn with<T>(&self, act: impl FnOnce(&mut Hub) -> T) -> T {
        let (mut hub, wakers) = (self.hub.borrow_mut(), self.wakers.borrow());
        hub.advance(Duration::from_millis(self.started.elapsed().as_millis() as u64));
        let result = act(&mut hub);
        hub.take_woken().filter_map(|id| wakers.get(&id)).for_each(|waker| waker.notify_one());
        let is_out_of_date = match (hub.deadline(), self.sleeping_until.get()) {
            (Some(new), Some(old)) => new < old,
            // With nothing left to wait for, the server must not wake at an old deadline either.
            (new, old) => new != old,
        };
        if is_out_of_date || hub.is_finished() {
            self.alarm.notify_one();
        }
        result
    }

    /// Gives a new connection's id, and what is notified when it may have something to send.
    pub(super) fn connect(&self, from: IpAddr) -> (ConnectionId, Rc<Notify>) {
        let (id, waker) = (self.with(|hub| hub.connect(from)), Rc::new(Notify::new()));
        self.wakers.borrow_mut().insert(id, waker.clone());
        (id, waker)
    }

    pub(super) fn disconnect(&self, id: ConnectionId) {
        self.wakers.borrow_mut().remove(&id);
        self.with(|hub| hub.disconnect(id));
    }

    /// Meets the hub's deadlines. It returns only once a server for a single room has lost that.
    pub(super) async fn keep_time(&self) {
        while let (deadline, false) = self.with(|hub| (hub.deadline(), hub.is_finished())) {
            self.sleeping_until.set(deadline);
            match deadline {
                Some(at) => drop(timeout_at(self.started + at, self.alarm.notified()).await),
                None => self.alarm.notified().await,
            }
        }
    }
}
