//! Splitting an area into patches of pixels that belong together.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Picture, Point, Rect, contrast};

const SIDEWAYS: [Point; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const ALL_ROUND: [Point; 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Smaller patches are specks, such as the dots of a focus ring.
const FEWEST_POINTS: usize = 5;
const SMALLEST_BOX: i32 = 10;
const MOST_BOXES: usize = 200;

pub(crate) struct Blob {
    pub(crate) bounds: Rect,
    pub(crate) points: Vec<Point>,
}

impl Blob {
    pub(crate) fn new(points: Vec<Point>) -> Self {
        Self { bounds: Rect::around(&points), points }
    }

    /// Whether it covers at least so many percent of its bounds.
    pub(crate) fn fills(&self, percent: usize) -> bool {
        self.points.len() * 100 >= self.bounds.area() * percent
    }
}

/// The surfaces of a picture, largest first. A gradient is one surface: only a step in colour
/// greater than `tolerance` parts two.
pub(crate) fn surfaces(picture: &Picture, tolerance: u8) -> Vec<Blob> {
    let joins = |a, b| contrast(picture.at(a), picture.at(b)) <= tolerance;
    flood(picture.bounds, &SIDEWAYS, |_| true, joins)
}

/// Every surface that is roughly a rectangle, as a button or a cell is, largest first.
pub(crate) fn boxes(picture: &Picture, tolerance: u8) -> Vec<Rect> {
    let solid = surfaces(picture, tolerance).into_iter().filter(|blob| blob.fills(55));
    solid.map(|blob| blob.bounds).filter(could_be_a_box).take(MOST_BOXES).collect()
}

pub(crate) fn could_be_a_box(rect: &Rect) -> bool {
    rect.width.min(rect.height) >= SMALLEST_BOX
}

/// The places of the things that stand out from a picture's commonest colour, largest first.
pub(crate) fn figures(picture: &Picture) -> Vec<Rect> {
    let samples = picture.bounds.points().step_by(7).map(|point| picture.at(point));
    let counts = samples.counts().into_iter().map(|(colour, count)| (count, colour));
    let (_, background) = counts.max().unwrap_or_default();
    let all = strokes(picture.bounds, |point| contrast(picture.at(point), background) > 8);
    all.into_iter().map(|blob| blob.bounds).filter(could_be_a_box).take(MOST_BOXES).collect()
}

/// The unbroken strokes in an area, largest first.
pub(crate) fn strokes(area: Rect, is_ink: impl Fn(Point) -> bool) -> Vec<Blob> {
    flood(area, &ALL_ROUND, is_ink, |_, _| true)
}

fn flood(
    area: Rect,
    steps: &[Point],
    belongs: impl Fn(Point) -> bool,
    joins: impl Fn(Point, Point) -> bool,
) -> Vec<Blob> {
    let index = |(x, y): Point| ((y - area.y) * area.width + x - area.x) as usize;
    let mut free: Vec<bool> = area.points().map(belongs).collect();
    let mut blobs = Vec::new();
    for start in area.points() {
        if !std::mem::take(&mut free[index(start)]) {
            continue;
        }
        let mut points = vec![start];
        let mut next = 0;
        while let Some(&from) = points.get(next) {
            for to in steps.iter().map(|step| (from.0 + step.0, from.1 + step.1)) {
                if area.contains(to) && free[index(to)] && joins(from, to) {
                    free[index(to)] = false;
                    points.push(to);
                }
            }
            next += 1;
        }
        if points.len() >= FEWEST_POINTS {
            blobs.push(Blob::new(points));
        }
    }
    blobs.sort_by_key(|blob| Reverse(blob.points.len()));
    blobs
}
