//! What `cargo xtask dist` runs once the programs are built: it packs them for this system.

mod deb;
mod files;
mod macos;
mod manual;
mod parts;
mod prefix;
mod windows;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use sha2::{Digest, Sha256};
use xtask::{Result, root, run};

use crate::files::copy_folder;
use crate::parts::{Parts, VERSION};

fn main() -> ExitCode {
    xtask::finish(pack())
}

/// The one argument is the site's folder.
fn pack() -> Result {
    let site = env::args_os().nth(1).ok_or("run this with cargo xtask dist")?;
    // This program was built into the same folder as the others.
    let built = env::current_exe()?.with_file_name("");
    let (parts, stage, dist) =
        (Parts::gather(&built, site.into())?, built.join("stage"), root().join("dist"));
    if stage.exists() {
        fs::remove_dir_all(&stage)?;
    }
    fs::create_dir_all(&dist)?;
    let system = format!("{VERSION}-{}-{}", env::consts::ARCH, env::consts::OS);
    let mut packages = Vec::new();
    if cfg!(windows) {
        let name = format!("ttt-{system}");
        windows::lay_out(&parts, &stage.join(&name))?;
        packages.push(archive(&stage, &name, &dist.join(format!("{name}.zip")))?);
    } else {
        for program in &parts.programs {
            let name = format!("{}-{system}", program.name());
            prefix::lay_out(&parts, program, &stage.join(&name))?;
            packages.push(archive(&stage, &name, &dist.join(format!("{name}.tar.gz")))?);
        }
    }
    if cfg!(target_os = "macos") {
        let bundle = macos::lay_out(&parts, &stage)?;
        // Without even this signature, macOS calls a downloaded bundle damaged.
        run(Command::new("codesign").args(["--force", "--sign", "-"]).arg(stage.join(bundle)))?;
        packages.push(archive(&stage, bundle, &dist.join(format!("ttt-{system}-app.zip")))?);
    }
    if cfg!(target_os = "linux") {
        for program in &parts.programs {
            packages.push(deb::build(&parts, program, &stage, &dist)?);
        }
        let name = format!("ttt-web-{VERSION}");
        copy_folder(&parts.site, &stage.join(&name))?;
        packages.push(archive(&stage, &name, &dist.join(format!("{name}.tar.gz")))?);
    }
    let sums: Result<String> = packages.iter().map(|package| checksum(package)).collect();
    packages.iter().for_each(|package| println!("{}", package.display()));
    Ok(fs::write(dist.join("SHA256SUMS"), sums?)?)
}

/// The tar of macOS and of Windows also writes zips.
fn archive(stage: &Path, folder: &str, file: &Path) -> Result<PathBuf> {
    // The tar that comes with Git for Windows writes no zips.
    let mut tar =
        Command::new(env::var("SystemRoot").map_or("tar".into(), |it| it + r"\System32\tar"));
    if cfg!(target_os = "linux") {
        tar.args(["--owner=0", "--group=0", "--sort=name"]);
    }
    run(tar.args(["-a", "-cf"]).arg(file).arg("-C").arg(stage).arg(folder))?;
    Ok(file.to_owned())
}

/// A line for `sha256sum --check`.
fn checksum(package: &Path) -> Result<String> {
    let name = package.file_name().unwrap_or_default().display();
    Ok(format!("{}  {name}\n", hex::encode(Sha256::digest(fs::read(package)?))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::write;
    use crate::parts::Program;

    /// The least that passes for a 64-bit Windows program: its headers, and one empty section.
    fn windows_program() -> Vec<u8> {
        let mut bytes = vec![0; 0x600];
        let fields: [(usize, &[u8]); 13] = [
            (0x00, b"MZ"),
            (0x3C, &[0x40]),
            (0x40, b"PE\0\0\x64\x86\x01"),
            (0x54, &[240, 0, 0x22, 0, 0x0B, 0x02]),
            (0x78, &[0, 0x10, 0, 0, 0, 0x02]),
            (0x90, &[0, 0x20, 0, 0, 0, 0x04]),
            (0xC4, &[16]),
            (0x148, b".text"),
            (0x150, &[0, 0x02]),
            (0x154, &[0, 0x10]),
            (0x158, &[0, 0x02]),
            (0x15C, &[0, 0x04]),
            (0x16C, &[0x20, 0, 0, 0x60]),
        ];
        fields.iter().for_each(|(at, value)| bytes[*at..at + value.len()].copy_from_slice(value));
        bytes
    }

    #[test]
    fn the_bundle_and_the_zip_have_the_program_its_icon_the_site_the_manual_and_the_notices() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        write(&at("built"), windows_program()).unwrap();
        write(&at("site/index.html"), "").unwrap();
        let launcher =
            Program { command: ttt::command(), file: at("built"), notices: String::new() };
        let parts = Parts { programs: vec![launcher], site: at("site"), date: String::new() };
        macos::lay_out(&parts, folder.path()).unwrap();
        windows::lay_out(&parts, &at("zip")).unwrap();

        for name in ["docs/playing.md", "third-party-notices.txt"] {
            assert!(
                at("zip").join(name).is_file()
                    && at("ttt.app/Contents/Resources").join(name).is_file()
            );
        }
        for name in [
            "zip/ttt-web/index.html",
            "ttt.app/Contents/Resources/web/index.html",
            "ttt.app/Contents/MacOS/ttt",
        ] {
            assert!(at(name).is_file(), "{name}");
        }
        let plist = fs::read_to_string(at("ttt.app/Contents/Info.plist")).unwrap();
        assert!(plist.contains(&format!("<string>{VERSION}<")) && !plist.contains('{'));
        let program = editpe::Image::parse(fs::read(at("zip/ttt.exe")).unwrap()).unwrap();
        assert!(program.resource_directory().unwrap().get_main_icon().unwrap().is_some());
    }
}
