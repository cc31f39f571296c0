//! Examining a native window or a web page.

use std::time::Instant;

use ttt_program::Error;
use ttt_runner::build::Page;
use ttt_runner::confinement;
use ttt_runner::process::Program;

use crate::check::{Check, CheckId, Findings, MemoryCheck, Verdict, Withheld};
use crate::driver::window::native::{Native, Tools};
use crate::driver::window::page::{self, PageHost};
use crate::driver::window::{Host, Replies};
use crate::expected::{Expected, Game};
use crate::{catch, memory, tictactoe, words};

/// Looks for what it takes to show a native window.
///
/// # Errors
///
/// If something is missing. The error says what to install.
pub fn check_display() -> Result<(), Error> {
    Tools::find().map(drop)
}

/// Whether there is a browser to show a page in.
pub fn has_browser() -> bool {
    page::find_browsers().next().is_some()
}

/// Plays a native program, and gives the checks that are expected of it.
///
/// # Errors
///
/// If this machine cannot show it. That is never the student's fault.
pub fn examine(
    program: &Program,
    expected: &Expected,
    deadline: Instant,
) -> Result<Findings, Error> {
    let work = || play(&Native::new(program, deadline)?, expected);
    if program.confinement.is_some() { confinement::with_private_sockets(work) } else { work() }
}

/// The same for a web page.
///
/// # Errors
///
/// If this machine cannot show it.
pub fn examine_page(
    page: &Page,
    expected: &Expected,
    deadline: Instant,
) -> Result<Findings, Error> {
    confinement::with_private_sockets(|| {
        let host = PageHost::new(page, expected, deadline)?;
        let mut findings = play(&host, expected)?;
        if let Findings::Checked { checks, withheld } = &mut findings {
            withheld.extend(host.into_withheld());
            checks.iter_mut().for_each(|check| doubt(check, withheld));
        }
        Ok(findings)
    })
}

fn play(host: &dyn Host, expected: &Expected) -> Result<Findings, Error> {
    match expected.game {
        Game::TicTacToe => tictactoe::examine_window(host, expected),
        Game::Memory => memory::examine(host, expected),
        Game::Catch => catch::examine(host, expected),
    }
}

impl Replies for Expected {
    fn text(&self, earlier: usize) -> String {
        self.answer(earlier)
    }

    fn insists(&self) -> bool {
        self.wants(CheckId::Names) || !self.answers.is_empty()
    }

    fn cost(&self, label: &str) -> u32 {
        words::cost(label, self)
    }

    fn agrees(&self, question: &str) -> bool {
        !words::offers_another_game(question, self)
    }
}

/// A page is not failed for what a file that it did not get may have done.
fn doubt(check: &mut Check, withheld: &[Withheld]) {
    let needs_looks = match check.id {
        CheckId::Marks => check.result == Verdict::Review,
        // A card's face may be a picture, or a letter of a font of icons.
        CheckId::Memory(MemoryCheck::Cards | MemoryCheck::Reveal) => true,
        _ => false,
    };
    let may_matter = |file: &&Withheld| !file.is_for_looks || needs_looks;
    let Some(file) = withheld.iter().find(may_matter) else { return };
    if check.result != Verdict::Pass && check.id != CheckId::Title {
        let address = ttt_text::fit(&file.address, 120);
        check.why = format!(
            "{}; but the page needs {address}, and this machine has no copy of it",
            check.why
        );
        check.result = Verdict::Review;
    }
}
