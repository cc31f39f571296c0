//! Reading students' source code without building it.
//!
//! A file's [`tokens`] serve to colour it. They also make a program's [`Fingerprint`], and a class's
//! fingerprints give its [`similar`] pairs.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod fingerprint;
mod functions;
mod similarity;
mod syntax;
mod tokens;

pub use fingerprint::Fingerprint;
pub use similarity::{Pair, similar};
pub use syntax::Syntax;
pub use tokens::{Kind, Token, tokens};
