//! A server, and connections to it that can be slow, be cut, or fall silent.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::time::Duration;

use ttt_core::Rng;
use ttt_online::hub::{Capacity, ConnectionId, Frame, Hub};

/// Frames with the times at which they arrive. They arrive in order.
type Pipe = VecDeque<(Duration, Frame)>;

#[derive(Default)]
pub(crate) struct Link {
    /// It is `None` once the server has let go of the connection.
    id: Option<ConnectionId>,
    up: Pipe,
    down: Pipe,
    /// Nothing arrives any more, and neither end is told.
    pub(crate) is_silent: bool,
    /// The same, for what the server sends.
    pub(crate) is_deaf: bool,
}

pub(crate) struct Network {
    pub(crate) now: Duration,
    pub(crate) chance: Rng,
    pub(crate) longest_delay_ms: usize,
    hub: Option<Hub>,
    links: Vec<Rc<RefCell<Link>>>,
}

impl Link {
    pub(crate) fn receive(&mut self, now: Duration) -> Option<Frame> {
        let is_open = !self.is_silent && !self.is_deaf;
        self.down.pop_front_if(|(time, _)| is_open && *time <= now).map(|(_, frame)| frame)
    }

    /// What is on its way is lost, and both ends are told.
    pub(crate) fn cut(&mut self) {
        (self.up, self.down) =
            ([(Duration::ZERO, Frame::Close)].into(), [(Duration::ZERO, Frame::Close)].into());
        (self.is_silent, self.is_deaf) = (false, false);
    }
}

impl Network {
    pub(crate) fn new(seed: u64) -> Self {
        let (now, chance) = (Duration::ZERO, Rng::new(seed));
        let mut network = Self { now, chance, longest_delay_ms: 0, hub: None, links: Vec::new() };
        network.start_server();
        network
    }

    pub(crate) fn start_server(&mut self) {
        let chance = std::array::from_fn(|_| self.chance.next_u64() as u8);
        self.hub.get_or_insert(Hub::new(Capacity::UpTo(10), chance)).advance(self.now);
    }

    /// What the server has already sent may still arrive.
    pub(crate) fn stop_server(&mut self) {
        self.hub = None;
        self.links
            .drain(..)
            .for_each(|link| link.borrow_mut().down.push_back((self.now, Frame::Close)));
    }

    pub(crate) fn connect(&mut self) -> Option<Rc<RefCell<Link>>> {
        let id = Some(self.hub.as_mut()?.connect(Ipv4Addr::LOCALHOST.into()));
        Some(self.links.push_mut(Rc::new(Link { id, ..Link::default() }.into())).clone())
    }

    pub(crate) fn send(&mut self, link: &RefCell<Link>, frame: Frame) {
        let delay = Duration::from_millis(self.chance.below(self.longest_delay_ms + 1) as u64);
        link.borrow_mut().up.push_back((self.now + delay, frame));
    }

    /// Lets time pass, in which the server reads what has arrived and answers it.
    pub(crate) fn advance(&mut self, time: Duration) {
        self.now += time;
        let (now, Some(hub)) = (self.now, &mut self.hub) else { return };
        hub.advance(now);
        for link in &self.links {
            let link = &mut *link.borrow_mut();
            while let Some(id) =
                link.id.filter(|&id| !link.is_silent && hub.wait_to_read(id).is_zero())
                && let Some((_, frame)) = link.up.pop_front_if(|(time, _)| *time <= now)
            {
                match frame {
                    Frame::Text(text) => hub.receive(id, Some(&text)),
                    Frame::Ping => hub.receive(id, None),
                    Frame::Close => hub.disconnect(link.id.take().unwrap()),
                }
            }
        }
        // Like the real server, it looks only at the connections that the hub has woken.
        while let woken @ [_, ..] = &hub.take_woken().collect::<Vec<_>>()[..] {
            for link in
                self.links.iter().filter(|it| it.borrow().id.is_some_and(|it| woken.contains(&it)))
            {
                let link = &mut *link.borrow_mut();
                while let Some(frame) = link.id.and_then(|id| hub.next_frame(id)) {
                    link.id
                        .take_if(|_| frame == Frame::Close)
                        .into_iter()
                        .for_each(|id| hub.disconnect(id));
                    let delay = self.chance.below(self.longest_delay_ms + 1) as u64;
                    link.down.push_back((now + Duration::from_millis(delay), frame));
                }
            }
        }
        self.links.retain(|link| link.borrow().id.is_some());
    }
}
