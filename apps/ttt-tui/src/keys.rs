//! From crossterm's keys to the session's. What each one means is in the session's keymap.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ttt_session::Key;

pub(crate) fn translate(event: KeyEvent) -> Option<Key> {
    // Windows reports AltGr, which types ordinary characters, as Ctrl and Alt together.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match event.code {
        // Some terminals send Ctrl-H for Backspace.
        KeyCode::Char('h') if held == KeyModifiers::CONTROL => Key::Backspace,
        // And some a line feed for the keypad's Enter.
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => Key::Ctrl(letter),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        _ => return None,
    })
}
