//! Getting from a program's start to its empty board.

use std::sync::Arc;
use std::time::Duration;

use super::controls::{self, Step};
use super::host::{Action, Document, Stop, Window};
use super::launch::{Context, INSTANT, Launch, MOMENT, WHILE};
use super::sight::{Grid, Picture, Reader, Rect, find_grid, grid_of};

/// On the program's clock.
const LONGEST_START: Duration = Duration::from_secs(10);
/// In pixels.
const SMALLEST_SIDE: i32 = 30;
const ROOMY_SIDE: i32 = 600;

pub(super) enum Opening<'a> {
    Board(Box<OpenBoard<'a>>),
    NoGrid { title: String, picture: Arc<Picture>, was_always_bare: bool },
    NoWindow { why: String, output: String },
}

/// A running program that shows a board.
pub(super) struct OpenBoard<'a> {
    pub(super) launch: Launch<'a>,
    pub(super) window: Window,
    pub(super) reader: Reader,
    /// What had to be got past, unless that was only a dialog.
    pub(super) start_screen: Option<Arc<Picture>>,
    /// The text of a page before its board showed.
    pub(super) greeting: Vec<String>,
    /// Whether the controls beside the board had to be used.
    pub(super) was_locked: bool,
}

impl OpenBoard<'_> {
    /// Uses the controls beside the board, and takes what then shows as the empty board.
    pub(super) fn unlock(&mut self, steps: &[Step]) -> Result<(), Stop> {
        controls::perform(&mut self.launch, self.window, steps)?;
        self.launch.dismiss_dialogs(self.window)?;
        self.launch.settle(MOMENT)?;
        self.was_locked = true;
        if let Some(picture) = self.launch.instance.picture(self.window) {
            let grid = self.launch.laid_out_grid().or_else(|| find_grid(&picture));
            self.reader = reader(&self.launch, picture, grid.unwrap_or(self.reader.empty.grid));
        }
        Ok(())
    }
}

/// Starts the program. If its board looks just as `known` does, there is no need to wait for more.
pub(super) fn open<'a>(context: &'a Context, known: Option<&Reader>) -> Result<Opening<'a>, Stop> {
    match Launch::start(context)? {
        Ok(launch) => reach_board(launch, known),
        Err(error) => Ok(Opening::NoWindow {
            why: format!("it could not be started: {error}"),
            output: String::new(),
        }),
    }
}

