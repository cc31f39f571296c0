//! Whether work came on time, as far as a platform tells.

/// Work that has several parts or owners is as late as the latest of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lateness {
    #[default]
    OnTime,
    /// A person must say.
    Unclear,
    /// With the number of days that had begun, if that is known.
    Late(Option<u32>),
}

impl Lateness {
    pub(crate) fn by_days(days: u32) -> Self {
        if days == 0 { Self::OnTime } else { Self::Late(Some(days)) }
    }

    /// The fewest days that it can be late by.
    pub(crate) fn days(self) -> u32 {
        if let Self::Late(days) = self { days.unwrap_or(1) } else { 0 }
    }
}

impl From<bool> for Lateness {
    fn from(is_late: bool) -> Self {
        if is_late { Self::Late(None) } else { Self::OnTime }
    }
}
