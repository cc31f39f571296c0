//! The clock on a search, and its progress on a terminal.

use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use ttt_engine::Budget;
use ttt_text as text;

/// How often progress is drawn. A search that ends sooner shows none.
const REDRAW: Duration = Duration::from_millis(200);

/// A budget that ends after this long. Dropping it wipes the progress line.
pub(super) fn budget(limit: Duration) -> Budget<'static> {
    // Indicatif draws on standard error, and only if that is a terminal.
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let (start, mut next_draw) = (Instant::now(), REDRAW);
    Budget::unlimited().watched(move |nodes| {
        let elapsed = start.elapsed();
        if elapsed >= next_draw {
            next_draw = elapsed + REDRAW;
            let (elapsed, limit) = (text::clock(elapsed), text::clock(limit));
            spinner.set_message(format!("{elapsed} of {limit}, {} nodes", HumanCount(nodes)));
            spinner.tick();
        }
        elapsed < limit
    })
}
