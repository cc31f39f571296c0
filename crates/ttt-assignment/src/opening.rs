//! Finding the assignment that a command line names: a built-in one, or a file.

use std::path::Path;

use ttt_program::Error;

use crate::assignment::Assignment;
use crate::exercise::Exercise;
use crate::own_items::read_file;
use crate::reading;

const MAX_KILOBYTES: u64 = 256;

impl Assignment {
    /// The built-in assignment of this name, or else the one in this file.
    ///
    /// # Errors
    ///
    /// If there is none, or the file is faulty. The error gives the line.
    pub fn open(name: &Path) -> Result<Self, Error> {
        let is_named = |it: &Exercise| name.as_os_str().eq_ignore_ascii_case(it.name());
        if let Some(text) = Exercise::ALL.into_iter().find(is_named).map(Exercise::built_in) {
            return reading::read(text, None).map_err(|fault| fault.in_file(name, text));
        }
        if !name.is_file() && name.extension().is_none_or(|it| !it.eq_ignore_ascii_case("toml")) {
            let name = name.display();
            return Err(Error::Usage(format!(
                "'{name}' is no assignment: say window, console, memory, catch or FILE.toml"
            )));
        }
        let text = ttt_text::decode(
            &read_file(name, MAX_KILOBYTES).map_err(|cause| Error::file(name, cause))?,
        );
        reading::read(&text, Some(name)).map_err(|fault| fault.in_file(name, &text))
    }

    /// Whether it asks just what the built-in assignment of its exercise does, for the same grades.
    pub fn is_the_usual(&self) -> bool {
        Self::open(Path::new(self.exercise.name())).is_ok_and(|usual| {
            (&usual.expected, &usual.items, &usual.scale, usual.late)
                == (&self.expected, &self.items, &self.scale, self.late)
        })
    }
}
