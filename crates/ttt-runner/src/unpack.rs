//! Filling a folder from files and archives, within limits.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use zip::ZipArchive;

use crate::files::{has_extension, is_litter, stays_inside};

const MAX_MEGABYTES: u64 = 200;
const MAX_FILES: usize = 5000;
const MAX_NESTING: usize = 3;

/// The extensions of the archives that are unpacked.
pub const ARCHIVES: [&str; 4] = ["zip", "tar", "gz", "tgz"];
/// The extensions of those that are not.
pub const OTHER_ARCHIVES: [&str; 4] = ["rar", "7z", "xz", "bz2"];

/// Why files are refused.
#[derive(Debug)]
pub struct Refusal(pub String);

enum Fault {
    /// The whole submission is refused.
    Refused(String),
    /// One file is damaged, and the others may still be good.
    Damaged(String),
}

/// Fills one folder. An archive becomes a folder of the same name.
pub struct Unpacker<'a> {
    folder: &'a Path,
    used: Amount,
    unread: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct Amount {
    files: usize,
    bytes: u64,
}

/// The path of a file in an archive, which Windows may have written with backslashes.
pub fn entry_path(name: &str) -> PathBuf {
    Path::new(name.replace('\\', "/").trim_start_matches("./")).components().collect()
}

impl<'a> Unpacker<'a> {
    pub(crate) fn new(folder: &'a Path) -> Self {
        Self { folder, used: Amount::default(), unread: Vec::new() }
    }

    /// For each file that was passed over, a clause that says why.
    pub(crate) fn into_unread(self) -> Vec<String> {
        self.unread
    }

    /// Takes a file.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is past a limit, or tries to write outside the folder.
    pub fn copy(&mut self, from: &Path, to: &Path) -> Result<(), Refusal> {
        let unreadable = |cause| Refusal(format!("{} cannot be read: {cause}", to.display()));
        let mut file = File::open(from).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        let added = self.add(to, size, &mut file, 0);
        self.pass_over_damage(added)
    }

    /// Takes one entry of a zip.
    ///
    /// # Errors
    ///
    /// If it is past a limit, or tries to write outside the folder.
    pub fn extract(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        to: &Path,
    ) -> Result<(), Refusal> {
        let added = self.add_entry(zip, index, to, 0);
        self.pass_over_damage(added)
    }

    fn pass_over_damage(&mut self, result: Result<(), Fault>) -> Result<(), Refusal> {
        match result {
            Err(Fault::Refused(why)) => return Err(Refusal(why)),
            Err(Fault::Damaged(why)) => self.unread.push(why),
            Ok(()) => {}
        }
        Ok(())
    }

    fn add_entry(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        to: &Path,
        depth: usize,
    ) -> Result<(), Fault> {
        let mut entry = zip.by_index(index).map_err(|cause| damaged(to, cause))?;
        if entry.is_file() { self.add(to, entry.size(), &mut entry, depth) } else { Ok(()) }
    }

    /// Takes a file that lies so many archives deep.
    fn add(
        &mut self,
        path: &Path,
        size: u64,
        content: &mut dyn Read,
        depth: usize,
    ) -> Result<(), Fault> {
        if !stays_inside(path) {
            let path = path.display();
            return Err(Fault::Refused(format!(
                "the archive tries to write outside its folder, to {path}"
            )));
        }
        if has_extension(path, &OTHER_ARCHIVES) {
            return Err(damaged(
                path,
                "this kind of archive is not supported, so use .zip or .tar.gz",
            ));
        }
        self.used = self.used.plus(size)?;
        let is_archive = has_extension(path, &ARCHIVES);
        let write = |content: &mut dyn Read| {
            let target = self.folder.join(path);
            fs::create_dir_all(target.parent().unwrap_or(self.folder))?;
            let mut file =
                if is_archive { tempfile::tempfile_in(self.folder) } else { File::create(target) }?;
            // An archive may lie about a size, so no more than it declared is read.
            io::copy(&mut content.take(size), &mut file)?;
            match content.read(&mut [0])? {
                0 => file.rewind().map(|()| BufReader::new(file)),
                _ => Err(io::Error::other("it is larger than its archive says")),
            }
        };
        // Half a source file must not be graded as if it were whole.
        let file =
            write(content).map_err(|cause| Fault::Refused(cannot_be_unpacked(path, cause)))?;
        match depth + 1 {
            _ if !is_archive => Ok(()),
            depth if depth > MAX_NESTING => Err(Fault::Refused(format!(
                "archives are nested past the limit of {MAX_NESTING} deep"
            ))),
            depth if has_extension(path, &["zip"]) => self.unzip(file, path, depth),
            depth if has_extension(path, &["tar"]) => self.untar(file, path, depth),
            depth => self.untar(GzDecoder::new(file), path, depth),
        }
    }

    fn unzip(&mut self, file: impl Read + Seek, path: &Path, depth: usize) -> Result<(), Fault> {
        let mut zip = ZipArchive::new(file).map_err(|cause| damaged(path, cause))?;
        let (mut wanted, mut declared) = (Vec::new(), self.used);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|cause| damaged(path, cause))?;
            let inner = entry_path(&entry.name().map_err(|cause| damaged(path, cause))?);
            if entry.is_file() && !is_litter(&inner) {
                // Refused from its table of contents, before anything is unpacked.
                declared = declared.plus(entry.size())?;
                wanted.push((index, path.join(inner)));
            }
        }
        for (index, to) in wanted {
            let added = self.add_entry(&mut zip, index, &to, depth);
            self.pass_over_damage(added).map_err(|Refusal(why)| Fault::Refused(why))?;
        }
        Ok(())
    }

    fn untar(&mut self, file: impl Read, path: &Path, depth: usize) -> Result<(), Fault> {
        // What is passed over has to be read too, so it needs a limit of its own.
        let mut tar = tar::Archive::new(file.take((5 * MAX_MEGABYTES) << 20));
        for entry in tar.entries().map_err(|cause| damaged(path, cause))? {
            let mut entry = entry.map_err(|cause| damaged(path, cause))?;
            let inner = entry_path(&String::from_utf8_lossy(&entry.path_bytes()));
            if entry.header().entry_type().is_file() && !is_litter(&inner) {
                let added = self.add(&path.join(inner), entry.size(), &mut entry, depth);
                self.pass_over_damage(added).map_err(|Refusal(why)| Fault::Refused(why))?;
            }
        }
        Ok(())
    }
}

impl Amount {
    /// The amount with one more file.
    fn plus(self, bytes: u64) -> Result<Self, Fault> {
        let sum = Self { files: self.files + 1, bytes: self.bytes.saturating_add(bytes) };
        if sum.files > MAX_FILES {
            Err(Fault::Refused(format!("it is past the limit of {MAX_FILES} files")))
        } else if sum.bytes > MAX_MEGABYTES << 20 {
            Err(Fault::Refused(format!("it is past the limit of {MAX_MEGABYTES} MB")))
        } else {
            Ok(sum)
        }
    }
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> Fault {
    Fault::Damaged(cannot_be_unpacked(path, cause))
}

fn cannot_be_unpacked(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{} cannot be unpacked: {cause}", path.display())
}
