//! One run of a program: pointing at its button, catching it, and seeing where it goes.

use std::time::Duration;

use super::learning::Program;
use super::things::Thing;
use crate::check::{CatchCheck, Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::driver::window::operator::{INSTANT, Operator, QUICK_PRESS, Stage};
use crate::driver::window::{Action, Document, Item, Point, Rect, Window};

/// The milliseconds after the pointer has entered at which a button is looked for.
const GLANCES: [u64; 9] = [0, 90, 200, 350, 550, 1050, 1550, 2050, 3050];

/// The window that the button is in. All of it is the stage, and none of it is kept from the controls.
pub(super) struct Field {
    window: Window,
    bounds: Rect,
}

impl Stage for Field {
    fn seems_to_be_in(_: &Document) -> bool {
        false
    }

    fn window(&self) -> Window {
        self.window
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn has(&self, _: &Document, _: &Item) -> bool {
        false
    }

    fn is_shown(&self) -> bool {
        false
    }

    fn is_made_of_controls(&self) -> bool {
        false
    }
}

pub(super) struct Arena<'a> {
    pub(super) operator: Operator<'a, Field>,
    pub(super) program: &'a Program<'a>,
    /// What shows now.
    pub(super) things: Vec<Thing>,
    /// What showed at the start.
    pub(super) first_things: Vec<Thing>,
    pub(super) bounds: Rect,
    pub(super) pointer: Option<Point>,
}

impl<'a> Arena<'a> {
    pub(super) fn open(program: &'a Program<'a>, seed: u32) -> Result<Self, Stop> {
        let mut operator = Operator::new(program.host.start(seed)?, program.expected);
        operator.follow(&program.route)?;
        let (things, first_things, bounds) = Default::default();
        let mut arena = Self { operator, program, things, first_things, bounds, pointer: None };
        arena.wait(INSTANT)?;
        if arena.things.is_empty() {
            arena.operator.jog_the_window();
            arena.operator.pause()?;
            arena.wait(INSTANT)?;
        }
        arena.first_things.clone_from(&arena.things);
        Ok(arena)
    }

    /// Lets time pass, answers any dialog that offers no choice, and looks.
    pub(super) fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        let operator = &mut self.operator;
        operator.instance.wait(time)?;
        operator.look(|_| {})?;
        self.things.clear();
        let Some(window) = operator.stage_window().or(operator.windows.newest()) else {
            return Ok(());
        };
        let document = operator.windows.document(window).filter(|_| !self.program.is_painted);
        if let Some(document) = document {
            (self.things, self.bounds) = (Thing::all_in(document), document.bounds);
        } else if let Some(picture) = operator.instance.picture(window) {
            (self.things, self.bounds) = (Thing::all_painted(&picture), picture.bounds);
        }
        operator.stage = Some(Field { window, bounds: self.bounds });
        Ok(())
    }

    /// The button that the program starts with.
    pub(super) fn first_button(&self) -> Result<Thing, Stop> {
        let known = self.program.button.as_ref();
        let like = self.things.iter().filter(|it| known.is_some_and(|known| it.is_like(known)));
        let is_same = |it: &&Thing| known.is_some_and(|known| it.is_where(known));
        let has_same_text = |it: &&Thing| known.is_some_and(|known| text(it) == text(known));
        let button = like.max_by_key(|it| (has_same_text(it), is_same(it))).cloned();
        button.ok_or(Stop::GaveUp("the program showed no button when it was started again"))
    }

    /// Where a thing is now, if it still shows. `earlier` is all that showed along with it.
    pub(super) fn follow(&self, thing: &Thing, earlier: &[Thing]) -> Option<Thing> {
        let like = || self.things.iter().filter(|it| it.is_like(thing));
        let is_new = |it: &&Thing| {
            !earlier.iter().any(|old| old.is(it) || old.is_like(it) && old.is_where(it))
        };
        let same = self.things.iter().find(|it| it.is(thing));
        same.or(like().find(|it| it.is_where(thing))).or(like().find(is_new)).cloned()
    }

    pub(super) fn point_at(&mut self, point: Option<Point>) -> Result<(), Stop> {
        let aim = self.operator.stage_window().zip(point);
        self.operator
            .instance
            .act(aim.map_or(Action::Park, |(window, at)| Action::PointAt(window, at)));
        self.pointer = point;
        self.operator.instance.wait(INSTANT)
    }

    /// Moves the pointer onto a part of a thing that shows, and that no other button lies over.
    pub(super) fn enter(&mut self, thing: &Thing) -> Result<(), Stop> {
        // A toolkit may think that the pointer is still on a button that has jumped away from under it.
        self.point_at(None)?;
        let part = thing.place.overlap(self.bounds);
        let others =
            || self.things.iter().filter(|it| it.is_like(thing) && it.place != thing.place);
        let is_free = |&point: &Point| !others().any(|it| it.place.grown(2).contains(point));
        let point = [part.centre()].into_iter().chain(part.grown(-3).points()).find(is_free);
        self.point_at(Some(point.unwrap_or(part.centre())))
    }

    /// Enters a thing and waits. If it moves or goes, this gives the time by which it had, and where it is.
    pub(super) fn hover(
        &mut self,
        thing: &Thing,
    ) -> Result<Option<(Duration, Option<Thing>)>, Stop> {
        let earlier = self.things.clone();
        // A jump may end by chance where it began, so one that is not seen gets a second try.
        for _ in 0..2 {
            self.enter(thing)?;
            let mut before = INSTANT;
            for now in GLANCES.map(Duration::from_millis) {
                self.wait(now - before)?;
                before = now;
                let found = self.follow(thing, &earlier);
                if found.as_ref().is_none_or(|found| !found.is_where(thing)) {
                    return Ok(Some((now, found)));
                }
            }
        }
        Ok(None)
    }

    /// Enters a thing and clicks it, sooner than any button that can be caught gets away.
    pub(super) fn click(&mut self, thing: &Thing) -> Result<(), Stop> {
        self.enter(thing)?;
        for (action, time) in [(Action::Press, QUICK_PRESS), (Action::Release, INSTANT)] {
            self.operator.instance.act(action);
            self.operator.instance.wait(time)?;
        }
        Ok(())
    }

    /// The buttons that were made like this one, less any that only stood beside it at the start.
    pub(super) fn buttons_like(&self, first: &Thing) -> Vec<Thing> {
        let bystanders = || self.first_things.iter().filter(|it| *it != first);
        let is_a_bystander =
            |it: &Thing| bystanders().any(|old| old.is(it) || old.place == it.place);
        self.things.iter().filter(|it| it.is_like(first) && !is_a_bystander(it)).cloned().collect()
    }

    /// A verdict, with a picture of the window as its evidence.
    pub(super) fn finding(
        &mut self,
        id: CatchCheck,
        result: Verdict,
        why: impl Into<String>,
    ) -> Check {
        Check {
            evidence: self.operator.evidence("At that moment"),
            ..Check::new(CheckId::Catch(id), result, why)
        }
    }
}

fn text(thing: &Thing) -> Option<&Vec<String>> {
    thing.item.as_ref().map(|item| &item.lines)
}
