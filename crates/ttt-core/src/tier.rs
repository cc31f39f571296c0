//! The grades of the classroom exercises, as rules.

/// How much of an exercise a game has. Each tier has all that the one before it has.
///
/// | tier | tic-tac-toe | Memory | Catch |
/// | --- | --- | --- | --- |
/// | C | an empty grid, on which moves do nothing | cards turn up, and stay so | one button, which stays put |
/// | B | players take turns until the board is full | a mismatch is covered again | the button dodges |
/// | A | three in a row ends the game | the cards are shuffled | catches add buttons |
/// | A+ | the winning marks turn red | two players, and a result | the title tells the place |
///
/// ```
/// use ttt_core::tictactoe::TicTacToe;
/// use ttt_core::{Cell, Tier};
///
/// let mut game = TicTacToe::in_tier(Tier::B);
/// for cell in [0, 3, 1, 4, 2] {
///     game.play(Cell::new(cell))?;
/// }
/// assert_eq!(game.outcome(), None, "tier B plays on past three in a row");
/// # Ok::<(), ttt_core::tictactoe::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// The lowest grade that passes.
    C,
    /// The second grade.
    B,
    /// The third grade.
    A,
    /// The whole exercise.
    APlus,
}

impl Tier {
    /// All four, lowest first.
    pub const ALL: [Self; 4] = [Self::C, Self::B, Self::A, Self::APlus];

    /// The letter grade: `C`, `B`, `A` or `A+`.
    pub const fn grade(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::B => "B",
            Self::A => "A",
            Self::APlus => "A+",
        }
    }

    pub(crate) fn takes_moves(self) -> bool {
        self >= Self::B
    }

    pub(crate) fn sees_wins(self) -> bool {
        self >= Self::A
    }

    pub(crate) fn shows_wins(self) -> bool {
        self >= Self::APlus
    }

    pub(crate) fn compares_cards(self) -> bool {
        self >= Self::B
    }

    /// Whether Memory's cards lie in other places in each game.
    pub fn shuffles(self) -> bool {
        self >= Self::A
    }

    /// How many people play Memory.
    pub fn memory_players(self) -> usize {
        if self >= Self::APlus { 2 } else { 1 }
    }

    pub(crate) fn dodges(self) -> bool {
        self >= Self::B
    }

    pub(crate) fn counts_catches(self) -> bool {
        self >= Self::A
    }

    pub(crate) fn shows_position(self) -> bool {
        self >= Self::APlus
    }
}
