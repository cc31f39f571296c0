//! The secrets of this device and of its rooms.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use ttt_games::room::RoomId;
use ttt_native::Host;

use crate::client::Device;

const DEVICE_KEY: &str = "device-key";
const HAS_GENERATOR: &str = "every system that runs ttt has a secure generator";

/// Where nothing can be stored, a player who starts ttt again is taken for someone new.
pub(super) fn device(host: &Host, has_page: bool) -> Device {
    let stored = host.state_folder.as_deref().and_then(|folder| device_key(folder).ok());
    let (key, random) = (stored.unwrap_or_else(new_secret), getrandom::u64().expect(HAS_GENERATOR));
    Device { key, random, has_page, is_script: !host.abilities.person }
}

/// A secret is as hard to guess as a room's name.
pub(super) fn new_secret() -> String {
    let mut bytes = [0; _];
    getrandom::fill(&mut bytes).expect(HAS_GENERATOR);
    RoomId::from_random(bytes).to_string()
}

fn device_key(folder: &Path) -> io::Result<String> {
    let path = folder.join(DEVICE_KEY);
    ttt_program::create_private_folder(folder)?;
    if let Ok(mut file) = File::create_new(&path) {
        writeln!(file, "{}", new_secret())?;
    }
    // An empty or damaged key would be one that others can guess.
    let key: RoomId = fs::read_to_string(path)?.parse().map_err(|_| io::ErrorKind::InvalidData)?;
    Ok(key.to_string())
}
