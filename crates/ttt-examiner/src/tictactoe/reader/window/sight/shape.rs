//! Telling an X from an O, at any size from a small letter up.

use std::f32::consts::TAU;

use ttt_core::tictactoe::Mark;

use crate::driver::window::blob::Blob;

/// Upright type, and italics.
const SLANTS: [f32; 3] = [0.0, 0.2, 0.3];

/// The mark that a stroke is, if it is plainly one.
pub(super) fn mark(stroke: &Blob) -> Option<Mark> {
    let bounds = stroke.bounds;
    let (short, long) = (bounds.width.min(bounds.height), bounds.width.max(bounds.height));
    if short < 4 || long > short * 3 {
        return None;
    }
    SLANTS.into_iter().find_map(|slant| {
        let ink = upright(stroke, slant);
        if is_cross(&ink) {
            Some(Mark::X)
        } else {
            (is_ring(&ink) || is_zero(&ink, stroke)).then_some(Mark::O)
        }
    })
}

/// The points of a stroke with its slant undone, from -1 to 1 both ways whatever its size.
fn upright(stroke: &Blob, slant: f32) -> Vec<(f32, f32)> {
    let points = stroke.points.iter().map(|&(x, y)| (x as f32 + y as f32 * slant, y as f32));
    let left = points.clone().map(|(x, _)| x).fold(f32::MAX, f32::min);
    let width = points.clone().map(|(x, _)| x).fold(f32::MIN, f32::max) - left + 1.0;
    let (top, height) = (stroke.bounds.y as f32, stroke.bounds.height as f32);
    let scale = |at: f32, size: f32| (2.0 * at + 1.0 - size) / size;
    points.map(|(x, y)| (scale(x - left, width), scale(y - top, height))).collect()
}

/// Ink in the middle and in all four corners, and a notch in each side.
fn is_cross(ink: &[(f32, f32)]) -> bool {
    let has = |test: &dyn Fn(f32, f32) -> bool| ink.iter().any(|&(x, y)| test(x, y));
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    let off_diagonals = ink.iter().filter(|(x, y)| (x.abs() - y.abs()).abs() > 0.62).count();
    has(&|x, y| x.hypot(y) < 0.3)
        && corners.iter().all(|(right, down)| has(&|x, y| x * right > 0.45 && y * down > 0.55))
        && !has(&|x, y| x.abs() > 0.6 && y.abs() < 0.13)
        && !has(&|x, y| x.abs() < 0.05 && (0.62..0.78).contains(&y.abs()))
        && off_diagonals * 8 <= ink.len()
}

/// Ink all the way round, and none in the middle or in the corners.
fn is_ring(ink: &[(f32, f32)]) -> bool {
    const SECTORS: usize = 8;
    let mut reach = [0.0_f32; SECTORS];
    for &(x, y) in ink {
        let radius = x.hypot(y);
        if !(0.25..1.22).contains(&radius) {
            return false;
        }
        let sector = ((y.atan2(x) / TAU + 1.0) * SECTORS as f32 + 0.5) as usize % SECTORS;
        reach[sector] = reach[sector].max(radius);
    }
    reach.iter().all(|&radius| radius > 0.7)
}

/// A narrow ring with a slash or a dot in it, as some fonts draw the digit that stands for an O.
fn is_zero(ink: &[(f32, f32)], stroke: &Blob) -> bool {
    let rim: Vec<_> = ink.iter().copied().filter(|(x, y)| x.hypot(*y) > 0.5).collect();
    let has_side = |side: f32| rim.iter().any(|&(x, y)| x * side > 0.85 && y.abs() < 0.12);
    stroke.bounds.height * 4 > stroke.bounds.width * 5
        && !stroke.fills(78)
        && is_ring(&rim)
        && has_side(1.0)
        && has_side(-1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &str) -> Option<Mark> {
        let row = |(y, row): (i32, &str)| -> Vec<_> {
            (0..).zip(row.chars()).filter(|&(_, pixel)| pixel == '#').map(|(x, _)| (x, y)).collect()
        };
        mark(&Blob::new((0..).zip(rows.split(' ')).flat_map(row).collect()))
    }

    #[test]
    fn reads_small_letters() {
        assert_eq!(read("#...# .#.#. ..#.. .#.#. #...#"), Some(Mark::X));
        assert_eq!(read("##..## .####. ..##.. ..##.. .####. ##..##"), Some(Mark::X));
        assert_eq!(
            read("..#....# ...#..#. ...#.#.. ...##... ..#.#... .#..#... #....#.."),
            Some(Mark::X)
        );
        assert_eq!(read(".###. #...# #...# #...# #...# .###."), Some(Mark::O));
    }

    #[test]
    fn other_shapes_are_no_mark() {
        for shape in [
            "#...# #...# ##### #...# #...#",
            "..#.. ..#.. ##### ..#.. ..#..",
            "##### ...#. ..#.. .#... #####",
            "######## #......# #......# #......# #......# #......# #......# ########",
            ".###. ##### ##### ##### .###.",
        ] {
            assert_eq!(read(shape), None, "{shape}");
        }
    }
}
