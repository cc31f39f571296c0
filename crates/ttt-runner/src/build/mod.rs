//! Finding the programs in someone's files, and building one in a confined scratch copy.

mod allowance;
mod c;
mod candidates;
mod csharp;
mod handed_in;
mod html;
mod java;
mod javascript;
mod page;
mod project;
mod python;
mod rust;
mod sources;
mod submission;
mod tool;
mod unbuilt;
mod visual_basic;
mod windows;
mod workspace;

pub use self::candidates::{Candidate, Wanted};
pub use self::page::Page;
pub use self::sources::Language;
pub use self::submission::Submission;
pub use self::unbuilt::Unbuilt;
pub use self::workspace::{Built, Workspace};
