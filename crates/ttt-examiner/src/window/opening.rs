//! Getting from a program's start to its empty board.

use std::sync::Arc;
use std::time::Duration;

use x11rb::protocol::xproto::Window;

use super::controls::{self, Step};
use super::launch::{Context, INSTANT, Launch, MOMENT, Stop, WHILE};
use super::screen::Key;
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
}

impl OpenBoard<'_> {
    /// Uses the controls beside the board, and takes what then shows as the empty board.
    pub(super) fn unlock(&mut self, steps: &[Step]) -> Result<(), Stop> {
        controls::perform(&mut self.launch, self.window, steps)?;
        self.launch.dismiss_dialogs(self.window)?;
        self.launch.settle(MOMENT)?;
        if let Some(picture) = self.launch.desktop().picture(self.window) {
            let grid = find_grid(&picture).unwrap_or(self.reader.empty.grid);
            self.reader = Reader::new(picture, grid);
        }
        Ok(())
    }
}

/// Starts the program. If its board looks just as `known` does, there is no need to wait for more.
pub(super) fn open<'a>(context: &'a Context, known: Option<&Reader>) -> Result<Opening<'a>, Stop> {
    let mut launch = match Launch::start(context)? {
        Ok(launch) => launch,
        Err(error) => {
            return Ok(Opening::NoWindow {
                why: format!("it could not be started: {error}"),
                output: String::new(),
            });
        }
    };
    let desktop = launch.desktop();
    let mut first_sight = None;
    let mut was_always_bare = true;
    // The last window that had to be answered, what it showed, and whether keys were not enough.
    let mut answered: Option<(Window, Arc<Picture>, bool)> = None;
    for attempt in 0..10 {
        if !launch.wait_for_window(LONGEST_START)? {
            break;
        }
        if let Some((window, reader)) = look_for_board(&mut launch, known)? {
            launch.focus = Some((window, reader.empty.grid.bounds));
            let start_screen = answered.filter(|&(asked, _, clicked)| clicked || asked == window);
            let start_screen = start_screen.map(|(_, picture, _)| picture);
            return Ok(Opening::Board(Box::new(OpenBoard {
                launch,
                window,
                reader,
                start_screen,
            })));
        }

        let Some(&newest) = launch.windows().last() else { continue };
        let Some(picture) = desktop.picture(newest) else { continue };
        if was_always_bare {
            first_sight = Some((desktop.title(newest), Arc::clone(&picture)));
        }
        // Mono draws black borders around flat buttons, where Windows uses their own colour.
        was_always_bare &= picture.is_bare() && desktop.controls(newest).len() < 9;
        let Rect { width, height, .. } = picture.bounds;
        // A window that is slow to draw its grid is no start screen, so the first look is let off.
        if attempt > 0 && !picture.is_bare() {
            answered = Some((newest, Arc::clone(&picture), attempt >= 4));
        }
        match attempt {
            // Swing may lose a size that is set after the window opens,
            _ if width.min(height) < SMALLEST_SIDE => {
                desktop.resize(newest, ROOMY_SIDE, ROOMY_SIDE)
            }
            // and shows nothing that is added after that until it is resized.
            1 | 5 if picture.is_blank() => desktop.resize(newest, width + 1, height),
            _ if picture.is_blank() => {}
            // It may be a greeting, a question or a menu.
            0 | 1 => desktop.type_key(Key::Enter),
            2 | 3 => [Key::X, Key::Enter].into_iter().for_each(|key| desktop.type_key(key)),
            4..=6 => {
                let ways = controls::ways_to_start(&picture, None);
                let way = ways.into_iter().cycle().nth(attempt - 4).unwrap_or_default();
                controls::perform(&mut launch, newest, &way)?
            }
            7 => launch.click(newest, picture.bounds.centre(), MOMENT)?,
            _ => launch.settle(WHILE)?,
        }
    }
    Ok(match first_sight {
        Some((title, picture)) if !(was_always_bare && launch.has_ended()) => {
            Opening::NoGrid { title, picture, was_always_bare }
        }
        _ => {
            let fate = launch.crash().or_else(|| launch.has_ended().then(|| "ended".to_owned()));
            let why = fate.map_or("it never showed a window".to_owned(), |fate| {
                format!("it {fate} before it showed a board")
            });
            Opening::NoWindow { why, output: launch.output() }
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
            && launch
                .desktop()
                .picture(window)
                .is_some_and(|picture| picture == known.empty.picture)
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
    Ok(found.map(|(window, picture, grid)| (window, Reader::new(picture, grid))))
}

fn find_board(launch: &Launch) -> Option<(Window, Arc<Picture>, Grid)> {
    launch.windows().into_iter().find_map(|window| {
        let picture = launch.desktop().picture(window)?;
        // Mono draws some buttons so that they cannot be told from the form, but each is a window.
        let of_controls =
            || grid_of(&launch.desktop().controls(window)).filter(|_| !picture.is_blank());
        find_grid(&picture).or_else(of_controls).map(|grid| (window, picture, grid))
    })
}
