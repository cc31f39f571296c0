//! What the end-to-end tests share: the built binaries, and a home folder to run them in.
#![expect(clippy::unwrap_used, reason = "a test that cannot be set up should fail")]

pub mod desktop;
pub mod frontends;
mod home;
pub mod painting;
pub mod rooms;
pub mod terminal;
pub mod web;

use std::time::{Duration, Instant};

pub use home::{Home, Run, binary};

/// Asks until there is an answer, and fails the test if none comes. The limit is generous: it
/// ends a test that hangs, and never measures speed.
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let limit = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(Instant::now() < limit, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
