//! From a view to characters: the parts of the screen, top to bottom.

mod arena;
mod bars;
mod board;
mod canvas;
mod caption;
mod card_labels;
mod cards;
mod celebration;
mod control;
mod form;
mod glyphs;
mod help;
mod invitation;
mod marks;
mod palette;
mod rows;
mod square;
mod strip;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout as Split, Rect};
use ttt_session::view::Scene;
use ttt_session::{View, say};

use self::canvas::Canvas;
use crate::focus::Focus;
use crate::layout::{Layout, Scroll};

const MIN_WIDTH: u16 = 20;
const MIN_HEIGHT: u16 = 8;

/// Draws a frame, and says where everything on it is.
pub(crate) fn screen(
    buffer: &mut Buffer,
    view: &View,
    colour: bool,
    focus: &Focus,
    scroll: &mut Scroll,
    celebration: Option<usize>,
) -> Layout {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, view, colour);
    if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
        let lines = ttt_text::wrap(&view.language.text(say!("more-room")), area.width.into());
        canvas.paragraph(area, &lines, canvas.palette.strong);
    } else if let Some(help) = &view.help {
        help::draw(&mut canvas, area, help);
    } else {
        game(&mut canvas, area, view, focus, scroll, celebration);
    }
    canvas.layout
}

fn game(
    canvas: &mut Canvas,
    area: Rect,
    view: &View,
    focus: &Focus,
    scroll: &mut Scroll,
    celebration: Option<usize>,
) {
    // The rows under the stage depend on the terminal's size alone, so the board never jumps.
    let (most_key_rows, caption_rows) = match area.height {
        ..14 => (1, 1),
        14..20 => (2, 2),
        20.. => (if area.width < 76 { 2 } else { 1 }, 3),
    };
    let has_heading =
        !view.bare || !view.caption.players.is_empty() || view.caption.title.is_some();
    let [top, heading, stage, bottom] = area.layout(&Split::vertical([
        Constraint::Length((!view.bare).into()),
        Constraint::Length(has_heading.into()),
        Constraint::Fill(1),
        Constraint::Length(caption_rows + most_key_rows),
    ]));
    if !view.bare && view.scene != Scene::Blank {
        bars::top(canvas, top, view);
    }
    if has_heading && view.scene != Scene::Blank {
        caption::heading(canvas, heading, view);
    }
    match &view.scene {
        Scene::Board(board) => board::draw(canvas, stage, board, view, scroll),
        Scene::Cards(cards) => cards::draw(canvas, stage, cards, view, scroll),
        Scene::Arena(arena) => arena::draw(canvas, stage, arena),
        Scene::Blank => {}
    }
    celebration.into_iter().for_each(|frame| celebration::draw(canvas, stage, frame));
    if let Some(form) = &view.form {
        // One row is left for a notice.
        let room =
            Rect { height: area.height - most_key_rows - u16::from(caption_rows > 1), ..area };
        form::draw(canvas, room, form, view.ascii, focus, &mut scroll.form);
    }
    let key_rows = bars::foot(canvas, bottom, most_key_rows, view);
    let above_keys = Rect { height: bottom.height - key_rows, ..bottom };
    caption::status(canvas, above_keys, view);
}

#[cfg(test)]
mod tests {
    use clap::FromArgMatches;
    use ttt_native::{Host, NativeSession, Options};
    use ttt_session::view::{Prospect, Square};
    use ttt_session::{Abilities, Cell};

    use super::*;

    fn first_view(line: &str) -> View {
        let matches = crate::command().get_matches_from(line.split(' '));
        let options = Options::from_arg_matches(&matches).unwrap();
        NativeSession::start(&options, Host::new(Abilities::TERMINAL, || {})).unwrap().view()
    }

    fn text_without_colour(view: &View, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        screen(&mut buffer, view, false, &Focus::default(), &mut Scroll::default(), None);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn a_hint_and_the_analysis_are_words_or_on_a_small_board_letters() {
        let mut view = first_view("ttt-tui");
        let Scene::Board(board) = &mut view.scene else { panic!("no board") };
        let prospects = [Prospect::Win, Prospect::Draw, Prospect::Loss];
        board.squares[..3].copy_from_slice(&prospects.map(Square::Judged));
        board.hint = Some(Cell::new(4));
        let large = text_without_colour(&view, 80, 24).replace(' ', "");
        assert!(large.contains("Win│Draw│Loss") && large.contains("│Hint│"), "{large}");
        let small = text_without_colour(&view, 30, 10).replace(' ', "");
        assert!(small.contains("W│D│L") && small.contains("3│?│5"), "{small}");
    }

    #[test]
    fn a_hinted_card_has_a_question_mark() {
        let mut view = first_view("ttt-tui memory --size 4x4");
        let Scene::Cards(cards) = &mut view.scene else { panic!("no cards") };
        cards.hint = Some(Cell::new(5));
        assert!(text_without_colour(&view, 80, 24).contains("░ 5? ░"));
    }
}
