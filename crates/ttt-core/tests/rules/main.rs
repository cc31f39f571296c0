//! The rules of the three games, through the crate's public interface.
#![cfg(test)]

mod catch;
mod chase;
mod coordinates;
mod memory;
mod tictactoe;

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}
