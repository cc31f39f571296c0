//! Working the mouse and the keyboard of a display.
//!
//! Each action is over when it returns. One on a window that has closed does nothing.

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::cookie::VoidCookie;
use x11rb::errors::ConnectionError;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt as _, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT,
    PropMode, StackMode, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::{Desktop, SCREEN};
use crate::driver::window::{Action, Point, Rect};

/// X key symbols. Those of Latin-1's characters are their own codes.
const ENTER: u32 = 0xff0d;
const TAB: u32 = 0xff09;
const SHIFT: u32 = 0xffe1;

impl Desktop {
    pub(super) fn act(&self, action: Action) {
        match action {
            Action::PointAt(window, (x, y)) => {
                if let Some(area) = self.area(window) {
                    self.fake(MOTION_NOTIFY_EVENT, 0, (area.x + x, area.y + y));
                }
            }
            Action::Park => self.fake(MOTION_NOTIFY_EVENT, 0, (SCREEN.width - 1, 0)),
            Action::Press => self.fake(BUTTON_PRESS_EVENT, 1, (0, 0)),
            Action::Release => self.fake(BUTTON_RELEASE_EVENT, 1, (0, 0)),
            Action::Type('\n') => self.type_key(ENTER),
            Action::Type('\t') => self.type_key(TAB),
            Action::Type(key) => self.type_key(key.into()),
            // Only a probe can do this.
            Action::Choose(_) => {}
            Action::Close(window) => self.close(window),
            Action::Raise(window) => self.raise(window),
            Action::Reveal(window, area) => self.enlarge(window, area),
        }
    }

    /// Sends each window an event that means nothing. A toolkit that waits for events by the real
    /// clock then looks at its timers, and one that holds back its drawing sends it.
    pub(super) fn nudge(&self) {
        for window in self.windows() {
            let (name, kind) = (self.atoms.TTT_TIME, AtomEnum::STRING);
            finish(self.x.change_property8(PropMode::REPLACE, window, name, kind, b""));
        }
    }

    /// Types into the newest window, which has the focus. What the keyboard lacks is left out.
    fn type_key(&self, symbol: u32) {
        let Some((key, is_shifted)) = self.key(symbol) else { return };
        let shift = self.key(SHIFT).filter(|_| is_shifted).map(|(shift, _)| shift);
        let keys = || shift.into_iter().chain([key]);
        keys().for_each(|key| self.fake(KEY_PRESS_EVENT, key, (0, 0)));
        keys().rev().for_each(|key| self.fake(KEY_RELEASE_EVENT, key, (0, 0)));
    }

    /// Does what the button in a window's title bar does.
    fn close(&self, window: Window) {
        let words = [self.atoms.WM_DELETE_WINDOW, CURRENT_TIME, 0, 0, 0];
        let message = ClientMessageEvent::new(32, window, self.atoms.WM_PROTOCOLS, words);
        finish(self.x.send_event(false, window, EventMask::NO_EVENT, message));
    }

    fn raise(&self, window: Window) {
        let on_top = ConfigureWindowAux::new().stack_mode(StackMode::ABOVE);
        finish(self.x.configure_window(window, &on_top));
    }

    /// Makes a window hold an area, even one that asks not to be, which has it lay itself out again.
    fn enlarge(&self, window: Window, area: Rect) {
        let Some(now) = self.area(window) else { return };
        let (width, height) = (now.width.max(area.right()), now.height.max(area.bottom()));
        finish(self.x.delete_property(window, AtomEnum::WM_NORMAL_HINTS.into()));
        let size =
            ConfigureWindowAux::new().width(width.unsigned_abs()).height(height.unsigned_abs());
        finish(self.x.configure_window(window, &size));
    }

    /// The key that has a symbol, and whether that takes Shift.
    fn key(&self, symbol: u32) -> Option<(u8, bool)> {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
        let keys = map.keysyms.chunks(map.keysyms_per_keycode.max(1).into());
        let level = |symbols: &[u32]| symbols.iter().take(2).position(|&it| it == symbol);
        (first..=last).zip(keys).find_map(|(key, symbols)| Some((key, level(symbols)? == 1)))
    }

    fn fake(&self, kind: u8, detail: u8, (x, y): Point) {
        let (x, y) = (x as i16, y as i16);
        finish(self.x.xtest_fake_input(kind, detail, CURRENT_TIME, self.root, x, y, 0));
    }
}

/// Waits for the server. If it has gone, the next wait for the program says so.
fn finish(request: Result<VoidCookie<'_, RustConnection>, ConnectionError>) {
    let _ = request.map(VoidCookie::check);
}
