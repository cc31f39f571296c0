//! Choosing a frontend.

use std::{env, io};

use clap::{Args, ValueEnum};
use ttt_native::Run;
use ttt_native::{Error, Options};

#[derive(Args)]
pub(crate) struct FrontendChoice {
    /// Where to play [default: TTT_FRONTEND, else a prompt for piped input, else a window if there is a display]
    #[arg(short, long, value_enum, ignore_case = true)]
    frontend: Option<Frontend>,
}

impl FrontendChoice {
    pub(crate) fn run(self, options: &Options) -> Result<(), Error> {
        self.frontend.map_or_else(|| Frontend::unasked(options), Ok)?.runner()?(options)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Frontend {
    /// A window
    Gui,
    /// The whole terminal
    Tui,
    /// A prompt
    Cli,
}

impl Frontend {
    /// The frontend when the command line names none.
    fn unasked(options: &Options) -> Result<Self, Error> {
        let Some(name) = env::var_os("TTT_FRONTEND").filter(|name| !name.is_empty()) else {
            return Ok(Self::suited_to(options));
        };
        let unknown = |_| {
            Error::Usage(format!("TTT_FRONTEND is {}: set it to gui, tui or cli", name.display()))
        };
        Self::from_str(&name.to_string_lossy(), true).map_err(unknown)
    }

    /// The best frontend of this build that will work where the program was started.
    fn suited_to(options: &Options) -> Self {
        if is_redirected(&io::stdin()) || options.is_replay() && is_redirected(&io::stdout()) {
            return Self::Cli;
        }
        #[cfg(feature = "gui")]
        if ttt_gui::has_display() {
            return Self::Gui;
        }
        #[cfg(feature = "tui")]
        if ttt_tui::is_capable_terminal() {
            return Self::Tui;
        }
        Self::Cli
    }

    /// The frontend's `run`, if this build has it.
    fn runner(self) -> Result<Run, Error> {
        match self {
            #[cfg(feature = "gui")]
            Self::Gui => Ok(ttt_gui::run),
            #[cfg(not(feature = "gui"))]
            Self::Gui => Err(crate::absent::left_out("the window", "gui")),
            #[cfg(feature = "tui")]
            Self::Tui => Ok(ttt_tui::run),
            #[cfg(not(feature = "tui"))]
            Self::Tui => Err(crate::absent::left_out("the terminal frontend", "tui")),
            #[cfg(feature = "cli")]
            Self::Cli => Ok(ttt_cli::run),
            #[cfg(not(feature = "cli"))]
            Self::Cli => Err(crate::absent::left_out("the prompt", "cli")),
        }
    }
}

/// Whether a stream is a pipe or a file. `/dev/null`, which a desktop icon gives, is a device
/// like a terminal.
#[cfg(unix)]
fn is_redirected(stream: &impl std::os::fd::AsFd) -> bool {
    use std::os::unix::fs::FileTypeExt;
    let file = stream.as_fd().try_clone_to_owned().map(std::fs::File::from);
    file.and_then(|file| file.metadata()).is_ok_and(|about| !about.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_redirected(stream: &impl io::IsTerminal) -> bool {
    !stream.is_terminal()
}
