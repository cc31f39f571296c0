//! A deck's pictures, which the platform decodes and scales down once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};
use ttt_session::deck::{Art, Entry};

use crate::platform::{PictureFault, PictureJob};

/// All the pictures of one deal share this many pixels, which is 32 MB.
const PIXEL_BUDGET: usize = 8_000_000;
const LARGEST_SIDE: u32 = 720;

#[derive(Default)]
pub(crate) struct Pictures {
    entries: Arc<[Entry]>,
    textures: HashMap<PathBuf, TextureHandle>,
    side: u32,
    arriving: Option<Receiver<(PathBuf, Result<ColorImage, PictureFault>)>>,
    trouble: Option<String>,
}

impl Pictures {
    /// Forgets all pictures but those of a deal, and gives the job of loading any that are lacking.
    pub(crate) fn want(&mut self, context: &Context, entries: &Arc<[Entry]>) -> Option<PictureJob> {
        let side = ((PIXEL_BUDGET / entries.len().max(1)).isqrt() as u32).min(LARGEST_SIDE);
        let mut had = std::mem::take(&mut self.textures);
        let mut paths = Vec::new();
        for entry in entries.iter() {
            let Art::Picture { path, .. } = &entry.art else { continue };
            match had.remove(path).filter(|_| side == self.side) {
                Some(texture) => drop(self.textures.insert(path.clone(), texture)),
                None => paths.push(path.clone()),
            }
        }
        // A deal that is replaced drops its receiver, which stops its job.
        let (results, receiver) = mpsc::channel();
        (self.entries, self.side) = (entries.clone(), side);
        (self.arriving, self.trouble) = (Some(receiver), None);
        (!paths.is_empty()).then(|| PictureJob { paths, side, results, context: context.clone() })
    }

    /// The deal that was last [wanted](Self::want).
    pub(crate) fn entries(&self) -> &Arc<[Entry]> {
        &self.entries
    }

    /// Takes in the pictures that have arrived.
    pub(crate) fn receive(&mut self, context: &Context) {
        let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        for (path, loaded) in self.arriving.iter().flat_map(Receiver::try_iter) {
            match loaded {
                Ok(image) => {
                    drop(self.textures.insert(path, context.load_texture("card", image, smooth)))
                }
                Err(fault) => drop(
                    self.trouble.get_or_insert_with(|| failure_text(&self.entries, &path, &fault)),
                ),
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

fn failure_text(entries: &[Entry], path: &Path, fault: &PictureFault) -> String {
    let listed = entries.iter().find_map(|entry| match &entry.art {
        Art::Picture { path: other, listed } if other == path => listed.as_ref(),
        _ => None,
    });
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let list =
        listed.map(|(list, line)| format!("{}, line {line}: ", name(list))).unwrap_or_default();
    ttt_text::printable(&format!("{list}{}: {fault}. Its cards show its name instead.", name(path)))
}
