//! What the grader looks for, and what it found.

use serde::{Deserialize, Serialize};

/// Something that a program must do. The checks that name no game are those of tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the manual says what each one asks")]
pub enum CheckId {
    Grid,
    Title,
    Marks,
    Illegal,
    End,
    Red,
    Flicker,
    Moves,
    Wins,
    Draw,
    NotANumber,
    Range,
    Taken,
    Computer,
    Result,
    Messages,
    Says,
    Again,
    Turn,
    Names,
    Tally,
    Memory(MemoryCheck),
    Catch(CatchCheck),
}

/// The checks of Memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual says what each one asks")]
pub enum MemoryCheck {
    Cards,
    Reveal,
    Pairs,
    Cover,
    Two,
    Shuffle,
    Players,
    Again,
}

/// The checks of Catch Me If You Can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual says what each one asks")]
pub enum CatchCheck {
    Button,
    Dodge,
    Inside,
    Adds,
    Keys,
    Position,
}

impl CheckId {
    /// The checks of tic-tac-toe in a window, in the order in which to fix them.
    pub const WINDOW: &[Self] = &[
        Self::Grid,
        Self::Title,
        Self::Marks,
        Self::Computer,
        Self::Illegal,
        Self::End,
        Self::Red,
        Self::Flicker,
        Self::Result,
        Self::Messages,
        Self::Says,
        Self::Turn,
        Self::Names,
        Self::Again,
        Self::Tally,
    ];
    /// Those of Memory.
    pub const MEMORY: &[Self] = &[
        Self::Memory(MemoryCheck::Cards),
        Self::Memory(MemoryCheck::Reveal),
        Self::Memory(MemoryCheck::Pairs),
        Self::Memory(MemoryCheck::Cover),
        Self::Memory(MemoryCheck::Two),
        Self::Memory(MemoryCheck::Shuffle),
        Self::Memory(MemoryCheck::Players),
        Self::Memory(MemoryCheck::Again),
    ];
    /// Those of Catch Me If You Can.
    pub const CATCH: &[Self] = &[
        Self::Catch(CatchCheck::Button),
        Self::Catch(CatchCheck::Dodge),
        Self::Catch(CatchCheck::Inside),
        Self::Catch(CatchCheck::Adds),
        Self::Catch(CatchCheck::Keys),
        Self::Catch(CatchCheck::Position),
    ];
    /// Those of tic-tac-toe at a console.
    pub const CONSOLE: &[Self] = &[
        Self::Moves,
        Self::Computer,
        Self::Wins,
        Self::Draw,
        Self::NotANumber,
        Self::Range,
        Self::Taken,
        Self::Result,
        Self::Messages,
        Self::Says,
        Self::Turn,
        Self::Names,
        Self::Again,
        Self::Tally,
    ];

    /// Whether the other checks cannot be tried when this one fails.
    pub fn hides_others(self) -> bool {
        self.why_it_hides().is_some()
    }

    /// What is said of the checks that were not tried because this one has failed.
    pub(crate) fn why_it_hides(self) -> Option<&'static str> {
        Some(match self {
            Self::Grid => "there is no grid to play on",
            Self::Marks | Self::Moves | Self::Computer => "legal moves must work first",
            Self::Memory(MemoryCheck::Cards) => "there must be covered cards first",
            Self::Memory(MemoryCheck::Reveal) => "the cards must turn up first",
            Self::Memory(MemoryCheck::Pairs) => "pairs must stay up first",
            Self::Memory(MemoryCheck::Cover) => "two cards that differ must be covered first",
            Self::Catch(CatchCheck::Button) => "there must be one button first",
            Self::Catch(CatchCheck::Dodge) => {
                "the button must dodge, and be slow enough to catch, first"
            }
            _ => return None,
        })
    }
}

/// How a check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The program does it.
    Pass,
    /// The program was seen not to.
    Fail,
    /// The grader could not tell, so a person should look.
    Review,
    /// An earlier failure hides it.
    Skipped,
}

/// What is wrong with a game: a verdict, and a clause that says what was seen.
pub(crate) type Fault = (Verdict, String);

pub(crate) fn fail(why: impl Into<String>) -> Option<Fault> {
    Some((Verdict::Fail, why.into()))
}

pub(crate) fn review(why: impl Into<String>) -> Option<Fault> {
    Some((Verdict::Review, why.into()))
}

/// One check of one program. A course may have checks of its own, with another kind of `Id`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check<Id = CheckId> {
    /// Which check.
    pub id: Id,
    /// How it came out.
    pub result: Verdict,
    /// What was seen, as a clause: `a click after X won still made a mark`.
    pub why: String,
    /// The moves that show a fault, as cells or cards from 0, row by row.
    pub moves: Vec<usize>,
    /// The lines that were typed for them, bad ones included, in a console program's own terms.
    pub typed: Vec<String>,
    /// What was on the screen.
    pub evidence: Vec<Evidence>,
    /// What was on the screen at each move of the game that shows a fault.
    pub steps: Vec<Evidence>,
    /// How much of a check that has failed was right, where that can be counted.
    pub share: Option<Share>,
}

/// So many right, of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "it reads as its type's comment does")]
pub struct Share {
    pub right: usize,
    pub of: usize,
}

/// What follows a game's last words, if the grader cannot tell what they mean.
pub(crate) const UNCLEAR_WINNER: &str = "may or may not name the winner";

impl<Id> Check<Id> {
    /// A check with no moves or evidence yet.
    pub fn new(id: Id, result: Verdict, why: impl Into<String>) -> Self {
        let (moves, typed, evidence, steps, share) = Default::default();
        Self { id, result, why: why.into(), moves, typed, evidence, steps, share }
    }

    /// Whether it asks only what some words mean. Its `why` then has all that the answer rests on.
    pub fn is_about_its_words(&self) -> bool {
        self.why.contains(UNCLEAR_WINNER)
    }

    /// The same check, with this as its evidence.
    pub(crate) fn showing(self, evidence: &Evidence) -> Self {
        Self { evidence: vec![evidence.clone()], ..self }
    }

    /// The same finding, as that of another check.
    pub fn named<Other>(self, id: Other) -> Check<Other> {
        let Self { result, why, moves, typed, evidence, steps, share, .. } = self;
        Check { id, result, why, moves, typed, evidence, steps, share }
    }
}

/// What stands behind a verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    /// What a program or a compiler printed. It may hold anything, so reports escape it.
    Text {
        /// What it is.
        caption: String,
        /// The words themselves.
        text: String,
    },
    /// A screenshot.
    Picture {
        /// When it was taken.
        caption: String,
        /// The picture itself.
        png: Vec<u8>,
    },
}

impl Evidence {
    /// The same under another caption.
    pub(crate) fn captioned(self, caption: String) -> Self {
        match self {
            Self::Text { text, .. } => Self::Text { caption, text },
            Self::Picture { png, .. } => Self::Picture { caption, png },
        }
    }
}

/// A file that a page loads from another host, and that this machine has no copy of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Withheld {
    /// Where the page looked for it.
    pub address: String,
    /// Whether it is only a font, a picture or a sound.
    pub is_for_looks: bool,
}

/// What playing a program showed.
#[derive(Clone, Debug, PartialEq)]
pub enum Findings {
    /// The program was played.
    Checked {
        /// Every check of the assignment, in order.
        checks: Vec<Check>,
        /// The files that a page asked other hosts for, and did not get.
        withheld: Vec<Withheld>,
    },
    /// There was nothing to play.
    DoesNotRun {
        /// What happened instead, as a clause.
        why: String,
        /// What the compiler or the program printed.
        output: String,
    },
}
