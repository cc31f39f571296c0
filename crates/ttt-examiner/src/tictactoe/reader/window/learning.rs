//! Getting from a program's start to a board that takes clicks, and remembering the way.

use std::time::Duration;

use super::cells::Cells;
use super::eye::Eye;
use super::run::{MOMENT, Session};
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::driver::window::{Action, End, Host, Point, Rect};
use crate::expected::Expected;
use crate::routes::Routes;
use crate::tictactoe::reader::{
    self, Content, FirstSight, GridSight, Learned, Reader, Run, Slip, State, Step,
    UNWANTED_COMPUTER, Watch, Way,
};
use crate::words::{self, has};

/// On the program's clock.
const LONGEST_START: Duration = Duration::from_secs(10);
/// A greeting or a toss of a coin is over by then.
const GREETING: Duration = Duration::from_secs(4);
const MOST_ROUTES: usize = 30;
/// A program that races with its own window comes up blank now and then.
const LAUNCHES: usize = 3;
/// In pixels.
const SMALLEST_SIDE: i32 = 30;
const ROOMY_SIDE: i32 = 600;

/// How to reach one program's board.
struct Known<'a> {
    host: &'a dyn Host,
    expected: &'a Expected,
    route: Vec<Step>,
    /// The board as it was before any click.
    eye: Eye,
    names: Vec<String>,
    /// Points of bare background, from the grid's corner.
    outside: Vec<Point>,
}

/// How far a route is from the game that is wanted. The best is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lack {
    Nothing,
    Names,
    Opponent,
    Mark,
}

pub(in crate::tictactoe) fn learn<'a>(
    host: &'a dyn Host,
    expected: &'a Expected,
) -> Result<Learned<'a>, Stop> {
    let (mut routes, mut first, mut best) =
        (Routes::<Step>::new(), None, None::<(Lack, Known, FirstSight)>);
    for _ in 0..MOST_ROUTES {
        let Some(route) = routes.next() else { break };
        let (mut session, has_left_dialogs) = open(host, expected, 0, &route, None)?;
        let window =
            session.eye.as_ref().map(|eye| eye.window).or(session.windows.last().map(|it| it.0));
        let Some((window, picture)) =
            window.and_then(|window| Some((window, session.instance.picture(window)?)))
        else {
            if route.is_empty() {
                return Ok(without_a_window(&mut session));
            }
            continue;
        };
        let is_bare = picture.is_bare()
            && session.windows.iter().flat_map(|it| &it.1).all(|it| it.items.len() < 9);
        let grid = match &session.eye {
            None if is_bare => GridSight::Bare,
            None => GridSight::NotFound,
            Some(eye) if picture.is_plain(eye.grid.bounds) => GridSight::Unseen,
            Some(_) if !has_left_dialogs => GridSight::AtOnce,
            Some(_)
                if best.as_ref().is_some_and(|it| it.0 == Lack::Mark && it.1.route.is_empty()) =>
            {
                GridSight::Locked
            }
            Some(_) if best.as_ref().is_some_and(|it| it.2.grid == GridSight::AtOnce) => {
                GridSight::AtOnce
            }
            Some(_) => GridSight::AfterAStartScreen,
        };
        let sight = FirstSight {
            title: session.instance.title(window),
            grid,
            evidence: picture.evidence("At the start"),
        };
        let (place, steps) = session.steps()?;
        // A choice of opponent may show nowhere, and still lead to another game.
        let mut choices = route.iter().filter(
            |step| matches!(step, Step::Use(label, _) if words::cost(label, expected) != 1),
        );
        let is_a_form =
            steps.iter().any(|(_, step)| *step == Step::Fill) || route.last() == Some(&Step::Fill);
        routes.extend(&route, format!("{place} {:?}", choices.next_back()), steps);
        let Some(eye) = session.eye.clone().filter(|_| session.dialog().is_none()) else {
            first = first.filter(|it: &FirstSight| it.grid != GridSight::Bare).or(Some(sight));
            continue;
        };
        let (lack, known) = try_a_click(
            &mut session,
            Known { host, expected, route, eye, names: Vec::new(), outside: Vec::new() },
        )?;
        let lack = if lack == Lack::Names && !is_a_form { Lack::Nothing } else { lack };
        if best.as_ref().is_none_or(|best| lack < best.0) {
            best = Some((lack, known, sight));
        }
        if lack == Lack::Nothing {
            break;
        }
    }
    let Some((lack, known, sight)) = best else {
        return Ok(Learned::Something { sight: first, fault: None, reader: None });
    };
    let unwanted = (lack == Lack::Opponent && !expected.has_computer()).then(|| Check {
        evidence: vec![sight.evidence.clone()],
        ..Check::new(CheckId::Marks, Verdict::Review, UNWANTED_COMPUTER)
    });
    let is_playable = unwanted.is_none() && (sight.grid != GridSight::Unseen || lack != Lack::Mark);
    Ok(Learned::Something {
        sight: Some(sight),
        fault: unwanted,
        reader: is_playable.then(|| Box::new(known) as _),
    })
}