/// Gets past whatever a running program shows before its board.
pub(super) fn reach_board<'a>(
    mut launch: Launch<'a>,
    known: Option<&Reader>,
) -> Result<Opening<'a>, Stop> {
    launch.focus = None;
    // For each screen on which a button was pressed, its text if that can be read.
    let mut pressed_on = Vec::new();
    let (mut first_sight, mut greeting) = (None, Vec::new());
    let mut was_always_bare = true;
    // The last window that had to be answered, what it showed, and whether keys were not enough.
    let mut answered: Option<(Window, Arc<Picture>, bool)> = None;
    for attempt in 0..10 {
        if !launch.wait_for_window(LONGEST_START)? {
            break;
        }
        greeting.extend(launch.document().iter().flat_map(|page| page.lines.clone()));
        // The first launch has shown that waiting and keys do not get past such a screen.
        let has_only_buttons = |page: Arc<Document>| {
            page.cells.is_none() && !page.has_canvas && !page.buttons.is_empty()
        };
        if attempt < 4 && known.is_some() && launch.document().is_some_and(has_only_buttons) {
            continue;
        }
        if let Some((window, reader)) = look_for_board(&mut launch, known)? {
            launch.answers.clear();
            launch.focus = Some((window, reader.empty.grid.bounds));
            let start_screen = answered.filter(|&(asked, _, clicked)| clicked || asked == window);
            let start_screen = start_screen.map(|(_, picture, _)| picture);
            return Ok(Opening::Board(Box::new(OpenBoard {
                launch,
                window,
                reader,
                start_screen,
                greeting,
                was_locked: false,
            })));
        }

        let Some(&newest) = launch.windows().last() else { continue };
        let Some(picture) = launch.instance.picture(newest) else { continue };
        if was_always_bare {
            first_sight = Some((launch.instance.title(newest), Arc::clone(&picture)));
        }
        // Mono draws black borders around flat buttons, where Windows uses their own colour.
        was_always_bare &= picture.is_bare() && launch.instance.widgets(newest).len() < 9;
        let Rect { width, height, .. } = picture.bounds;
        // A window that is slow to draw its grid is no start screen, so the first look is let off.
        if attempt > 0 && !picture.is_bare() {
            answered = Some((newest, Arc::clone(&picture), attempt >= 4));
        }
        match attempt {
            // Swing may lose a size that is set after the window opens,
            _ if width.min(height) < SMALLEST_SIDE => {
                launch.instance.act(Action::Resize(newest, ROOMY_SIDE, ROOMY_SIDE))
            }
            // and shows nothing that is added after that until it is resized.
            1 | 5 if picture.is_blank() => {
                launch.instance.act(Action::Resize(newest, width + 1, height))
            }
            _ if picture.is_blank() => {}
            // It may be a greeting, a question or a menu.
            0 | 1 => launch.answer(),
            2 | 3 => launch.type_text("x\n"),
            4..=6 => {
                let ways = controls::ways_to_start(&launch, &picture, None);
                let text = launch.document().map(|document| document.lines.clone());
                let tried = pressed_on.iter().filter(|other| **other == text).count();
                pressed_on.push(text);
                let way = ways.into_iter().cycle().nth(tried).unwrap_or_default();
                controls::perform(&mut launch, newest, &way)?
            }
            7 => launch.click(newest, picture.bounds.centre(), MOMENT)?,
            _ => launch.settle(WHILE)?,
        }
    }
    Ok(match first_sight {
        Some((title, picture)) if !(was_always_bare && launch.instance.has_ended()) => {
            Opening::NoGrid { title, picture, was_always_bare }
        }
        _ => {
            let end = launch
                .instance
                .crash()
                .or_else(|| launch.instance.has_ended().then(|| "ended".to_owned()));
            let why = end.map_or("it never showed a window".to_owned(), |end| {
                format!("it {end} before it showed a board")
            });
            Opening::NoWindow { why, output: launch.instance.output() }
        }
    })
}

fn look_for_board(
    launch: &mut Launch,
    known: Option<&Reader>,
) -> Result<Option<(Window, Reader)>, Stop> {
    for pause in [INSTANT, INSTANT * 2, INSTANT * 4, MOMENT, MOMENT * 2] {
        launch.settle(pause)?;
        if let (Some(known), &[window]) = (known, &launch.windows()[..])
            && launch.instance.picture(window).is_some_and(|picture| picture == known.empty.picture)
        {
            return Ok(Some((window, known.clone())));
        }
    }
    let mut found = find_board(launch);
    if let Some((window, ..)) = found
        && launch.dialog(window).is_some()
    {
        launch.dismiss_dialogs(window)?;
        launch.settle(MOMENT)?;
        found = find_board(launch);
    }
    Ok(found.map(|(window, picture, grid)| (window, reader(launch, picture, grid))))
}

fn reader(launch: &Launch, picture: Arc<Picture>, grid: Grid) -> Reader {
    let reader = Reader::new(picture, grid);
    if launch.context.expected.has_computer() { reader.after_any_opening_move() } else { reader }
}

fn find_board(launch: &Launch) -> Option<(Window, Arc<Picture>, Grid)> {
    launch.windows().into_iter().find_map(|window| {
        let picture = launch.instance.picture(window)?;
        // Mono draws some buttons so that they cannot be told from the form, but each is a window.
        let of_controls =
            || grid_of(&launch.instance.widgets(window)).filter(|_| !picture.is_blank());
        let laid_out = launch.laid_out_grid().filter(|grid| grid.shows_in(&picture));
        laid_out
            .or_else(|| find_grid(&picture))
            .or_else(of_controls)
            .map(|grid| (window, picture, grid))
    })
}
