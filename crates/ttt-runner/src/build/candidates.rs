//! Which of someone's files may start the program that is wanted.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::html;
use super::sources::{Language, Source};

const TOOLKITS: [&str; 12] = [
    "Windows.Forms",
    "Application.Run",
    "javax.swing",
    "java.awt",
    "javafx",
    "tkinter",
    "pygame",
    "turtle",
    "PyQt",
    "eframe",
    "gtk",
    "SDL",
];

/// What is known of the program that is being looked for.
pub struct Wanted {
    /// Whether it opens a window.
    pub has_window: bool,
    /// Pieces of text in lower case, one of which its code is likely to hold.
    pub in_code: &'static [&'static str],
    /// The same for its file's name.
    pub in_name: &'static [&'static str],
}

/// A file that starts a program.
pub struct Candidate {
    /// Its path within the submission.
    pub path: PathBuf,
    /// Whether none is likelier to be the one that is wanted. Several may be.
    pub is_likeliest: bool,
}

/// Why a file might be the program, the weightiest reason first. A file's time is no reason, for
/// uploading and unpacking change it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    /// Whether it is the first page of a site, whose other pages may not work by themselves.
    is_an_entrance: bool,
    is_no_tool: bool,
    is_right_kind: bool,
    has_the_words: bool,
}

pub(super) fn find(root: &Path, wanted: &Wanted) -> Vec<Candidate> {
    let all = Source::read_all(root);
    // A page is a window, and the scripts beside it are its own.
    let has_page = wanted.has_window && all.iter().any(|source| source.language == Language::Html);
    let passed_over = if has_page { Language::JavaScript } else { Language::Html };
    let possible = all.iter().filter(|source| source.language != passed_over);
    let mains: Vec<&Source> = possible.clone().filter(|source| source.has_main(&all)).collect();
    // With no `main` there may be top-level code, or else the compiler should say what is missing.
    let (sources, most) =
        if mains.is_empty() { (possible.collect(), 1) } else { (mains, all.len()) };
    let mut ranked: Vec<_> =
        sources.into_iter().map(|it| (likelihood(it, &all, wanted), it)).collect();
    ranked.sort_by_key(|&(likelihood, source)| Reverse((likelihood, source.text.len())));
    // A program that lies there twice with all its files is still one program.
    ranked.dedup_by(|(_, a), (_, b)| a.text == b.text && beside(a, &all).eq(beside(b, &all)));
    let best = ranked.first().map(|&(likelihood, _)| likelihood);
    let candidate = |(likelihood, source): (Likelihood, &Source)| Candidate {
        path: source.path.clone(),
        is_likeliest: Some(likelihood) == best,
    };
    ranked.into_iter().take(most).map(candidate).collect()
}

fn beside<'a>(source: &Source, all: &'a [Source]) -> impl Iterator<Item = &'a str> {
    all.iter().filter(|other| other.path.parent() == source.path.parent()).map(|other| &*other.text)
}

fn likelihood(source: &Source, all: &[Source], wanted: &Wanted) -> Likelihood {
    let uses = |other: &&Source| {
        other.path == source.path || source.words().any(|word| word == other.stem())
    };
    let text: String = all.iter().filter(uses).map(|used| used.text.as_str()).collect();
    let has_window =
        source.language == Language::Html || TOOLKITS.iter().any(|toolkit| text.contains(toolkit));
    let (code, name) = (text.to_lowercase().replace('\'', "\""), source.stem().to_lowercase());
    let is_linked = |other: &Source| {
        let link = format!("{}.htm", other.stem());
        let is_a_page = other.language == Language::Html && other.path != source.path;
        is_a_page && all.iter().any(|it| it.text.contains(&link))
    };
    Likelihood {
        is_an_entrance: source.language == Language::Html
            && name == "index"
            && all.iter().any(is_linked)
            && !html::belongs_to_a_tool(&source.text),
        is_no_tool: !source.is_tooling(all),
        is_right_kind: has_window == wanted.has_window,
        has_the_words: wanted.in_code.iter().any(|word| code.contains(word))
            || wanted.in_name.iter().any(|word| name.contains(word)),
    }
}
