//! Reading a file that a user names, which may be of any size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A file's content, or `None` if it has more than `limit` bytes. The rest is never read.
///
/// # Errors
///
/// If the file cannot be opened or read.
pub fn read_at_most(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let length = File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= limit).then_some(bytes))
}
