//! A whole class: reading its download, telling whose each file is, and grading everyone.

mod download;
mod remembered;
mod roll;
mod sorting;
mod upload;
mod version;
mod wrapper;

pub(crate) use self::roll::Class;
pub(crate) use self::upload::{Layout, is_upload};
