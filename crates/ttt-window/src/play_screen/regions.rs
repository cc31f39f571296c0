//! Where the parts of the play screen go: one under another, or in a wide window side by side.

use egui::{Rect, Vec2, pos2, vec2};

use crate::frame_context::{FrameContext, TARGET};

const HEADLINE: f32 = 38.0;
const NOTE: f32 = 48.0;
const GAP: f32 = 6.0;

/// None of these depends on what is being said, so the board never jumps.
pub(super) struct Regions {
    pub(super) header: Rect,
    pub(super) scoreboard: Rect,
    pub(super) stage: Rect,
    pub(super) headline: Rect,
    /// For the figures, the summary and any notice.
    pub(super) note: Rect,
    pub(super) buttons: Rect,
    pub(super) moves: Option<Rect>,
}

/// What the game asks of the layout.
pub(super) struct Needs<'a> {
    /// The stage's width over its height, at the most.
    pub(super) widest_stage: f32,
    pub(super) lists_moves: bool,
    /// The scoreboard's height, given the most room that it may take.
    pub(super) scoreboard: &'a dyn Fn(Vec2) -> f32,
}

impl Regions {
    pub(super) fn new(window: Rect, cx: &FrameContext, needs: &Needs) -> Self {
        let (scale, mut rest) = (cx.scale, window.shrink(cx.margin));
        let header = take_top(&mut rest, TARGET * scale, GAP * scale);
        if rest.width() < (rest.height() * 1.35).max(540.0) {
            let buttons = take_bottom(&mut rest, TARGET * scale, GAP * scale);
            let note = take_bottom(&mut rest, NOTE * scale, 0.0);
            let headline = take_bottom(&mut rest, HEADLINE * scale, 0.0);
            let height = (needs.scoreboard)(rest.size() * vec2(1.0, 0.3));
            let scoreboard = take_top(&mut rest, height, GAP * scale);
            return Self { header, scoreboard, stage: rest, headline, note, buttons, moves: None };
        }

        let (side, gap) = ((rest.width() * 0.3).clamp(290.0 * scale, 340.0 * scale), 20.0 * scale);
        let width = (rest.width() - side - gap).min(rest.height() * needs.widest_stage);
        let corner = pos2(rest.center().x - (width + gap + side) / 2.0, rest.top());
        let stage = Rect::from_min_size(corner, vec2(width, rest.height()));
        let height = (needs.scoreboard)(vec2(side, rest.height() * 0.4));
        let fixed = height + (HEADLINE + NOTE + TARGET + 8.0 * GAP) * scale;
        let lists_moves = needs.lists_moves && rest.height() > fixed + 100.0 * scale;
        let size = vec2(side, if lists_moves { rest.height() } else { fixed.min(rest.height()) });
        let mut side =
            Rect::from_center_size(pos2(stage.right() + gap + side / 2.0, rest.center().y), size);
        let scoreboard = take_top(&mut side, height, 3.0 * GAP * scale);
        let buttons = take_bottom(&mut side, TARGET * scale, GAP * scale);
        let headline = take_top(&mut side, HEADLINE * scale, 0.0);
        let note = take_top(&mut side, (NOTE + 3.0 * GAP) * scale, GAP * scale);
        Self {
            header,
            scoreboard,
            stage,
            headline,
            note,
            buttons,
            moves: lists_moves.then_some(side),
        }
    }

    /// A tier has no header and no note.
    pub(super) fn of_tier(window: Rect, cx: &FrameContext) -> Self {
        let (scale, mut rest) = (cx.scale, window.shrink(cx.margin));
        let scoreboard = take_top(&mut rest, TARGET * scale, GAP * scale);
        let buttons = take_bottom(&mut rest, TARGET * scale, GAP * scale);
        let headline = take_bottom(&mut rest, HEADLINE * scale, GAP * scale);
        let (header, note) = (Rect::NOTHING, Rect::NOTHING);
        Self { header, scoreboard, stage: rest, headline, note, buttons, moves: None }
    }
}

fn take_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = rest.with_max_y(rest.top() + height);
    *rest = rest.with_min_y(taken.bottom() + gap);
    taken
}

fn take_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = rest.with_min_y(rest.bottom() - height);
    *rest = rest.with_max_y(taken.top() - gap);
    taken
}
