//! Between the units of Catch's arena and a terminal's far coarser characters.

use ratatui::layout::{Position, Rect};
use ttt_session::view::Arena;
use ttt_session::{ARENA_HEIGHT, ARENA_WIDTH, Area, Point};

/// The arena, stretched over a rectangle that is not empty.
pub(crate) struct ArenaLayout {
    area: Rect,
    arena: Arena,
}

impl ArenaLayout {
    pub(crate) fn new(arena: &Arena, area: Rect) -> Self {
        Self { area, arena: arena.clone() }
    }

    /// Where an area is: wholly in view, and never too small for a button's number.
    pub(crate) fn rect_of(&self, Area { corner, width, height }: Area) -> Rect {
        let area = self.area;
        let across = |units| characters(units, area.width, ARENA_WIDTH);
        let down = |units| characters(units, area.height, ARENA_HEIGHT);
        let (x, y) = (area.x + across(corner.x), area.y + down(corner.y));
        Rect::new(x, y, across(width).max(3), down(height).max(1)).clamp(area)
    }

    fn buttons(&self) -> impl Iterator<Item = Rect> {
        self.areas().map(|area| self.rect_of(area))
    }

    /// The point that a character stands for. Rounding must not cheat the player, so it is the
    /// nearest point that is on the button which the character shows, or on none if it shows none.
    pub(crate) fn point_at(&self, at: Position) -> Option<Point> {
        if !self.area.contains(at) {
            return None;
        }
        let middle = Point {
            x: units(at.x - self.area.x, self.area.width, ARENA_WIDTH),
            y: units(at.y - self.area.y, self.area.height, ARENA_HEIGHT),
        };
        let shown = self.buttons().enumerate().filter(|(_, button)| button.contains(at)).last();
        let agrees = |point: &Point| self.arena.button_at(*point) == shown.map(|(index, _)| index);
        if agrees(&middle) {
            return Some(middle);
        }
        // The nearest such point is level with the middle, or just beside some button's edge.
        let xs = stops(middle.x, self.areas().map(|area| (area.corner.x, area.width)), ARENA_WIDTH);
        let ys =
            stops(middle.y, self.areas().map(|area| (area.corner.y, area.height)), ARENA_HEIGHT);
        let points = xs.iter().flat_map(|&x| ys.iter().map(move |&y| Point { x, y }));
        let distance = |point: &Point| (point.x - middle.x).abs() + (point.y - middle.y).abs();
        Some(points.filter(agrees).min_by_key(distance).unwrap_or(middle))
    }

    fn areas(&self) -> impl Iterator<Item = Area> {
        self.arena.buttons.iter().map(|button| button.area)
    }
}

/// Along one axis: the middle, and both sides of each button's edges.
fn stops(middle: i32, spans: impl Iterator<Item = (i32, i32)>, limit: i32) -> Vec<i32> {
    let edges =
        spans.flat_map(|(start, length)| [start - 1, start, start + length - 1, start + length]);
    edges.chain([middle]).filter(|stop| (0..limit).contains(stop)).collect()
}

fn characters(units: i32, all_characters: u16, all_units: i32) -> u16 {
    ((units * i32::from(all_characters) + all_units / 2) / all_units) as u16
}

fn units(character: u16, all_characters: u16, all_units: i32) -> i32 {
    (i32::from(character) * all_units + all_units / 2) / i32::from(all_characters)
}

#[cfg(test)]
mod tests {
    use ttt_session::view::ArenaButton;

    use super::*;

    #[test]
    fn every_character_stands_for_a_point_on_the_button_that_it_shows() {
        let corners = [(10, 10), (40, 21), (300, 240), (355, 240), (586, 457), (0, 457)];
        let areas = corners.map(|(x, y)| Area { corner: Point { x, y }, width: 54, height: 23 });
        let buttons = areas.map(|area| ArenaButton { area, number: 1, wanted: false }).to_vec();
        let arena = Arena { buttons, trace: None };
        for (width, height) in [(18, 3), (31, 9), (78, 17), (200, 60)] {
            let area = Rect::new(1, 2, width, height);
            let layout = ArenaLayout::new(&arena, area);
            let buttons: Vec<Rect> = layout.buttons().collect();
            assert!(buttons.iter().all(|&button| area.union(button) == area));
            for at in area.positions() {
                let shown = buttons.iter().rposition(|button| button.contains(at));
                assert_eq!(arena.button_at(layout.point_at(at).unwrap()), shown, "{at} in {area}");
            }
        }
    }
}
