//! Answering dialogs without reading them.

use x11rb::protocol::xproto::Window;

use super::controls;
use super::launch::{Launch, MOMENT, Stop};
use super::screen::Key;

impl Launch<'_> {
    /// Gets every window but the board's out of the way.
    pub(super) fn dismiss_dialogs(&mut self, board: Window) -> Result<(), Stop> {
        const ATTEMPTS: usize = 7;
        for attempt in 0..=ATTEMPTS {
            if self.dialog(board).is_none() {
                break;
            }
            // A dialog takes no keys until it is drawn and has the focus.
            self.settle(if attempt == 0 { MOMENT / 3 } else { MOMENT })?;
            let Some(dialog) = self.dialog(board) else { break };
            match attempt {
                0..=2 => self.desktop().type_key(Key::Enter),
                // It may insist on a name.
                3 | 4 => {
                    [Key::X, Key::Enter].into_iter().for_each(|key| self.desktop().type_key(key))
                }
                5 => {
                    let picture = self.desktop().picture(dialog);
                    if let Some(button) =
                        picture.and_then(|picture| controls::lowest_button(&picture))
                    {
                        self.click(dialog, button, MOMENT)?;
                    }
                }
                6 => self.desktop().close(dialog),
                _ => {
                    self.permanent.push(dialog);
                    self.desktop().raise(board);
                }
            }
            self.settle(MOMENT / 3)?;
        }
        Ok(())
    }

    /// The newest other window, while the board's is open.
    pub(super) fn dialog(&self, board: Window) -> Option<Window> {
        let windows = self.windows();
        windows
            .iter()
            .copied()
            .rfind(|&window| window != board)
            .filter(|_| windows.contains(&board))
    }
}
