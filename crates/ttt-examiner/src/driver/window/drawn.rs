//! Pictures drawn to order, for the tests of the readers.

use super::{Colour, Picture, Point, Rect};

pub(crate) const WHITE: Colour = [255; 3];
pub(crate) const BLACK: Colour = [0; 3];
const SIDE: i32 = 300;

pub(crate) struct Drawing(Vec<Colour>);

impl Drawing {
    pub(crate) const BOUNDS: Rect = Rect { x: 0, y: 0, width: SIDE, height: SIDE };

    pub(crate) fn new(background: Colour) -> Self {
        Self(vec![background; (SIDE * SIDE) as usize])
    }

    pub(crate) fn picture(&self) -> Picture {
        Picture::new(SIDE, SIDE, self.0.clone()).unwrap()
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) -> &mut Self {
        self.paint(area, colour, |_, _| true)
    }

    /// Four lines, two pixels thick, between cells of 60.
    pub(crate) fn hash(&mut self, (x, y): Point, colour: Colour) -> &mut Self {
        for offset in [60, 122] {
            self.fill(Rect::new(x + offset, y, 2, 184), colour);
            self.fill(Rect::new(x, y + offset, 184, 2), colour);
        }
        self
    }

    pub(crate) fn cross(&mut self, area: Rect, pen: i32, colour: Colour) -> &mut Self {
        let pen = 1.5 * pen as f32 / area.width as f32;
        self.paint(area, colour, |x, y| (x.abs() - y.abs()).abs() <= pen)
    }

    pub(crate) fn ring(&mut self, area: Rect, pen: i32, colour: Colour) -> &mut Self {
        let pen = 2.0 * pen as f32 / area.width as f32;
        self.paint(area, colour, |x, y| (1.0 - pen..1.0).contains(&x.hypot(y)))
    }

    /// `covers` is asked about points from -1 to 1 across the area.
    fn paint(
        &mut self,
        area: Rect,
        colour: Colour,
        covers: impl Fn(f32, f32) -> bool,
    ) -> &mut Self {
        let scale = |at: i32, size: i32| (2 * at + 1 - size) as f32 / size as f32;
        for (x, y) in area.overlap(Self::BOUNDS).points() {
            if covers(scale(x - area.x, area.width), scale(y - area.y, area.height)) {
                self.0[(y * SIDE + x) as usize] = colour;
            }
        }
        self
    }
}
