//! `cover`: two cards that differ can both be seen, and are then covered.

use super::pass;
use crate::check::Verdict::{Fail, Review};
use crate::check::{Check, MemoryCheck};
use crate::driver::Stop;
use crate::driver::window::operator::SECOND;
use crate::memory::faces::Faces;
use crate::memory::game::turn_up;
use crate::memory::learning::Program;
use crate::memory::look::Look;
use crate::memory::table::Table;

pub(super) struct Cover {
    pub(super) check: Check,
    /// Whether a mismatch is covered, even if too soon, so that a game can go on after one.
    pub(super) covers: bool,
}

/// One turn of two cards that differ.
struct Mismatch {
    cards: [usize; 2],
    shown: [Look; 2],
    /// The verdict in case they were not both seen, with a picture of that moment.
    unseen: Check,
}

/// Also teaches the program how a card looks once it has been covered again.
pub(super) fn judge(program: &mut Program, faces: &Faces) -> Result<Cover, Stop> {
    let (mut backs, mut played) = (Vec::new(), Vec::<Mismatch>::new());
    let mut table = program.start(0)?;
    let turns = mismatches(faces);
    for (turn, &cards) in turns.iter().enumerate() {
        if let Some(check) = turn_up(&mut table, faces, cards[0], MemoryCheck::Cover)? {
            return Ok(Cover { check, covers: false });
        }
        let shown = table.press_second(cards)?;
        let why = format!(
            "cards {} and {} differ, and could not both be seen before they were covered",
            cards[0], cards[1]
        );
        let mismatch =
            Mismatch { cards, shown, unseen: table.finding(MemoryCheck::Cover, Fail, why) };
        table.settle()?;
        if !mismatch.is_over(&table, faces) {
            table.wait(3 * SECOND)?;
        }
        let why =
            format!("cards {} and {} differ, but were not both covered again", cards[0], cards[1]);
        let stayed =
            table.finding(MemoryCheck::Cover, if faces.is_sure { Fail } else { Review }, why);
        // Some programs cover them at the next press.
        let is_lazy = !mismatch.is_over(&table, faces);
        let next = turns[(turn + 1) % turns.len()][0];
        if is_lazy {
            table.press(next)?;
            table.settle()?;
        }
        if !mismatch.is_over(&table, faces) {
            return Ok(Cover { check: stayed, covers: false });
        }
        let after = cards.into_iter().filter(|&card| !table.is_covered(card));
        backs.extend(after.map(|card| table.look(card)));
        // Cards that have left the board look as little like their faces as covered ones do.
        if is_lazy || turn + 1 == turns.len() {
            table.press(cards[0])?;
            table.wait(table.program.pace.rise)?;
            if !is_its_face(&table, faces, cards[0], &table.look(cards[0])) && !is_lazy {
                return Ok(Cover { check: stayed, covers: false });
            }
        }
        played.push(mismatch);
        if is_lazy {
            break;
        }
    }
    let unseen = played.iter().find(|it| !it.was_seen(&table, faces, &played));
    let check = unseen.map(|it| it.unseen.clone());
    drop(table);
    program.other_backs = backs;
    let check = check
        .unwrap_or(pass(MemoryCheck::Cover, "two cards that differ were seen, and then covered"));
    Ok(Cover { check, covers: true })
}

impl Mismatch {
    /// Whether both cards are covered, perhaps with another back than they had at first.
    fn is_over(&self, table: &Table, faces: &Faces) -> bool {
        let were_alike = !self.shown[0].differs_from(&self.shown[1]);
        self.cards.into_iter().zip(&self.shown).all(|(card, shown)| {
            let now = table.look(card);
            let has_changed = were_alike || now.differs_from(shown);
            table.is_covered(card) || has_changed && !is_its_face(table, faces, card, &now)
        })
    }

    /// A program may paint a mismatch red. But a second card that looks the same in every turn
    /// shows no face: it may be a button that is still held down.
    fn was_seen(&self, table: &Table, faces: &Faces, all: &[Self]) -> bool {
        let sides = || self.cards.into_iter().zip(&self.shown);
        let mut others = all.iter().filter(|other| other.cards != self.cards);
        sides().all(|(card, look)| is_its_face(table, faces, card, look))
            || sides().all(|(card, look)| !table.is_a_back(card, look))
                && self.shown[0].differs_from(&self.shown[1])
                && others.all(|other| other.shown[1].differs_from(&self.shown[1]))
    }
}

fn is_its_face(table: &Table, faces: &Faces, card: usize, look: &Look) -> bool {
    let face = &faces.looks[card];
    table.backs.get(card).is_some_and(|back| 3 * look.distance(face) <= face.distance(back))
}

/// Two turns of four cards, whose second cards differ too.
fn mismatches(faces: &Faces) -> Vec<[usize; 2]> {
    let (first, last) = (&faces.groups[0], &faces.groups[faces.groups.len() - 1]);
    let spare = |group: &[usize], turn: [usize; 2], unlike: usize| {
        let cards = group.iter().copied().chain(0..faces.looks.len());
        cards.into_iter().find(|card| !turn.contains(card) && !faces.are_alike(*card, unlike))
    };
    let turn = [first[0], last[0]];
    let second = spare(first, turn, last[0]);
    let other = second.and_then(|second| Some([spare(last, turn, second)?, second]));
    [turn].into_iter().chain(other).collect()
}
