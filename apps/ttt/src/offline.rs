//! What takes the place of the module `online` in a build without that feature.

use ttt_native::{Error, Options};

use crate::absent::{Unread, left_out};
use crate::frontend::FrontendChoice;

pub(crate) type Host = Unread;
pub(crate) type Join = Unread;
pub(crate) type Serve = Unread;

impl Unread {
    pub(crate) fn run(self) -> Result<(), Error> {
        Err(left_out("rooms", "online"))
    }
}

pub(crate) fn play(frontend: FrontendChoice, options: Options) -> Result<(), Error> {
    frontend.run(&options)
}
