//! How long a program takes to turn a card up, and to end a turn.

use std::time::Duration;

use super::look::Look;
use super::table::{BETWEEN_PRESSES, Table};
use crate::driver::Stop;
use crate::driver::window::operator::{INSTANT, QUICK_PRESS};

/// The milliseconds after a press at which a card is looked at. The first few serve for a first card.
const GLANCES: [u64; 13] = [0, 100, 250, 400, 600, 900, 1300, 1700, 2200, 3000, 4000, 5000, 6000];
const FIRST_GLANCES: usize = 7;
/// A pair may take a little longer than a mismatch.
const SPARE: Duration = Duration::from_millis(300);

/// All of these are on the program's clock.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// How long the mouse's button is held down.
    pub(super) press: Duration,
    /// From a press until the face shows.
    pub(super) rise: Duration,
    /// From the second press of a turn until nothing more changes.
    pub(super) delay: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        Self { press: QUICK_PRESS, rise: INSTANT, delay: SPARE }
    }
}

impl Pace {
    /// Plays two turns to see. There is no pace unless a press changes one card and leaves the others.
    pub(super) fn measure(table: &mut Table) -> Result<Option<Self>, Stop> {
        // Some programs have a card in a corner that does nothing.
        let mut rise = None;
        for first in [0, 1] {
            let changes = watch(table, first, &[first], &GLANCES[..FIRST_GLANCES])?;
            let mut others = (0..table.backs.len()).filter(|&card| card != first);
            if !others.all(|card| table.look(card).is_much_like(&table.backs[card])) {
                return Ok(None);
            }
            let faces = changes.into_iter().filter(|it| !table.is_a_back(first, &it.looks[0]));
            rise = faces.max_by_key(|it| it.until - it.from).map(|it| (first, it.from));
            if rise.is_some() {
                break;
            }
        }
        let Some((first, rise)) = rise else { return Ok(None) };
        let last_change = |changes: Vec<Stretch>| changes.last().map_or(INSTANT, |it| it.from);
        let mut delay = last_change(watch(table, 2, &[first, 2], &GLANCES)?);
        // Those two may have been a pair.
        if !table.is_covered(2) {
            watch(table, 3, &[3], &[(rise + BETWEEN_PRESSES).as_millis() as u64])?;
            delay = delay.max(last_change(watch(table, 1 - first, &[3, 1 - first], &GLANCES)?));
        }
        Ok(Some(Self { rise, delay: delay + SPARE, ..table.program.pace }))
    }
}

/// A time after a press during which some cards kept their looks.
struct Stretch {
    from: Duration,
    until: Duration,
    looks: Vec<Look>,
}

fn watch(
    table: &mut Table,
    card: usize,
    cards: &[usize],
    glances: &[u64],
) -> Result<Vec<Stretch>, Stop> {
    let (mut stretches, mut before) = (Vec::<Stretch>::new(), INSTANT);
    table.press(card)?;
    for now in glances.iter().copied().map(Duration::from_millis) {
        table.wait(now - before)?;
        before = now;
        let looks = Vec::from_iter(cards.iter().map(|&card| table.look(card)));
        match stretches.last_mut() {
            Some(last) if !last.looks.iter().zip(&looks).any(|(a, b)| a.differs_from(b)) => {
                last.until = now
            }
            _ => stretches.push(Stretch { from: now, until: now, looks }),
        }
    }
    Ok(stretches)
}
