//! Getting from a program's start to a board that takes clicks, and remembering the way.

use super::eye::Eye;
use super::run::Session;
use crate::check::{Check, CheckId, Verdict};
use crate::driver::window::operator::Stage;
use crate::driver::window::{Host, Point};
use crate::driver::{Step, Stop};
use crate::expected::Expected;
use crate::routes::Routes;
use crate::tictactoe::reader::{
    Board, Content, FirstSight, GridSight, Learned, Reader, Run, Slip, UNWANTED_COMPUTER, Watch,
    Way, marks,
};
use crate::words;

const MOST_ROUTES: usize = 30;
/// A program that races with its own window comes up blank now and then.
const LAUNCHES: usize = 3;

/// How to reach one program's board.
struct Known<'a> {
    host: &'a dyn Host,
    expected: &'a Expected,
    route: Vec<Step>,
    /// The board as it was before any click.
    eye: Eye,
    names: Vec<String>,
    /// Points of bare background.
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

pub(crate) fn learn<'a>(host: &'a dyn Host, expected: &'a Expected) -> Result<Learned<'a>, Stop> {
    let (mut routes, mut boardless) = (Routes::<Step>::new(), None::<FirstSight>);
    let mut has_a_form = false;
    let mut best: Option<(Lack, Known, FirstSight)> = None;
    for _ in 0..MOST_ROUTES {
        let Some(route) = routes.next() else { break };
        let mut session = Session::new(host.start(0)?, expected);
        // What a board that shows after this route would be, given what the shorter routes have shown.
        let arrival = match (session.open(&route, None)?, &best) {
            (false, _) => GridSight::AtOnce,
            (_, Some((Lack::Mark, known, _))) if known.route.is_empty() => GridSight::Locked,
            (_, Some((.., sight))) if sight.grid == GridSight::AtOnce => GridSight::AtOnce,
            _ => GridSight::AfterAStartScreen,
        };
        let sight = match first_sight(&mut session, arrival) {
            Some(sight) => sight,
            None if route.is_empty() => return Ok(without_a_window(&mut session)),
            None => continue,
        };
        let (place, steps) = session.steps()?;
        let is_a_choice =
            |it: &&Step| matches!(it, Step::Use(it, _) if words::cost(it, expected) != 1);
        let mut near = steps.iter().map(|(_, step)| step).chain(route.last());
        let is_a_form = near.any(|step| *step == Step::Fill);
        has_a_form |= is_a_form;
        routes.extend(&route, place, format!("{:?}", route.iter().rfind(is_a_choice)), steps);
        let Some(eye) =
            session.operator.stage.clone().filter(|_| session.operator.dialog().is_none())
        else {
            boardless = boardless.filter(|it| it.grid != GridSight::Bare).or(Some(sight));
            continue;
        };
        let outside = outside(&mut session, &eye);
        let names =
            [session.operator.typed.clone(), session.operator.instance.prompt_answers()].concat();
        let mut known = Known { host, expected, route, eye, names, outside };
        let cell =
            [4, 0].into_iter().find(|&cell| board(&session)[cell] == Content::Empty).unwrap_or(8);
        let lack = match try_a_click(&mut session, &known, cell)? {
            Lack::Names if !is_a_form => Lack::Nothing,
            lack => lack,
        };
        if lack != Lack::Mark {
            learn_the_marks(&mut session, &mut known.eye, cell)?;
        }
        if best.as_ref().is_none_or(|best| lack < best.0) {
            best = Some((lack, known, sight));
        }
        if lack == Lack::Nothing {
            break;
        }
    }
    let Some((lack, known, sight)) = best else {
        return Ok(Learned::Something { sight: boardless, fault: None, reader: None });
    };
    let doubt = match lack {
        Lack::Opponent if !expected.has_computer() => Some(UNWANTED_COMPUTER),
        Lack::Mark if has_a_form => {
            Some("no click made a mark, but the form beside the board may need other answers")
        }
        _ => None,
    };
    let fault =
        doubt.map(|why| Check::new(CheckId::Marks, Verdict::Review, why).showing(&sight.evidence));
    let is_playable = fault.is_none() && (sight.grid != GridSight::Unseen || lack != Lack::Mark);
    let reader = is_playable.then(|| Box::new(known) as _);
    Ok(Learned::Something { sight: Some(sight), fault: fault.map(Box::new), reader })
}

