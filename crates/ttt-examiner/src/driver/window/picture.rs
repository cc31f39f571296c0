//! A screenshot.

use std::io::Cursor;

use super::colour::{Colour, contrast};
use super::geometry::{Point, Rect};
use crate::check::Evidence;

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

    /// The part of it that lies in an area, unless none does.
    pub(crate) fn cropped(&self, area: Rect) -> Option<Self> {
        let part = self.bounds.overlap(area);
        let rows = (part.y..part.bottom()).filter(|_| part.width > 0);
        let pixels = rows.flat_map(|y| &self.row(y)[part.x as usize..part.right() as usize]);
        Self::new(part.width, part.height, pixels.copied().collect())
    }

    /// One of its rows, which must be there.
    pub(crate) fn row(&self, y: i32) -> &[Colour] {
        &self.pixels[(y * self.bounds.width) as usize..][..self.bounds.width as usize]
    }

    /// The colour at a point, or at the nearest one that is in the picture.
    pub(crate) fn at(&self, (x, y): Point) -> Colour {
        let Rect { width, height, .. } = self.bounds;
        self.pixels[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize]
    }

    /// The mean colour of an area.
    pub(crate) fn mean(&self, area: Rect) -> Colour {
        let sum = |part: usize| {
            area.points().map(|point| usize::from(self.at(point)[part])).sum::<usize>()
        };
        [0, 1, 2].map(|part| (sum(part) / area.area().max(1)) as u8)
    }

    /// Whether an area is all of one colour, or nearly.
    pub(crate) fn is_plain(&self, area: Rect) -> bool {
        let colour = self.at(area.centre());
        area.points().all(|point| contrast(self.at(point), colour) <= 2)
    }

    /// Whether a window shows nothing outside an area, apart from any border.
    pub(crate) fn is_plain_around(&self, area: Rect) -> bool {
        let mut around = self.bounds.grown(-4).points().filter(|&point| !area.contains(point));
        let Some(first) = around.next() else { return true };
        around.all(|point| contrast(self.at(point), self.at(first)) <= 2)
    }

    /// Whether two pictures are the same outside an area.
    pub(crate) fn is_same_around(&self, other: &Self, area: Rect) -> bool {
        let is_same =
            |point| area.contains(point) || contrast(self.at(point), other.at(point)) <= 8;
        self.bounds == other.bounds && self.bounds.points().all(is_same)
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
