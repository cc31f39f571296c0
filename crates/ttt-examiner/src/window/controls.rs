//! Finding and using fields, tick boxes and buttons without reading them.

use x11rb::protocol::xproto::Window;

use super::launch::{INSTANT, Launch, MOMENT, Stop};
use super::screen::Key;
use super::sight::{Picture, Point, Rect, boxes};

/// In pixels.
const WIDEST_TICK_BOX: i32 = 24;
const MOST_OF_A_KIND: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Click(Point),
    /// Types a name of so many letters into a field, so that no two names are the same.
    Fill(Point, usize),
}

/// The controls in a picture, each kind from the top down.
struct Controls {
    fields: Vec<Rect>,
    tick_boxes: Vec<Rect>,
    buttons: Vec<Rect>,
}

impl Controls {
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
pub(super) fn ways_to_start(picture: &Picture, board: Option<Rect>) -> Vec<Vec<Step>> {
    let Controls { fields, tick_boxes, buttons } = Controls::find(picture, board);
    let fill = fields.iter().zip(1..).map(|(field, letters)| Step::Fill(field.centre(), letters));
    let tick = tick_boxes.iter().map(|tick_box| Step::Click(tick_box.centre()));
    let form: Vec<Step> = fill.take(MOST_OF_A_KIND).chain(tick.take(MOST_OF_A_KIND)).collect();
    let with = |button: &Rect| [&form[..], &[Step::Click(button.centre())]].concat();
    let ways = buttons.iter().take(MOST_OF_A_KIND).map(with).chain([form.clone()]);
    ways.filter(|way| !way.is_empty()).collect()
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
            Step::Fill(point, letters) => {
                launch.click(window, point, INSTANT * 2)?;
                (0..letters).for_each(|_| launch.desktop().type_key(Key::X));
            }
        }
    }
    launch.settle(MOMENT)
}
