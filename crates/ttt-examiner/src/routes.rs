//! Searching a program's questions or screens, which make a graph, for a way to some goal.

use std::collections::{BTreeMap, HashMap};

const LONGEST_ROUTE: usize = 14;

/// Routes that are still to be tried, each a list of steps from the start. The cheapest comes first.
pub(crate) struct Routes<S> {
    /// Routes of the same cost come in the order in which they were added.
    waiting: BTreeMap<(u32, usize), Vec<S>>,
    added: usize,
    /// The cost of the route that was given last.
    cost: u32,
    /// Each place that has been reached, with the choices that were made on each way to it.
    places: HashMap<String, Vec<String>>,
}

impl<S: Clone> Routes<S> {
    /// Begins with the route that has no steps.
    pub(crate) fn new() -> Self {
        Self { waiting: [((0, 0), Vec::new())].into(), added: 0, cost: 0, places: HashMap::new() }
    }

    pub(crate) fn next(&mut self) -> Option<Vec<S>> {
        let ((cost, _), route) = self.waiting.pop_first()?;
        self.cost = cost;
        Some(route)
    }

    /// Says that the last route has led to a place, from which these steps lead on at these costs.
    ///
    /// The same screen may come after choosing one player and after choosing two, so a place is
    /// searched again for other `choices`. If a route was a guess, its steps then wait longer.
    pub(crate) fn extend(
        &mut self,
        route: &[S],
        place: String,
        choices: String,
        steps: Vec<(u32, S)>,
    ) {
        let earlier = self.places.entry(place).or_default();
        if route.len() < LONGEST_ROUTE && !earlier.contains(&choices) {
            let doubt = (earlier.len() as u32).min(self.cost / 2);
            for (cost, step) in steps {
                let cost = self.cost + cost + doubt;
                self.added += 1;
                self.waiting.insert((cost, self.added), [route, &[step]].concat());
            }
            earlier.push(choices);
        }
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&[S]) -> bool) {
        self.waiting.retain(|_, route| keep(route));
    }
}
