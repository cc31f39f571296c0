//! The parts of the window, and where each goes.

use eframe::egui::{CentralPanel, Frame, Panel, Ui};
use ttt_session::view::Scene;
use ttt_session::{Input, View};

use crate::board::BoardPainter;
use crate::cards::CardsPainter;
use crate::form::FormPainter;
use crate::frame_context::FrameContext;
use crate::palette::Palette;
use crate::{arena, bar, caption};

/// What the window remembers between frames: animations, pictures and focus, but no rule.
#[derive(Default)]
pub(crate) struct Screen {
    board: BoardPainter,
    cards: CardsPainter,
    form: FormPainter,
}

impl Screen {
    /// Draws the view, and returns what the pointer did to it.
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &View) -> Vec<Input> {
        let mut cx = FrameContext { view, palette: Palette::of(view.theme), inputs: Vec::new() };
        if !view.bare {
            let frame = Frame::NONE.fill(cx.palette.tint).inner_margin(5);
            Panel::top("bar").frame(frame).resizable(false).show(ui, |ui| bar::show(ui, &mut cx));
        }
        let frame = Frame::NONE.fill(cx.palette.paper);
        CentralPanel::no_frame().frame(frame).show(ui, |ui| self.middle(ui, &mut cx));
        cx.inputs
    }

    fn middle(&mut self, ui: &mut Ui, cx: &mut FrameContext) {
        let (view, area) = (cx.view, ui.max_rect());
        if !matches!(view.scene, Scene::Setup(_)) {
            self.form = FormPainter::default();
        }
        match (&view.help, &view.scene) {
            (Some(help), _) => bar::show_keys(ui, cx, help),
            (_, Scene::Board(board)) if view.bare => {
                caption::announce(ui, view, area);
                self.board.show(ui, cx, board, area.shrink(area.size().min_elem() * 0.06));
            }
            (_, Scene::Board(board)) => {
                let room = caption::show(ui, cx, area, None);
                self.board.show(ui, cx, board, room.shrink(room.size().min_elem() * 0.03));
            }
            (_, Scene::Cards(cards)) => {
                let room = caption::show(ui, cx, area, self.cards.trouble());
                self.cards.show(ui, cx, cards, room);
            }
            (_, Scene::Arena(buttons)) => {
                caption::show(ui, cx, area, None);
                arena::show(ui, cx, buttons, area);
            }
            (_, Scene::Setup(form)) => self.form.show(ui, cx, form),
        }
    }
}
