//! The typeface, and words that fit a rectangle.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Galley, Rect, Ui,
    Vec2, pos2,
};

const BOLD: &str = "bold";

/// Inter in two weights, ahead of any fonts of egui's own. A context needs them before its first frame.
pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let others = fonts.families[&FontFamily::Proportional].clone();
    for (family, weight) in
        [(FontFamily::Proportional, 430.0), (FontFamily::Name(BOLD.into()), 650.0)]
    {
        let name = format!("Inter {weight}");
        let coords = VariationCoords::new([(b"wght", weight)]);
        // Inter has no hints of its own, and working some out would delay the first frame.
        let tweak = FontTweak { coords, hinting: Some(false), ..FontTweak::default() };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts.families.insert(family, [vec![name], others.clone()].concat());
    }
    fonts
}

/// Words to paint: in one row and centred, unless told otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    words: &'a str,
    size: f32,
    colour: Color32,
    bold: bool,
    rows: usize,
    align: Align,
}

impl<'a> Text<'a> {
    pub(crate) fn new(words: &'a str, size: f32, colour: Color32) -> Self {
        // Whole sizes keep the font atlas small while the window is being resized.
        Self {
            words,
            size: size.round().max(1.0),
            colour,
            bold: false,
            rows: 1,
            align: Align::Center,
        }
    }

    pub(crate) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(crate) fn left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    /// Lets it take up to so many rows.
    pub(crate) fn rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    /// Lets it take as many rows as it needs.
    pub(crate) fn wrapped(self) -> Self {
        self.rows(usize::MAX)
    }

    /// In smaller type if it would not fit otherwise, but no smaller than `least`.
    pub(crate) fn shrunk(mut self, ui: &Ui, room: Vec2, least: f32) -> Self {
        let fits = |text: &Self| {
            let galley = text.galley(ui, room.x);
            !galley.elided && galley.size().y <= room.y
        };
        while self.size > least.max(1.0) && !fits(&self) {
            self.size = (self.size * 0.94).floor().max(1.0);
        }
        self
    }

    /// How wide it is in one row.
    pub(crate) fn width(self, ui: &Ui) -> f32 {
        self.galley(ui, f32::INFINITY).size().x.ceil() + 1.0
    }

    pub(crate) fn height(self, ui: &Ui, width: f32) -> f32 {
        self.galley(ui, width).size().y
    }

    /// Paints it midway up a rectangle, and returns where it went.
    pub(crate) fn paint(self, ui: &Ui, rect: Rect) -> Rect {
        let galley = self.galley(ui, rect.width());
        let x = if self.align == Align::Min { rect.left() } else { rect.center().x };
        let anchor = pos2(x, rect.center().y - galley.size().y / 2.0);
        let written = galley.rect.translate(anchor.to_vec2());
        ui.painter().galley(anchor, galley, self.colour);
        written
    }

    fn galley(self, ui: &Ui, width: f32) -> Arc<Galley> {
        let family =
            if self.bold { FontFamily::Name(BOLD.into()) } else { FontFamily::Proportional };
        let font = FontId::new(self.size, family);
        let mut job = LayoutJob::simple(self.words.to_owned(), font, self.colour, width.max(0.0));
        job.halign = self.align;
        job.wrap = TextWrapping { max_rows: self.rows, break_anywhere: self.rows == 1, ..job.wrap };
        ui.painter().layout_job(job)
    }
}
