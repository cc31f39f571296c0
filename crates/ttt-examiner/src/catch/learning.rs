//! Getting from a program's start to a button that moves, and finding out what moves it.

use std::time::Duration;

use itertools::Itertools;

use super::arena::Arena;
use super::things::Thing;
use crate::check::Evidence;
use crate::driver::window::Host;
use crate::driver::window::operator::{MOMENT, SECOND};
use crate::driver::{Step, Stop};
use crate::expected::Expected;
use crate::routes::Routes;

const MOST_ROUTES: usize = 10;
const MOST_THINGS: usize = 8;
/// A button that has stayed for so many seconds does not move by itself.
const IDLE_SECONDS: usize = 3;
/// In pixels. The pointer waits so far beside a button, which must not take that for entering.
const BESIDE: i32 = 12;

/// What is known of how one program is played.
#[derive(Clone)]
pub(super) struct Program<'a> {
    pub(super) host: &'a dyn Host,
    pub(super) expected: &'a Expected,
    pub(super) route: Vec<Step>,
    /// Whether the button is known only by its pixels.
    pub(super) is_painted: bool,
    /// The button as it first showed, if one was found.
    pub(super) button: Option<Thing>,
    pub(super) trigger: Trigger,
}

/// What makes the button move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    Nothing,
    /// It moves with the pointer far away.
    Time,
    /// It moves before the pointer has reached it.
    Nearness,
    /// It has moved by this long after the pointer has entered.
    Pointer(Duration),
    Click,
}

pub(super) enum Learned<'a> {
    /// It never showed a window.
    Nothing {
        why: String,
        output: String,
    },
    Something(FirstSight, Box<Program<'a>>),
}

/// How the window with the button looked at first.
pub(super) struct FirstSight {
    /// Its buttons, or if it paints them, its figures.
    pub(super) buttons: Vec<Thing>,
    pub(super) is_bare: bool,
    pub(super) evidence: Vec<Evidence>,
}

/// What one route has led to.
struct Visit<'a> {
    sight: FirstSight,
    program: Program<'a>,
    /// What tells its screen from others, and the steps that lead on from it.
    place: String,
    steps: Vec<(u32, Step)>,
}

pub(super) fn learn<'a>(host: &'a dyn Host, expected: &'a Expected) -> Result<Learned<'a>, Stop> {
    let (mut routes, mut first) = (Routes::new(), None);
    for _ in 0..MOST_ROUTES {
        let Some(route) = routes.next() else { break };
        let program = Program {
            host,
            expected,
            route,
            is_painted: false,
            button: None,
            trigger: Trigger::Nothing,
        };
        let mut arena = Arena::open(&program, 0)?;
        if arena.operator.stage_window().is_none() {
            if program.route.is_empty() {
                let why = arena.operator.why_not_shown("a button");
                return Ok(Learned::Nothing { why, output: arena.operator.instance.output() });
            }
            continue;
        }
        let mut seen = visit(arena, &program)?;
        // Where the program lists no button, it may paint one.
        if seen.program.button.is_none()
            && seen.sight.buttons.is_empty()
            && !seen.program.is_painted
        {
            let painted = Program { is_painted: true, ..program.clone() };
            seen = visit(Arena::open(&painted, 0)?, &painted)?;
        }
        let has_moved = seen.program.trigger != Trigger::Nothing;
        let learned = Learned::Something(seen.sight, Box::new(seen.program));
        if has_moved {
            return Ok(learned);
        }
        first.get_or_insert(learned);
        routes.extend(&program.route, seen.place, String::new(), seen.steps);
    }
    first.ok_or(Stop::GaveUp("the program's window closed"))
}

