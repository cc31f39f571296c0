//! Playing samples on Windows and macOS.

use std::error::Error;
use std::num::NonZero;
use std::thread;
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

/// The device has a buffer of its own to empty.
const LATENCY: Duration = Duration::from_millis(200);

/// Returns when they have been heard.
pub(super) fn play(samples: Vec<f32>, rate: u32) -> Result<(), Box<dyn Error>> {
    let mut device = DeviceSinkBuilder::open_default_sink()?;
    device.log_on_drop(false);
    let length = Duration::from_secs(samples.len() as u64) / rate;
    device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate.try_into()?, samples));
    thread::sleep(length + LATENCY);
    Ok(())
}
