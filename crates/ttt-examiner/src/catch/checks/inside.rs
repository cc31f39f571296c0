//! `inside`: the button always lands wholly inside the window, and in different places.

use itertools::Itertools;
use ttt_runner::parallel;

use super::pass;
use crate::catch::arena::Arena;
use crate::catch::learning::{Program, Trigger};
use crate::catch::things::Thing;
use crate::check::Verdict::{Fail, Review};
use crate::check::{CatchCheck, Check, Evidence};
use crate::driver::Stop;
use crate::driver::window::Rect;
use crate::driver::window::operator::{MOMENT, SECOND};

/// There are two chases of so many jumps. They miss a fault of one landing in twenty once in 170 programs.
const JUMPS: usize = 50;
/// A game may end after a few jumps, so a chase may start the program so many times.
const MOST_RUNS: u32 = 3;
const FEWEST_JUMPS: usize = 10;
const FEWEST_PLACES: usize = 4;
/// In pixels. Toolkits round a border in different ways.
const LEEWAY: i32 = 2;

/// Where the button went.
#[derive(Default)]
pub(super) struct Chase {
    /// Each place inside the window at which it landed, with the window's title just then.
    pub(super) landings: Vec<(Rect, String)>,
    /// The window after the first landing.
    pub(super) evidence: Vec<Evidence>,
    outside: Option<Check>,
    /// Whether it stayed where it was for some jump, though its game went on.
    has_stayed: bool,
}

pub(super) fn judge(chase: Chase) -> Check {
    let count = chase.landings.len();
    let places = chase.landings.iter().unique_by(|(place, _)| place.centre()).count();
    let (result, why) = match chase.outside {
        Some(outside) => return outside,
        None if places >= FEWEST_PLACES && count >= FEWEST_JUMPS => {
            return pass(
                CatchCheck::Inside,
                format!("{count} landings were all inside the window"),
            );
        }
        None if places < FEWEST_PLACES && (count >= FEWEST_JUMPS || chase.has_stayed) => {
            (Fail, format!("the button landed in no more than {places} different places"))
        }
        None => (Review, format!("the button jumped only {count} times, which is too few to tell")),
    };
    Check { result, evidence: chase.evidence, ..pass(CatchCheck::Inside, why) }
}

pub(super) fn chase(program: &Program) -> Result<Chase, Stop> {
    let chases = parallel::map(&[0, MOST_RUNS], program.host.width(), |&first_seed| {
        let mut chase = Chase::default();
        for seed in first_seed..first_seed + MOST_RUNS {
            if chase.landings.len() < JUMPS && chase.outside.is_none() {
                chase.run(Arena::open(program, seed)?)?;
            }
        }
        Ok::<_, Stop>(chase)
    })?;
    let join = |one: Chase, other: Chase| Chase {
        landings: [one.landings, other.landings].concat(),
        outside: one.outside.or(other.outside),
        has_stayed: one.has_stayed && other.has_stayed,
        evidence: one.evidence,
    };
    Ok(chases.into_iter().reduce(join).unwrap_or_default())
}

impl Chase {
    fn run(&mut self, mut arena: Arena) -> Result<(), Stop> {
        let first = arena.first_button()?;
        let mut button = first.clone();
        while self.landings.len() < JUMPS {
            let Some(landed) = make_it_jump(&mut arena, &button)? else {
                // A game that is over says so, or closes.
                let is_quiet = arena.things.len() + 1 == arena.first_things.len()
                    && arena.operator.stage_window().is_some()
                    && arena.operator.dialog().is_none()
                    && arena.operator.dialogs.picture.is_none();
                let why = "the button went out of sight when it jumped";
                self.outside = is_quiet.then(|| arena.finding(CatchCheck::Inside, Fail, why));
                break;
            };
            if landed.place == button.place {
                self.has_stayed = true;
                break;
            }
            if let Some(side) = side_that_is_crossed(&landed, &first, arena.bounds) {
                let why = format!("the button landed across the {side} edge of the window");
                self.outside = Some(arena.finding(CatchCheck::Inside, Fail, why));
                break;
            }
            if self.evidence.is_empty() {
                self.evidence = arena.operator.evidence("After the first jump");
            }
            let title = arena.operator.stage_window().map(|it| arena.operator.instance.title(it));
            self.landings.push((landed.place, title.unwrap_or_default()));
            button = landed;
        }
        Ok(())
    }
}

/// Does what moves this program's button, and gives the button unless it is gone.
fn make_it_jump(arena: &mut Arena, button: &Thing) -> Result<Option<Thing>, Stop> {
    let earlier = arena.things.clone();
    arena.operator.dialogs.picture = None;
    let mut found = None;
    // A button may rest for a while after a jump, so it gets a second try.
    for _ in 0..2 {
        let time = match arena.program.trigger {
            Trigger::Pointer(time) => arena.enter(button).map(|()| time)?,
            Trigger::Nearness => arena.enter(button).map(|()| MOMENT)?,
            Trigger::Click => arena.click(button).map(|()| MOMENT)?,
            Trigger::Time | Trigger::Nothing => SECOND,
        };
        for time in [time, MOMENT, SECOND, SECOND] {
            arena.wait(time)?;
            found = arena.follow(button, &earlier);
            if found.as_ref().is_some_and(|found| !found.is_where(button)) {
                return Ok(found);
            }
        }
    }
    Ok(found)
}

/// A painted button cannot be seen past an edge, but is then smaller than it was at `first`.
fn side_that_is_crossed(button: &Thing, first: &Thing, window: Rect) -> Option<&'static str> {
    let place = button.place;
    let is_cut = |now: i32, whole: i32| button.item.is_none() && now + LEEWAY < whole;
    let (is_narrow, is_low) =
        (is_cut(place.width, first.place.width), is_cut(place.height, first.place.height));
    let margins = [
        ("left", place.x - window.x, is_narrow),
        ("right", window.right() - place.right(), is_narrow),
        ("top", place.y - window.y, is_low),
        ("bottom", window.bottom() - place.bottom(), is_low),
    ];
    let crossed = margins
        .into_iter()
        .find(|&(_, margin, is_cut)| margin < -LEEWAY || is_cut && margin <= LEEWAY);
    crossed.map(|(side, ..)| side)
}
