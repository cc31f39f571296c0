//! The little that must be known of each language to cut it into tokens.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// A way of writing code. Languages that are written alike share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the others are the language of that name")]
pub enum Syntax {
    /// C, C++, C# and Java.
    C,
    Css,
    Html,
    JavaScript,
    Python,
    Rust,
    VisualBasic,
}

const C: &str = "abstract auto bool boolean break byte case catch char class const continue default \
    define delete do double else enum extends false final finally float for foreach if implements \
    import in include instanceof int interface internal is long namespace new null nullptr out override \
    package partial private protected public readonly ref return short sizeof static string struct \
    super switch this throw throws true try typedef unsigned using var virtual void while";
const JAVASCRIPT: &str = "async await break case catch class const continue default delete do else \
    export extends false finally for function if import in instanceof let new null of return static \
    super switch this throw true try typeof undefined var while";
const PYTHON: &str = "False None True and as assert break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";
const RUST: &str = "Self as break const continue else enum false fn for if impl in let loop match mod \
    move mut pub ref return self static struct trait true type use where while";
const VISUAL_BASIC: &str = "addhandler addressof and andalso as boolean byref byval call case catch \
    char class const dim do double each else elseif end exit false for friend function handles if \
    imports in inherits integer is isnot loop me mod module new next not nothing or orelse private \
    public return select shared step string sub then to true try until while with";

impl Syntax {
    pub(crate) fn is_keyword(self, word: &str) -> bool {
        static ALL: LazyLock<[FxHashSet<&str>; 5]> = LazyLock::new(|| {
            [C, JAVASCRIPT, PYTHON, RUST, VISUAL_BASIC].map(|words| words.split(' ').collect())
        });
        let [c, javascript, python, rust, visual_basic] = &*ALL;
        match self {
            Self::C => c.contains(word),
            Self::JavaScript => javascript.contains(word),
            Self::Python => python.contains(word),
            Self::Rust => rust.contains(word),
            Self::VisualBasic => visual_basic.contains(&*word.to_ascii_lowercase()),
            Self::Css | Self::Html => false,
        }
    }

    /// What starts each kind of comment, and what ends it.
    pub(crate) fn comments(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::C | Self::JavaScript | Self::Rust => &[("//", "\n"), ("/*", "*/")],
            Self::Css => &[("/*", "*/")],
            Self::Html => &[("<!--", "-->")],
            Self::Python => &[("#", "\n")],
            Self::VisualBasic => &[("'", "\n"), ("REM ", "\n")],
        }
    }

    /// What starts and ends each kind of string, the longest first, and whether it may have several lines.
    pub(crate) fn quotes(self) -> &'static [(&'static str, bool)] {
        match self {
            Self::C => &[("\"\"\"", true), ("\"", false), ("'", false)],
            Self::Python => &[("\"\"\"", true), ("'''", true), ("\"", false), ("'", false)],
            Self::JavaScript => &[("`", true), ("\"", false), ("'", false)],
            Self::Css | Self::Html => &[("\"", false), ("'", false)],
            Self::Rust => &[("\"", true), ("'", false)],
            Self::VisualBasic => &[("\"", false)],
        }
    }
}
