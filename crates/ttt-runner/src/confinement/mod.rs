//! What a program may read, write and reach. Linux enforces it, with no root and no set-up.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::env;
use std::path::{Path, PathBuf};

pub(crate) use self::system::Restrictions;
pub use self::system::{guards_files, lack, with_private_sockets};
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

/// All that a program may touch. It gets no network, and no other program's attention.
#[derive(Clone, Debug)]
pub struct Confinement {
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
    /// These stay unreadable even inside a readable folder.
    private: Vec<PathBuf>,
    pub(crate) has_local_sockets: bool,
}

impl Confinement {
    /// It may read the system's own files, other than any of these that lie among them.
    pub fn new(private: impl IntoIterator<Item = PathBuf>) -> Self {
        let always = [env::home_dir(), Some(env::temp_dir()), cache::root()].into_iter().flatten();
        let private = always.chain(private).filter_map(|path| path.canonicalize().ok()).collect();
        let writable = DEVICES.map(PathBuf::from).to_vec();
        let mut confinement =
            Self { readable: Vec::new(), writable, private, has_local_sockets: false };
        SYSTEM.iter().for_each(|folder| confinement.allow_reading(Path::new(folder)));
        confinement
    }

    /// Lets it read and run a file, or all that is in a folder.
    pub fn allow_reading(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        if self.private.contains(&path) || self.readable.contains(&path) {
            return;
        }
        if !self.private.iter().any(|private| private.starts_with(&path)) {
            return self.readable.push(path);
        }
        // A rule cannot have an exception, so each of the others gets a rule of its own.
        let inside = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        inside.filter(|path| !path.is_symlink()).for_each(|path| self.allow_reading(&path));
    }

    /// Lets it use a compiler or an interpreter, wherever that is installed.
    pub(crate) fn allow_tool(&mut self, executable: &Path) {
        // What a build has made needs no more rights, and may be a link to anything.
        if self.writable.iter().any(|folder| executable.starts_with(folder)) {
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
        self.writable.push(path.to_owned());
    }
}
