//! Memory. Without colour, a card is shaded face down, solid when turned and plain once matched.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ttt_session::view::{Card, Cards};
use ttt_session::{Size, View};

use super::canvas::Canvas;
use super::card_labels::labels;
use crate::layout::{Grid, Scale, Scroll};

const NARROWEST: u16 = 6;
const WIDEST: u16 = 26;
const TALLEST: u16 = 9;
/// A lower card has no room for a border.
const LOWEST_FRAMED: u16 = 3;

pub(super) fn draw(
    canvas: &mut Canvas,
    stage: Rect,
    cards: &Cards,
    view: &View,
    scroll: &mut Scroll,
) {
    let (palette, glyphs) = (canvas.palette, canvas.glyphs);
    // The cursor of a card without a border stands just outside it.
    let stage = stage.inner(Margin::new(1, 0));
    let grid = Grid::new(cards.size, scale(cards.size, stage), stage, scroll);
    let framed = grid.scale.height >= LOWEST_FRAMED;
    let border = if framed { Margin::new(1, 1) } else { Margin::new(0, 0) };
    let labels = labels(
        cards,
        view.language,
        Rect::new(0, 0, grid.scale.width, grid.scale.height).inner(border),
    );
    for (cell, area) in grid.cells() {
        let card = cards.cards[cell.index()];
        let hinted = cards.hint == Some(cell);
        let (edge, inside) = match card {
            Card::Down if hinted => (palette.note.bold(), palette.note),
            Card::Down => (palette.accent, palette.accent),
            Card::Up(_) => (palette.ink, palette.strong.reversed()),
            Card::Matched(_) => (palette.faint, palette.good),
        };
        let face = area.inner(border);
        if let Card::Up(shown) | Card::Matched(shown) = card {
            let words = if cards.last == Some(cell) { inside.bold() } else { inside };
            canvas.fill(face, " ", inside);
            canvas.paragraph(face, &labels[shown.index()], words);
        } else {
            let is_sent = cards.on_their_way.contains(&cell);
            let number = match (hinted, is_sent) {
                (true, _) => format!(" {cell}? "),
                (_, true) => " ... ".to_owned(),
                _ => format!(" {cell} "),
            };
            canvas.fill(face, glyphs.shade, inside);
            canvas.label(
                face,
                &number,
                if hinted || is_sent { edge.reversed() } else { palette.ink },
            );
        }
        let (has_cursor, taker) = (view.cursor == Some(cell), cards.takers[cell.index()]);
        if framed {
            let (border, style) =
                if has_cursor { (glyphs.double, palette.strong) } else { (glyphs.thin, edge) };
            let mut block = canvas.block(border, style);
            if let Some(seat) = taker {
                let name = &view.caption.players[seat].name;
                let name = format!(" {} ", ttt_text::fit(name, usize::from(area.width) - 4));
                block = block
                    .title_bottom(Line::styled(name, palette.good.not_dim().bold()).centered());
            }
            canvas.render(block, area);
            continue;
        }
        if has_cursor {
            canvas.text(area.x - 1, area.y, glyphs.right, palette.strong);
            canvas.text(area.right(), area.y, glyphs.left, palette.strong);
        }
        // There is no border for the name of who took the pair, so the seat's number stands for it.
        if let Some(seat) = taker {
            canvas.text(area.x, area.y, &(seat + 1).to_string(), palette.good.reversed());
        }
    }
    let area = grid.area;
    canvas.place_grid(grid, area);
}

/// Cards share the room. Seeing all of them matters more in Memory than a border does.
fn scale(size: Size, stage: Rect) -> Scale {
    let width = (stage.width / size.cols() as u16).saturating_sub(1).clamp(NARROWEST, WIDEST);
    match stage.height / size.rows() as u16 {
        rows if rows >= LOWEST_FRAMED && width >= NARROWEST + 2 => {
            Scale { width, height: rows.min(TALLEST).min(width / 2), gap: (1, 0) }
        }
        _ => {
            let spaced = usize::from(stage.height) + 1 >= 2 * size.rows();
            Scale { width, height: 1, gap: (1, spaced.into()) }
        }
    }
}
