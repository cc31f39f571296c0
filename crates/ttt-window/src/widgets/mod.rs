//! The small things that every screen is made of.

mod button;
mod direction;
mod icon;
mod notice;
mod speech;
mod text;

pub(crate) use self::button::{Button, Look, focus_ring, interact};
pub(crate) use self::direction::in_visual_order;
pub(crate) use self::icon::{Icon, paint_stroke};
pub(crate) use self::notice::Notice;
pub(crate) use self::speech::{name, say};
pub(crate) use self::text::Text;
pub use self::text::{fonts, fonts_from};
