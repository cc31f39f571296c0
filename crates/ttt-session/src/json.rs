//! The JSON of ttt's own files, each of which has a format number.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Damage, Fault};
use crate::limits::DELAY_MS;

/// Reads the format number first, so that a newer file is not called damaged.
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8], known: u64) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }
    let text = ttt_text::decode_strictly(bytes).ok_or(Damage::NotUtf8)?;
    match serde_json::from_str::<Versioned>(&text).map_err(Damage::from)?.format {
        0 => Err(Damage::FormatZero.into()),
        found if found > known => Err(Fault::NewerFormat { found, known }),
        _ => Ok(serde_json::from_str(&text).map_err(Damage::from)?),
    }
}

pub(crate) fn write(content: &impl Serialize) -> String {
    serde_json::to_string_pretty(content).expect("ttt's files have only strings as keys") + "\n"
}

/// A field that holds what `--peek` or `--dodge` takes.
pub(crate) fn delay(field: &'static str, ms: u64) -> Result<Duration, Damage> {
    let delay = DELAY_MS.contains(&ms).then_some(Duration::from_millis(ms));
    delay.ok_or(Damage::OutOfRange { field, range: DELAY_MS })
}

pub(crate) fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}
