//! The secrets of this device and this run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use ttt_native::Host;

use crate::client::Identity;
use crate::link::RoomId;

const DEVICE_KEY: &str = "device-key";

pub(super) fn new_room() -> RoomId {
    let mut bytes = [0; _];
    getrandom::fill(&mut bytes).expect("every system that runs ttt has a secure generator");
    RoomId::from_random(bytes)
}

/// Where nothing can be stored, a player who starts ttt again is taken for someone new.
pub(super) fn of(host: &Host) -> Identity {
    let stored = host.state_folder.as_deref().and_then(|folder| device_key(folder).ok());
    Identity { key: new_key(), device: stored.unwrap_or_else(new_key) }
}

/// A key is as hard to guess as a room.
fn new_key() -> String {
    new_room().to_string()
}

fn device_key(folder: &Path) -> io::Result<String> {
    let path = folder.join(DEVICE_KEY);
    ttt_program::create_private_folder(folder)?;
    if let Ok(mut file) = File::create_new(&path) {
        writeln!(file, "{}", new_key())?;
    }
    // An empty or damaged key would be one that others can guess.
    let key: RoomId = fs::read_to_string(path)?.parse().map_err(|_| io::ErrorKind::InvalidData)?;
    Ok(key.to_string())
}
