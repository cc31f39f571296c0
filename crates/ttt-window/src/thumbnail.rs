//! A small picture of a game, for a tile or a list.

use egui::{Rect, Ui};
use ttt_session::view::Scene;

use crate::card::CardPainter;
use crate::frame_context::FrameContext;
use crate::layout::Layout;
use crate::pictures::Pictures;
use crate::{arena, board};

pub(crate) fn paint(ui: &Ui, cx: &FrameContext, scene: &Scene, room: Rect, pictures: &Pictures) {
    let (palette, language) = (cx.palette, cx.view.language);
    match scene {
        Scene::Board(shown) => board::paint_plain(ui.painter(), palette, shown, room),
        Scene::Cards(cards) => {
            let layout = Layout::new(cards.size, room, 0.78..=0.78);
            for (cell, &card) in cards.size.cells().zip(&cards.cards) {
                let rect = layout.rect_of(cell).shrink(layout.cell.x * 0.06);
                let face = cards.entry(card).map(|entry| (entry, pictures.of(entry)));
                CardPainter { ui, palette, language, rect, outline: rect }.miniature(face);
            }
        }
        Scene::Arena(shown) => arena::paint(ui, palette, shown, room),
        Scene::Blank => {}
    }
}
