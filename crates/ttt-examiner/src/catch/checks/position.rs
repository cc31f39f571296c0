//! `position`: the title shows where the button landed.

use itertools::Itertools;

use super::inside::Chase;
use super::pass;
use crate::check::Verdict::{Fail, Pass, Skipped};
use crate::check::{CatchCheck, Check};
use crate::driver::window::{Point, Rect};
use crate::words;

/// Any two points lie on a line, so it takes more to show that a number follows the button.
const FEWEST_PLACES: usize = 4;
/// In pixels.
const LEEWAY: f64 = 4.0;

pub(super) fn judge(chase: &Chase) -> Check {
    let landings = chase.landings.iter().unique_by(|(place, _)| place.centre()).collect_vec();
    let points: [fn(Rect) -> Point; 2] = [|place| (place.x, place.y), Rect::centre];
    let is_shown = |point: fn(Rect) -> Point| {
        follows(&landings, |place| point(place).0) && follows(&landings, |place| point(place).1)
    };
    let (result, why) = match landings.first() {
        Some(_) if landings.len() >= FEWEST_PLACES && points.into_iter().any(is_shown) => {
            (Pass, "the title followed the button".to_owned())
        }
        Some((place, title))
            if landings.len() >= FEWEST_PLACES || words::numbers(title).len() < 2 =>
        {
            let title = ttt_text::fit(title, 60);
            (
                Fail,
                format!(
                    "the title did not follow the button: at about {}, {}, it was '{title}'",
                    place.x, place.y
                ),
            )
        }
        _ => (
            Skipped,
            "the button must land inside the window, in different places, first".to_owned(),
        ),
    };
    let evidence = if result == Fail { chase.evidence.clone() } else { Vec::new() };
    Check { result, evidence, ..pass(CatchCheck::Position, why) }
}

/// Whether one of the title's numbers rises in step with a coordinate. It may have units of its own.
fn follows(landings: &[&(Rect, String)], coordinate: impl Fn(Rect) -> i32) -> bool {
    let is_in_step = |index: usize| {
        let point = |(place, title): &&(Rect, String)| {
            Some((f64::from(coordinate(*place)), f64::from(words::numbers(title).get(index)?.1)))
        };
        let points: Vec<(f64, f64)> = landings.iter().map(point).collect::<Option<_>>()?;
        let (least, most) = points.iter().minmax_by(|a, b| a.0.total_cmp(&b.0)).into_option()?;
        let scale = (most.0 - least.0) / (most.1 - least.1);
        let is_on_the_line =
            |it: &(f64, f64)| (least.0 + (it.1 - least.1) * scale - it.0).abs() <= LEEWAY + scale;
        Some((0.2..=8.0).contains(&scale) && points.iter().all(is_on_the_line))
    };
    (0..).map_while(is_in_step).any(|is_in_step| is_in_step)
}
