//! The files of one package, as they lie under a prefix such as `/usr`.
//!
//! Every path has the binary's name in it, so the four packages install side by side.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;

use crate::{Result, root};

pub(crate) fn lay_out(command: &Command, built: &Path, prefix: &Path) -> Result {
    let name = command.get_name();
    let place = |path: String| -> Result<PathBuf> {
        let path = prefix.join(path);
        fs::create_dir_all(path.parent().unwrap_or(prefix))?;
        Ok(path)
    };
    fs::copy(built.join(format!("{name}{EXE_SUFFIX}")), place(format!("bin/{name}{EXE_SUFFIX}"))?)?;

    let manual = prefix.join("share/man/man1");
    fs::create_dir_all(&manual)?;
    clap_mangen::generate_to(command.clone(), manual)?;
    for (shell, path) in [
        (Shell::Bash, format!("share/bash-completion/completions/{name}")),
        (Shell::Zsh, format!("share/zsh/vendor-completions/_{name}")),
        (Shell::Fish, format!("share/fish/vendor_completions.d/{name}.fish")),
    ] {
        clap_complete::generate(
            shell,
            &mut command.clone(),
            name,
            &mut fs::File::create(place(path)?)?,
        );
    }

    fs::copy(root().join("LICENSE"), place(format!("share/doc/{name}/copyright"))?)?;
    for page in ["playing.md", "formats.md"] {
        fs::copy(root().join("docs").join(page), place(format!("share/doc/{name}/{page}"))?)?;
    }
    if name == "ttt-gui" {
        fs::copy(
            root().join("packaging/ttt-gui.desktop"),
            place("share/applications/ttt-gui.desktop".into())?,
        )?;
        fs::copy(
            root().join("packaging/ttt-gui.svg"),
            place("share/icons/hicolor/scalable/apps/ttt-gui.svg".into())?,
        )?;
    }
    Ok(())
}
