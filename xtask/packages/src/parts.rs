//! What the packages of every system are made from.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{env, fs};

use xtask::{PROGRAMS, Result, SMALL_PROGRAM, notices, root};

use crate::files::write;
use crate::manual;

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) struct Parts {
    /// The launcher is first.
    pub(crate) programs: Vec<Program>,
    pub(crate) site: PathBuf,
    /// The day of this version, as `2026-12-31`.
    pub(crate) date: String,
}

pub(crate) struct Program {
    pub(crate) command: clap::Command,
    pub(crate) file: PathBuf,
    pub(crate) notices: String,
}

impl Parts {
    pub(crate) fn gather(built: &Path, site: PathBuf) -> Result<Self> {
        let (target, mut programs) = (xtask::host_target()?, Vec::new());
        for command in [ttt::command(), ttt_gui::command(), ttt_tui::command(), ttt_cli::command()]
        {
            let name = command.get_name();
            let (folder, together) = match name {
                SMALL_PROGRAM => (&*built.join("../small"), &[SMALL_PROGRAM][..]),
                _ => (built, &PROGRAMS[..]),
            };
            let (file, notices) =
                (folder.join(format!("{name}{EXE_SUFFIX}")), notices::of(name, together, &target)?);
            programs.push(Program { command, file, notices });
        }
        Ok(Self { programs, site, date: release_date()? })
    }

    /// One of the files in `packaging`, with its words in braces filled in for a program.
    pub(crate) fn filled_in(&self, template: &str, program: &Program) -> Result<String> {
        let text = fs::read_to_string(packaging(template))?;
        let title = if program.is_launcher() { "ttt" } else { "ttt (offline)" };
        let words = [
            ("{id}", program.id()),
            ("{name}", program.name().to_owned()),
            ("{title}", title.to_owned()),
            ("{version}", VERSION.to_owned()),
            ("{date}", self.date.clone()),
            ("{homepage}", homepage()),
        ];
        let lines = text
            .lines()
            .filter(|line| !line.starts_with("<!--"))
            .map(|line| line.to_owned() + "\n");
        Ok(words
            .iter()
            .fold(lines.collect(), |text: String, (word, value)| text.replace(word, value)))
    }
}

impl Program {
    pub(crate) fn name(&self) -> &str {
        self.command.get_name()
    }

    /// The launcher has everything, so its package also has the site and the whole manual.
    pub(crate) fn is_launcher(&self) -> bool {
        self.name() == "ttt"
    }

    /// Its name for AppStream and macOS.
    pub(crate) fn id(&self) -> String {
        format!("games.ttt.{}", self.name().replace('-', "_"))
    }

    /// Writes its notices and its part of the manual into a folder.
    pub(crate) fn write_documents(&self, folder: &Path) -> Result {
        write(&folder.join(notices::NOTICES), &self.notices)?;
        manual::write(folder, self.is_launcher())
    }
}

/// The project has no address of its own, so whoever publishes it gives theirs.
pub(crate) fn homepage() -> String {
    env::var("TTT_HOMEPAGE").unwrap_or("https://ttt.example/".to_owned())
}

fn release_date() -> Result<String> {
    let changelog = fs::read_to_string(root().join("CHANGELOG.md"))?;
    let date = changelog.lines().find_map(|line| line.strip_prefix(&format!("## {VERSION}, ")));
    Ok(date
        .ok_or(format!("CHANGELOG.md needs a heading such as `## {VERSION}, 2026-12-31`"))?
        .to_owned())
}

pub(crate) fn packaging(name: &str) -> PathBuf {
    root().join("packaging").join(name)
}
