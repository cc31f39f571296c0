//! Finding a board from the replies to the nine first moves, each made in a run of its own.
//!
//! The runs meet the same chances, so the replies differ only by the move. A cell is a place that
//! shows some sign after one of the moves, and after no other.

use std::collections::{BTreeMap, BTreeSet};
use std::{array, iter};

use itertools::Itertools;

use super::layout::{Cut, Layout, Place, piece};
use crate::tictactoe::reader::mark;
use crate::words::is_worded;

/// So many of the nine moves cannot land in their cells by chance.
const FEWEST_LANDED: usize = 5;

/// One way to read a program, which a longer game may yet rule out.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) layout: Layout,
    /// For each cell on the screen, the key that must be typed to mark it.
    pub(super) keys: [usize; 9],
    /// The cells of the screen whose moves landed where they should.
    pub(super) landed: Vec<usize>,
    /// Whether the keys are in the cells' order, however that is turned or flipped.
    pub(super) is_orderly: bool,
    pub(super) has_computer: bool,
    /// The cell with which the computer opens.
    pub(super) opening: Option<usize>,
}

impl Reading {
    /// How well it explains the replies, up to 9.
    pub(super) fn worth(&self) -> usize {
        let explained = self.landed.len() + usize::from(self.opening.is_some());
        if self.is_orderly { explained } else { FEWEST_LANDED }
    }

    /// How many moves the examiner makes to try it out.
    pub(super) fn trial_turns(&self) -> usize {
        if self.has_computer { 2 } else { 6 }
    }
}

/// For each sign, each place that shows it in just one reply, with that reply's number.
fn own_places<'a>(replies: &[Vec<Vec<&'a str>>]) -> BTreeMap<&'a str, BTreeMap<Place, usize>> {
    let mut all: BTreeMap<&str, BTreeMap<Place, usize>> = BTreeMap::new();
    for (key, lines) in replies.iter().enumerate() {
        let places = (0..lines.len()).flat_map(|at| iter::repeat(at).zip(0..lines[at].len()));
        let signs = places.map(|place| (place, piece(lines, place))).filter(|it| !it.1.is_empty());
        for (place, sign) in signs {
            if replies.iter().filter(|other| piece(other, place) == sign).count() == 1 {
                all.entry(sign).or_default().insert(place, key);
            }
        }
    }
    all
}

/// The replies cut in each way. What comes before a board may vary, so they are lined up by their ends too.
fn cuts<'a>(replies: &[&'a [String]]) -> impl Iterator<Item = (Cut, Vec<Vec<Vec<&'a str>>>)> {
    let longest = replies.iter().map(|lines| lines.len()).max().unwrap_or(0);
    let is_even = replies.iter().all(|lines| lines.len() == longest);
    let paddings = [0, longest].into_iter().take(if is_even { 1 } else { 2 });
    paddings.flat_map(move |length| {
        Cut::ALL.map(|cut| {
            let padded = |lines: &&'a [String]| {
                [vec![Vec::new(); length.saturating_sub(lines.len())], cut.apply(lines)].concat()
            };
            (cut, replies.iter().map(padded).collect())
        })
    })
}

/// Whether some lines have three rows with no words, or a list or a row of cells among words.
pub(super) fn may_hold_a_board(lines: &[String]) -> bool {
    let rows = lines.iter().filter(|line| !is_worded(line)).collect_vec();
    rows.len() >= 3 && rows.iter().any(|row| !row.is_empty())
        || lines.iter().any(|line| line.matches(['|', '│', '[', ',']).count() > 1)
}

/// Whether the same sign stands in one place in one of two replies, and in another in the other.
pub(super) fn may_show_marks(replies: [&[String]; 2]) -> bool {
    let is_in_both = |(sign, places): (&&str, &BTreeMap<Place, usize>)| {
        sign.chars().count() <= 3 && BTreeSet::from_iter(places.values()).len() == 2
    };
    cuts(&replies).any(|(_, replies)| own_places(&replies).iter().any(is_in_both))
}

/// The readings that explain the most. `start` is what the program said before any move.
pub(super) fn readings(start: &[String], replies: &[&[String]]) -> Vec<Reading> {
    let mut all = Vec::new();
    for (cut, cut_replies) in cuts(replies) {
        for (sign, places) in own_places(&cut_replies) {
            let Some(cells) = cells(&places) else { continue };
            let mut reading = reading(cut, sign, cells, &places, &cut_replies);
            complete(&mut reading, start, replies);
            all.extend(Some(reading).filter(|it| it.landed.len() >= FEWEST_LANDED));
        }
    }
    all.into_iter().max_set_by_key(Reading::worth)
}

/// Nine places in three rows, or in one list. A cell whose move did not land is placed by the others.
fn cells(places: &BTreeMap<Place, usize>) -> Option<[Place; 9]> {
    let (mut rows, mut seen) = (Vec::<Vec<Place>>::new(), BTreeSet::new());
    for line in BTreeSet::from_iter(places.keys().map(|place| place.0)) {
        // A mark may be shown twice, as on a second board beside the first or below it.
        let mut keys = seen.clone();
        let row = places.iter().filter(|(place, key)| place.0 == line && keys.insert(**key));
        let row = row.map(|(place, _)| *place).collect_vec();
        if row.len() >= 7 {
            let step = row.windows(2).map(|pair| pair[1].1 - pair[0].1).min()?;
            let evenly = array::from_fn(|cell| (line, row[0].1 + cell * step));
            return Some(row.try_into().unwrap_or(evenly));
        } else if (1..=3).contains(&row.len()) {
            // A sign that is alone in its line may be a letter of some sentence.
            seen = if row.len() > 1 { keys } else { seen };
            rows.push(row);
        }
    }
    let whole = match rows.iter().rev().max_by_key(|row| row.len())?[..] {
        [left, middle, right] => [left.1, middle.1, right.1],
        [left, right] => [left.1, left.1.midpoint(right.1), right.1],
        _ => return None,
    };
    let has_three_longer = rows.iter().filter(|row| row.len() > 1).count() >= 3;
    rows.retain(|row| row.len() > 1 || !has_three_longer && whole.contains(&row[0].1));
    let rows = rows.get(..3)?;
    Some(array::from_fn(|cell| match &rows[cell / 3][..] {
        row @ [_, _, _] => row[cell % 3],
        row => (row[0].0, whole[cell % 3]),
    }))
}

