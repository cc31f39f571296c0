//! The words about the game: whose turn it is or how it ended, and the figures.

use egui::{Rect, Role, Ui};
use ttt_decks::Art;
use ttt_session::View;
use ttt_session::view::Scene;

use super::regions::Regions;
use crate::frame_context::FrameContext;
use crate::widgets::{Notice, Text, name, say};

const BETWEEN_FACTS: &str = "  ·  ";

/// The window's own notice shows while the session has none.
pub(super) fn show(ui: &Ui, cx: &FrameContext, regions: &Regions, own_notice: Option<&str>) {
    let (view, palette, scale, caption) = (cx.view, cx.palette, cx.scale, &cx.view.caption);
    headline(ui, cx, regions.headline);

    // A game without players has its figures where the scoreboard would be.
    let on_top = caption.players.is_empty();
    let facts = caption
        .facts
        .iter()
        .map(|fact| fact.replace(' ', "\u{A0}"))
        .collect::<Vec<_>>()
        .join(BETWEEN_FACTS);
    if on_top {
        let text = Text::new(&facts, 17.0 * scale, palette.ink).bold();
        // Two rows are the last resort.
        let text = text.shrunk(ui, regions.scoreboard.size(), 14.0 * scale).rows(2);
        text.shrunk(ui, regions.scoreboard.size(), 11.0).paint(ui, regions.scoreboard);
    }
    let notice = Notice(view.notice.as_deref().or(own_notice).filter(|_| !cx.is_covered));
    let room = regions
        .note
        .with_max_y(regions.note.bottom() - notice.height(ui, cx, regions.note.width()));
    // A long word is small on its card, so it is written out here as well.
    let news = caption.news.clone().filter(|_| caption.summary.is_empty() && has_turned_word(view));
    let summary = news.unwrap_or(caption.summary.join(" "));
    let mut lines = vec![summary.as_str(), if on_top { "" } else { &facts }];
    lines.retain(|line| !line.is_empty());
    // A notice leaves room for one line at the most.
    lines.truncate((room.height() / (15.0 * scale)).max(0.0) as usize);
    let words = lines.join("\n");
    let text =
        Text::new(&words, 15.0 * scale, palette.faint_ink).rows(3).shrunk(ui, room.size(), 11.0);
    let height = text.height(ui, room.width());
    if height <= room.height() {
        text.paint(ui, room.with_max_y(room.top() + height));
    }
    if !cx.is_covered {
        announce(ui, view, regions.headline);
        name(
            ui,
            if on_top { regions.scoreboard } else { room },
            "facts",
            Role::Label,
            &caption.facts.join(", "),
        );
        notice.show(ui, cx, regions.note);
    }
}

pub(super) fn headline(ui: &Ui, cx: &FrameContext, area: Rect) {
    let size = if cx.view.ending.is_some() { 31.0 } else { 20.0 };
    let text = Text::new(&cx.view.caption.headline, size * cx.scale, cx.palette.ink).bold();
    text.shrunk(ui, area.size(), 12.0).paint(ui, area);
}

fn has_turned_word(view: &View) -> bool {
    let Scene::Cards(cards) = &view.scene else { return false };
    let last = cards.last.and_then(|cell| cards.entry(cards.cards[cell.index()]));
    last.is_some_and(|entry| entry.art == Art::Word)
}

/// Has a screen reader say the last move and how the game stands whenever they change.
pub(super) fn announce(ui: &Ui, view: &View, rect: Rect) {
    let caption = &view.caption;
    let parts = caption.news.iter().chain([&caption.headline]).chain(&caption.summary);
    let sentence =
        |part: &String| if part.ends_with(['.', '!']) { part.clone() } else { format!("{part}.") };
    say(ui, rect, "status", Role::Status, &parts.map(sentence).collect::<Vec<_>>().join(" "));
}
