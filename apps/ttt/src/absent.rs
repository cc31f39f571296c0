//! What stands in for the parts that this build was made without.
#![allow(dead_code, reason = "which of these is needed depends on the features")]

use std::ffi::OsString;

use ttt_program::Error;

/// Whatever was typed, so that the answer is the way to get the tool and not a usage error.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub(crate) struct Unread {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, hide = true)]
    unread: Vec<OsString>,
}

pub(crate) fn left_out(what: &str, feature: &str) -> Error {
    Error::Failure(format!(
        "this ttt was built without {what}: install the package ttt, \
         or build it with cargo install --path apps/ttt --features {feature}"
    ))
}
