//! Finding the assignment that a command line names: a built-in one, or a file.

use std::path::Path;

use ttt_program::Error;

use crate::assignment::Assignment;
use crate::reading::{self, read_file};

const BUILT_IN: [(&str, &str); 2] = [
    ("console", include_str!("../built-in/console.toml")),
    ("window", include_str!("../built-in/window.toml")),
];
const MAX_KILOBYTES: u64 = 256;

impl Assignment {
    /// The built-in assignment of this name, or else the one in this file.
    ///
    /// # Errors
    ///
    /// If there is none, or the file is faulty. The error gives the line.
    pub fn open(name: &Path) -> Result<Self, Error> {
        if let Some((_, text)) =
            BUILT_IN.iter().find(|it| name.as_os_str().eq_ignore_ascii_case(it.0))
        {
            return reading::read(text, None).map_err(|fault| fault.in_file(name, text));
        }
        if !name.is_file() && name.extension().is_none_or(|it| !it.eq_ignore_ascii_case("toml")) {
            let name = name.display();
            return Err(Error::Usage(format!(
                "'{name}' is no assignment: say window, console or FILE.toml"
            )));
        }
        let text = ttt_text::decode(
            &read_file(name, MAX_KILOBYTES).map_err(|cause| Error::file(name, cause))?,
        );
        reading::read(&text, Some(name)).map_err(|fault| fault.in_file(name, &text))
    }

    /// Whether it asks just what the built-in assignment of its kind does, for the same grades.
    pub fn is_the_usual(&self) -> bool {
        Self::open(Path::new(self.kind.name())).is_ok_and(|usual| {
            (&usual.expected, &usual.items, &usual.scale, usual.late_percent)
                == (&self.expected, &self.items, &self.scale, self.late_percent)
        })
    }
}