fn visit<'a>(mut arena: Arena, program: &Program<'a>) -> Result<Visit<'a>, Stop> {
    let document = arena.operator.stage_window().and_then(|it| arena.operator.windows.document(it));
    let is_painted = program.is_painted || document.is_none();
    let sight = first_sight(&mut arena, is_painted);
    let mut steps = arena.operator.possible_steps(false);
    let place = arena.operator.place(&steps);
    let lone = sight.buttons.iter().exactly_one().ok().map(|it| (it.clone(), Trigger::Nothing));
    let (button, trigger) = find_the_mover(&mut arena)?.or(lone).unzip();
    // A key or a click in the middle is worth trying only on a screen that may ask for one in words.
    let may_ask = !sight.is_bare && button.is_none();
    steps.retain(|(_, step)| may_ask || matches!(step, Step::Use(..) | Step::Fill));
    let trigger = trigger.unwrap_or(Trigger::Nothing);
    Ok(Visit {
        sight,
        program: Program { is_painted, button, trigger, ..program.clone() },
        place,
        steps,
    })
}

fn first_sight(arena: &mut Arena, is_painted: bool) -> FirstSight {
    let operator = &mut arena.operator;
    let picture = operator.stage_window().and_then(|window| operator.instance.picture(window));
    FirstSight {
        buttons: arena.things.iter().filter(|it| is_painted || it.is_a_button()).cloned().collect(),
        is_bare: picture.is_some_and(|picture| picture.is_bare()),
        evidence: operator.evidence("At the start"),
    }
}

/// The thing that moves, as it first showed, and what moves it.
fn find_the_mover(arena: &mut Arena) -> Result<Option<(Thing, Trigger)>, Stop> {
    let all = arena.things.clone();
    let buttons = all.iter().filter(|it| it.is_a_button()).collect_vec();
    // Where there are no buttons, a label or a picture may serve as one. The innermost come last.
    let others =
        all.iter().rev().filter(|it| it.item.as_ref().is_none_or(|item| item.is_only_text()));
    let likely = buttons.iter().copied().chain(others).take(MOST_THINGS).collect_vec();
    let has_moved = |arena: &Arena, thing: &Thing| {
        let now = arena.follow(thing, &all);
        now.is_some_and(|now| !now.is_where(thing) && !now.place.contains(thing.place.centre()))
    };
    for _ in 0..IDLE_SECONDS {
        arena.wait(SECOND)?;
        let mut possible = likely.iter().filter(|it| buttons.is_empty() || it.is_a_button());
        if let Some(&thing) = possible.find(|thing| has_moved(arena, thing)) {
            return Ok(Some((thing.clone(), Trigger::Time)));
        }
    }
    for &thing in &likely {
        let (near, (x, y)) = (thing.place.grown(BESIDE), thing.place.centre());
        let beside = [(near.right(), y), (near.x, y), (x, near.bottom())].into_iter();
        let is_free =
            |&at: &_| arena.bounds.contains(at) && !buttons.iter().any(|it| it.place.contains(at));
        let beside = beside.into_iter().find(is_free);
        arena.point_at(beside)?;
        arena.wait(3 * MOMENT)?;
        if has_moved(arena, thing) && (buttons.is_empty() || thing.is_a_button()) {
            return Ok(Some((thing.clone(), Trigger::Nearness)));
        }
        let Some(thing_now) = arena.follow(thing, &all) else { continue };
        // A button that has left the window has moved, but a word that has gone has not.
        let has_left = |(_, now): &(_, Option<Thing>)| now.is_some() || thing.is_a_button();
        if let Some((time, _)) = arena.hover(&thing_now)?.filter(has_left) {
            return Ok(Some((thing.clone(), Trigger::Pointer(time))));
        }
    }
    let lone = if buttons.is_empty() { likely.first() } else { buttons.iter().exactly_one().ok() };
    let Some(&thing) = lone else { return Ok(None) };
    arena.click(thing)?;
    arena.wait(SECOND)?;
    let is_itself =
        arena.follow(thing, &all).is_some_and(|now| now.is(thing) || now.item.is_none());
    Ok((is_itself && has_moved(arena, thing)).then(|| (thing.clone(), Trigger::Click)))
}
