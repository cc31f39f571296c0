//! Telling whether a submission has changed.

use std::fs::File;
use std::io;
use std::path::Path;

use digest_io::IoWrapper;
use sha2::{Digest, Sha256};
use ttt_runner::files;

/// A hash of the names and contents of a folder's files. With no files, it is empty.
pub(super) fn of(folder: &Path) -> io::Result<String> {
    let mut hash = IoWrapper(Sha256::new());
    // Each build may copy pictures into `bin`, which makes no new version of the work.
    let work = || files::list(folder).filter(|file| !files::is_of_a_tool(file));
    for file in work() {
        let mut content = File::open(folder.join(&file))?;
        hash.0.update(
            [file.as_os_str().as_encoded_bytes(), &[0], &content.metadata()?.len().to_le_bytes()]
                .concat(),
        );
        io::copy(&mut content, &mut hash)?;
    }
    Ok(work().next().map_or(String::new(), |_| hex::encode(hash.0.finalize())))
}
