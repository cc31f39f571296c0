//! The code that goes with an assignment. Starters and guides live in the crate's `course` folder.

use clap::ValueEnum;
use ttt_assignment::Exercise;

/// A language that there are starters in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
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

impl Language {
    /// The languages in which an exercise has a starter.
    pub fn of(exercise: Exercise) -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied().filter(move |&it| Kit::of(exercise, it).is_some())
    }

    /// As people write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rust => "Rust",
            Self::Csharp => "C#",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::Javascript => "JavaScript",
        }
    }
}

/// The name and the text of each file of an exercise's starters, or of its solutions, language by language.
pub fn programs(exercise: Exercise, solved: bool) -> Vec<Vec<(&'static str, &'static str)>> {
    let kits = Language::of(exercise).filter_map(|language| Kit::of(exercise, language));
    kits.map(|kit| kit.files(solved).collect()).collect()
}

/// What an exercise has in every language.
pub(super) struct Lesson {
    /// The handout of the built-in assignment.
    pub(super) handout: &'static str,
    /// The name and the content of the picture in it.
    pub(super) picture: Option<(&'static str, &'static [u8])>,
    /// What to try without the grader.
    pub(super) by_hand: &'static str,
}

macro_rules! lesson {
    ($folder:literal, $by_hand:literal $(, $picture:literal)?) => {
        Lesson {
            handout: include_str!(concat!("../course/", $folder, "/handout.md")),
            picture: None$(.or(Some(($picture, &include_bytes!(concat!("../course/", $folder, "/", $picture))[..]))))?,
            by_hand: include_str!(concat!("../course/", $by_hand)),
        }
    };
}

impl Lesson {
    pub(super) fn of(exercise: Exercise) -> Self {
        match exercise {
            Exercise::Console => lesson!("console", "by-hand.md"),
            Exercise::Window => lesson!("window", "by-hand.md", "five-moves.png"),
            Exercise::Memory => lesson!("memory", "memory/by-hand.md", "memory.png"),
            Exercise::Catch => lesson!("catch", "catch/by-hand.md", "catch.png"),
        }
    }
}

/// One exercise in one language.
pub(super) struct Kit {
    /// Its hints for the checks. At a console, how to build it comes first.
    guide: &'static str,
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
    pub(super) fn of(exercise: Exercise, language: Language) -> Option<Self> {
        use {Exercise::*, Language::*};
        // Cargo takes any folder with a Cargo.toml for a package, so those are kept under another name.
        Some(match (exercise, language) {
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
            (Memory, Rust) => {
                kit!("memory/rust", "Cargo.toml": "../../window/rust/manifest.toml", "src/main.rs": "main.rs" => "memory-a-plus.rs")
            }
            (Memory, Csharp) => kit!(
                "memory/csharp",
                "Memory.csproj": "../../window/csharp/TicTacToe.csproj",
                "Program.cs": "Program.cs" => "csharp/Memory.cs"
            ),
            (Memory, Python) => {
                kit!("memory/python", "memory.py": "memory.py" => "python/memory.py")
            }
            (Memory, Java) => {
                kit!("memory/java", "Memory.java": "Memory.java" => "java/memory/Memory.java")
            }
            (Memory, Javascript) => kit!(
                "memory/javascript",
                "index.html": "index.html" => "javascript/memory/index.html",
                "style.css": "style.css",
                "memory.js": "memory.js" => "javascript/memory/memory.js"
            ),
            (Catch, Rust) => {
                kit!("catch/rust", "Cargo.toml": "../../window/rust/manifest.toml", "src/main.rs": "main.rs" => "catch-a-plus.rs")
            }
            (Catch, Csharp) => kit!(
                "catch/csharp",
                "Catch.csproj": "../../window/csharp/TicTacToe.csproj",
                "Program.cs": "Program.cs" => "csharp/Catch.cs"
            ),
            (Catch, Python) => kit!("catch/python", "catch.py": "catch.py" => "python/catch.py"),
            (Catch, Java) => {
                kit!("catch/java", "Catch.java": "Catch.java" => "java/catch/Catch.java")
            }
            (Catch, Javascript) => kit!(
                "catch/javascript",
                "index.html": "index.html",
                "style.css": "style.css",
                "catch.js": "catch.js" => "javascript/catch/catch.js"
            ),
            (Window | Memory | Catch, Cpp) => return None,
        })
    }

    /// How to build it, and then hints for the checks. Every window of a language is built in one way.
    pub(super) fn guide(&self, exercise: Exercise, language: Language) -> String {
        let name = match exercise {
            Exercise::Console => return self.guide.to_owned(),
            Exercise::Window => "TicTacToe",
            Exercise::Memory => "Memory",
            Exercise::Catch => "Catch",
        };
        let building = match language {
            Language::Rust => include_str!("../course/building/rust.md"),
            Language::Csharp => include_str!("../course/building/csharp.md"),
            Language::Python => include_str!("../course/building/python.md"),
            Language::Java => include_str!("../course/building/java.md"),
            Language::Javascript => include_str!("../course/building/javascript.md"),
            Language::Cpp => "",
        };
        building.replace("{Name}", name).replace("{name}", &name.to_lowercase()) + self.guide
    }

    /// The starter's files, or the solution's.
    pub(super) fn files(&self, solved: bool) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.files
            .iter()
            .map(move |&(name, starter, solution)| (name, if solved { solution } else { starter }))
    }
}
