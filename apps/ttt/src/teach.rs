//! `ttt learn` and `ttt grade`, or in a build without them, how to get them.

#[cfg(feature = "teach")]
pub(crate) use ttt_grader::{grading, learn};

#[cfg(not(feature = "teach"))]
pub(crate) use self::{absent as grading, absent as learn};

#[cfg(not(feature = "teach"))]
pub(crate) mod absent {
    use ttt_program::Error;

    /// Whatever was typed, so that the answer is the way to get the tool and not a usage error.
    #[derive(clap::Args)]
    #[command(disable_help_flag = true)]
    pub(crate) struct Arguments {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true, hide = true)]
        unread: Vec<std::ffi::OsString>,
    }

    pub(crate) fn run<T>(_: &Arguments) -> Result<T, Error> {
        Err(crate::left_out("the teaching tools", "teach"))
    }
}
