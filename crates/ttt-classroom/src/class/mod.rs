//! A whole class: reading its download, telling whose each file is, and grading everyone.

mod download;
mod grading;
mod layout;
mod remembered;
mod roll;
mod sorting;
mod version;
mod wrapper;

pub(crate) use self::grading::Examined;
pub(crate) use self::layout::Layout;
pub(crate) use self::roll::Class;
