//! Finds, builds, confines and runs someone else's program. It knows no game.
//!
//! A [`build::Submission`] is a private copy of someone's files. Building it in a
//! [`build::Workspace`] gives a web page or a [`process::Program`], which runs within a
//! [`confinement::Confinement`].
//!
//! This crate is internal to ttt, and its interface may change in any release.
#![cfg(unix)]

pub mod build;
pub mod cache;
pub mod clock;
pub mod confinement;
pub mod files;
pub mod parallel;
pub mod probe;
pub mod process;
pub mod unpack;
