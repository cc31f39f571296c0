//! The two sides of one Memory card.

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Color32, FontId, Rect, Shape, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2,
};
use ttt_session::Cell;
use ttt_session::deck::{Art, Entry, President};

use crate::caption::paint_text;
use crate::palette::Palette;
use crate::presidents;

/// Narrower cards than this have no room for small print.
const SMALL_PRINT_WIDTH: f32 = 84.0;
/// On narrower cards than this, round corners and trim would cost time and hardly show.
const TRIM_WIDTH: f32 = 44.0;

pub(crate) struct CardPainter<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) palette: &'a Palette,
    /// The card lying flat.
    pub(crate) rect: Rect,
    /// As much of it as shows while it turns.
    pub(crate) outline: Rect,
}

impl CardPainter<'_> {
    pub(crate) fn back(&self, cell: Cell, hovered: bool, hinted: bool) {
        let (painter, side) = (self.ui.painter(), self.side());
        let (fill, ink) = if hinted {
            (self.palette.hint, self.palette.ink)
        } else {
            (self.palette.card_back, Color32::WHITE)
        };
        let fill = fill.lerp_to_gamma(ink, if hovered { 0.14 } else { 0.0 });
        let trim = Stroke::new((side * 0.012).max(1.0), fill.lerp_to_gamma(ink, 0.4));
        painter.rect_filled(self.outline, self.radius(), fill);
        painter.rect_stroke(
            self.outline.shrink(side * 0.06),
            self.radius() * 0.6,
            trim,
            StrokeKind::Inside,
        );
        let reach = self.outline.size() * 0.34;
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
        let diamond = corners.map(|corner| self.rect.center() + corner * reach).to_vec();
        painter.add(Shape::convex_polygon(diamond, fill.lerp_to_gamma(ink, 0.1), trim));
        let label = if hinted { "!".to_owned() } else { cell.to_string() };
        paint_text(self.ui, self.rect, &label, side * 0.2, fill.lerp_to_gamma(ink, 0.85), 1);
    }

    pub(crate) fn face(&self, entry: &Entry, picture: Option<&TextureHandle>, matched: bool) {
        let (painter, palette, side) = (self.ui.painter(), self.palette, self.side());
        painter.rect_filled(self.outline, self.radius(), palette.tint);
        match (&entry.art, picture) {
            (&Art::President(president), _) => self.president(president),
            (_, Some(picture)) => self.picture(picture),
            (_, None) => self.words(self.rect.shrink(side * 0.08), &entry.name, side * 0.22, 4),
        }
        let border =
            if matched { (side * 0.012, palette.rule) } else { (side * 0.028, palette.accent) };
        painter.rect_stroke(
            self.outline,
            self.radius(),
            (border.0.max(1.0), border.1),
            StrokeKind::Inside,
        );
        if matched {
            self.tick();
        }
    }

    fn president(&self, president: President) {
        let (side, name) = (self.side(), president.name());
        let inside = self.rect.shrink(side * 0.05);
        let (art, plate) = inside.split_top_bottom_at_fraction(0.72);
        presidents::paint(self.ui, art, president);
        if side < SMALL_PRINT_WIDTH {
            return self.words(plate, name, side * 0.14, 2);
        }
        let (title, dates) =
            plate.translate(vec2(0.0, side * 0.02)).split_top_bottom_at_fraction(0.54);
        self.words(title, name, side * 0.115, 1);
        let term = format!("{} · {}", president.number(), president.years().replace('-', "–"));
        let size = self.size_to_fit(&term, side * 0.085, dates.width());
        paint_text(self.ui, dates, &term, size, self.palette.faint_ink, 1);
    }

    /// Fills the card, and crops what does not fit.
    fn picture(&self, picture: &TextureHandle) {
        let scale = (self.rect.size() / picture.resolution_vec2()).max_elem();
        let shown = Rect::from_center_size(
            pos2(0.5, 0.5),
            self.rect.size() / picture.resolution_vec2() / scale,
        );
        let shape = RectShape::filled(self.outline, self.radius(), Color32::WHITE);
        self.ui.painter().add(shape.with_texture(picture.id(), shown));
    }

    /// Writes as large as `size`, or smaller where a word would have to be broken.
    fn words(&self, rect: Rect, text: &str, size: f32, rows: usize) {
        let longest_word = text.split(' ').max_by_key(|word| word.len()).unwrap_or(text);
        let one_row =
            self.size_to_fit(if rows == 1 { text } else { longest_word }, size, rect.width());
        let all_rows = self.size_to_fit(text, size, rect.width() * (rows as f32 * 0.75).max(1.0));
        paint_text(
            self.ui,
            rect,
            text,
            one_row.min(all_rows).max(size * 0.45),
            self.palette.ink,
            rows,
        );
    }

    fn size_to_fit(&self, text: &str, size: f32, width: f32) -> f32 {
        let size = size.round().max(1.0);
        let galley = self.ui.painter().layout_no_wrap(
            text.to_owned(),
            FontId::proportional(size),
            Color32::BLACK,
        );
        (size * (width * 0.97 / galley.size().x).min(1.0)).floor()
    }

    /// Marks a card as found, so that this is not told by colour alone.
    fn tick(&self) {
        let radius = self.side() * 0.085;
        let centre = self.rect.right_top() + vec2(-1.3, 1.3) * radius;
        let points = [vec2(-0.5, 0.0), vec2(-0.12, 0.4), vec2(0.5, -0.35)];
        if self.side() >= TRIM_WIDTH {
            self.ui.painter().circle_filled(centre, radius + 1.0, self.palette.paper);
        }
        self.ui.painter().circle_filled(centre, radius, self.palette.good);
        let stroke = Stroke::new(radius * 0.26, self.palette.paper);
        self.ui.painter().line(points.map(|point| centre + point * radius).to_vec(), stroke);
    }

    fn side(&self) -> f32 {
        self.rect.size().min_elem()
    }

    fn radius(&self) -> f32 {
        if self.side() < TRIM_WIDTH { 0.0 } else { self.side() * 0.07 }
    }
}