fn without_a_window<'a>(session: &mut Session) -> Learned<'a> {
    let why = match session.instance.end() {
        Some(End::Badly(how)) => format!("it {how} before it showed a board"),
        Some(End::Exited) => "it ended before it showed a board".to_owned(),
        None => "it never showed a window".to_owned(),
    };
    Learned::Nothing { why, output: session.instance.output() }
}

/// Starts the program, follows a route and looks for the board. Says whether a step was taken outside a dialog.
fn open<'a>(
    host: &'a dyn Host,
    expected: &'a Expected,
    seed: u32,
    route: &[Step],
    known: Option<&Eye>,
) -> Result<(Session<'a>, bool), Stop> {
    let mut session = Session::new(host.start(seed)?, expected);
    let mut waited = Duration::ZERO;
    while session.windows.is_empty()
        && waited < LONGEST_START
        && (waited.is_zero() || session.instance.end().is_none())
    {
        session.instance.wait(MOMENT)?;
        session.look(false)?;
        waited += MOMENT;
    }
    match session.windows.last().filter(|(_, document)| {
        known.is_none_or(|it| !it.reads_text)
            && document.as_ref().is_none_or(|it| Cells::find(it).is_none())
    }) {
        Some(&(window, _)) => {
            session.wait_for_stillness(GREETING, window, known.map(|eye| eye.grid.bounds))?
        }
        None => session.instance.wait(GREETING)?,
    }
    session.look(false)?;
    let mut has_left_dialogs = false;
    for step in route {
        has_left_dialogs |= session.dialog().is_none()
            && session
                .windows
                .last()
                .is_some_and(|it| it.1.is_some() || !matches!(step, Step::Type(_)));
        session.take(step)?;
    }
    find_board(&mut session, known)?;
    if let Some((window, document)) =
        session.windows.last().cloned().filter(|_| session.eye.is_none())
    {
        // Swing may lose a size that is set after its window opens, and shows nothing that is added
        // after that until it is resized.
        let Rect { width, height, .. } =
            session.instance.picture(window).map(|it| it.bounds).unwrap_or_default();
        let size = if width.min(height) < SMALLEST_SIDE {
            (ROOMY_SIDE, ROOMY_SIDE)
        } else {
            (width + 1, height)
        };
        if document.is_none_or(|it| !it.is_modal) {
            session.instance.act(Action::Reveal(window, Rect::new(0, 0, size.0, size.1)));
        }
        session.instance.wait(GREETING)?;
        session.look(false)?;
        find_board(&mut session, known)?;
    }
    Ok((session, has_left_dialogs))
}

