//! The chooser, the menu and the sheets: their rows, and what scrolls.

use ratatui::layout::{Margin, Rect};
use ttt_session::view::{Form, Row, RowStyle, Shape};

use super::canvas::{Canvas, width};
use super::control::{self, TILE_HEIGHT, TILE_WIDTH};
use super::form_lines::{Line, PAGE_WIDTH, break_lines};
use super::invitation;
use crate::focus::Focus;
use crate::layout::{Scroll, below, centred};

const TALLEST_PAGE: u16 = 26;

pub(super) fn draw(
    canvas: &mut Canvas,
    room: Rect,
    form: &Form,
    ascii: bool,
    focus: &Focus,
    scroll: &mut Scroll,
) {
    let Some((last, mut rows)) = form.rows.split_last() else { return };
    let is_page = form.shape == Shape::Page;
    let mut inside = room.inner(if is_page { Margin::new(0, 0) } else { Margin::new(2, 1) });
    if is_page {
        canvas.label(Rect { height: 1, ..room }, &form.title, canvas.palette.strong);
        inside = below(room, 1);
        if let Some(invitation) = &form.invitation {
            inside = invitation::draw(canvas, inside, invitation, ascii);
        }
        if let [tiles @ Row { style: RowStyle::Tiles, .. }, others @ ..] = rows
            && tiles.controls.len() as u16 * TILE_WIDTH <= inside.width
            && inside.height >= 4 * TILE_HEIGHT
        {
            draw_tiles(canvas, inside, tiles, focus);
            (rows, inside) = (others, below(inside, TILE_HEIGHT));
        }
    }
    let lines = break_lines(rows, inside.width, canvas.language);
    let buttons_width = last.controls.iter().map(|button| control::width(button) + 1).sum::<u16>();
    let lines_width = lines.iter().map(Line::width).max().unwrap_or(0).max(buttons_width);
    if is_page {
        // Every game's rows start in the same column, under the first tile.
        let columns = centred(inside, lines_width.max(PAGE_WIDTH), 1);
        inside = Rect { y: inside.y, height: inside.height.min(TALLEST_PAGE), ..columns };
    } else {
        inside = centred(inside, lines_width.max(width(&form.title) + 2), lines.len() as u16 + 3);
        canvas.panel(inside.outer(Margin::new(2, 1)), &form.title);
    }

    // The last row stays in view. The rows above and below the others say if they scroll.
    let foot = Rect { y: inside.bottom().saturating_sub(1), height: 1, ..inside };
    let mut x = centred(foot, buttons_width, 1).x;
    for button in &last.controls {
        x += control::draw(canvas, x, foot.y, button, false, focus.is_on(button)) + 1;
    }
    let body = Rect { y: inside.y + 1, height: inside.height.saturating_sub(3), ..inside };
    draw_lines(canvas, body, &lines, is_page, focus, scroll);
}

fn draw_tiles(canvas: &mut Canvas, room: Rect, tiles: &Row, focus: &Focus) {
    let left = centred(room, tiles.controls.len() as u16 * TILE_WIDTH, 1).x;
    for (place, tile) in (0..).zip(&tiles.controls) {
        let area = Rect::new(left + place * TILE_WIDTH, room.y, TILE_WIDTH, TILE_HEIGHT);
        control::draw_tile(canvas, area, tile, focus.is_on(tile));
    }
}

fn draw_lines(
    canvas: &mut Canvas,
    area: Rect,
    lines: &[Line],
    is_spaced: bool,
    focus: &Focus,
    scroll: &mut Scroll,
) {
    let gaps = lines.iter().skip(1).filter(|line| line.is_first).count();
    let is_spaced = is_spaced && lines.len() + gaps <= area.height.into();
    let visible = lines.len().min(area.height.into());
    let has_focus = |line: &Line| line.controls.iter().any(|(_, control)| focus.is_on(control));
    let first = scroll.show_line(lines.iter().position(has_focus), visible, lines.len());
    let mut rows = area.rows();
    for (index, line) in lines.iter().enumerate().skip(first) {
        let Some(row) = rows.nth(usize::from(is_spaced && index > 0 && line.is_first)) else {
            break;
        };
        let style = match line {
            _ if has_focus(line) => canvas.palette.strong,
            Line { is_faint: true, .. } => canvas.palette.faint,
            _ => canvas.palette.ink,
        };
        canvas.text(row.x, row.y, &line.label, style);
        for &(x, each) in &line.controls {
            control::draw(canvas, row.x + x, row.y, each, line.is_item, focus.is_on(each));
        }
    }
    canvas.signs_of_more(area, first, lines.len() - first - visible);
}
