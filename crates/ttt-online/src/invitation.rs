//! The link to a room, and the invitation that shows it.

use qrcode::{Color, EcLevel};
use ttt_games::room::{Code, RoomId};
use ttt_session::room::{Invitation, QrCode, ROOM_OPTION};

/// The link to a room of the server whose page is at `site`, which ends in a slash.
pub fn link(site: &str, room: RoomId) -> String {
    format!("{site}?{ROOM_OPTION}={room}")
}

pub fn invitation(site: &str, room: RoomId, code: Option<Code>, has_page: bool) -> Invitation {
    let link = link(site, room);
    let host = site.split("//").nth(1).unwrap_or_default();
    let is_loopback =
        ["127.", "localhost:", "localhost/", "[::1]"].iter().any(|start| host.starts_with(start));
    let address = site.trim_start_matches("http://").trim_end_matches('/').to_owned();
    Invitation { qr_code: qr_code(&link), link, code, address, is_loopback, has_page }
}

/// A link as a QR code, unless it is too long for one.
pub fn qr_code(link: &str) -> Option<QrCode> {
    // A screen is never smudged, and the least correction gives the smallest code.
    let code = qrcode::QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    Some(QrCode::new(code.to_colors().into_iter().map(|it| it == Color::Dark).collect()))
}
