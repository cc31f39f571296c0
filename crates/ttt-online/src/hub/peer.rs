//! One connection: what it has yet to be sent, and the limits on its rate and its silence.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use ttt_games::room::{Badge, RoomId};

use super::pace::Pace;
use crate::protocol::{self, BEAT, ToClient};
use crate::room::Sent;

/// The time for a request's header, for a hello, and for the answer to an end.
pub const TIME_TO_SPEAK: Duration = Duration::from_secs(10);
/// A connection that has answered no ping for so long is given up.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const MESSAGES: Pace = Pace::new(Duration::from_millis(50), 100);

/// What goes out on a WebSocket.
#[derive(Debug, PartialEq, Eq)]
pub enum Frame {
    Text(String),
    Ping,
    Close,
}

pub(super) struct Peer {
    pub(super) address: IpAddr,
    pub(super) seat: Option<(RoomId, Badge)>,
    pub(super) sent: Sent,
    /// No news waits in a queue. It is made when the connection can take it, so a slow one costs
    /// nothing and holds up nobody.
    pub(super) has_news: bool,
    /// Whether a request has been passed over, because play had to wait.
    pub(super) has_requests_to_repeat: bool,
    pub(super) pace: Pace,
    /// When it is given up, if it has only so long to say something.
    pub(super) must_speak_by: Option<Duration>,
    frames: VecDeque<Frame>,
    heard_at: Duration,
    spoken_at: Duration,
    pinged_at: Duration,
}

impl Peer {
    pub(super) fn new(address: IpAddr, now: Duration) -> Self {
        Self {
            address,
            seat: None,
            sent: Sent::default(),
            has_news: false,
            has_requests_to_repeat: false,
            pace: MESSAGES,
            must_speak_by: Some(now + TIME_TO_SPEAK),
            frames: VecDeque::new(),
            heard_at: now,
            spoken_at: now,
            pinged_at: now,
        }
    }

    pub(super) fn hear(&mut self, now: Duration) {
        self.pace.count(now);
        self.heard_at = now;
    }

    pub(super) fn say(&mut self, message: &ToClient) {
        self.send(Frame::Text(protocol::to_json(message)));
    }

    /// A frame that is still waiting is not added again, so only a few ever wait.
    pub(super) fn send(&mut self, frame: Frame) {
        if !self.frames.contains(&frame) {
            self.frames.push_back(frame);
        }
    }

    pub(super) fn take_frame(&mut self, now: Duration) -> Option<Frame> {
        self.frames.pop_front().inspect(|_| self.spoken_at = now)
    }

    pub(super) fn is_closing(&self) -> bool {
        self.frames.contains(&Frame::Close)
    }

    /// Sends a beat if one is due, and says whether the connection is still worth keeping.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
        // A browser answers a ping even in a tab that is hidden, and a page sees only the beat.
        if self.must_speak_by.is_none() && now >= self.next_beat() {
            self.pinged_at = now;
            self.send(Frame::Ping);
            self.say(&ToClient::Beat);
        }
        now < self.end_of_patience()
    }

    pub(super) fn deadline(&self) -> Duration {
        self.must_speak_by.unwrap_or(self.next_beat().min(self.end_of_patience()))
    }

    fn next_beat(&self) -> Duration {
        self.heard_at.min(self.spoken_at).max(self.pinged_at) + BEAT
    }

    fn end_of_patience(&self) -> Duration {
        self.must_speak_by.unwrap_or(self.heard_at + LONGEST_SILENCE)
    }
}
