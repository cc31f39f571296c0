//! The two sides of one Memory card.

use egui::epaint::RectShape;
use egui::{Color32, Rect, Shape, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2};
use ttt_session::Cell;
use ttt_session::deck::{Art, Entry, President};

use crate::palette::Palette;
use crate::presidents;
use crate::widgets::{Icon, Text};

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
            (self.palette.pale(self.palette.hint, 0.2), self.palette.ink)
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
        Text::new(&label, side * 0.2, fill.lerp_to_gamma(ink, 0.85))
            .bold()
            .paint(self.ui, self.rect);
        if hinted {
            painter.rect_stroke(
                self.outline,
                self.radius(),
                ((side * 0.04).max(2.0), self.palette.hint),
                StrokeKind::Inside,
            );
        }
    }

    pub(crate) fn face(
        &self,
        entry: &Entry,
        picture: Option<&TextureHandle>,
        matched: bool,
        taker: Option<usize>,
    ) {
        let (painter, palette, side) = (self.ui.painter(), self.palette, self.side());
        painter.rect_filled(self.outline, self.radius(), palette.tint);
        match (&entry.art, picture) {
            (&Art::President(president), _) => self.president(president),
            (_, Some(picture)) => self.picture(picture),
            (_, None) => self.words(self.rect.shrink(side * 0.08), &entry.name, side * 0.22, 4),
        }
        let border = match taker {
            Some(seat) => (side * 0.02, palette.seat(seat)),
            None if matched => (side * 0.012, palette.rule),
            None => (side * 0.04, palette.last_edge),
        };
        painter.rect_stroke(
            self.outline,
            self.radius(),
            (border.0.max(1.0), border.1),
            StrokeKind::Inside,
        );
        if matched {
            self.badge(taker);
        }
    }

    /// The card in a thumbnail, where there is no room for print.
    pub(crate) fn miniature(&self, face: Option<(&Entry, Option<&TextureHandle>)>) {
        let (painter, radius) = (self.ui.painter(), self.side() * 0.1);
        painter.rect_filled(
            self.rect,
            radius,
            if face.is_some() { self.palette.tint } else { self.palette.card_back },
        );
        let Some((entry, picture)) = face else { return };
        match (&entry.art, picture) {
            (&Art::President(president), _) => {
                presidents::paint(self.ui, self.rect.shrink(radius / 3.0), president)
            }
            (_, Some(picture)) => self.picture(picture),
            (_, None) => {
                let start: String = entry.name.chars().take(3).collect();
                self.words(self.rect, &start, self.side() * 0.4, 1);
            }
        }
        painter.rect_stroke(self.rect, radius, (1.0, self.palette.rule), StrokeKind::Inside);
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
        Text::new(&term, size, self.palette.faint_ink).paint(self.ui, dates);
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
        let size = one_row.min(all_rows).max(size * 0.45);
        Text::new(text, size, self.palette.ink).rows(rows).paint(self.ui, rect);
    }

    fn size_to_fit(&self, text: &str, size: f32, width: f32) -> f32 {
        let whole = Text::new(text, size, Color32::BLACK).width(self.ui);
        (size.round() * (width * 0.97 / whole).min(1.0)).floor()
    }

    /// Marks a card as found, and says by whom, so that neither is told by colour alone.
    fn badge(&self, taker: Option<usize>) {
        let radius = (self.side() * 0.105).max(self.side().min(TRIM_WIDTH) * 0.17);
        let centre = self.rect.right_top() + vec2(-1.25, 1.25) * radius;
        let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        if self.side() >= TRIM_WIDTH {
            self.ui.painter().circle_filled(centre, radius + 1.5, self.palette.paper);
        }
        if let Some(seat) = taker {
            return paint_seat_badge(self.ui, self.palette, rect, seat);
        }
        self.ui.painter().circle_filled(centre, radius, self.palette.good);
        Icon::Tick.paint(self.ui.painter(), rect.shrink(radius * 0.25), self.palette.paper);
    }

    fn side(&self) -> f32 {
        self.rect.size().min_elem()
    }

    fn radius(&self) -> f32 {
        if self.side() < TRIM_WIDTH { 0.0 } else { self.side() * 0.07 }
    }
}

/// A seat's number in its colour, as it stands on the player's chip and on each pair taken.
pub(crate) fn paint_seat_badge(ui: &Ui, palette: &Palette, rect: Rect, seat: usize) {
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, palette.seat(seat));
    let number = (seat + 1).to_string();
    Text::new(&number, rect.height() * 0.8 / (number.len() as f32 + 0.3), palette.paper)
        .bold()
        .paint(ui, rect);
}
