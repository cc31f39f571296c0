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
    StackMode, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::desktop::Desktop;
use super::desktop::SCREEN;
use crate::window::sight::Point;

/// The keys that answer a dialog, by their X key symbols.
#[derive(Clone, Copy)]
pub(crate) enum Key {
    Enter = 0xff0d,
    X = 0x78,
}

impl Desktop {
    pub(crate) fn point_at(&self, window: Window, (x, y): Point) {
        if let Some(area) = self.area(window) {
            self.fake(MOTION_NOTIFY_EVENT, 0, (area.x + x, area.y + y));
        }
    }

    /// Takes the pointer away, so that nothing is hovered over.
    pub(crate) fn park(&self) {
        self.fake(MOTION_NOTIFY_EVENT, 0, (SCREEN.width - 1, 0));
    }

    pub(crate) fn press(&self) {
        self.fake(BUTTON_PRESS_EVENT, 1, (0, 0));
    }

    pub(crate) fn release(&self) {
        self.fake(BUTTON_RELEASE_EVENT, 1, (0, 0));
    }

    /// Types a key into the window that has the focus, which is the newest.
    pub(crate) fn type_key(&self, key: Key) {
        if let Some(code) = self.code(key) {
            self.fake(KEY_PRESS_EVENT, code, (0, 0));
            self.fake(KEY_RELEASE_EVENT, code, (0, 0));
        }
    }

    /// Does what the button in a window's title bar does.
    pub(crate) fn close(&self, window: Window) {
        let words = [self.atoms.WM_DELETE_WINDOW, CURRENT_TIME, 0, 0, 0];
        let message = ClientMessageEvent::new(32, window, self.atoms.WM_PROTOCOLS, words);
        finish(self.x.send_event(false, window, EventMask::NO_EVENT, message));
    }

    pub(crate) fn raise(&self, window: Window) {
        finish(
            self.x
                .configure_window(window, &ConfigureWindowAux::new().stack_mode(StackMode::ABOVE)),
        );
    }

    /// Resizes a window, even one that asks not to be, which has it lay itself out again.
    pub(crate) fn resize(&self, window: Window, width: i32, height: i32) {
        finish(self.x.delete_property(window, AtomEnum::WM_NORMAL_HINTS.into()));
        let size =
            ConfigureWindowAux::new().width(width.unsigned_abs()).height(height.unsigned_abs());
        finish(self.x.configure_window(window, &size));
    }

    fn code(&self, key: Key) -> Option<u8> {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
        let keys = map.keysyms.chunks(map.keysyms_per_keycode.max(1).into());
        (first..=last).zip(keys).find(|(_, symbols)| symbols[0] == key as u32).map(|(code, _)| code)
    }

    fn fake(&self, kind: u8, detail: u8, (x, y): Point) {
        finish(self.x.xtest_fake_input(
            kind,
            detail,
            CURRENT_TIME,
            self.root,
            x as i16,
            y as i16,
            0,
        ));
    }
}

/// Waits for the server. If it has gone, the next wait for the program says so.
fn finish(request: Result<VoidCookie<'_, RustConnection>, ConnectionError>) {
    let _ = request.map(VoidCookie::check);
}
