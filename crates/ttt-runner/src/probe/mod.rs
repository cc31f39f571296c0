//! Asking a desktop program what its windows hold.
//!
//! A few lines for each toolkit run inside the program. They wait for a line in the pipe `ask`,
//! which is empty or has the id of a menu entry to choose. They then write the file `answer`, with
//! a line for each window and for each thing in it, and `end` last. Tabs part a line's fields:
//!
//! | field | holds |
//! | --- | --- |
//! | kind | `window`, `button`, `field`, `tick`, `menu`, `canvas`, `drawn` or `plain` |
//! | id | anything that stays the same for as long as the thing exists |
//! | group | its class, since the cells of a board are all of one |
//! | x, y, width, height | its place on the screen |
//! | flags | `d` if it is disabled, `m` if modal, `t` if ticked, `c` if covered |
//! | picture | anything that tells its picture from another |
//! | text | its text, with a further field for each further line |
//!
//! A `drawn` line has text that the program has painted by itself since the last answer.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};

use rustix::fs::{CWD, FileType, Mode, OFlags};

use crate::process::{Program, Scratch};

const MOST_BYTES: u64 = 1 << 20;
const PYTHON: [(&str, &str); 4] = [
    ("sitecustomize.py", include_str!("sitecustomize.py")),
    ("ttt_tkinter.py", include_str!("ttt_tkinter.py")),
    ("ttt_pygame.py", include_str!("ttt_pygame.py")),
    ("ttt_windows.py", include_str!("../build/windows/ttt_windows.py")),
];
pub(crate) const JAVA: (&str, &str) = ("Document.java", include_str!("Document.java"));
pub(crate) const SWING: (&str, &str) = ("Swing.java", include_str!("Swing.java"));
pub(crate) const JAVAFX: (&str, &str) = ("JavaFx.java", include_str!("JavaFx.java"));
pub(crate) const FORMS: (&str, &str) = ("Forms.cs", include_str!("Forms.cs"));
pub(crate) const EGUI: &str = include_str!("egui.rs");

/// The way to one run's probe. Its files are opened before the run, which could put links in their place.
pub struct Probe {
    ask: File,
    answer: File,
    folder: Scratch,
}

impl Probe {
    /// Makes the files.
    ///
    /// # Errors
    ///
    /// If they cannot be made.
    pub fn new() -> io::Result<Self> {
        let folder = Scratch::new()?;
        let (pipe, private) = (folder.path().join("ask"), Mode::RUSR | Mode::WUSR);
        rustix::fs::mknodat(CWD, &pipe, FileType::Fifo, private, 0)?;
        let ask =
            rustix::fs::open(&pipe, OFlags::RDWR | OFlags::NONBLOCK | OFlags::CLOEXEC, private)?;
        // Python needs no build to take a probe, so a teacher's own command gets one too.
        PYTHON.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
        Ok(Self {
            ask: ask.into(),
            answer: File::create_new(folder.path().join("answer"))?,
            folder,
        })
    }

    /// The same program, with its probe told where the files are.
    pub fn attach(&self, program: Program) -> Program {
        let folder = self.folder.path();
        program
            .writing(folder)
            .with_variable("TTT_PROBE", folder)
            .with_folder_in("PYTHONPATH", folder)
    }

    /// Asks for a new answer, after choosing the menu entry with this id unless it is empty.
    pub fn ask(&self, id: &str) {
        // The pipe fills up if the program has no probe.
        let _ = (&self.ask).write_all(format!("{id}\n").as_bytes());
    }

    /// The last whole answer, without its `end`.
    pub fn answer(&self) -> Option<String> {
        let mut bytes = Vec::new();
        (&self.answer).rewind().ok()?;
        (&self.answer).take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
        Some(String::from_utf8_lossy(bytes.strip_suffix(b"end\n")?).into_owned())
    }
}

/// Passes the first argument of each call of these methods through a function, which may note it or
/// give another in its place.
pub(crate) fn wrap_first_arguments(source: &str, methods: &[&str], function: &str) -> String {
    methods.iter().fold(source.to_owned(), |source, method| {
        let call = format!(".{method}(");
        let mut parts = source.split(&call);
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |done, rest| match end_of_argument(rest).map(|end| rest.split_at(end)) {
            Some((text, others)) => format!("{done}{call}{function}({text}){others}"),
            None => format!("{done}{call}{rest}"),
        })
    })
}

/// The place of the first comma or closing bracket that is outside all brackets and quotes.
fn end_of_argument(code: &str) -> Option<usize> {
    let (mut depth, mut quote, mut characters) = (0_u32, None, code.char_indices());
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (Some(_), '\\') => _ = characters.next(),
            (Some(open), _) => quote = (open != character).then_some(open),
            (None, '"' | '\'') => quote = Some(character),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')') if depth == 0 && at > 0 => return Some(at),
            (None, ')' | ']' | '}') => depth = depth.checked_sub(1)?,
            (None, ',') if depth == 0 => return Some(at),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_first_argument_is_wrapped() {
        let source =
            r#"g.draw(at[f(1, 2)] + "a, \"b" + ',', 3, 4); g.draw(); g.draw(7); redraw(5, 6);"#;
        let wrapped = r#"g.draw(said(at[f(1, 2)] + "a, \"b" + ','), 3, 4); g.draw(); g.draw(said(7)); redraw(5, 6);"#;
        assert_eq!(super::wrap_first_arguments(source, &["draw"], "said"), wrapped);
    }
}
