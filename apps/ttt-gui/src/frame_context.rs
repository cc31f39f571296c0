//! What is handed to each part of the window as a frame is built.

use ttt_session::{Input, View};

use crate::palette::Palette;

/// What every part of the window needs for one frame.
pub(crate) struct FrameContext<'a> {
    pub(crate) view: &'a View,
    pub(crate) palette: &'static Palette,
    /// What the player has done to the parts drawn so far.
    pub(crate) inputs: Vec<Input>,
}
