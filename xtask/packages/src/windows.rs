//! The folder that goes into the zip for Windows: all four programs, the site and the manual.

use std::fs;
use std::path::Path;

use editpe::Image;
use xtask::{Result, root};

use crate::files::{copy, copy_folder, write};
use crate::parts::{Parts, packaging};

pub(crate) fn lay_out(parts: &Parts, folder: &Path) -> Result {
    for program in &parts.programs {
        write(&folder.join(format!("{}.exe", program.name())), with_icon(&program.file)?)?;
    }
    copy(&root().join("LICENSE"), &folder.join("LICENSE.txt"))?;
    copy_folder(&parts.site, &folder.join("ttt-web"))?;
    // The launcher has every crate that the others have.
    parts.programs[0].write_documents(folder)
}

/// Adding the icon afterwards spares the build a resource compiler.
fn with_icon(program: &Path) -> Result<Vec<u8>> {
    let mut image = Image::parse(fs::read(program)?)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(fs::read(packaging("ttt.ico"))?)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().to_vec())
}
