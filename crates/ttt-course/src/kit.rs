//! The code that goes with an assignment. Starters and guides live in the crate's `course` folder.

use clap::ValueEnum;
use ttt_assignment::Kind;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Language {
    Rust,
    #[value(alias = "c#")]
    Csharp,
    Python,
    Java,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "js")]
    Javascript,
}

pub(super) const PICTURE: (&str, &[u8]) =
    ("five-moves.png", include_bytes!("../course/window/five-moves.png"));

/// One kind of program in one language.
pub(super) struct Kit {
    /// How to build it, and hints for the checks.
    pub(super) guide: &'static str,
    /// Where each file goes, and what it holds in the starter and in the solution.
    files: &'static [(&'static str, &'static str, &'static str)],
}

/// Takes a folder of the course, and its files as `name in the project: starter => solution`.
/// A file with no `=> solution` is the same in both.
macro_rules! kit {
    ($folder:literal $(, $name:literal: $starter:literal $(=> $solution:literal)?)+) => {
        Kit {
            guide: kit!(@course $folder "guide.md"),
            files: &[$(($name, kit!(@course $folder $starter), kit!(@solution $folder $starter $($solution)?))),+],
        }
    };
    (@course $folder:literal $file:literal) => { include_str!(concat!("../course/", $folder, "/", $file)) };
    (@solution $folder:literal $same:literal) => { kit!(@course $folder $same) };
    (@solution $folder:literal $starter:literal $file:literal) => { include_str!(concat!("../../../solutions/", $file)) };
}

impl Kit {
    /// C++ has no window toolkit that every student's compiler brings.
    pub(super) fn of(kind: Kind, language: Language) -> Option<Self> {
        use {Kind::*, Language::*};
        // Cargo takes any folder with a Cargo.toml for a package, so those are kept under another name.
        Some(match (kind, language) {
            (Console, Rust) => {
                kit!("console/rust", "Cargo.toml": "manifest.toml", "src/main.rs": "main.rs" => "console.rs")
            }
            (Console, Csharp) => kit!(
                "console/csharp",
                "TicTacToe.csproj": "TicTacToe.csproj",
                "Program.cs": "Program.cs" => "csharp/Console.cs"
            ),
            (Console, Python) => {
                kit!("console/python", "tictactoe.py": "tictactoe.py" => "python/console.py")
            }
            (Console, Java) => {
                kit!("console/java", "TicTacToe.java": "TicTacToe.java" => "java/console/TicTacToe.java")
            }
            (Console, Cpp) => {
                kit!("console/cpp", "tictactoe.cpp": "tictactoe.cpp" => "cpp/console.cpp")
            }
            (Console, Javascript) => {
                kit!("console/javascript", "tictactoe.js": "tictactoe.js" => "javascript/console.js")
            }
            (Window, Rust) => {
                kit!("window/rust", "Cargo.toml": "manifest.toml", "src/main.rs": "main.rs" => "window-a-plus.rs")
            }
            (Window, Csharp) => kit!(
                "window/csharp",
                "TicTacToe.csproj": "TicTacToe.csproj",
                "Program.cs": "Program.cs" => "csharp/Window.cs"
            ),
            (Window, Python) => {
                kit!("window/python", "tictactoe.py": "tictactoe.py" => "python/window.py")
            }
            (Window, Java) => {
                kit!("window/java", "TicTacToe.java": "TicTacToe.java" => "java/window/TicTacToe.java")
            }
            (Window, Javascript) => kit!(
                "window/javascript",
                "index.html": "index.html" => "javascript/window/index.html",
                "style.css": "style.css" => "javascript/window/style.css",
                "tictactoe.js": "tictactoe.js" => "javascript/window/tictactoe.js"
            ),
            (Window, Cpp) => return None,
        })
    }

    /// The starter's files, or the solution's.
    pub(super) fn files(&self, solved: bool) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.files
            .iter()
            .map(move |&(name, starter, solution)| (name, if solved { solution } else { starter }))
    }
}
