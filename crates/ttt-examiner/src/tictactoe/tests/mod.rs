//! The checks and the readers, against programs that are only simulated and so take no time.

mod at_a_console;
mod console;
#[cfg(target_os = "linux")]
mod in_a_window;
#[cfg(target_os = "linux")]
mod window;

use super::scripts::LINES;
use crate::testing::{assert_unpassed, checks, expecting};

/// The words that change a simulated program from a correct one.
#[derive(Clone, Copy)]
struct Switches(&'static str);

impl Switches {
    fn has(self, switch: &str) -> bool {
        self.0.split(' ').any(|it| it == switch)
    }

    /// The cells of the line that a mark holds, as far as the program can tell.
    fn line(self, board: &[char; 9], mark: char) -> Option<[usize; 3]> {
        let known = LINES.iter().map(|it| it.0).take(if self.has("misses-a-line") && mark == 'O' {
            7
        } else {
            8
        });
        known
            .chain(self.has("false-line").then_some([5, 6, 7]))
            .find(|line| line.iter().all(|&cell| board[cell] == mark))
    }
}
