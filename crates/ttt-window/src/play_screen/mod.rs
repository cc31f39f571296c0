//! A game with all that is around it.

mod bars;
mod caption;
mod confetti;
mod moves;
mod regions;
mod review;
mod scoreboard;

use egui::{Rect, Ui};
use ttt_session::view::Scene;
use ttt_session::{Event, say};

use self::confetti::Confetti;
use self::regions::{Needs, Regions};
use self::scoreboard::Chips;
use crate::arena::ArenaPainter;
use crate::board::BoardPainter;
use crate::cards::{CardsPainter, widest_shape};
use crate::frame_context::FrameContext;
use crate::lens::Lens;
use crate::widgets::Notice;

/// What the play screen remembers between frames: animations and pictures, but no rule.
#[derive(Default)]
pub(crate) struct PlayScreen {
    board: BoardPainter,
    cards: CardsPainter,
    arena: ArenaPainter,
    confetti: Confetti,
    first_notice: Option<Option<String>>,
}

impl PlayScreen {
    /// Starts whatever animation an event calls for.
    pub(crate) fn follow(&mut self, ui: &Ui, event: Event) {
        match event {
            Event::Ended(ending) if ending.is_happy() => self.confetti.throw(ui),
            _ => self.arena.follow(ui, event),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut FrameContext, window: Rect) {
        let (view, scale) = (cx.view, cx.scale);
        let (widest_stage, lists_moves) = match &view.scene {
            _ if view.bare => return self.show_tier(ui, cx, window),
            Scene::Board(board) => {
                let lists_moves = board.coordinates || !board.reviewed.is_empty();
                (board.size.cols() as f32 / board.size.rows() as f32, lists_moves)
            }
            Scene::Cards(cards) => {
                (widest_shape(cards) * cards.size.cols() as f32 / cards.size.rows() as f32, false)
            }
            Scene::Arena(_) => (1.5, false),
            Scene::Blank => return,
        };
        let scoreboard = &|room| Chips::new(view.caption.players.len(), room, scale).height();
        let regions = Regions::new(window, cx, &Needs { widest_stage, lists_moves, scoreboard });
        bars::header(ui, cx, regions.header);
        match (view.scene.reviewed_board(), regions.moves) {
            // Without room beside the board, a review's moves matter more than the score.
            (Some(board), None) => review::show(ui, cx, board, regions.scoreboard),
            _ => scoreboard::show(ui, cx, regions.scoreboard),
        }
        let mut own_notice = None;
        let aim = |lens: &Lens| lens.is_aiming().then(|| say!("tap-to-play"));
        match &view.scene {
            Scene::Board(board) => {
                self.board.show(
                    ui,
                    cx,
                    board,
                    regions.stage.shrink(regions.stage.size().min_elem() * 0.02),
                );
                own_notice = aim(&self.board.lens);
                match regions.moves {
                    Some(area) if board.reviewed.is_empty() => moves::show(ui, cx, board, area),
                    Some(area) => review::show(ui, cx, board, area),
                    None => {}
                }
            }
            Scene::Cards(cards) => {
                self.cards.show(ui, cx, cards, regions.stage);
                own_notice = aim(&self.cards.lens).or(self.cards.picture_error());
            }
            Scene::Arena(arena) => self.arena.show(ui, cx, arena, regions.stage),
            Scene::Blank => {}
        }
        self.confetti.show(ui, cx, regions.stage);
        caption::show(ui, cx, &regions, own_notice.map(|it| view.language.text(it)).as_deref());
        bars::by_the_board(ui, cx, regions.buttons);
    }

    /// Shows only what a tier of the exercise asks for.
    fn show_tier(&mut self, ui: &mut Ui, cx: &mut FrameContext, window: Rect) {
        let (view, inside) = (cx.view, window.shrink(window.size().min_elem() * 0.06));
        caption::announce(ui, view, window);
        match &view.scene {
            Scene::Board(board) => self.board.show(ui, cx, board, inside),
            Scene::Cards(cards) if view.caption.players.is_empty() => {
                self.cards.show(ui, cx, cards, inside);
            }
            Scene::Cards(cards) => {
                let regions = Regions::of_tier(window, cx);
                scoreboard::show(ui, cx, regions.scoreboard);
                self.cards.show(ui, cx, cards, regions.stage);
                caption::headline(ui, cx, regions.headline);
                bars::by_the_board(ui, cx, regions.buttons);
            }
            Scene::Arena(arena) => self.arena.show_buttons(ui, cx, arena, window),
            Scene::Blank => {}
        }
        // A tier shows no notice, except at first on a slip in the link that led to it.
        let first = self.first_notice.get_or_insert_with(|| view.notice.clone());
        if first.is_some() && *first == view.notice {
            Notice(first.as_deref()).show(ui, cx, window.shrink(cx.margin));
        }
    }
}
