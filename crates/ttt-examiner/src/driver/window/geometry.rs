//! Points and rectangles, in pixels from the top left.

pub(crate) type Point = (i32, i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The smallest rectangle that holds all the points.
    pub(crate) fn around(points: &[Point]) -> Self {
        points.iter().map(|&(x, y)| Self::new(x, y, 1, 1)).reduce(Self::union).unwrap_or_default()
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(crate) fn area(self) -> usize {
        (self.width.max(0) * self.height.max(0)) as usize
    }

    /// Larger by so much on every side, or smaller if that is negative.
    pub(crate) fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub(crate) fn moved(self, (right, down): Point) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// Where a point beside this rectangle goes if it becomes another, keeping its distance from the edges.
    pub(crate) fn carry(self, (x, y): Point, to: Self) -> Point {
        let right = if x < self.right() { to.x - self.x } else { to.right() - self.right() };
        let down = if y < self.bottom() { to.y - self.y } else { to.bottom() - self.bottom() };
        (x + right, y + down)
    }

    pub(crate) fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.overlap(other) == other
    }

    /// Whether two have the same width and height, give or take so many percent and two pixels.
    pub(crate) fn is_sized_like(self, other: Self, percent: i32) -> bool {
        let is_near = |a: i32, b: i32| (a - b).abs() <= a.max(b) * percent / 100 + 2;
        is_near(self.width, other.width) && is_near(self.height, other.height)
    }

    /// The part that both cover, which may have no area.
    pub(crate) fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Every point, row by row.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

#[test]
fn a_point_outside_stays_outside_a_rectangle_that_grows() {
    let (small, large) = (Rect::new(10, 10, 30, 30), Rect::new(20, 10, 30, 90));
    assert_eq!([(5, 20), (20, 45)].map(|it| small.carry(it, large)), [(15, 20), (30, 105)]);
}
