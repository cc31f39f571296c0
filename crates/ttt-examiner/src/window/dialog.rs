//! Answering dialogs without reading them.

use super::controls;
use super::host::{Action, Stop, Window};
use super::launch::{Launch, MOMENT};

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
                0..=2 => self.answer(),
                // It may insist on a name.
                3 | 4 => self.type_text("x\n"),
                5 => {
                    let picture = self.instance.picture(dialog);
                    if let Some(button) =
                        picture.and_then(|picture| controls::lowest_button(&picture))
                    {
                        self.click(dialog, button, MOMENT)?;
                    }
                }
                6 => self.instance.act(Action::Close(dialog)),
                _ => {
                    self.permanent.push(dialog);
                    self.instance.act(Action::Raise(board));
                }
            }
            self.settle(MOMENT / 3)?;
        }
        Ok(())
    }

    /// Presses Enter, after the assignment's next answer if there is one.
    pub(super) fn answer(&mut self) {
        let answer = self.answers.pop_front().unwrap_or_default();
        self.type_text(&format!("{answer}\n"));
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
