//! The built site on a file server, and Chromium on the site.

mod chromium;
mod site;
mod tab;

pub use self::chromium::Chromium;
pub use self::site::Site;
pub use self::tab::Tab;
