//! Tic-tac-toe's grid and marks.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ttt_session::view::{Board, Prospect, Square};
use ttt_session::{Cell, Coordinates, Mark, Phrase, say};

use crate::frame_context::FrameContext;
use crate::grid;
use crate::layout::Layout;
use crate::lens::Lens;
use crate::motion::Motion;
use crate::palette::Palette;
use crate::widgets::{Text, paint_dashed_frame, paint_stroke};

const DRAWING_SECONDS: f64 = 0.18;
/// A mark's radius and the width of its strokes, as parts of a cell.
const MARK_RADIUS: f32 = 0.27;
const MARK_WIDTH: f32 = 0.09;

#[derive(Default)]
pub(crate) struct BoardPainter {
    motion: Motion<Option<Mark>>,
    pub(crate) lens: Lens,
}

impl BoardPainter {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut FrameContext, board: &Board, room: Rect) {
        let letters =
            (Layout::squares(board.size, room).cell.x * 0.58).clamp(6.0, 14.0 * cx.scale).floor();
        let edges = if board.coordinates { letters * vec2(1.9, 1.5) } else { Vec2::ZERO };
        let room = room.with_min_x(room.left() + edges.x).with_max_y(room.bottom() - edges.y);
        let latest = board.hint.or(cx.view.cursor).or(board.last);
        let layout = self.lens.layout(ui, cx, Layout::squares(board.size, room), room, latest);
        if board.coordinates {
            write_coordinates(ui, cx, &layout, letters, edges);
        }
        let whole_clip = ui.clip_rect();
        ui.set_clip_rect(layout.clip(whole_clip));
        self.show_grid(ui, cx, board, layout);
        ui.set_clip_rect(whole_clip);
    }

    fn show_grid(&mut self, ui: &Ui, cx: &mut FrameContext, board: &Board, layout: Layout) {
        let describe = |cell, row, column| {
            let (name, states) = (board.name(cell), states(board, cell));
            say!("spoken-cell", name = name, row = row, column = column, states = states)
        };
        let hovered = grid::interact(ui, cx, &layout, describe);
        let (painter, palette, bare) = (ui.painter(), cx.palette, cx.view.bare);
        let marks: Vec<Option<Mark>> =
            board.squares.iter().map(|&square| mark_in(square)).collect();
        let motion = self.motion.follow(ui, &marks, DRAWING_SECONDS, cx.view.animation);
        let drawn = |cell: Cell| motion[cell.index()].1;
        let side = layout.cell.x;
        let plate =
            |cell| layout.rect_of(cell).shrink(side * if board.coordinates { 0.0 } else { 0.08 });

        for &ends in &board.hint_lines {
            let ends = ends.map(|cell| layout.rect_of(cell).center());
            paint_stroke(painter, ends.into(), side * 0.5, palette.pale(palette.hint, 0.16));
        }
        paint_lines(painter, &layout, if bare { palette.ink } else { palette.rule });
        for ends in
            board.hint_lines.iter().map(|ends| ends.map(|cell| layout.rect_of(cell).center()))
        {
            let dots = Shape::dotted_line(&ends, palette.hint, side / 5.0, (side * 0.022).max(1.2));
            painter.extend(dots);
        }
        let edge = (side * 0.018).max(2.0);
        if let Some(cell) = board.last.filter(|_| !bare && board.strikes.is_empty()) {
            painter.rect(
                plate(cell),
                side * 0.1,
                palette.last,
                (edge, palette.last_edge),
                StrokeKind::Inside,
            );
        }
        if let Some(cell) = board.hint {
            let (fill, stroke) = (palette.pale(palette.hint, 0.16), (edge * 1.6, palette.hint));
            painter.rect(plate(cell), side * 0.3, fill, stroke, StrokeKind::Inside);
        }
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
                    paint_mark(painter, rect, mark, palette.pale(palette.mark(mark), 0.35), 1.0)
                }
                (_, None) => {}
            }
            if let Some((_, mark)) = board.on_its_way.filter(|&(sent, _)| sent == cell) {
                paint_mark(painter, rect, mark, palette.pale(palette.mark(mark), 0.5), 1.0);
                paint_dashed_frame(painter, plate(cell), (edge, palette.mark(mark)).into());
            }
            if let Square::Judged(prospect) = square {
                paint_prospect(ui, cx, rect, prospect);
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
            painter.rect_stroke(
                plate(cursor).expand(edge),
                side * 0.12,
                stroke,
                StrokeKind::Outside,
            );
        }
    }
}

