//! The part of the window's typeface that the site carries. The browser draws any other letter.

use std::ops::RangeInclusive;

use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use read_fonts::types::Tag;
use skera::{Plan, SubsetFlags, subset_font};
use xtask::Result;

/// Latin with its accents, modern Greek, basic Cyrillic, punctuation and the euro sign.
const LETTERS: [RangeInclusive<u32>; 6] =
    [0x20..=0x17F, 0x300..=0x30C, 0x384..=0x3CE, 0x400..=0x45F, 0x2010..=0x203A, 0x20AC..=0x20AC];
/// Kerning and the placing of accents, without Inter's many other forms of each letter.
const FEATURES: [&[u8; 4]; 4] = [b"kern", b"mark", b"ccmp", b"calt"];

pub(crate) fn subset() -> Result<Vec<u8>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &LETTERS.into_iter().flatten().collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &IntSet::empty(),
        &IntSet::all(),
        &FEATURES.map(Tag::new).into_iter().collect(),
        // The names hold the copyright and the licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
