//! The names of the flags that fit only some games.

/// One of the [`Flags`](crate::flags::Flags), without its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the flag of that name")]
pub enum Flag {
    File,
    Size,
    Win,
    Player,
    Vs,
    Seed,
    Tier,
    StudentId,
    Deck,
    Peek,
    Dodge,
    Endless,
    Save,
}
