//! What late work loses.

/// The penalty for late work. Its percentages are of full marks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LatePenalty {
    /// What any late work loses.
    pub percent: f64,
    /// What it loses besides, for each day that has begun.
    pub percent_per_day: f64,
    /// Work that is later than this earns nothing.
    pub days: Option<u32>,
}

impl LatePenalty {
    /// Whether late work can lose anything.
    pub fn exists(self) -> bool {
        self.percent > 0.0 || self.goes_by_days()
    }

    /// Whether it matters how late the work is.
    pub fn goes_by_days(self) -> bool {
        self.percent_per_day > 0.0 || self.days.is_some()
    }

    /// What work loses that is so many days late.
    pub fn after(self, days: u32) -> f64 {
        match days {
            0 => 0.0,
            _ if self.days.is_some_and(|last| days > last) => 100.0,
            _ => crate::round(self.percent + self.percent_per_day * f64::from(days)).min(100.0),
        }
    }

    /// The rule, in whole sentences for a student.
    pub fn sentences(self) -> Vec<String> {
        let once = format!("Late work loses {}% of full marks.", self.percent);
        let daily =
            format!("Each late day that has begun costs {}% of full marks.", self.percent_per_day);
        let last = self.days.map(|days| match days {
            0 => "Late work earns nothing.".to_owned(),
            _ => format!(
                "Work that is more than {} late earns nothing.",
                ttt_text::count(days as usize, "day")
            ),
        });
        let losses = [(self.percent, once), (self.percent_per_day, daily)];
        losses.into_iter().filter(|it| it.0 > 0.0).map(|it| it.1).chain(last).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_costs_its_share_until_nothing_is_left() {
        let daily = LatePenalty { percent: 0.0, percent_per_day: 15.0, days: None };
        assert_eq!([0, 1, 3, 7].map(|days| daily.after(days)), [0.0, 15.0, 45.0, 100.0]);
        let limited = LatePenalty { percent: 5.0, days: Some(2), ..daily };
        assert_eq!([0, 1, 2, 3].map(|days| limited.after(days)), [0.0, 20.0, 35.0, 100.0]);
    }
}
