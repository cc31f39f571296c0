//! Screenshots, and the rectangles and colours in them.

use std::io::Cursor;

use serde::Deserialize;

use crate::check::Evidence;

pub(crate) type Colour = [u8; 3];
pub(crate) type Point = (i32, i32);

/// How far apart two colours are, from 0 to 255.
pub(crate) fn contrast(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// Whether a person would call it red: crimson and tomato are, pink and orange are not.
pub(crate) fn is_red(colour: Colour) -> bool {
    let [red, green, blue] = colour.map(i32::from);
    let is_strong = red >= 110 && green.max(blue) * 100 < red * 62;
    is_strong && (green - blue).abs() * 100 < (red - green.min(blue)) * 36
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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

    pub(crate) fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Every point, row by row.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

/// What a window shows. It has at least one pixel.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) bounds: Rect,
    pixels: Vec<Colour>,
}

impl Picture {
    /// `None` unless the pixels fill the size exactly.
    pub(crate) fn new(width: i32, height: i32, pixels: Vec<Colour>) -> Option<Self> {
        let bounds = Rect::new(0, 0, width, height);
        (!pixels.is_empty() && pixels.len() == bounds.area()).then_some(Self { bounds, pixels })
    }

    /// A browser's screenshot, which has a byte for each colour and perhaps one for opacity.
    pub(crate) fn from_png(bytes: &[u8]) -> Option<Self> {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut samples).ok()?;
        let pixels =
            samples.chunks(frame.color_type.samples()).filter_map(|it| it.first_chunk().copied());
        Self::new(frame.width.try_into().ok()?, frame.height.try_into().ok()?, pixels.collect())
    }

    /// The same picture with one area painted like another, centre on centre.
    pub(crate) fn with_copy(&self, from: Rect, to: Rect) -> Self {
        let (right, down) = (from.centre().0 - to.centre().0, from.centre().1 - to.centre().1);
        let colour =
            |(x, y)| self.at(if to.contains((x, y)) { (x + right, y + down) } else { (x, y) });
        Self { bounds: self.bounds, pixels: self.bounds.points().map(colour).collect() }
    }

    /// The colour at a point, or at the nearest one that is in the picture.
    pub(crate) fn at(&self, (x, y): Point) -> Colour {
        let Rect { width, height, .. } = self.bounds;
        self.pixels[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize]
    }

    /// Whether an area is all of one colour, or nearly.
    pub(crate) fn is_plain(&self, area: Rect) -> bool {
        let colour = self.at(area.centre());
        area.points().all(|point| contrast(self.at(point), colour) <= 2)
    }

    /// Whether a window shows nothing outside an area, apart from any border.
    pub(crate) fn is_plain_around(&self, area: Rect) -> bool {
        let mut around = self.bounds.grown(-4).points().filter(|&point| !area.contains(point));
        around
            .next()
            .is_none_or(|first| around.all(|point| contrast(self.at(point), self.at(first)) <= 2))
    }

    /// Whether a window shows nothing, apart from any border.
    pub(crate) fn is_blank(&self) -> bool {
        self.is_plain(self.bounds.grown(-4))
    }

    /// Whether a window shows at most one straight line, which cannot be a grid.
    pub(crate) fn is_bare(&self) -> bool {
        let inside = self.bounds.grown(-4);
        let background = self.at((inside.x, inside.y));
        let ink = inside.points().filter(|&point| contrast(self.at(point), background) > 2);
        let Rect { width, height, .. } = Rect::around(&ink.collect::<Vec<_>>());
        width.min(height) <= 6
    }

    pub(crate) fn evidence(&self, caption: &str) -> Evidence {
        let caption = caption.to_owned();
        match self.png() {
            Ok(png) => Evidence::Picture { caption, png },
            Err(error) => Evidence::Text { caption, text: format!("no screenshot: {error}") },
        }
    }

    fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let (width, height) = (self.bounds.width as u32, self.bounds.height as u32);
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::is_red;

    #[test]
    fn shades_of_red_are_red_and_their_neighbours_are_not() {
        assert!([[255, 0, 0], [220, 20, 60], [255, 99, 71], [139, 0, 0]].into_iter().all(is_red));
        assert!(
            ![[255, 165, 0], [255, 182, 193], [255, 0, 255], [60, 0, 0]].into_iter().any(is_red)
        );
    }
}
