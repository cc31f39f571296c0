//! The window's platform on a desktop.

use std::hint::black_box;
use std::time::Duration;

use ttt_native::NativeSession;
use ttt_session::{Event, Input, View};
use ttt_window::{PictureJob, Platform};

use crate::{pictures, sound};

/// A session with a disk, threads and perhaps a loudspeaker.
pub struct Desktop {
    /// The session.
    pub session: NativeSession,
    has_speaker: bool,
}

impl Desktop {
    /// One that is silent unless it `has_speaker`, as a test must be.
    pub fn new(session: NativeSession, has_speaker: bool) -> Self {
        // Each frame builds and frees megabytes of triangles. Glibc hands them back to the kernel,
        // which triples a frame's time, until it has once seen a larger block freed: mallopt(3).
        drop(black_box(Vec::<u8>::with_capacity(12 << 20)));
        Self { session, has_speaker }
    }
}

impl Platform for Desktop {
    fn handle(&mut self, input: Input, now: Duration) -> Vec<Event> {
        self.session.handle(input, now)
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        self.session.advance(now)
    }

    fn deadline(&self) -> Option<Duration> {
        self.session.deadline()
    }

    fn view(&self) -> View {
        self.session.view()
    }

    fn play_sound(&self, samples: Vec<f32>) {
        if self.has_speaker {
            sound::play(samples);
        }
    }

    fn load_pictures(&self, job: PictureJob) {
        pictures::load(job, self.session.language());
    }
}
