//! Decoding a deck's pictures, away from the window's thread.

use std::path::Path;
use std::thread;

use eframe::egui::ColorImage;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use ttt_window::{PictureFault, PictureJob};

const MAX_MEGAPIXELS: u64 = 64;
const MAX_FILE_MEGABYTES: u64 = 256;

pub(crate) fn load(job: PictureJob) {
    thread::spawn(move || {
        job.paths.iter().all(|path| {
            // The window has room to tell of only one.
            let warn =
                |fault: &PictureFault| ttt_program::warn(&format!("{}: {fault}", path.display()));
            job.deliver(path.clone(), decode(path, job.side).inspect_err(warn))
        })
    });
}

/// The picture, upright, with its shorter side at most `side` and its longer side cropped.
fn decode(path: &Path, side: u32) -> Result<ColorImage, PictureFault> {
    let file = path.metadata().ok().filter(|file| file.is_file()).ok_or(PictureFault::Missing)?;
    if file.len() > MAX_FILE_MEGABYTES << 20 {
        return Err(PictureFault::TooLarge(format!("{MAX_FILE_MEGABYTES} MB")));
    }
    let broken = |cause: ImageError| PictureFault::Broken(cause.to_string().trim().to_owned());
    let reader = ImageReader::open(path).and_then(ImageReader::with_guessed_format);
    let mut decoder =
        reader.map_err(|cause| broken(cause.into()))?.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(PictureFault::TooLarge(format!("{MAX_MEGAPIXELS} megapixels")));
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
        assert_eq!(decode(&path, 9).unwrap_err().to_string(), "the picture is missing");
        halves(8, 8).save(&path).unwrap();
        let mut bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..60]).unwrap();
        assert!(decode(&path, 9).unwrap_err().to_string().starts_with("the picture is broken"));
        bytes[18..26].copy_from_slice(&[9000u32.to_le_bytes(); 2].concat());
        fs::write(&path, &bytes).unwrap();
        assert_eq!(
            decode(&path, 9).unwrap_err().to_string(),
            "the picture is past the limit of 64 megapixels"
        );
    }
}
