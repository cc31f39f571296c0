//! The files of one program, as they lie under a prefix such as `/usr`.
//!
//! Every path has the program's name in it, so the four packages install side by side.

use std::fs;
use std::path::Path;

use clap_complete::Shell;
use xtask::{Result, root};

use crate::files::{copy, copy_folder, write};
use crate::parts::{Parts, Program, packaging};

pub(crate) fn lay_out(parts: &Parts, program: &Program, prefix: &Path) -> Result {
    let (name, share) = (program.name(), prefix.join("share"));
    copy(&program.file, &prefix.join("bin").join(name))?;
    copy(&root().join("LICENSE"), &share.join(format!("doc/{name}/copyright")))?;
    program.write_documents(&share.join("doc").join(name))?;

    fs::create_dir_all(share.join("man/man1"))?;
    clap_mangen::generate_to(program.command.clone(), share.join("man/man1"))?;
    for (shell, path) in [
        (Shell::Bash, format!("bash-completion/completions/{name}")),
        (Shell::Zsh, format!("zsh/vendor-completions/_{name}")),
        (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
    ] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut program.command.clone(), name, &mut script);
        write(&share.join(path), script)?;
    }

    let entry = format!("{name}.desktop");
    if packaging(&entry).exists() {
        copy(&packaging(&entry), &share.join("applications").join(entry))?;
        copy(
            &packaging("ttt.svg"),
            &share.join(format!("icons/hicolor/scalable/apps/{name}.svg")),
        )?;
        let metainfo = share.join(format!("metainfo/{}.metainfo.xml", program.id()));
        write(&metainfo, parts.filled_in("metainfo.xml", program)?)?;
    }
    if program.is_launcher() {
        copy_folder(&parts.site, &share.join("ttt/web"))?;
    }
    Ok(())
}
