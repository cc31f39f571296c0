//! A room's code, its link and its QR code, ahead of the rows of its form.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Text;
use ttt_session::room::Invitation;

use super::canvas::Canvas;
use crate::layout::{below, centred};

const NARROWEST_ROWS: u16 = 40;
const WIDEST: u16 = 96;

/// Draws them, and returns the area that is left. The QR code is left out where it would not be whole.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, invitation: &Invitation, ascii: bool) -> Rect {
    let code = invitation.labelled_code().map(|code| canvas.language.text(code));
    let mut link = ttt_text::wrap(&invitation.link, area.width.into());
    // The QR code needs all other rows of a terminal that has 24.
    match (code, &mut link[..]) {
        (Some(code), [line]) if ttt_text::width(&code) + line.len() + 3 <= area.width.into() => {
            *line = format!("{code}   {line}")
        }
        (code, _) => drop(link.splice(..0, code)),
    }
    let height = (link.len() as u16).min(area.height);
    canvas.paragraph(Rect { height, ..area }, &link, canvas.palette.accent.bold());
    let rest = below(area, height);
    let rest = centred(rest, WIDEST, rest.height);
    let Some(code) = invitation.qr_code.as_ref().filter(|_| !ascii) else { return rest };
    let (lines, width) = (code.lines(), code.side() as u16);
    if lines.len() >= rest.height.into() || width + NARROWEST_ROWS > rest.width {
        return rest;
    }
    // Without colour it is as the terminal has it, and cameras also read a code that is inverted.
    let style = match canvas.palette.has_colour {
        true => Style::new().fg(Color::White).bg(Color::Black),
        false => Style::new(),
    };
    let place = Rect::new(rest.x + 1, rest.y + 1, width, lines.len() as u16);
    canvas.render(Text::from_iter(lines).style(style), place);
    Rect { x: rest.x + width + 3, width: rest.width - width - 3, ..rest }
}
