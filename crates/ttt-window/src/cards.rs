//! Memory's cards: where they lie, and how they turn.

use std::sync::Arc;

use egui::{Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use ttt_session::view::{Card, Cards};
use ttt_session::{Cell, Phrase, View, say};

use crate::art::Drawing;
use crate::card::CardPainter;
use crate::frame_context::FrameContext;
use crate::grid;
use crate::layout::Layout;
use crate::lens::Lens;
use crate::motion::Motion;
use crate::pictures::Pictures;
use crate::widgets::paint_dashed_frame;

const TURNING_SECONDS: f64 = 0.22;

#[derive(Default)]
pub(crate) struct CardsPainter {
    /// Which entry each card shows, if any.
    motion: Motion<Option<usize>>,
    pictures: Pictures,
    pub(crate) lens: Lens,
}

impl CardsPainter {
    /// Why a picture is not shown, if one is not.
    pub(crate) fn picture_error(&self) -> Option<Phrase> {
        self.pictures.first_error().map(|error| say!("shown-by-name", error = error))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut FrameContext, cards: &Cards, room: Rect) {
        if !Arc::ptr_eq(self.pictures.entries(), &cards.entries) {
            if !cards.follows(self.pictures.entries()) {
                self.motion = Motion::default();
            }
            cx.picture_jobs.extend(self.pictures.want(ui.ctx(), &cards.entries));
        }
        self.pictures.receive(ui.ctx());

        let (view, whole) = (cx.view, Layout::new(cards.size, room, 0.74..=widest_shape(cards)));
        let layout =
            self.lens.layout(ui, cx, whole, room, cards.hint.or(view.cursor).or(cards.last));
        let describe = |cell: Cell, row, column| {
            let states = states(view, cards, cell);
            say!("spoken-card", name = cell, row = row, column = column, states = states)
        };
        let hovered = grid::interact(ui, cx, &layout, describe);
        let faces: Vec<Option<usize>> = cards.cards.iter().map(|&card| face(card)).collect();
        let motion = self.motion.follow(ui, &faces, TURNING_SECONDS, cx.view.animation);
        let gap = layout.cell.min_elem() * 0.045;
        let (usual_clip, whole_clip) = (ui.clip_rect(), layout.clip(ui.clip_rect()));

        for (cell, (before, progress)) in cards.size.cells().zip(motion) {
            let rect = layout.rect_of(cell).shrink(gap);
            // A turning card narrows to its edge, and widens again with its other side up.
            let width = rect.width() * (progress * 2.0 - 1.0).abs();
            let outline = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
            // Cards that share a clip are drawn in one batch, so only a turning one has its own.
            let clip = if progress < 1.0 { outline.expand(gap.min(2.0)) } else { whole_clip };
            ui.set_clip_rect(clip.intersect(whole_clip));
            let card =
                CardPainter { ui, palette: cx.palette, language: view.language, rect, outline };
            match if progress < 0.5 { before } else { faces[cell.index()] } {
                Some(face) => {
                    let entry = &cards.entries[face];
                    let matched = matches!(cards.cards[cell.index()], Card::Matched(_));
                    card.face(entry, self.pictures.of(entry), matched, cards.takers[cell.index()]);
                }
                None => card.back(cell, hovered == Some(cell), cards.hint == Some(cell)),
            }
            if cards.on_their_way.contains(&cell) {
                ui.painter().rect_filled(rect, gap, Color32::from_white_alpha(90));
                let stroke = Stroke::new((gap * 0.8).max(2.0), cx.palette.ink);
                paint_dashed_frame(ui.painter(), rect, stroke);
            }
        }
        ui.set_clip_rect(whole_clip);
        if let Some(cursor) = cx.view.cursor {
            let stroke = Stroke::new((gap * 0.6).max(2.0), cx.palette.ink);
            ui.painter().rect_stroke(layout.rect_of(cursor), gap * 2.0, stroke, StrokeKind::Middle);
        }
        ui.set_clip_rect(usual_clip);
    }
}

/// A card's width over its height, at the most. Words and photos are mostly wider than high.
pub(crate) fn widest_shape(cards: &Cards) -> f32 {
    if cards.entries.iter().any(|entry| Drawing::of(&entry.art).is_some()) { 1.0 } else { 1.4 }
}

fn face(card: Card) -> Option<usize> {
    match card {
        Card::Down => None,
        Card::Up(face) | Card::Matched(face) => Some(face.index()),
    }
}

fn states(view: &View, cards: &Cards, cell: Cell) -> Phrase {
    let card = cards.cards[cell.index()];
    let side = cards.entry(card).map_or(say!("state-face-down"), Phrase::from);
    let more = match (card, cards.takers[cell.index()]) {
        (_, Some(seat)) => Some(say!("state-matched-by", name = &*view.caption.players[seat].name)),
        (Card::Matched(_), None) => Some(say!("state-matched")),
        _ if cards.on_their_way.contains(&cell) => Some(say!("state-on-its-way")),
        _ => (cards.hint == Some(cell)).then(|| say!("state-hinted")),
    };
    Phrase::list([side].into_iter().chain(more))
}
