//! The frontends without their devices: one suite for all three, and the window's own behaviour.
#![cfg(test)]

mod access;
mod devices;
mod presses;
mod scripts;
mod window;
