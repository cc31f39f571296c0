//! Tic-tac-toe's grid and marks.

use std::f32::consts::TAU;

use eframe::egui::{
    Align2, Color32, FontId, IconData, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2,
    vec2,
};
use ttt_session::view::{Board, Prospect, Square};
use ttt_session::{Cell, Mark, Theme};

use crate::frame_context::FrameContext;
use crate::grid::Grid;
use crate::layout::Layout;
use crate::motion::Motion;
use crate::palette::Palette;

const DRAWING_SECONDS: f64 = 0.18;
/// A mark's radius and the width of its strokes, as parts of a cell.
const MARK_RADIUS: f32 = 0.27;
const MARK_WIDTH: f32 = 0.09;

#[derive(Default)]
pub(crate) struct BoardPainter {
    grid: Grid,
    motion: Motion<Option<Mark>>,
}

impl BoardPainter {
    pub(crate) fn show(&mut self, ui: &Ui, cx: &mut FrameContext, board: &Board, room: Rect) {
        let layout = Layout::new(board.size, room, 1.0..=1.0);
        let hovered = self.grid.interact(ui, cx, &layout, "Cell", |cell| describe(board, cell));
        let (painter, palette, bare) = (ui.painter(), cx.palette, cx.view.bare);
        let marks: Vec<Option<Mark>> =
            board.squares.iter().map(|&square| mark_in(square)).collect();
        let motion =
            if bare { Vec::new() } else { self.motion.follow(ui, &marks, DRAWING_SECONDS) };
        let drawn = |cell: Cell| motion.get(cell.index()).map_or(1.0, |&(_, progress)| progress);
        let side = layout.cell.x;
        let plate = |cell| layout.rect_of(cell).shrink(side * 0.07);

        for (cell, colour) in [(board.last, palette.tint), (board.hint, palette.hint)] {
            if let Some(cell) = cell.filter(|_| !bare) {
                painter.rect_filled(plate(cell), side * 0.1, colour);
            }
        }
        paint_lines(painter, &layout, if bare { palette.ink } else { palette.rule });
        for (cell, &square) in board.size.cells().zip(&board.squares) {
            let rect = layout.rect_of(cell);
            let offered = !bare && (hovered == Some(cell) || board.hint == Some(cell));
            match (square, board.next.filter(|_| offered)) {
                (Square::Marked(mark), _) => {
                    paint_mark(painter, rect, mark, palette.mark(mark), drawn(cell))
                }
                (Square::Winning(mark), _) => {
                    paint_mark(painter, rect, mark, palette.winning, drawn(cell))
                }
                (_, Some(mark)) => {
                    paint_mark(painter, rect, mark, palette.pale(palette.mark(mark), 0.2), 1.0)
                }
                (_, None) => {}
            }
            if let Square::Judged(prospect) = square {
                paint_prospect(painter, rect, prospect, palette);
            }
        }
        for &[from, to] in board.strikes.iter().filter(|_| !bare) {
            let (from, to) = (layout.rect_of(from).center(), layout.rect_of(to).center());
            let overhang = (to - from).normalized() * side * 0.4;
            let (from, to) = (from - overhang, to + overhang);
            let end = from.lerp(to, board.last.map_or(1.0, drawn));
            paint_stroke(painter, vec![from, end], (side * 0.035).max(2.0), palette.ink);
        }
        if let Some(cursor) = cx.view.cursor {
            let stroke = Stroke::new((side * 0.02).max(2.0), palette.accent);
            painter.rect_stroke(plate(cursor), side * 0.1, stroke, StrokeKind::Middle);
        }
    }
}

fn mark_in(square: Square) -> Option<Mark> {
    match square {
        Square::Marked(mark) | Square::Winning(mark) => Some(mark),
        Square::Free | Square::Judged(_) => None,
    }
}

