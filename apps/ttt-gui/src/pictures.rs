//! A deck's pictures, decoded away from the window's thread and scaled down once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use eframe::egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use ttt_session::deck::{Art, Entry};

const MAX_MEGAPIXELS: u64 = 64;
const MAX_FILE_MEGABYTES: u64 = 256;
/// All the pictures of one deal share this many pixels, which is 32 MB.
const PIXEL_BUDGET: usize = 8_000_000;
const LARGEST_SIDE: u32 = 720;

type Loaded = Result<(PathBuf, ColorImage), String>;

#[derive(Default)]
pub(crate) struct Pictures {
    textures: HashMap<PathBuf, TextureHandle>,
    side: u32,
    arriving: Option<Receiver<Loaded>>,
    trouble: Option<String>,
}

impl Pictures {
    /// Starts on a deal's pictures, and forgets all others.
    pub(crate) fn load(&mut self, context: &Context, entries: &[Entry]) {
        let side = ((PIXEL_BUDGET / entries.len().max(1)).isqrt() as u32).min(LARGEST_SIDE);
        let mut had = std::mem::take(&mut self.textures);
        let mut wanted = Vec::new();
        for entry in entries {
            let Art::Picture { path, listed } = &entry.art else { continue };
            match had.remove(path).filter(|_| side == self.side) {
                Some(texture) => drop(self.textures.insert(path.clone(), texture)),
                None => wanted.push((path.clone(), listed.clone())),
            }
        }
        // A deal that is replaced drops its receiver, which stops its thread.
        let (sender, receiver) = mpsc::channel();
        (self.side, self.arriving, self.trouble) = (side, Some(receiver), None);
        let context = context.clone();
        // One at a time, so that only one photo is ever in memory at its full size.
        thread::spawn(move || {
            for (path, listed) in wanted {
                let loaded =
                    decode(&path, side).map_err(|cause| failure_text(&path, listed, &cause));
                if sender.send(loaded.map(|image| (path, image))).is_err() {
                    return;
                }
                context.request_repaint();
            }
        });
    }

    /// Takes in the pictures that have arrived.
    pub(crate) fn receive(&mut self, context: &Context) {
        let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        for loaded in self.arriving.iter().flat_map(Receiver::try_iter) {
            match loaded {
                Ok((path, image)) => {
                    drop(self.textures.insert(path, context.load_texture("card", image, smooth)))
                }
                Err(complaint) => {
                    ttt_program::warn(&complaint);
                    self.trouble.get_or_insert(complaint);
                    context.request_repaint();
                }
            }
        }
    }

    pub(crate) fn texture(&self, entry: &Entry) -> Option<&TextureHandle> {
        let Art::Picture { path, .. } = &entry.art else { return None };
        self.textures.get(path)
    }

    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }
}

fn failure_text(path: &Path, listed: Option<(PathBuf, usize)>, cause: &str) -> String {
    let place = match listed {
        Some((list, line)) => {
            let name = path.file_name().unwrap_or_default();
            format!("{}, line {line}: {}", list.display(), name.display())
        }
        None => path.display().to_string(),
    };
    ttt_text::printable(&format!("{place}: {cause}. Its cards show its name instead."))
}

/// The picture, upright, with its shorter side at most `side` and its longer side cropped.
fn decode(path: &Path, side: u32) -> Result<ColorImage, String> {
    let file =
        path.metadata().ok().filter(|file| file.is_file()).ok_or("the picture is missing")?;
    if file.len() > MAX_FILE_MEGABYTES << 20 {
        return Err(format!("the file is past the limit of {MAX_FILE_MEGABYTES} MB"));
    }
    let broken =
        |cause: ImageError| format!("the picture is broken ({})", cause.to_string().trim());
    let reader = ImageReader::open(path).and_then(ImageReader::with_guessed_format);
    let mut decoder = reader.map_err(|cause| cause.to_string())?.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(format!("{width}x{height} is past the limit of {MAX_MEGAPIXELS} megapixels"));
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let whole = DynamicImage::from_decoder(decoder).map_err(broken)?;

    let shrunk = |length: u32| {
        (u64::from(length) * u64::from(side) / u64::from(width.min(height).max(side))) as u32
    };
    let small = whole.thumbnail_exact(shrunk(width).max(1), shrunk(height).max(1));
    let longest = (small.width().min(small.height()) * 3).div_ceil(2);
    let (width, height) = (small.width().min(longest), small.height().min(longest));
    let mut card =
        small.crop_imm((small.width() - width) / 2, (small.height() - height) / 2, width, height);
    card.apply_orientation(orientation);
    let size = [card.width() as usize, card.height() as usize];
    Ok(ColorImage::from_rgba_unmultiplied(size, &card.into_rgba8()))
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, Rgb, RgbImage};

    use super::*;

    /// White on the left, black on the right.
    fn halves(width: u32, height: u32) -> RgbImage {
        RgbImage::from_fn(width, height, |x, _| Rgb([if x < width / 2 { 255 } else { 0 }; 3]))
    }

    #[test]
    fn every_format_loads_scaled_down_whatever_its_extension_says() {
        let folder = tempfile::tempdir().unwrap();
        for format in ["png", "jpg", "gif", "bmp", "webp"] {
            let (path, misnamed) =
                (folder.path().join("a").with_extension(format), folder.path().join("b.png"));
            halves(80, 60).save(&path).unwrap();
            fs::rename(&path, &misnamed).unwrap();
            let image = decode(&misnamed, 30).unwrap();
            assert_eq!(image.resolution(), [40, 30], "{format}");
            assert!(image[(5, 15)].r() > 200 && image[(35, 15)].r() < 50, "{format}");
        }
    }

    #[test]
    fn a_phone_photo_stands_upright() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("phone.jpg");
        let mut encoder = JpegEncoder::new(File::create(&path).unwrap());
        // A TIFF header and one tag: orientation 6, a quarter turn clockwise.
        let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        halves(80, 60).write_with_encoder(encoder).unwrap();
        let image = decode(&path, 720).unwrap();
        assert_eq!(image.resolution(), [60, 80]);
        assert!(image[(55, 5)].r() > 200 && image[(5, 75)].r() < 50);
    }

    #[test]
    fn a_missing_broken_or_enormous_picture_says_which_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.bmp");
        assert_eq!(decode(&path, 9).unwrap_err(), "the picture is missing");
        halves(8, 8).save(&path).unwrap();
        let mut bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..60]).unwrap();
        assert!(decode(&path, 9).unwrap_err().starts_with("the picture is broken"));
        bytes[18..26].copy_from_slice(&[9000u32.to_le_bytes(); 2].concat());
        fs::write(&path, &bytes).unwrap();
        assert_eq!(decode(&path, 9).unwrap_err(), "9000x9000 is past the limit of 64 megapixels");
    }
}
