//! Rust.

mod dependencies;

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::project::Project;
use super::tool;
use super::unbuilt::{Unbuilt, first_error};
use crate::process::Program;
use crate::{files, probe};

/// The first window program compiles eframe.
const CARGO_MINUTES: u64 = 30;
const MACHINE_AT_FAULT: [&str; 8] = [
    "failed to download",
    "failed to get `",
    "offline mode",
    "requires rustc",
    "is required\n",
    "feature is required",
    "linker `",
    "rustup ",
];

/// Where `rustc` really is.
pub(super) fn installed() -> Result<PathBuf, Unbuilt> {
    let answer = tool::ask(&tool::find(&["rustc"], "Rust", "rustup")?, &["--print", "sysroot"])?;
    Ok(Path::new(answer.lines().last().unwrap_or_default()).join("bin/rustc"))
}

/// The same program, let build with the crates that cargo has already fetched.
pub(super) fn with_registry(program: Program) -> Program {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.unwrap_or(env::home_dir().unwrap_or_default().join(".cargo"));
    program
        // The rest of cargo's folder holds the user's tokens.
        .reading(["registry", "config.toml", "config"].map(|name| home.join(name)))
        .with_variable("CARGO_HOME", &home)
        .with_variable("CARGO_NET_OFFLINE", "true")
        .with_variable("CARGO_BUILD_RUSTC_WRAPPER", "")
}

pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    let rustc = installed()?;
    let package = project.folder_with("toml").map(|folder| project.root.join(folder));
    let package = package.filter(|folder| folder.join("Cargo.toml").exists());
    let built = match &package {
        Some(package) => with_cargo(project, package, &rustc),
        None => with_rustc(project, &rustc),
    };
    let lack = |words: &str| {
        let at_fault = MACHINE_AT_FAULT.iter().any(|sign| words.contains(sign));
        at_fault.then(|| {
            format!("Rust cannot build here ({}): update it, or go online", first_error(words))
        })
    };
    let game = built.map_err(|error| error.blame_machine(lack))?;
    Ok(project.command(&game, [""; 0], &package.unwrap_or(project.entry_folder()), &[]))
}

fn with_rustc(project: &Project, rustc: &Path) -> Result<PathBuf, Unbuilt> {
    let compile = |edition| {
        let flags = "--crate-name game --cap-lints allow -o ../out/game --edition".split(' ');
        let arguments = tool::arguments(flags.chain([edition]), &[&project.entry]);
        let command = project.command(rustc, arguments, &project.root, &tool::linkers());
        tool::run(&command, tool::USUAL_MINUTES)
    };
    compile("2021").or_else(|error| compile("2024").or(Err(error)))?;
    Ok(project.out.join("game"))
}

fn with_cargo(project: &Project, package: &Path, rustc: &Path) -> Result<PathBuf, Unbuilt> {
    let beside = Some(rustc.with_file_name("cargo")).filter(|cargo| cargo.exists());
    let cargo = beside.map_or_else(|| tool::find(&["cargo"], "Rust", "rustup"), Ok)?;
    let offline = |arguments: &str, folder: &Path| {
        let needs = [tool::linkers(), vec![rustc.to_owned()]].concat();
        with_registry(project.command(
            &cargo,
            arguments.split(' ').chain(["--quiet"]),
            folder,
            &needs,
        ))
        .with_variable("RUSTC", rustc)
        .with_variable("CARGO_INCREMENTAL", "0")
        .with_variable("CARGO_PROFILE_DEV_DEBUG", "false")
    };
    let build = |folder: &Path, target: &Path| {
        offline("build", folder).writing(folder).with_variable("CARGO_TARGET_DIR", target)
    };

    gather_sources(package)?;
    let target = project.out.join("target");
    // The student's lock may name versions that are not here, or be too new to read.
    let _ = fs::remove_file(package.join("Cargo.lock"));
    let metadata = tool::run(&offline("metadata --no-deps --format-version 1", package), 1)?;
    let build_shared =
        |folder: &Path| tool::run(&build(folder, &folder.join("target")), CARGO_MINUTES);
    let shared = dependencies::provide(&metadata, &cargo, package, &target, build_shared)?;
    let build_own = || tool::run(&build(package, &target).reading(&shared), CARGO_MINUTES);
    with_egui_probe(project, build_own)?;

    let is_binary = |path: &PathBuf| path.is_file() && path.extension().is_none();
    let built: Vec<PathBuf> = visible_in(&target.join("debug"))?.filter(is_binary).collect();
    let named = built.iter().find(|binary| binary.ends_with(project.entry.stem()));
    named
        .or(built.iter().min())
        .cloned()
        .ok_or(Unbuilt::Errors("the package has no binary".to_owned()))
}

/// Builds with a probe if the program uses eframe, and without if that fails, as with an old egui.
fn with_egui_probe(
    project: &Project,
    build: impl Fn() -> Result<String, Unbuilt>,
) -> Result<String, Unbuilt> {
    const START: &str = "eframe::run_native(";
    let Some(source) = project.sources().find(|source| source.text.contains(START)) else {
        return build();
    };
    let file = project.root.join(&source.path);
    let mut original = File::options().write(true).open(&file)?;
    original.write_all(
        (source.text.replace(START, "ttt_probe::run_native(") + "\n" + probe::EGUI).as_bytes(),
    )?;
    build().or_else(|_| {
        // The build has run the student's code, so the file's name may now lead anywhere.
        original.set_len(0)?;
        original.write_all_at(source.text.as_bytes(), 0)?;
        build()
    })
}

/// Canvas has no folders, so a package arrives with its sources beside its manifest.
fn gather_sources(package: &Path) -> io::Result<()> {
    let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap_or_default();
    if package.join("src").exists() || manifest.contains(".rs\"") {
        return Ok(());
    }
    fs::create_dir(package.join("src"))?;
    let mut loose = visible_in(package)?.filter(|file| files::has_extension(file, &["rs"]));
    loose.try_for_each(|file| {
        fs::rename(&file, package.join("src").join(file.file_name().unwrap_or_default()))
    })
}

fn visible_in(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    let visible = folder
        .read_dir()?
        .flatten()
        .filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
    Ok(visible.map(|file| file.path()))
}
