//! `ttt learn`, `ttt grade` and `ttt check`, or where this build lacks them, how to get them.

#[cfg(all(feature = "teach", unix))]
pub(crate) use ttt_classroom as grading;
#[cfg(feature = "teach")]
pub(crate) use ttt_course as learn;

#[cfg(not(all(feature = "teach", unix)))]
pub(crate) use self::absent as grading;
#[cfg(not(feature = "teach"))]
pub(crate) use self::absent as learn;

#[cfg(not(all(feature = "teach", unix)))]
pub(crate) mod absent {
    use ttt_program::Error;

    pub(crate) use self::run as check;
    pub(crate) use crate::absent::{Unread as Arguments, Unread as CheckArguments};

    pub(crate) fn run<T>(_: &Arguments) -> Result<T, Error> {
        #[cfg(feature = "teach")]
        return Err(Error::failure("grading needs Linux: run ttt in WSL, or in a virtual machine"));
        #[cfg(not(feature = "teach"))]
        Err(crate::absent::left_out("the teaching tools", "teach"))
    }
}
