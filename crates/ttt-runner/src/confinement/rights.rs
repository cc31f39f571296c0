//! The list of what a program may touch, whatever enforces it.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use crate::cache;

/// Where the system keeps its programs, libraries, settings and fonts.
const SYSTEM: [&str; 14] = [
    "/bin",
    "/etc",
    "/gnu/store",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/proc",
    "/sbin",
    "/snap",
    "/sys",
    "/usr",
    "/var/cache/fontconfig",
    "/var/lib/ca-certificates",
];
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"];
/// What a tool may need from beside its own folder. The rest may be anything, as it is in `~/.local`.
const INSTALLED: [&str; 9] =
    ["conf", "etc", "include", "jmods", "lib", "lib64", "libexec", "pyvenv.cfg", "share/fonts"];
/// What the system says when a confinement has refused something.
const REFUSALS: [&str; 3] = ["Permission denied", "Read-only file system", "cross-device link"];

/// Which local sockets a program may make and reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sockets {
    None,
    /// Its own, and those of the displays in this folder.
    Private {
        displays: Option<PathBuf>,
    },
    /// Also those that have no file, by which a window manager reaches its display.
    Shared,
}

/// All that a program may touch. It gets no network, and no other program's attention.
#[derive(Clone, Debug)]
pub struct Confinement {
    pub(super) readable: Vec<PathBuf>,
    pub(super) writable: Vec<PathBuf>,
    /// Each symbolic link on the way to one of those, with its target.
    pub(super) links: BTreeMap<PathBuf, PathBuf>,
    /// These stay unreadable even inside a readable folder.
    private: Vec<PathBuf>,
    /// These files seem to be empty. Only namespaces can do that.
    pub(super) blanked: Vec<PathBuf>,
    pub(crate) sockets: Sockets,
}

impl Confinement {
    /// It may read the system's own files, other than any of these that lie among them.
    pub fn new(private: impl IntoIterator<Item = PathBuf>) -> Self {
        let always = [env::home_dir(), Some(env::temp_dir()), cache::root()].into_iter().flatten();
        let private = always.chain(private).filter_map(|path| path.canonicalize().ok()).collect();
        let writable = DEVICES.map(PathBuf::from).to_vec();
        let mut confinement = Self {
            readable: Vec::new(),
            writable,
            links: BTreeMap::new(),
            private,
            blanked: Vec::new(),
            sockets: Sockets::None,
        };
        SYSTEM.iter().for_each(|folder| confinement.allow_reading(Path::new(folder)));
        confinement
    }

    /// Lets it read and run a file, or all that is in a folder.
    pub fn allow_reading(&mut self, path: &Path) {
        let Some(path) = self.follow(path) else { return };
        if self.private.contains(&path) || self.readable.contains(&path) {
            return;
        }
        if !self.private.iter().any(|private| private.starts_with(&path)) {
            return self.readable.push(path);
        }
        // A rule cannot have an exception, so each of the others gets a rule of its own.
        for path in path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
            if path.is_symlink() { _ = self.follow(&path) } else { self.allow_reading(&path) }
        }
    }

    /// Makes a file seem empty. Unlike a private file, it costs no rule for each file beside it.
    pub fn blank_out(&mut self, file: &Path) {
        self.blanked.extend(file.canonicalize());
    }

    /// Lets it use a compiler or an interpreter, wherever that is installed.
    pub(crate) fn allow_tool(&mut self, executable: &Path) {
        // What a build has made needs no more rights, and may be a link to anything.
        let mut folders = executable.ancestors().skip(1).flat_map(Path::canonicalize);
        if folders.any(|folder| self.writable.contains(&folder)) {
            return;
        }
        for executable in [executable.to_owned()].into_iter().chain(executable.canonicalize()) {
            let mut above = executable.ancestors();
            above.by_ref().take(2).for_each(|path| self.allow_reading(path));
            let Some(prefix) = above.next() else { continue };
            let target = format!("{}-conda-linux-gnu", env::consts::ARCH);
            for name in INSTALLED.into_iter().chain([target.as_str()]) {
                self.allow_reading(&prefix.join(name));
            }
        }
    }

    /// Lets it read, write and run what is in a folder, or use a device.
    pub(crate) fn allow_writing(&mut self, path: &Path) {
        let real = self.follow(path);
        self.writable.extend(real);
    }

    /// Whether a program's complaint may be this confinement's doing. A file that is kept from it
    /// may seem not to exist, so any file that the complaint names is looked for.
    pub(crate) fn explains(&self, complaint: &str) -> bool {
        let is_hidden = |file: PathBuf| {
            let mut allowed = self.readable.iter().chain(&self.writable);
            file.is_file() && !allowed.any(|folder| file.starts_with(folder))
        };
        let words = complaint.split(|c: char| c.is_whitespace() || "\"'`:,()<>".contains(c));
        let paths = words.filter(|word| word.starts_with('/')).map(Path::new);
        REFUSALS.iter().any(|refusal| complaint.contains(refusal))
            || paths.flat_map(Path::canonicalize).any(is_hidden)
    }

    /// Gives the real path, if there is one, and notes the links that lead to it.
    fn follow(&mut self, path: &Path) -> Option<PathBuf> {
        let real = path.canonicalize().ok()?;
        for step in path.ancestors().filter(|_| real != path) {
            let Ok(target) = step.read_link() else { continue };
            let folder = step.parent()?.canonicalize().ok()?;
            if self.links.insert(folder.join(step.file_name()?), target.clone()).is_none() {
                self.follow(&folder.join(target));
            }
        }
        Some(real)
    }
}
