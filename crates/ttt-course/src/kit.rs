//! The files that a student is given. They live in the crate's `course` folder.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Assignment {
    /// Tic-tac-toe in a window, graded in tiers
    Window,
    /// Tic-tac-toe at a prompt
    Console,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Language {
    Rust,
    #[value(alias = "c#")]
    Csharp,
}

/// Where a file goes in the student's folder, and what it holds.
pub(super) type File = (&'static str, &'static [u8]);

pub(super) const HANDOUT: &str = "README.md";

const PICTURE: File = ("five-moves.png", include_bytes!("../course/window/five-moves.png"));

/// Files of the course, joined into one.
macro_rules! course {
    ($($path:literal),+) => {
        concat!($(include_str!(concat!("../course/", $path))),+).as_bytes()
    };
}

/// The handout and the starter. A handout is the assignment, then a guide for the language.
pub(super) fn files(assignment: Assignment, language: Language) -> Vec<File> {
    // Cargo takes any folder with a Cargo.toml for a package, so those are kept under another name.
    match (assignment, language) {
        (Assignment::Window, Language::Rust) => vec![
            (HANDOUT, course!("window/handout.md", "window/rust/guide.md")),
            PICTURE,
            ("Cargo.toml", course!("window/rust/manifest.toml")),
            ("src/main.rs", course!("window/rust/main.rs")),
        ],
        (Assignment::Window, Language::Csharp) => vec![
            (HANDOUT, course!("window/handout.md", "window/csharp/guide.md")),
            PICTURE,
            ("TicTacToe.csproj", course!("window/csharp/TicTacToe.csproj")),
            ("Program.cs", course!("window/csharp/Program.cs")),
        ],
        (Assignment::Console, Language::Rust) => vec![
            (HANDOUT, course!("console/handout.md", "console/rust/guide.md")),
            ("Cargo.toml", course!("console/rust/manifest.toml")),
            ("src/main.rs", course!("console/rust/main.rs")),
        ],
        (Assignment::Console, Language::Csharp) => vec![
            (HANDOUT, course!("console/handout.md", "console/csharp/guide.md")),
            ("TicTacToe.csproj", course!("console/csharp/TicTacToe.csproj")),
            ("Program.cs", course!("console/csharp/Program.cs")),
        ],
    }
}
