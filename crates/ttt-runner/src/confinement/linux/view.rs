//! The files that a program sees in a mount namespace of its own: what it may use, and nothing else.
//!
//! Nothing may allocate memory between fork and exec, so every path is worked out beforehand.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use rustix::fs::{self as unix, CWD, FileType, Mode};
use rustix::io::Errno;
use rustix::mount::{self, MountFlags};
use rustix::process::{chdir, chroot};

use crate::confinement::rights::{Confinement, Sockets};

/// The view is put together on top of this folder, which is the one that it never needs from outside.
const PROC: &str = "/proc";
const DISPLAYS: &str = "/tmp/.X11-unix";
const STREAMS: [(&str, &str); 4] = [
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "fd/0"),
    ("/dev/stdout", "fd/1"),
    ("/dev/stderr", "fd/2"),
];

/// A path within the view has no leading `/`, because the view is not yet the root when it is used.
pub(super) struct View {
    folders: Vec<CString>,
    /// Empty files, on which a single file or a device is mounted.
    files: Vec<CString>,
    /// Each link's target, and its place.
    links: Vec<(CString, CString)>,
    /// Each real path, and its place.
    read_only: Vec<(CString, CString)>,
    writable: Vec<(CString, CString)>,
    working_folder: CString,
}

impl View {
    pub(super) fn plan(confinement: &Confinement, working_folder: &Path) -> io::Result<Self> {
        // A device can be written to on a read-only mount, where its mode cannot be changed.
        let (writable, devices): (Vec<_>, Vec<_>) =
            confinement.writable.iter().partition(|path| path.is_dir());
        let readable = confinement.readable.iter().filter(|path| !path.starts_with(PROC));
        let (read_only, writable) = (outermost(readable.chain(devices)), outermost(writable));
        let mut read_only = Vec::from_iter(read_only.into_iter().map(|path| (path, path)));
        if let Sockets::Private { displays: Some(folder) } = &confinement.sockets {
            read_only.push((folder, Path::new(DISPLAYS)));
        }
        let is_seen = |file: &&PathBuf| read_only.iter().any(|(real, _)| file.starts_with(real));
        let blanked = Vec::from_iter(
            confinement
                .blanked
                .iter()
                .filter(is_seen)
                .map(|file| (Path::new("/dev/null"), &**file)),
        );
        let writable = Vec::from_iter(writable.into_iter().map(|path| (path, path)));
        let streams = STREAMS.map(|(place, target)| (Path::new(target), Path::new(place)));
        let links = confinement.links.iter().map(|(place, target)| (&**target, &**place));
        let links = Vec::from_iter(links.chain(streams));

        let working_folder = working_folder.canonicalize()?;
        let (folders, files): (Vec<_>, Vec<_>) =
            read_only.iter().chain(&writable).partition(|(real, _)| real.is_dir());
        let parents = files.iter().chain(&links).filter_map(|(_, place)| place.parent());
        let needed = folders.iter().map(|&(_, place)| place).chain(parents);
        let needed = needed.chain([Path::new(PROC), &working_folder]).flat_map(Path::ancestors);
        let folders: BTreeSet<&Path> = needed.filter(|path| path.parent().is_some()).collect();

        let pairs = |all: &[(&Path, &Path)]| -> io::Result<_> {
            all.iter().map(|&(from, place)| Ok((text(from)?, within(place)?))).collect()
        };
        Ok(Self {
            folders: folders.into_iter().map(within).collect::<Result<_, _>>()?,
            files: files.iter().map(|(_, place)| within(place)).collect::<Result<_, _>>()?,
            links: pairs(&links)?,
            read_only: pairs(&[read_only, blanked].concat())?,
            writable: pairs(&writable)?,
            working_folder: text(&working_folder)?,
        })
    }

    /// Makes the view this process's root. It makes only system calls.
    pub(super) fn enter(&self) -> io::Result<()> {
        mount::mount(c"ttt", PROC, c"tmpfs", MountFlags::empty(), c"mode=0111")?;
        chdir(PROC)?;
        // These come before any mount, so that none of them is made in a real folder.
        for folder in &self.folders {
            unix::mkdir(folder, Mode::XUSR)?;
        }
        for file in &self.files {
            unix::mknodat(CWD, file, FileType::RegularFile, Mode::empty(), 0)?;
        }
        for (target, place) in &self.links {
            unix::symlink(target, place)?;
        }
        bind(&self.read_only)?;
        // The option hides the keepers, whose memory and command line are copies of the grader's.
        let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
        mount::mount(c"proc", c"proc", c"proc", flags, c"hidepid=ptraceable")?;
        make_read_only(c".")?;
        bind(&self.writable)?;
        chroot(c".")?;
        Ok(chdir(&self.working_folder)?)
    }
}

/// The paths that lie inside none of the others.
fn outermost<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<&'a Path> {
    let mut paths = Vec::from_iter(paths.into_iter().map(PathBuf::as_path));
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

fn text(path: &Path) -> io::Result<CString> {
    Ok(CString::new(path.as_os_str().as_bytes())?)
}

fn within(path: &Path) -> io::Result<CString> {
    text(path.strip_prefix("/").unwrap_or(path))
}

fn bind(all: &[(CString, CString)]) -> io::Result<()> {
    for (real, place) in all {
        match mount::mount_bind_recursive(real, place) {
            // What has gone, or is closed to the user, would be of no use to the program either.
            Ok(()) | Err(Errno::NOENT | Errno::ACCESS) => {}
            Err(cause) => return Err(cause.into()),
        }
    }
    Ok(())
}

/// Makes a mount read-only, with all the mounts inside it.
fn make_read_only(path: &CStr) -> io::Result<()> {
    let change = libc::mount_attr {
        attr_set: libc::MOUNT_ATTR_RDONLY,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    let (call, size) = (libc::SYS_mount_setattr, size_of_val(&change));
    // SAFETY: both pointers are to values that outlive the call, which only reads them.
    #[expect(unsafe_code)]
    let status = unsafe {
        libc::syscall(call, libc::AT_FDCWD, path.as_ptr(), libc::AT_RECURSIVE, &change, size)
    };
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