/// There is none if no window shows. `arrival` is what to call a board that shows.
fn first_sight(session: &mut Session, arrival: GridSight) -> Option<FirstSight> {
    let window = session
        .operator
        .stage
        .as_ref()
        .map(|eye| eye.window)
        .or(session.operator.windows.newest())?;
    let picture = session.operator.instance.picture(window)?;
    let has_controls =
        session.operator.windows.documents().any(|document| document.items.len() >= 9);
    let grid = match &session.operator.stage {
        None if picture.is_bare() && !has_controls => GridSight::Bare,
        None => GridSight::NotFound,
        Some(eye) if picture.is_plain(eye.bounds()) => GridSight::Unseen,
        Some(_) => arrival,
    };
    let (title, evidence) =
        (session.operator.instance.title(window), picture.evidence("At the start"));
    Some(FirstSight { title, grid, evidence })
}

fn without_a_window<'a>(session: &mut Session) -> Learned<'a> {
    let why = session.operator.why_not_shown("a board");
    Learned::Nothing { why, output: session.operator.instance.output() }
}

fn outside(session: &mut Session, eye: &Eye) -> Vec<Point> {
    let (controls, empty) = (session.operator.controls(), &eye.sight.empty);
    let is_bare =
        |&point: &Point| !controls.iter().any(|it| it.item.place.grown(2).contains(point));
    empty.grid.outside(&empty.picture).into_iter().filter(is_bare).collect()
}

/// The board as it last showed.
fn board(session: &Session) -> Board {
    session.view.boards.last().cloned().unwrap_or_default()
}

/// A first move shows whether the board is open, whether a computer answers, and whether names are used.
fn try_a_click(session: &mut Session, known: &Known, cell: usize) -> Result<Lack, Stop> {
    let before = marks(&board(session));
    session.play(cell, Watch::Nothing)?;
    while marks(&board(session)) < before + 2 && session.wait()? {}
    let has_answered = |board: &Board| {
        let has_another_sign = board.iter().any(|it| it.sign().is_some() && *it != board[cell]);
        has_another_sign && marks(board) > before + 1
    };
    let uses_a_name = known.names.iter().any(|name| session.view.speech.has_name(name));
    Ok(match session.view.boards.iter().rfind(|board| board[cell] != Content::Empty) {
        None => Lack::Mark,
        Some(board) if has_answered(board) != known.expected.has_computer() => Lack::Opponent,
        Some(_) if known.expected.wants(CheckId::Names) && !uses_a_name => Lack::Names,
        Some(_) => Lack::Nothing,
    })
}

/// Tells the eye of later runs what the marks are made of, after a first move in this cell.
fn learn_the_marks(session: &mut Session, later: &mut Eye, cell: usize) -> Result<(), Stop> {
    // One mark may be text and the other a drawing, so both must be seen.
    if marks(&board(session)) <= 1 {
        session.play(2, Watch::Nothing)?;
    }
    let (board, Some(eye)) = (board(session), &session.operator.stage) else { return Ok(()) };
    let mut marked = (0..9).filter(|&at| at == cell || board[at].sign().is_some());
    later.reads_text = marked.all(|at| eye.has_text(&session.operator.windows, at));
    // The focus may colour a cell too, but the second click has taken that away.
    later.takes_colours = board[cell] == Content::Empty && eye.sight.last.cells[cell].tinted;
    later.symbols.clone_from(&eye.symbols);
    Ok(())
}

impl Reader for Known<'_> {
    fn start(&self, seed: u32) -> Result<Box<dyn Run + '_>, Stop> {
        // With another seed, a program may open with a screen that the route does not know.
        for seed in [seed].into_iter().chain([0; LAUNCHES - 1]) {
            let mut session = Session::new(self.host.start(seed)?, self.expected);
            session.open(&self.route, Some(&self.eye))?;
            if session.operator.stage.is_some() && !session.view.state.has_ended() {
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
        let outside = self.outside.iter().copied().map(Slip::Outside);
        [Slip::Taken(1), Slip::Taken(2)].into_iter().chain(outside).collect()
    }

    fn ways(&self) -> &[Way] {
        &[Way::FollowPrompts]
    }

    fn names(&self) -> Vec<String> {
        self.names.clone()
    }
}
