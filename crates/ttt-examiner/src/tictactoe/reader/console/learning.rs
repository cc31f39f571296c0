//! Learning how one program is played, or why it cannot be.

use std::sync::Arc;

use itertools::Itertools;
use ttt_runner::parallel;

use super::dialect::Dialect;
use super::questions::{self, question};
use super::run::quote;
use super::search::Search;
use super::trials::{Trial, Trials};
use super::typing;
use crate::check::{Check, CheckId, Evidence, Verdict};
use crate::driver::Stop;
use crate::driver::terminal::{Console, State};
use crate::expected::Expected;
use crate::template::MoveTemplate;
use crate::tictactoe::reader::{Learned, UNWANTED_COMPUTER, mark, place};
use crate::words::{NAMES, has};

const WRONG_TEMPLATE: &str = "moves typed as --move says did not show up on a board, one mark each";
const HIDDEN_COMPUTER: &str =
    "none of the answers that were tried led to a game against the computer";
const UNKNOWN: &str = "the grader could not work out how the program takes a move, or could not \
                       find its board. If the game works, say how a move is typed with --move";

/// `template` is the one way of typing a move to try, if a person has given one.
pub(crate) fn learn<'a>(
    console: &'a dyn Console,
    expected: &'a Expected,
    template: Option<&'a MoveTemplate>,
) -> Result<Learned<'a>, Stop> {
    let search =
        Search { trials: Trials { console, made: Default::default() }, expected, template };
    let unplayable =
        |fault| Ok(Learned::Something { sight: None, fault: Some(Box::new(fault)), reader: None });
    let first = search.trials.get(&[], &[])?;
    let why = format!("{} before it read any input", first.reply.state);
    match (&first.reply.state, &first.evidence) {
        (State::Reading, _) | (_, Evidence::Picture { .. }) => {}
        // A program that has drawn something may be watching for keys in a way that cannot be seen.
        (State::Hung, _) if !first.reply.lines.concat().is_empty() => {
            return unplayable(check(Verdict::Review, why, &first));
        }
        (_, Evidence::Text { text, .. }) => {
            return Ok(Learned::Nothing { why, output: text.clone() });
        }
    }
    let (dialect, answers) = search.run()?;
    let Some(dialect) = dialect else { return unplayable(explain(&search, &answers)?) };
    let after = |cell| search.trials.get(&answers, &dialect.lines(cell));
    // Where there was a choice, another might have led to the computer.
    let has_chosen =
        answers.iter().any(|it| !it.is_empty() && !NAMES.contains(&&**it) && mark(it).is_none());
    let other_game = match (dialect.reading.has_computer, expected.has_computer()) {
        (true, false) => Some(UNWANTED_COMPUTER),
        (false, true) => has_chosen.then_some(HIDDEN_COMPUTER),
        _ => None,
    };
    if let Some(why) = other_game {
        return unplayable(check(Verdict::Review, why, &*after(dialect.reading.landed[0])?));
    }
    let fault = match fault_of_keys(&dialect) {
        Some((cell, why)) => Some(check(Verdict::Fail, why, &*after(cell)?)),
        None => None,
    };
    Ok(Learned::Something {
        sight: None,
        fault: fault.map(Box::new),
        reader: Some(Box::new(dialect)),
    })
}

fn check(result: Verdict, why: impl Into<String>, trial: &Trial) -> Check {
    Check::new(CheckId::Moves, result, why).showing(&trial.evidence)
}

/// A cell that is not typed as the assignment says, or as the program's own key does.
fn fault_of_keys(dialect: &Dialect) -> Option<(usize, String)> {
    if let Some(template) = &dialect.expected.typed_move {
        let cell = (0..9).find(|&cell| template.fill(cell) != dialect.lines(cell))?;
        let (due, taken) = (quote(&template.fill(cell)), quote(&dialect.lines(cell)));
        return Some((
            cell,
            format!("{} must be typed as {due}, but it takes {taken}", place(cell)),
        ));
    }
    let is_a_digit = |word: &String| word.len() == 1 && word.parse::<u8>().is_ok();
    let mut keys = typing::lists(&dialect.start.instructions);
    keys.retain(|key| key.iter().all(is_a_digit) && dialect.lines(0).concat().len() == 1);
    let misfit = |key: &Vec<String>| (0..9).find(|&cell| dialect.lines(cell) != key[cell..=cell]);
    let key = keys.last().filter(|_| keys.iter().all(|key| misfit(key).is_some()))?;
    let (cell, label) = misfit(key).map(|cell| (cell, &key[cell]))?;
    let why =
        format!("typing {label} does not mark the cell that the program's own key calls {label}");
    Some((cell, why))
}

/// Why no game could be played. It is the program's fault if it never survives a move that it asks for.
fn explain(search: &Search, answers: &[String]) -> Result<Check, Stop> {
    let start = search.trials.get(answers, &[])?;
    let offered = typing::lists(&start.instructions).pop().or_else(|| {
        let ranges = [("1 9|1 to 9", 1..10), ("0 8|0 to 8", 0..9)];
        let (_, range) = ranges.into_iter().find(|it| has(question(&start.reply.lines), it.0))?;
        Some(range.map(|key| key.to_string()).collect_vec())
    });
    let keys = offered.clone().unwrap_or(["1", "2", "1 1", "0,0", "A1"].map(str::to_owned).into());
    let after = |key: &String| search.trials.get(answers, std::slice::from_ref(key));
    let trials = parallel::map(&keys, search.trials.console.width(), after)?;
    let is_fatal = |trial: &Arc<Trial>| match trial.reply.state {
        State::Reading => false,
        // Words before an exit may say that the move was typed wrongly, unless the program offered it.
        State::Exited => {
            questions::may_ask_for_a_move(&start.reply.lines)
                && (offered.is_some() || trial.reply.lines.concat().is_empty())
        }
        _ => offered.is_some(),
    };
    let unknown = if search.template.is_some() { WRONG_TEMPLATE } else { UNKNOWN };
    let (result, why) = match &trials[0].reply.state {
        end if trials.iter().all(is_fatal) => {
            (Verdict::Fail, format!("{end} after the first move, whichever was typed"))
        }
        State::Reading | State::Exited => (Verdict::Review, unknown.to_owned()),
        crash => (Verdict::Review, format!("{crash} after '{}'; {unknown}", keys[0])),
    };
    Ok(check(result, why, &trials[0]))
}