fn reading(
    cut: Cut,
    sign: &str,
    cells: [Place; 9],
    places: &BTreeMap<Place, usize>,
    replies: &[Vec<Vec<&str>>],
) -> Reading {
    let found = cells.map(|place| places.get(&place).copied());
    let agreeing =
        |keys: &[usize; 9]| Vec::from_iter((0..9).filter(|&cell| found[cell] == Some(keys[cell])));
    let turned = orientations().into_iter().rev().max_by_key(|keys| agreeing(keys).len());
    let turned = turned.unwrap_or_default();
    let is_orderly = agreeing(&turned).len() >= FEWEST_LANDED || found.contains(&None);
    let keys = if is_orderly { turned } else { found.map(Option::unwrap_or_default) };
    let landed = agreeing(&keys);

    let top = cells[0].0;
    let before = |(line, end): Place| iter::repeat(line).zip(0..end);
    let around = [2, 5, 8].into_iter().flat_map(|cell| before(cells[cell]));
    let frame = around.filter(|place| !cells.contains(place)).filter_map(|place| {
        let shown = landed.iter().map(|&cell| piece(&replies[keys[cell]], place)).unique();
        // Words beside a board may change with the player.
        let text = shown.exactly_one().ok().filter(|it| !it.contains(char::is_alphanumeric))?;
        Some(((place.0 - top, place.1), text.to_owned()))
    });
    let (cells, signs) = (cells.map(|(line, at)| (line - top, at)), vec![sign.to_owned()]);
    let layout = Layout { cut, cells, frame: frame.collect(), blanks: Default::default(), signs };
    Reading { layout, keys, landed, is_orderly, has_computer: false, opening: None }
}

/// Adds the computer's sign, if one answers, and what each cell shows while it is free.
fn complete(reading: &mut Reading, start: &[String], replies: &[&[String]]) {
    let (own, layout) = (reading.layout.signs[0].clone(), &mut reading.layout);
    let shown = |&cell: &usize| {
        let framed = layout.framed(replies[reading.keys[cell]]).into_iter().map(|it| it.1);
        framed.filter(|board| holding(&own, board) == [cell]).collect_vec()
    };
    let boards = reading.landed.iter().map(shown).collect_vec();
    let mut all = boards.concat();
    let signs = BTreeSet::from_iter(all.concat());
    let answer = signs.into_iter().find(|sign| *sign != own && is_a_computers(sign, &boards));
    layout.signs.extend(answer.map(str::to_owned));
    reading.has_computer = answer.is_some();
    let is_always_held = |&cell: &usize| all.iter().all(|board| Some(board[cell]) == answer);
    let has_moved_twice =
        answer.is_some_and(|it| all.iter().any(|board| holding(it, board).len() > 1));
    reading.opening = (0..9).find(is_always_held).filter(|_| has_moved_twice);

    all.extend(answer.and(layout.framed(start).pop()).map(|(_, board)| board));
    layout.blanks = array::from_fn(|cell| {
        let mut free = all.iter().map(|board| board[cell]).collect_vec();
        free.retain(|piece| *piece != own && Some(*piece) != answer);
        let commonest = free.iter().max_by_key(|&piece| holding(piece, &free).len());
        commonest.filter(|_| free.len() > 1).map(|piece| (*piece).to_owned())
    });
}

/// A computer's sign is in a cell or two after most first moves, and unless it is a plain mark, not
/// always in the same, as a cell's number is. `boards` has those that follow each move.
fn is_a_computers(sign: &str, boards: &[Vec<[&str; 9]>]) -> bool {
    let cells = boards.iter().filter_map(|it| Some(holding(sign, it.last()?)));
    let cells = cells.filter(|cells| (1..=3).contains(&cells.len())).collect_vec();
    // The last row's blank may differ from the others'.
    let fills_a_row = boards.iter().flatten().any(|board| holding(sign, board).len() == 3);
    let is_a_blank = sign.is_empty() || fills_a_row && !sign.contains(char::is_alphanumeric);
    let is_a_label = cells.iter().all_equal() && (sign == "0" || mark(sign).is_none());
    !is_a_blank && !is_a_label && cells.len() >= FEWEST_LANDED
}

fn holding(sign: &str, pieces: &[&str]) -> Vec<usize> {
    pieces.iter().positions(|piece| *piece == sign).collect()
}

/// The eight ways to turn and flip a board. A keypad's order is one, and x before y another.
fn orientations() -> [[usize; 9]; 8] {
    array::from_fn(|way| {
        array::from_fn(|cell| {
            let row = if way & 1 == 0 { cell / 3 } else { 2 - cell / 3 };
            let column = if way & 2 == 0 { cell % 3 } else { 2 - cell % 3 };
            if way & 4 == 0 { row * 3 + column } else { column * 3 + row }
        })
    })
}
