//! How strong a threat one mark makes.

/// From least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    /// Nothing that needs an answer, but it joins a mark of the player's.
    Quiet,
    OpenThree,
    DoubleThree,
    /// A four that leads to nothing more.
    Four,
    /// A four that also builds in another direction.
    FourAndMore,
    FourThree,
    /// An open four, or two fours. Either leaves two cells to win in.
    DoubleFour,
    Five,
}

pub(super) const THREATS: usize = Threat::Five as usize + 1;
