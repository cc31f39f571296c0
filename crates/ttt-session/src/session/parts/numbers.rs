//! The numbers of a setup: typing one, and telling which have had to change.

use std::cmp::Ordering;

use crate::control::{Amount, ControlId, Step};
use crate::deck::Deck;
use crate::game::{AnySetup, FormControl};
use crate::message::Message;

/// Every number of a setup, with its control.
pub(crate) fn of(setup: &AnySetup, deck: &Deck) -> Vec<(ControlId, Amount)> {
    let rows = setup.rows(deck);
    let controls = rows.first.into_iter().chain(rows.more).flat_map(|row| row.controls);
    let number = |control| match control {
        FormControl::Number(id, amount) => Some((id, amount)),
        _ => None,
    };
    controls.filter_map(number).collect()
}

pub(crate) fn amount(setup: &AnySetup, id: ControlId, deck: &Deck) -> Option<Amount> {
    of(setup, deck).into_iter().find_map(|(other, amount)| (other == id).then_some(amount))
}

/// The setup after the steps that reach a number or pass it, or as many as can be taken.
pub(crate) fn stepped_to(
    mut setup: AnySetup,
    id: ControlId,
    wanted: Amount,
    deck: &Deck,
) -> AnySetup {
    let side = |setup: &AnySetup| amount(setup, id, deck).map(|amount| amount.cmp(&wanted));
    let (step, start) = match side(&setup) {
        start @ Some(Ordering::Less) => (Step::More, start),
        start @ Some(Ordering::Greater) => (Step::Less, start),
        _ => return setup,
    };
    while side(&setup) == start
        && let Some(next) = setup.edited(&id.step(step), deck)
    {
        setup = next;
    }
    setup
}

/// What to say if any of a setup's numbers is not as the player expects.
pub(crate) fn adjusted(
    expected: &[(ControlId, Amount)],
    setup: &AnySetup,
    deck: &Deck,
) -> Option<Message> {
    let mut numbers = of(setup, deck);
    numbers.retain(|(id, found)| {
        expected.iter().any(|(other, amount)| other == id && amount != found)
    });
    (!numbers.is_empty()).then_some(Message::Adjusted(numbers))
}
