//! Getting from a program's start to cards that turn, and remembering the way.

use super::faces::Faces;
use super::look::{Look, SAME};
use super::pace::Pace;
use super::table::Table;
use crate::check::Evidence;
use crate::driver::window::Host;
use crate::driver::window::operator::SLOW_PRESS;
use crate::driver::{Step, Stop};
use crate::expected::Expected;
use crate::routes::Routes;

const MOST_ROUTES: usize = 16;
/// What is typed into a form that takes no names, and so may ask for the size of the board.
const SIZE: &str = "4";

/// What is known of how one program is played.
#[derive(Clone)]
pub(super) struct Program<'a> {
    pub(super) host: &'a dyn Host,
    pub(super) expected: &'a Expected,
    pub(super) route: Vec<Step>,
    pub(super) pace: Pace,
    /// How a card may look once it has been covered again, if that is not as at first.
    pub(super) other_backs: Vec<Look>,
    /// A look is a back if it is no further than this from one.
    pub(super) tolerance: u64,
}

pub(super) enum Learned<'a> {
    /// It never showed a window.
    Nothing { why: String, output: String },
    /// There is a program only if its cards turn.
    Something(FirstSight, Option<Program<'a>>),
}

/// How a window looked before any card was pressed.
pub(super) struct FirstSight {
    /// This is empty if no cards were found.
    pub(super) backs: Vec<Look>,
    pub(super) seem_covered: bool,
    pub(super) is_a_grid: bool,
    /// Whether the window shows next to nothing.
    pub(super) is_bare: bool,
    /// Whether it took steps to get there.
    pub(super) is_after_a_screen: bool,
    /// Whether a form showed on the way, which may have needed other answers.
    pub(super) has_a_form: bool,
    pub(super) evidence: Vec<Evidence>,
}

impl FirstSight {
    pub(super) fn shows_pairs(&self) -> bool {
        !self.backs.is_empty() && Faces::as_drawn(&self.backs).are_in_pairs()
    }
}

impl<'a> Program<'a> {
    /// Starts it afresh, with the deal that this seed gives.
    pub(super) fn start(&'a self, seed: u32) -> Result<Table<'a>, Stop> {
        let table = Table::open(self, seed)?;
        let is_dealt = !table.backs.is_empty();
        is_dealt
            .then_some(table)
            .ok_or(Stop::GaveUp("the program showed no cards when it was started again"))
    }
}

pub(super) fn learn<'a>(host: &'a dyn Host, expected: &'a Expected) -> Result<Learned<'a>, Stop> {
    let (mut routes, mut best, mut has_a_form) = (Routes::new(), None::<FirstSight>, false);
    for _ in 0..MOST_ROUTES {
        let Some(route) = routes.next() else { break };
        let (pace, other_backs) = Default::default();
        let program = Program { host, expected, route, pace, other_backs, tolerance: SAME };
        let mut table = Table::open(&program, 0)?;
        if table.operator.windows.newest().is_none() {
            if program.route.is_empty() {
                let why = table.operator.why_not_shown("any cards");
                return Ok(Learned::Nothing { why, output: table.operator.instance.output() });
            }
            continue;
        }
        let (sight, mut steps) = (first_sight(&mut table), table.operator.possible_steps(false));
        let place = table.operator.place(&steps);
        if steps.iter().any(|(_, step)| *step == Step::Fill) {
            has_a_form = true;
            steps.push((1, Step::FillWith(SIZE.to_owned())));
        }
        if !sight.backs.is_empty() {
            if let Some(pace) = measure(table)? {
                return Ok(Learned::Something(sight, Some(Program { pace, ..program })));
            }
            // Cards that do not turn may be waiting for a Start button, but for no stray key.
            steps.retain(|(_, step)| !matches!(step, Step::Type(_) | Step::ClickTheMiddle));
        } else if sight.is_bare {
            steps.clear();
        }
        let has_typed = |step: &&Step| matches!(step, Step::Fill | Step::FillWith(_));
        routes.extend(
            &program.route,
            place,
            format!("{:?}", program.route.iter().rfind(has_typed)),
            steps,
        );
        best = best.filter(|best| best.backs.len() >= sight.backs.len()).or(Some(sight));
    }
    let best = best.ok_or(Stop::GaveUp("the program's window closed"))?;
    Ok(Learned::Something(FirstSight { has_a_form, ..best }, None))
}

/// A program that asks where the mouse is only now and then needs a slower press.
fn measure(mut table: Table) -> Result<Option<Pace>, Stop> {
    let (pace, program) = (Pace::measure(&mut table)?, table.program);
    let is_painted = table.around.is_partly_unread;
    drop(table);
    if pace.is_some() || !is_painted {
        return Ok(pace);
    }
    let slow = Program { pace: Pace { press: SLOW_PRESS, ..program.pace }, ..program.clone() };
    Pace::measure(&mut slow.start(0)?)
}

fn first_sight(table: &mut Table) -> FirstSight {
    let operator = &mut table.operator;
    let picture = operator.windows.newest().and_then(|window| operator.instance.picture(window));
    let has_controls = !operator.controls().is_empty();
    FirstSight {
        is_a_grid: operator.stage.as_ref().is_some_and(|cards| cards.are_in_a_grid()),
        is_bare: picture.is_some_and(|picture| picture.is_bare()) && !has_controls,
        evidence: operator.evidence("At the start"),
        seem_covered: table.seem_covered(),
        backs: table.backs.clone(),
        is_after_a_screen: !table.program.route.is_empty(),
        has_a_form: false,
    }
}
