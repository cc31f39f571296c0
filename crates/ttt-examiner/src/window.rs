//! Examining a native window or a web page.

use std::time::Instant;

use ttt_program::Error;
use ttt_runner::build::Page;
use ttt_runner::confinement;
use ttt_runner::process::Program;

use crate::check::{Check, CheckId, Findings, Verdict, Withheld};
use crate::driver::window::native::{Native, Tools};
use crate::driver::window::page::{self, PageHost, Replies};
use crate::expected::Expected;
use crate::{tictactoe, words};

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
    let play = || tictactoe::examine_window(&Native::new(program, deadline)?, expected);
    if program.confinement.is_some() { confinement::with_private_sockets(play) } else { play() }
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
        let mut findings = tictactoe::examine_window(&host, expected)?;
        if let Findings::Checked { checks, withheld } = &mut findings {
            withheld.extend(host.into_withheld());
            checks.iter_mut().for_each(|check| doubt(check, withheld));
        }
        Ok(findings)
    })
}

impl Replies for Expected {
    fn text(&self, earlier: usize) -> String {
        self.answer(earlier)
    }

    fn agrees(&self, question: &str) -> bool {
        !words::offers_another_game(question, self)
    }
}

/// A page is not failed for what a file that it did not get may have done.
fn doubt(check: &mut Check, withheld: &[Withheld]) {
    let may_matter = |file: &&Withheld| {
        !file.is_for_looks || check.id == CheckId::Marks && check.result == Verdict::Review
    };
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
