//! The typeface.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{FontData, FontDefinitions, FontFamily, FontTweak};

pub(super) const BOLD: &str = "bold";

/// Inter in two weights, ahead of any fonts of egui's own. A context needs them before its first frame.
pub fn fonts() -> FontDefinitions {
    fonts_from(damascene_fonts_inter::INTER_VARIABLE)
}

/// The same from another copy of Inter, such as the smaller one that the site loads.
pub fn fonts_from(inter: &'static [u8]) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let others = fonts.families[&FontFamily::Proportional].clone();
    for (family, weight) in
        [(FontFamily::Proportional, 430.0), (FontFamily::Name(BOLD.into()), 650.0)]
    {
        let name = format!("Inter {weight}");
        let coords = VariationCoords::new([(b"wght", weight)]);
        // Inter has no hints of its own, and working some out would delay the first frame.
        let tweak = FontTweak { coords, hinting: Some(false), ..FontTweak::default() };
        let data = FontData::from_static(inter).tweak(tweak);
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts.families.insert(family, [vec![name], others.clone()].concat());
    }
    fonts
}
