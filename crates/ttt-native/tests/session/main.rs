//! A session with a real disk and real threads, from its command line to its view.
#![cfg(test)]

mod computer;
mod driver;
mod events;
mod files;
mod keeping;
mod leaving;
mod playing;
mod reachable;
mod saves;
mod setup;