/// Writes the numbers to the left of the rows that can be seen, and the letters under the columns.
fn write_coordinates(ui: &Ui, cx: &FrameContext, layout: &Layout, size: f32, edges: Vec2) {
    let seen = layout.visible;
    let write = |words: String, rect| Text::new(&words, size, cx.palette.faint_ink).paint(ui, rect);
    for cell in layout.size.cells() {
        let (Some(name), rect) = (Coordinates::of(cell, layout.size), layout.rect_of(cell)) else {
            continue;
        };
        if name.column() == 'a' && seen.y_range().contains(rect.center().y) {
            write(
                name.row().to_string(),
                rect.with_min_x(seen.left() - edges.x).with_max_x(seen.left()),
            );
        }
        if name.row() == 1 && seen.x_range().contains(rect.center().x) {
            let place = rect.with_min_y(seen.bottom()).with_max_y(seen.bottom() + edges.y);
            write(name.column().to_string(), place);
        }
    }
}

/// Draws nothing but the lines and the marks.
pub(crate) fn paint_plain(painter: &Painter, palette: &Palette, board: &Board, room: Rect) {
    let layout = Layout::squares(board.size, room);
    paint_lines(painter, &layout, palette.pale(palette.rule, (layout.cell.x / 16.0).min(1.0)));
    for (cell, &square) in board.size.cells().zip(&board.squares) {
        if let Some(mark) = mark_in(square) {
            paint_mark(painter, layout.rect_of(cell), mark, palette.mark(mark), 1.0);
        }
    }
}

fn mark_in(square: Square) -> Option<Mark> {
    match square {
        Square::Marked(mark) | Square::Winning(mark) => Some(mark),
        Square::Free | Square::Judged(_) => None,
    }
}

fn states(board: &Board, cell: Cell) -> Phrase {
    let mut states = match board.squares[cell.index()] {
        Square::Free => vec![say!("state-empty")],
        Square::Judged(prospect) => vec![say!("state-empty"), prospect.into()],
        Square::Marked(mark) => vec![mark.into()],
        Square::Winning(mark) => vec![mark.into(), say!("state-winning")],
    };
    states.extend((board.hint == Some(cell)).then(|| say!("state-hinted")));
    let is_sent = board.on_its_way.is_some_and(|(sent, _)| sent == cell);
    states.extend(is_sent.then(|| say!("state-on-its-way")));
    Phrase::list(states)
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
pub(crate) fn paint_mark(
    painter: &Painter,
    cell: Rect,
    mark: Mark,
    colour: Color32,
    progress: f32,
) {
    let (centre, radius) = (cell.center(), cell.width() * MARK_RADIUS);
    let width = (cell.width() * MARK_WIDTH).max((cell.width() / 7.0).clamp(1.0, 2.2));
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

fn paint_prospect(ui: &Ui, cx: &FrameContext, cell: Rect, prospect: Prospect) {
    let palette = cx.palette;
    let colour = match prospect {
        Prospect::Win => palette.good,
        Prospect::Draw => palette.ink,
        Prospect::Loss => palette.faint_ink,
    };
    let (label, part) = if cell.width() < 56.0 {
        (Phrase::from(prospect).part("letter"), 0.5)
    } else {
        (Phrase::from(prospect), 0.2)
    };
    Text::new(&cx.view.language.text(label), cell.width() * part, colour).paint(ui, cell);
}
