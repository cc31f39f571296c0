//! The CPU time of another program, as the shell's `times` prints it.

/// The children's user and system time together, which end the output as "0m2.71s 0m0.09s".
pub(crate) fn cpu_seconds(output: &str) -> Option<f64> {
    let seconds = |time: &str| {
        let (minutes, seconds) = time.trim_end_matches('s').split_once('m')?;
        Some(minutes.parse::<f64>().ok()? * 60.0 + seconds.parse::<f64>().ok()?)
    };
    output.split_whitespace().rev().take(2).map(seconds).sum()
}
