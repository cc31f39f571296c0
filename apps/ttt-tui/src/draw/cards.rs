//! Memory. Without colour, a card is shaded face down, solid when turned and plain once matched.

use ratatui::layout::{Margin, Rect};
use ttt_session::deck::{Art, Entry};
use ttt_session::view::{Card, Cards, Label};
use ttt_session::{Language, Size, View};

use super::canvas::Canvas;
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
            let number = if hinted { format!(" {cell}? ") } else { format!(" {cell} ") };
            canvas.fill(face, glyphs.shade, inside);
            canvas.label(face, &number, if hinted { edge.reversed() } else { palette.ink });
        }
        match (framed, view.cursor == Some(cell)) {
            (true, true) => canvas.border(area, glyphs.double, palette.strong),
            (true, false) => canvas.border(area, glyphs.thin, edge),
            (false, true) => {
                canvas.text(area.x - 1, area.y, glyphs.right, palette.strong);
                canvas.text(area.right(), area.y, glyphs.left, palette.strong);
            }
            (false, false) => {}
        }
        // Who took a pair stands on its border, or without one as the seat's number.
        match cards.takers[cell.index()] {
            Some(seat) if framed => {
                let name =
                    ttt_text::fit(&view.caption.players[seat].label, usize::from(area.width) - 4);
                canvas.label(
                    Rect { y: area.bottom() - 1, height: 1, ..area },
                    &format!(" {name} "),
                    palette.good.bold(),
                );
            }
            Some(seat) => {
                canvas.text(area.x, area.y, &(seat + 1).to_string(), palette.good.reversed());
            }
            None => {}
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

/// The lines for each entry, of which no two look the same.
fn labels(cards: &Cards, language: Language, face: Rect) -> Vec<Vec<String>> {
    let names: Vec<String> = cards.entries.iter().map(|entry| language.text(entry)).collect();
    let lines = |(entry, name): (&Entry, &String)| face_lines(&entry.art, name, language, face);
    let mut labels: Vec<Vec<String>> = cards.entries.iter().zip(&names).map(lines).collect();
    labels.iter_mut().flatten().for_each(|line| *line = ttt_text::fit(line, face.width.into()));
    ttt_text::tell_apart(&names, &mut labels, face.width.into());
    labels
}

/// As much of a card's name as fits, and then more about a president.
fn face_lines(art: &Art, name: &str, language: Language, face: Rect) -> Vec<String> {
    let (columns, rows) = (usize::from(face.width), usize::from(face.height));
    // A word that is wider than the card goes on in the next line, if there is one for it.
    let whole = Some(ttt_text::wrap_whole(name, columns)).filter(|lines| lines.len() <= rows);
    let mut lines = whole.filter(|_| *art == Art::Word).unwrap_or(ttt_text::wrap(name, columns));
    match *art {
        // A surname tells presidents apart better than the start of a name does.
        Art::President(_) if lines.len() > rows => lines = surname(name, columns),
        Art::President(president) | Art::Portrait(president) if lines.len() <= rows => {
            // A portrait's name is the place.
            let place = language.text(Label::PresidentsPlace(president));
            let facts = [&place, president.years()];
            let facts = &facts[usize::from(*art == Art::Portrait(president))..];
            let together = vec![facts.join(", ")];
            let apart = facts.iter().flat_map(|fact| ttt_text::wrap(fact, columns)).collect();
            let fits = |facts: &Vec<String>| {
                lines.len() + facts.len() <= rows
                    && facts
                        .iter()
                        .all(|fact| ttt_text::width(fact) <= columns && !fact.ends_with(".."))
            };
            lines.extend([apart, together].into_iter().find(fits).unwrap_or_default());
        }
        _ if lines.len() > rows => {
            // Joined, the last line is too long, and so shows that it was cut.
            let rest = lines.split_off(rows - 1).join(" ");
            lines.push(rest);
        }
        _ => {}
    }
    lines
}

/// The last name, after the initials if there is room: there are two Adamses.
fn surname(name: &str, columns: usize) -> Vec<String> {
    let (given, last) = name.rsplit_once(' ').unwrap_or(("", name));
    let initials: String = given.split(' ').filter_map(|word| word.chars().next()).collect();
    let both = format!("{initials} {last}");
    vec![if ttt_text::width(&both) <= columns { both } else { last.to_owned() }]
}
