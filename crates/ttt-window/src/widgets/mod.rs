//! The small things that every screen is made of.

mod button;
mod direction;
mod fonts;
mod icon;
mod notice;
mod pressing;
mod speech;
mod text;
mod whole_words;

pub(crate) use self::button::Button;
pub(crate) use self::direction::in_visual_order;
pub use self::fonts::{fonts, fonts_from};
pub(crate) use self::icon::{Icon, paint_dashed_frame, paint_stroke};
pub(crate) use self::notice::Notice;
pub(crate) use self::pressing::{focus_ring, pressable};
pub(crate) use self::speech::{describe, hide, name, say};
pub(crate) use self::text::Text;
pub use self::whole_words::have_words_drawn;
