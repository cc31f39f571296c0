//! The scoreboard above a game and the status below it. Both grow with the window.

use eframe::egui::accesskit::Live;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align, Color32, FontId, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use ttt_session::View;
use ttt_session::view::{Phase, Player};

use crate::frame_context::FrameContext;

/// How wide a player's place on the scoreboard likes to be, in letter heights.
const SCORE_WIDTH: f32 = 11.5;

/// Draws around `area`, and returns the room that is left for the game.
pub(crate) fn show(ui: &Ui, cx: &FrameContext, area: Rect, trouble: Option<&str>) -> Rect {
    let (view, palette) = (cx.view, cx.palette);
    let letter = (area.height().min(area.width()) / 36.0).clamp(10.0, 40.0).round();
    let area = area.shrink(letter * 0.6);
    let (rest, foot) = area.split_top_bottom_at_y(area.bottom() - letter * 4.5);
    let (status, note) = foot.split_top_bottom_at_y(foot.top() + letter * 1.9);

    let size = if view.phase == Phase::Over { 1.5 } else { 1.2 };
    paint_text(ui, status, &view.caption.status, letter * size, palette.ink, 1);
    announce(ui, view, status);
    let notice =
        view.notice.as_deref().or(view.caption.detail.as_deref()).or(trouble).unwrap_or_default();
    let facts = view.caption.facts.join("    ·    ");
    // The figures keep their line whatever else there is to say, for one of them is the clock.
    let (figures, words) =
        note.split_top_bottom_at_y(note.top() + letter * if facts.is_empty() { 0.0 } else { 1.2 });
    paint_text(ui, figures, &facts, letter * 0.9, palette.faint_ink, 1);
    name(ui, figures, "facts", Role::Label, &facts);
    let (size, rows) =
        if notice.len() > 70 { (0.68, 2 + usize::from(facts.is_empty())) } else { (0.9, 1) };
    paint_text(ui, words, notice, letter * size, palette.faint_ink, rows);
    say(ui, words, "notice", Role::Alert, notice);
    scoreboard(ui, cx, rest, letter)
}

/// Has a screen reader say the last move and the status whenever they change.
pub(crate) fn announce(ui: &Ui, view: &View, rect: Rect) {
    let parts = [view.caption.news.as_deref(), Some(view.caption.status.as_str())];
    say(
        ui,
        rect,
        "status",
        Role::Status,
        &parts.into_iter().flatten().collect::<Vec<_>>().join(" "),
    );
}

pub(crate) fn say(ui: &Ui, rect: Rect, id: &str, role: Role, words: &str) {
    let id = name(ui, rect, id, role, words);
    ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}

/// Tells screen readers of words that were painted.
pub(crate) fn name(ui: &Ui, rect: Rect, id: &str, role: Role, words: &str) -> Id {
    let response = ui.interact(rect, Id::unique(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, words));
    response.id
}

fn scoreboard(ui: &Ui, cx: &FrameContext, area: Rect, mut letter: f32) -> Rect {
    let players = &cx.view.caption.players;
    let per_row = |letter: f32| ((area.width() / (letter * SCORE_WIDTH * 0.7)) as usize).max(1);
    let height = |letter: f32| players.len().div_ceil(per_row(letter)) as f32 * letter * 2.2;
    while height(letter) > area.height() / 4.0 && letter > 3.0 {
        letter -= 1.0;
    }
    let width = (area.width() / players.len().clamp(1, per_row(letter)) as f32)
        .min(letter * SCORE_WIDTH * 1.2);
    for (seat, player) in players.iter().enumerate() {
        let (row, place) = (seat / per_row(letter), seat % per_row(letter));
        let in_row = (players.len() - row * per_row(letter)).min(per_row(letter));
        let left = (place as f32 - in_row as f32 / 2.0) * width;
        let corner = area.center_top() + vec2(left, row as f32 * letter * 2.2);
        let rect = Rect::from_min_size(corner, vec2(width, letter * 2.2)).shrink(letter * 0.2);
        paint_player(ui, cx, rect, player, letter);
        let to_move = if player.current { ", to move" } else { "" };
        let words = format!("{}, score {}{to_move}", player.name, player.score);
        name(ui, rect, &format!("player {seat}"), Role::Label, &words);
    }
    area.with_min_y(area.top() + height(letter) + letter * 0.3)
}

fn paint_player(ui: &Ui, cx: &FrameContext, rect: Rect, player: &Player, letter: f32) {
    let palette = cx.palette;
    let fill = if player.current { palette.pale(palette.accent, 0.16) } else { palette.tint };
    ui.painter().rect_filled(rect, letter, fill);
    let inside = rect.shrink2(vec2(letter * 0.4, 0.0));
    let (name, score) = inside.split_left_right_at_x(inside.right() - letter * 2.0);
    let written = paint_text(ui, name, &player.name, letter * 0.95, palette.ink, 1);
    paint_text(ui, score, &player.score.to_string(), letter * 1.15, palette.accent, 1);
    if player.current {
        ui.painter().hline(
            written.x_range(),
            written.bottom(),
            ((letter / 10.0).max(1.0), palette.ink),
        );
    }
}

/// Centres at most so many rows of text in a rectangle, and returns where they went.
pub(crate) fn paint_text(
    ui: &Ui,
    rect: Rect,
    text: &str,
    size: f32,
    colour: Color32,
    rows: usize,
) -> Rect {
    // Whole sizes keep the font atlas small while the window is being resized.
    let font = FontId::proportional(size.round().max(1.0));
    let mut job = LayoutJob::simple(text.to_owned(), font, colour, rect.width());
    job.halign = Align::Center;
    job.wrap = TextWrapping { max_rows: rows, break_anywhere: rows == 1, ..job.wrap };
    let galley = ui.painter().layout_job(job);
    let written = Rect::from_center_size(rect.center(), galley.size());
    ui.painter().galley(written.center_top(), galley, colour);
    written
}
