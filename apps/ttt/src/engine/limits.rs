//! What a manager's `INFO` lines allow: the rule, the time and the memory.

use std::collections::BTreeMap;
use std::time::Duration;

const KEYS: [&str; 5] = ["rule", "timeout_turn", "timeout_match", "time_left", "max_memory"];
const DEFAULT_TURN_MS: i64 = 1000;
/// A move may take this part of what is left of the match's time.
const MOVES_AHEAD: i64 = 15;
/// Kept back, with a tenth of the time, for the pipe and a busy machine.
const SPARE_MS: i64 = 10;
/// What the program takes besides its table.
const RESERVED_BYTES: i64 = 24 << 20;
const TABLE_BYTES: [i64; 2] = [1 << 16, 256 << 20];
/// A larger table would not be filled, and clearing it would take time from the first move.
const TABLE_BYTES_PER_MS: i64 = 40_000;

/// Each key's last value, or `None` if that was no number.
#[derive(Default)]
pub(super) struct Limits(BTreeMap<&'static str, Option<i64>>);

impl Limits {
    /// The protocol gives `INFO` no answer, so a fault waits for the next move.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        if let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) {
            self.0.insert(key, value.parse().ok());
        }
    }

    /// How long to think, and how large a table to use.
    pub(super) fn for_a_move(&self) -> Result<(Duration, usize), String> {
        if let Some(rule) = self.get("rule")?.filter(|&rule| rule != 0) {
            return Err(format!("ttt plays only rule 0, where five or more win, not rule {rule}"));
        }
        let turn = self.get("timeout_turn")?.unwrap_or(DEFAULT_TURN_MS).max(0);
        let whole_match = self.get("timeout_match")?;
        let left = self.get("time_left")?.or(whole_match).filter(|_| whole_match != Some(0));
        let time = left.map_or(turn, |left| turn.min(left.max(0) / MOVES_AHEAD));
        let time = Duration::from_millis((time / 10 * 9 - SPARE_MS).max(0).unsigned_abs());

        let [least, most] = TABLE_BYTES;
        let memory = self.get("max_memory")?.filter(|&bytes| bytes != 0).unwrap_or(i64::MAX);
        if memory < RESERVED_BYTES + least {
            return Err(format!("ttt needs a max_memory of {} or more", RESERVED_BYTES + least));
        }
        let usual_time =
            whole_match.filter(|&ms| ms > 0).map_or(turn, |it| turn.min(it / MOVES_AHEAD));
        let useful = usual_time.saturating_mul(TABLE_BYTES_PER_MS).clamp(least, most);
        Ok((time, useful.min(memory - RESERVED_BYTES) as usize))
    }

    fn get(&self, key: &str) -> Result<Option<i64>, String> {
        let number = |value: &Option<i64>| value.ok_or(format!("INFO {key} needs a whole number"));
        self.0.get(key).map(number).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_keeps_within_every_limit() {
        for (info, milliseconds, bytes) in [
            ("", 890, 40_000_000),
            ("timeout_turn 0", 0, 1 << 16),
            ("timeout_turn 300", 260, 12_000_000),
            ("timeout_turn 30000;timeout_match 0;time_left 5", 26_990, 256 << 20),
            ("timeout_turn 5000;timeout_match 150000;time_left 15000", 890, 200_000_000),
            ("timeout_turn 5000;time_left -20;max_memory 83886080", 0, 56 << 20),
            ("timeout_turn 100;max_memory 0;folder C:\\x", 80, 4_000_000),
        ] {
            let mut limits = Limits::default();
            info.split(';').filter_map(|it| it.split_once(' ')).for_each(|(k, v)| limits.set(k, v));
            assert_eq!(
                limits.for_a_move(),
                Ok((Duration::from_millis(milliseconds), bytes)),
                "{info}"
            );
        }
    }
}
