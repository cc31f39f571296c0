//! A deal's pictures on their way to a room, and on their way from one.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, ImageFormat, ImageReader};
use tempfile::TempDir;

use crate::protocol::{JPEG_SIDE, PNG_SIDE};

/// A picture made small, in Base64. Nothing else of its file is kept, such as where it was taken.
pub(super) fn shrink(path: &Path) -> Option<String> {
    let picture = DynamicImage::from(ttt_native::pictures::decode(path, JPEG_SIDE).ok()?);
    let is_opaque = picture.as_rgba8()?.pixels().all(|pixel| pixel[3] == u8::MAX);
    let (picture, format) = match is_opaque {
        true => (picture.into_rgb8().into(), ImageFormat::Jpeg),
        false => (picture.thumbnail(PNG_SIDE, PNG_SIDE), ImageFormat::Png),
    };
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).ok()?;
    Some(BASE64_STANDARD.encode(bytes.get_ref()))
}

/// The files for the pictures of one deal. They go with the next deal, or with the visit.
#[derive(Default)]
pub(super) struct PictureFolder(Option<(u64, TempDir)>);

impl PictureFolder {
    /// `None` if it is no small picture or cannot be stored, and then its card shows a name.
    pub(super) fn store(&mut self, deal: u64, cell: usize, data: &str) -> Option<PathBuf> {
        let bytes = BASE64_STANDARD.decode(data).ok()?;
        let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format().ok()?;
        reader.into_dimensions().ok().filter(|&(width, height)| width.max(height) <= JPEG_SIDE)?;
        if self.0.as_ref().is_none_or(|(held, _)| *held != deal) {
            self.0 = Some((deal, TempDir::with_prefix("ttt-").ok()?));
        }
        let path = self.0.as_ref()?.1.path().join(cell.to_string());
        fs::write(&path, bytes).ok().map(|()| path)
    }
}
