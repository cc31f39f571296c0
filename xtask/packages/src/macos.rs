//! The launcher as an app bundle.

use std::path::Path;

use xtask::{Result, root};

use crate::files::{copy, copy_folder, write};
use crate::parts::{Parts, packaging};

const BUNDLE: &str = "ttt.app";

/// Makes it in a folder, and gives its name.
pub(crate) fn lay_out(parts: &Parts, folder: &Path) -> Result<&'static str> {
    let (launcher, contents) = (&parts.programs[0], folder.join(BUNDLE).join("Contents"));
    let resources = contents.join("Resources");
    copy(&launcher.file, &contents.join("MacOS/ttt"))?;
    write(&contents.join("Info.plist"), parts.filled_in("Info.plist", launcher)?)?;
    copy(&packaging("ttt.icns"), &resources.join("ttt.icns"))?;
    copy(&root().join("LICENSE"), &resources.join("LICENSE"))?;
    copy_folder(&parts.site, &resources.join("web"))?;
    launcher.write_documents(&resources)?;
    Ok(BUNDLE)
}
