//! The built site on a file server, Chromium, and bare requests.

mod chromium;
pub mod http;
mod site;
mod tab;

pub use self::chromium::Chromium;
pub use self::site::Site;
pub use self::tab::Tab;
