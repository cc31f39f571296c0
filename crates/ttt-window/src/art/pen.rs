//! Drawing in card units, so that the art is the same at every size.
//!
//! A drawing is 100 units square: x runs from -50 to 50 and y from 0 at the top to 100.

use std::cell::RefCell;
use std::f32::consts::TAU;

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

/// A bend of less than so many screen points cannot be seen.
const UNSEEN: f32 = 0.15;

/// A position in card units.
pub(super) type Point = (f32, f32);

/// Turns card units into shapes.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    shapes: &'a RefCell<Vec<Shape>>,
    rect: Rect,
    origin: Pos2,
    /// Screen points to a unit, across and down.
    scale: Vec2,
}

impl<'a> Pen<'a> {
    /// Stands the portrait on the bottom edge of `rect`. A narrow card crops the shoulders.
    pub(super) fn standing(shapes: &'a RefCell<Vec<Shape>>, rect: Rect) -> Self {
        let unit = (rect.height() / 100.0).min(rect.width() / 84.0);
        let origin = rect.center_bottom() - vec2(0.0, 100.0 * unit);
        Self { shapes, rect, origin, scale: Vec2::splat(unit) }
    }

    /// Puts the drawing in the middle of `rect`.
    pub(super) fn centred(shapes: &'a RefCell<Vec<Shape>>, rect: Rect) -> Self {
        let pen = Self::standing(shapes, rect);
        Self { origin: rect.center() - vec2(0.0, 50.0 * pen.scale.y), ..pen }
    }

    /// Fills the whole rectangle.
    pub(super) fn ground(self, color: Color32) {
        self.add(Shape::rect_filled(self.rect, 0.0, color));
    }

    /// A pen that draws `factor` times as wide.
    pub(super) fn stretched(self, factor: f32) -> Self {
        Self { scale: self.scale * vec2(factor, 1.0), ..self }
    }

    /// This pen and its mirror image, for things that come in pairs.
    pub(super) fn both_sides(self) -> [Self; 2] {
        [self, self.stretched(-1.0)]
    }

    pub(super) fn dot(self, center: Point, radius: f32, color: Color32) {
        self.add(Shape::circle_filled(self.at(center), radius * self.scale.y, color));
    }

    pub(super) fn ring(self, center: Point, radius: f32, width: f32, color: Color32) {
        let stroke = self.nib(width, color);
        self.add(Shape::circle_stroke(self.at(center), radius * self.scale.y, stroke));
    }

    pub(super) fn oval(self, center: Point, radii: Point, color: Color32) {
        // Egui's own ellipse has 32 corners however small it is, and a card has dozens of ovals.
        let radii = Vec2::from(radii) * self.scale.abs();
        let count = (radii.max_elem().sqrt() * 6.0).ceil().max(6.0);
        let corner = |step| self.at(center) + radii * Vec2::angled(TAU * step as f32 / count);
        let corners = (0..count as usize).map(corner).collect();
        self.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    /// Fills a convex polygon.
    pub(super) fn polygon(self, corners: &[Point], color: Color32) {
        self.add(Shape::convex_polygon(self.path(corners), color, Stroke::NONE));
    }

    /// Fills a convex polygon with its corners rounded off.
    pub(super) fn blob(self, corners: &[Point], color: Color32) {
        self.polygon(&rounded(corners), color);
    }

    /// Fills an outline that need not be convex, if all of it can be seen from `center`.
    pub(super) fn fan(self, center: Point, outline: &[Point], color: Color32) {
        let (mut mesh, outline) = (Mesh::default(), self.path(outline));
        let count = outline.len() as u32;
        for (i, &point) in (0..).zip(&outline) {
            mesh.colored_vertex(point, color);
            mesh.add_triangle(count, i, (i + 1) % count);
        }
        mesh.colored_vertex(self.at(center), color);
        self.add(mesh);
        // A mesh is not anti-aliased, so a hairline smooths its edge.
        self.add(Shape::closed_line(outline, Stroke::new(1.0, color)));
    }

    pub(super) fn line(self, points: &[Point], width: f32, color: Color32) {
        self.add(Shape::line(self.path(points), self.nib(width, color)));
    }

    /// A line with round ends.
    pub(super) fn stroke(self, points: &[Point], width: f32, color: Color32) {
        self.line(points, width, color);
        for &end in points.first().into_iter().chain(points.last()) {
            self.dot(end, width / 2.0, color);
        }
    }

    pub(super) fn outline(self, points: &[Point], width: f32, color: Color32) {
        self.add(Shape::closed_line(self.path(points), self.nib(width, color)));
    }

    /// Draws from the first point to the last, bending towards the middle one.
    pub(super) fn curve(self, points: [Point; 3], width: f32, color: Color32) {
        let points: Vec<_> = bend(points.map(Pos2::from)).chain([points[2]]).collect();
        self.stroke(&points, width, color);
    }

    fn add(self, shape: impl Into<Shape>) {
        self.shapes.borrow_mut().push(shape.into());
    }

    fn at(self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.scale
    }

    /// Leaves out the points that a small card has no pixels to show.
    fn path(self, points: &[Point]) -> Vec<Pos2> {
        let mut path: Vec<Pos2> = Vec::with_capacity(points.len());
        for point in points.iter().map(|&point| self.at(point)) {
            if let [.., before, last] = path[..]
                && (last - before).rot90().dot(point - before).powi(2)
                    < UNSEEN.powi(2) * before.distance_sq(point)
            {
                path.pop();
            }
            path.push(point);
        }
        path
    }

    fn nib(self, width: f32, color: Color32) -> Stroke {
        Stroke::new(width * self.scale.y, color)
    }
}

/// Points at equal angles, clockwise from the top, each at the distance that `radius` gives.
pub(super) fn around((x, y): Point, count: u8, radius: impl Fn(u8) -> f32) -> Vec<Point> {
    let point = |i| {
        let (sin, cos) = (TAU * f32::from(i) / f32::from(count)).sin_cos();
        (x + radius(i) * sin, y - radius(i) * cos)
    };
    (0..count).map(point).collect()
}

/// Completes a symmetric outline from its right half.
pub(super) fn mirrored(half: &[Point]) -> Vec<Point> {
    let left = half.iter().rev().filter(|&&(x, _)| x != 0.0).map(|&(x, y)| (-x, y));
    half.iter().copied().chain(left).collect()
}

/// A smooth outline through the middle of each side of a polygon. It is convex if the polygon is.
pub(super) fn rounded(corners: &[Point]) -> Vec<Point> {
    let corner = |i: usize| Pos2::from(corners[i % corners.len()]);
    let middle = |i: usize| corner(i).lerp(corner(i + 1), 0.5);
    (0..corners.len()).flat_map(|i| bend([middle(i), corner(i + 1), middle(i + 1)])).collect()
}

/// Points along a quadratic Bézier curve, without its end, where the next curve starts.
fn bend([from, via, to]: [Pos2; 3]) -> impl Iterator<Item = Point> {
    const STEPS: u8 = 6;
    (0..STEPS).map(move |step| {
        let t = f32::from(step) / f32::from(STEPS);
        from.lerp(via, t).lerp(via.lerp(to, t), t).into()
    })
}
