//! A Debian package, made with Debian's own tools.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use xtask::{Result, run};

use crate::parts::{Parts, Program, VERSION, homepage};
use crate::prefix;

/// These are loaded on demand, so `dpkg-shlibdeps` cannot see them.
const WINDOW: &str =
    "libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libgl1, libgl1-mesa-dri";
const WAYLAND_AND_FONTS: &str = "libwayland-client0, libwayland-egl1, libegl1, libfontconfig1";
const FILE_DIALOG: &str = "libdbus-1-3, xdg-desktop-portal | zenity";

pub(crate) fn build(
    parts: &Parts,
    program: &Program,
    stage: &Path,
    dist: &Path,
) -> Result<PathBuf> {
    let name = program.name();
    let root = stage.join("debian").join(name);
    prefix::lay_out(parts, program, &root.join("usr"))?;
    fs::create_dir(root.join("DEBIAN"))?;
    let changelog = root.join(format!("usr/share/doc/{name}/changelog"));
    let date = run(Command::new("date").args(["-uR", "-d", &parts.date]))?;
    let entry = format!("{name} ({VERSION}) unstable; urgency=low\n\n  * Release {VERSION}.");
    fs::write(&changelog, format!("{entry}\n\n -- {}  {date}\n", maintainer()))?;
    run(Command::new("gzip").arg("-9nr").arg(root.join("usr/share/man")).arg(changelog))?;

    let linked = linked_libraries(&root.join("usr/bin").join(name), stage)?;
    let window =
        format!("Depends: {linked}, {WINDOW}\nRecommends: {WAYLAND_AND_FONTS}, {FILE_DIALOG}");
    let (needs, summary) = match name {
        "ttt" => (
            window + "\nSuggests: xvfb, openbox",
            "classic games with rooms, a solver and a grader",
        ),
        "ttt-gui" => (window, "classic games in a window"),
        "ttt-tui" => (format!("Depends: {linked}"), "classic games in a terminal"),
        _ => (format!("Depends: {linked}"), "classic games at a prompt"),
    };
    let architecture = run(Command::new("dpkg").arg("--print-architecture"))?;
    let size = run(Command::new("du").arg("-sk").arg(&root))?;
    let control = format!(
        "Package: {name}\nVersion: {VERSION}\nArchitecture: {architecture}\nMaintainer: {}\n\
         Installed-Size: {}\nSection: education\nPriority: optional\nHomepage: {}\n{needs}\nDescription: {summary}\n {}\n",
        maintainer(),
        size.split_whitespace().next().unwrap_or("0"),
        homepage(),
        program.command.get_about().unwrap_or_default(),
    );
    fs::write(root.join("DEBIAN/control"), control)?;
    let package = dist.join(format!("{name}_{VERSION}_{architecture}.deb"));
    run(Command::new("dpkg-deb").args(["--root-owner-group", "--build"]).arg(&root).arg(&package))?;
    Ok(package)
}

fn maintainer() -> String {
    let name = env::var("DEBFULLNAME").unwrap_or("The ttt authors".into());
    format!("{name} <{}>", env::var("DEBEMAIL").unwrap_or("ttt@example.invalid".into()))
}

fn linked_libraries(binary: &Path, stage: &Path) -> Result<String> {
    // It will not run outside a source package, but an empty one will do.
    fs::write(stage.join("debian/control"), "")?;
    let printed = run(Command::new("dpkg-shlibdeps").arg("-O").arg(binary).current_dir(stage))?;
    Ok(printed.trim_start_matches("shlibs:Depends=").to_owned())
}
