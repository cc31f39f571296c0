//! Playing sound, if there is anything to play it on.

#[cfg(any(windows, target_os = "macos"))]
#[path = "system.rs"]
mod output;
#[cfg(not(any(windows, target_os = "macos")))]
#[path = "pulse.rs"]
mod output;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// More effects than this at once are only noise.
const MOST_AT_ONCE: usize = 4;

/// Each effect has a thread and a connection of its own, so that nothing runs between two.
pub(crate) fn play(samples: Vec<f32>) {
    static PLAYING: AtomicUsize = AtomicUsize::new(0);
    let one_more = |playing| (playing < MOST_AT_ONCE).then_some(playing + 1);
    if PLAYING.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).is_ok() {
        thread::spawn(move || {
            // A game is as good without sound, so a missing device is nothing to complain of.
            let _ = output::play(samples, ttt_window::SAMPLE_RATE);
            PLAYING.fetch_sub(1, Ordering::Relaxed);
        });
    }
}
