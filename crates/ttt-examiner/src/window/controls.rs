//! Finding and using fields, tick boxes and buttons: by their shapes, or from a page's document.

use super::host::{Stop, Window};
use super::launch::{INSTANT, Launch, MOMENT};
use super::sight::{Board, Picture, Point, Rect, boxes};
use crate::words::{self, has};

/// In pixels.
const WIDEST_TICK_BOX: i32 = 24;
const MOST_OF_A_KIND: usize = 4;
const START: &str = "start|play|begin|go|ok|submit|continue|x";
pub(super) const AGAIN: &str = "again|new|restart|reset|replay|rematch|next|retry|clear";

#[derive(Clone, Copy)]
pub(super) enum Step {
    Click(Point),
    /// Types the first name, or the second and so on, into a field.
    Fill(Point, usize),
    Type(&'static str),
}

/// The controls in a picture, each kind from the top down.
struct Controls {
    fields: Vec<Rect>,
    tick_boxes: Vec<Rect>,
    buttons: Vec<Rect>,
}

impl Controls {
    /// A page's buttons come in the order of the first of `liked` that their labels hold.
    fn of(launch: &Launch, picture: &Picture, board: Option<Rect>, liked: &[&str]) -> Self {
        let Some(document) =
            launch.document().filter(|it| !it.has_canvas || !it.buttons.is_empty())
        else {
            return Self::find(picture, board);
        };
        let mut buttons = Vec::from_iter(&document.buttons);
        buttons
            .sort_by_key(|(_, label)| liked.iter().take_while(|words| !has(label, words)).count());
        let buttons = buttons.into_iter().map(|&(button, _)| button).collect();
        Self { fields: document.fields.clone(), tick_boxes: document.tick_boxes.clone(), buttons }
    }

    fn find(picture: &Picture, board: Option<Rect>) -> Self {
        let mut all = boxes(picture, 8);
        let is_on_board = |control: &Rect| board.is_some_and(|it| it.contains(control.centre()));
        all.retain(|control| control.area() * 4 < picture.bounds.area() && !is_on_board(control));
        all.sort_by_key(|control| (control.y, control.x));
        let (mut fields, mut tick_boxes, mut buttons) = (Vec::new(), Vec::new(), Vec::new());
        for control in all {
            match (control.width > WIDEST_TICK_BOX, picture.is_plain(control.grown(-4))) {
                (true, false) => buttons.push(control),
                (true, true) if control.width > 2 * control.height => fields.push(control),
                (false, true) if control.width.abs_diff(control.height) < 3 => {
                    tick_boxes.push(control)
                }
                _ => {}
            }
        }
        Self { fields, tick_boxes, buttons }
    }
}

/// What might start a game: filling in the whole form, and then pressing one button or none.
pub(super) fn ways_to_start(
    launch: &Launch,
    picture: &Picture,
    board: Option<Rect>,
) -> Vec<Vec<Step>> {
    let liked: &[&str] = match launch.context.expected.has_computer() {
        true => &[words::HARDEST, words::COMPUTER, START],
        false => &[words::TWO_PEOPLE, START],
    };
    let Controls { fields, tick_boxes, buttons } = Controls::of(launch, picture, board, liked);
    let fill = fields.iter().zip(0..).map(|(field, name)| Step::Fill(field.centre(), name));
    let tick = tick_boxes.iter().map(|tick_box| Step::Click(tick_box.centre()));
    let form: Vec<Step> = fill.take(MOST_OF_A_KIND).chain(tick.take(MOST_OF_A_KIND)).collect();
    let with = |button: &Rect| [&form[..], &[Step::Click(button.centre())]].concat();
    let ways = buttons.iter().take(MOST_OF_A_KIND).map(with).chain([form.clone()]);
    ways.filter(|way| !way.is_empty()).collect()
}

/// What might start another game on a finished board, and whether there can be no other way.
pub(super) fn ways_to_play_again(launch: &Launch, board: &Board) -> (Vec<Vec<Step>>, bool) {
    let (picture, grid) = (&board.picture, board.grid.bounds);
    let buttons = Controls::of(launch, picture, board.has_grid.then_some(grid), &[AGAIN]).buttons;
    let is_all_seen = match launch.document() {
        Some(document) => !document.has_canvas && buttons.len() <= MOST_OF_A_KIND,
        // Any writing may be a menu, or name a key.
        None => picture.is_plain_around(grid.grown(board.grid.gap() + 4)),
    };
    let clicks = buttons.into_iter().take(MOST_OF_A_KIND).chain([board.grid.cells[4]]);
    let keys = ["r", "n", " ", "\n"].map(Step::Type);
    (
        clicks.map(|it| Step::Click(it.centre())).chain(keys).map(|step| vec![step]).collect(),
        is_all_seen,
    )
}

/// The button that closes a dialog, most likely.
pub(super) fn lowest_button(picture: &Picture) -> Option<Point> {
    let buttons = Controls::find(picture, None).buttons.into_iter();
    buttons.min_by_key(|button| (-button.y, button.x)).map(Rect::centre)
}

pub(super) fn perform(launch: &mut Launch, window: Window, steps: &[Step]) -> Result<(), Stop> {
    for &step in steps {
        match step {
            Step::Click(point) => launch.click(window, point, MOMENT / 2)?,
            Step::Type(text) => launch.type_text(text),
            Step::Fill(point, name) => {
                launch.click(window, point, INSTANT * 2)?;
                // No two names are the same.
                let given = launch.context.expected.answers.get(name).cloned();
                let own = words::NAMES.get(name).map_or("x".repeat(name), |it| (*it).to_owned());
                launch.type_text(&given.unwrap_or(own));
            }
        }
    }
    launch.settle(MOMENT)
}