/// Looks again if the board had to be brought into view, or a dialog out of its way.
fn find_board(session: &mut Session, known: Option<&Eye>) -> Result<(), Stop> {
    for _ in 0..2 {
        session.eye = Eye::find(
            &mut *session.instance,
            &session.windows,
            known,
            session.expected.has_computer(),
        );
        let (before, grid) = (session.windows.len(), session.eye.as_ref().map(|eye| eye.grid));
        let bounds = |session: &Session| {
            Vec::from_iter(session.windows.iter().flat_map(|it| &it.1).map(|it| it.bounds))
        };
        let sizes = bounds(session);
        session.ear.begin(&session.windows);
        session.view.boards.clear();
        session.look(false)?;
        if session.windows.len() == before
            && session.eye.as_ref().map(|eye| eye.grid) == grid
            && bounds(session) == sizes
        {
            break;
        }
    }
    Ok(())
}

/// One click shows whether the board is open, whether its marks are text, and whether a computer answers.
fn try_a_click<'a>(session: &mut Session, mut known: Known<'a>) -> Result<(Lack, Known<'a>), Stop> {
    let empty = &known.eye.sight.empty;
    let controls = session.controls();
    let is_bare = |point: &Point| {
        !controls.iter().any(|control| control.item.place.grown(2).contains(*point))
    };
    let outside = empty.grid.outside(&empty.picture).into_iter().filter(is_bare);
    known.outside =
        outside.map(|(x, y)| (x - empty.grid.bounds.x, y - empty.grid.bounds.y)).collect();
    known.names.clone_from(&session.ear.typed);
    known.names.extend(session.instance.prompt_answers());

    let marks = |session: &Session| session.view.boards.last().map_or(0, reader::marks);
    let (before, board) = (marks(session), session.view.boards.last().cloned().unwrap_or_default());
    let cell = [4, 0].into_iter().find(|&cell| board[cell] == Content::Empty).unwrap_or(8);
    session.play(cell, Watch::Nothing)?;
    while marks(session) < before + 2 && session.wait()? {}
    known.eye.reads_text =
        session.eye.as_ref().is_some_and(|eye| eye.has_text(&session.windows, cell));
    let has_answered = |board: &reader::Board| {
        board.iter().enumerate().any(|(other, it)| {
            other != cell && matches!(it, Content::Mark(_)) && *it != board[cell]
        })
    };
    let is_used = |name: &String| {
        session.view.speech.lines.iter().any(|line| has(line, &words::split(name).join(" ")))
    };
    let lack = match session.view.boards.iter().rfind(|board| board[cell] != Content::Empty) {
        None => Lack::Mark,
        Some(board)
            if (has_answered(board) && reader::marks(board) > before + 1)
                != known.expected.has_computer() =>
        {
            Lack::Opponent
        }
        Some(_) if known.expected.wants(CheckId::Names) && !known.names.iter().any(is_used) => {
            Lack::Names
        }
        Some(_) => Lack::Nothing,
    };
    Ok((lack, known))
}

impl Reader for Known<'_> {
    fn start(&self, seed: u32) -> Result<Box<dyn Run + '_>, Stop> {
        // With another seed, a program may open with a screen that the route does not know.
        for seed in [seed].into_iter().chain([0; LAUNCHES - 1]) {
            let (session, _) = open(self.host, self.expected, seed, &self.route, Some(&self.eye))?;
            if session.eye.is_some()
                && !matches!(session.view.state, State::Exited | State::Broken(_))
            {
                return Ok(Box::new(session));
            }
        }
        Err(Stop::GaveUp("the program did not show its grid when it was started again"))
    }

    fn width(&self) -> usize {
        self.host.width()
    }

    fn is_a_console(&self) -> bool {
        false
    }

    fn slips(&self, _: CheckId) -> Vec<Slip> {
        [Slip::Taken(1), Slip::Taken(2)]
            .into_iter()
            .chain(self.outside.iter().copied().map(Slip::Outside))
            .collect()
    }

    fn ways(&self) -> &[Way] {
        &[Way::FollowPrompts]
    }

    fn names(&self) -> Vec<String> {
        self.names.clone()
    }
}
