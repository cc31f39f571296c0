//! A whole class: reading its download, telling whose each file is, and grading everyone.

mod download;
mod remembered;
mod roll;
mod row;
mod sorting;
mod upload;
mod wrapper;

pub(crate) use self::roll::Class;
pub(crate) use self::row::{Line, Row, lines};
pub(crate) use self::upload::{Layout, is_upload};