fn describe(board: &Board, cell: Cell) -> String {
    let content = match board.squares[cell.index()] {
        Square::Free => "empty".to_owned(),
        Square::Judged(prospect) => format!("empty, {}", prospect.word()),
        Square::Marked(mark) => mark.to_string(),
        Square::Winning(mark) => format!("{mark}, winning"),
    };
    if board.hint == Some(cell) { content + ", hinted" } else { content }
}

fn paint_lines(painter: &Painter, layout: &Layout, colour: Color32) {
    let (cols, rows, grid) = (layout.size.cols(), layout.size.rows(), layout.rect);
    let stroke = Stroke::new((layout.cell.x * 0.022).round().max(1.0), colour);
    // The classic board is an open #. Any other is hard to read without its edge.
    let open = usize::from((cols, rows) == (3, 3));
    for col in open..=cols - open {
        painter.vline(grid.left() + layout.cell.x * col as f32, grid.y_range(), stroke);
    }
    for row in open..=rows - open {
        painter.hline(grid.x_range(), grid.top() + layout.cell.y * row as f32, stroke);
    }
}

/// Draws a mark as a pen would, as far as `progress`.
fn paint_mark(painter: &Painter, cell: Rect, mark: Mark, colour: Color32, progress: f32) {
    let (centre, radius) = (cell.center(), cell.width() * MARK_RADIUS);
    let width = (cell.width() * MARK_WIDTH).max(2.0);
    match mark {
        Mark::X => {
            for (stroke, corner) in [vec2(-0.9, -0.9), vec2(0.9, -0.9)].into_iter().enumerate() {
                let part = (progress * 2.0 - stroke as f32).min(1.0);
                let (from, to) = (centre + corner * radius, centre - corner * radius);
                if part > 0.0 {
                    paint_stroke(painter, vec![from, from.lerp(to, part)], width, colour);
                }
            }
        }
        Mark::O if progress < 1.0 => {
            let point =
                |step| centre + radius * Vec2::angled(TAU * (0.75 - progress * step as f32 / 48.0));
            paint_stroke(painter, (0..=48).map(point).collect(), width, colour);
        }
        // Egui puts a circle's stroke outside its radius.
        Mark::O => drop(painter.circle_stroke(centre, radius - width / 2.0, (width, colour))),
    }
}

/// A line with round ends.
fn paint_stroke(painter: &Painter, points: Vec<Pos2>, width: f32, colour: Color32) {
    for end in [points.first(), points.last()].into_iter().flatten() {
        painter.circle_filled(*end, width / 2.0, colour);
    }
    painter.line(points, Stroke::new(width, colour));
}

fn paint_prospect(painter: &Painter, cell: Rect, prospect: Prospect, palette: &Palette) {
    let colour = match prospect {
        Prospect::Win => palette.good,
        Prospect::Draw => palette.ink,
        Prospect::Loss => palette.pale(palette.faint_ink, 0.8),
    };
    let (text, part) =
        if cell.width() < 56.0 { (prospect.letter(), 0.5) } else { (prospect.word(), 0.2) };
    let font = FontId::proportional((cell.width() * part).round().max(1.0));
    painter.text(cell.center(), Align2::CENTER_CENTER, text, font, colour);
}

/// The window's icon: an X and an O on a tile.
pub(crate) fn icon() -> IconData {
    const SIDE: u32 = 64;
    let palette = Palette::of(Theme::Light);
    let colour = |pixel: u32| {
        let point = pos2((pixel % SIDE) as f32, (pixel / SIDE) as f32);
        let cross = (point - pos2(20.0, 20.0)).abs();
        let on_x = (cross.x - cross.y).abs() < 4.0 && cross.x + cross.y < 26.0;
        let on_o = (point.distance(pos2(43.0, 43.0)) - 11.0).abs() < 3.0;
        if on_x || on_o { palette.paper } else { palette.card_back }
    };
    let rgba = (0..SIDE * SIDE).flat_map(|pixel| colour(pixel).to_array()).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
