//! A package's dependencies, fetched and built once for a whole class.
//!
//! Fetching needs the network, and what is shared must be out of every student's reach. So both
//! are done for a package of our own, which names the same crates and has no code.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::build::tool;
use crate::build::unbuilt::Unbuilt;
use crate::cache;

const PACKAGE: &str = "[package]\nname = \"dependencies\"\nedition = \"2021\"\n[lib]\npath = \"lib.rs\"\n[workspace]\n";

/// What `cargo metadata` prints.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    source: Option<String>,
    req: String,
    kind: Option<String>,
    target: Option<String>,
    uses_default_features: bool,
    features: Vec<String>,
}

/// Lets a package build offline into `target`, and gives the shared folder that it must be let
/// read. `build` builds the package in a folder.
pub(super) fn provide(
    metadata: &str,
    cargo: &Path,
    package: &Path,
    target: &Path,
    build: impl Fn(&Path) -> Result<String, Unbuilt>,
) -> Result<Option<PathBuf>, Unbuilt> {
    let dependencies = dependency_lines(metadata)?;
    if dependencies.is_empty() {
        return Ok(None);
    }
    let name = format!("cargo/{}", hex::encode(Sha256::digest(&dependencies)));
    let shared = cache::folder(&name).unwrap_or(target.with_file_name("shared"));
    fs::create_dir_all(&shared)?;
    // These files lie beside the folder, where a crate's build script cannot get at them.
    let (lock, done) =
        (File::create(shared.with_extension("lock"))?, shared.with_extension("done"));
    lock.lock()?;
    let version = tool::ask(cargo, &["--version"])?;
    if fs::read_to_string(&done).ok().as_ref() != Some(&version) {
        fs::remove_dir_all(&shared).and_then(|()| fs::create_dir(&shared))?;
        fs::write(shared.join("Cargo.toml"), dependencies + PACKAGE)?;
        fs::write(shared.join("lib.rs"), "")?;
        let fetch = tool::unconfined(cargo, &["fetch", "--quiet"], &shared)
            .with_variable("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        tool::run(&fetch, 10)?;
        fs::copy(shared.join("Cargo.lock"), shared.with_extension("versions"))?;
        build(&shared)?;
        fs::write(done, version)?;
    }
    fs::copy(shared.with_extension("versions"), package.join("Cargo.lock"))?;
    link_files(&shared.join("target"), target)?;
    Ok(Some(shared))
}

/// A manifest's lines for the crates that come from a registry. JSON's strings are TOML's too.
fn dependency_lines(metadata: &str) -> Result<String, Unbuilt> {
    let json = metadata.lines().last().unwrap_or_default();
    let Metadata { packages } = serde_json::from_str(json)
        .map_err(|cause| Unbuilt::Trouble(format!("cargo's metadata cannot be read: {cause}")))?;
    let mut lines = BTreeMap::new();
    for it in packages.into_iter().flat_map(|package| package.dependencies) {
        match it.source {
            Some(source) if source.starts_with("registry+") => {}
            Some(source) => {
                return Err(Unbuilt::NoProgram(format!(
                    "it needs a crate from {source}, which is not fetched: if you trust it, build it yourself and give its command after --"
                )));
            }
            None => continue,
        }
        let table =
            it.kind.map_or("dependencies".to_owned(), |kind| format!("{kind}-dependencies"));
        let platform = it.target.unwrap_or("cfg(all())".to_owned());
        let key = format!("target.{}.{}.{}", json!(platform), json!(table), json!(it.name));
        let (version, features) = (json!(it.req), json!(it.features));
        let usual = it.uses_default_features;
        lines.insert(
            key,
            format!("{{ version = {version}, features = {features}, default-features = {usual} }}"),
        );
    }
    Ok(lines.iter().map(|(key, value)| format!("{key} = {value}\n")).collect())
}

/// Cargo finds what is linked as if it were built already, and can add files beside it.
fn link_files(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).follow_root_links(false) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).unwrap_or(Path::new("")));
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if entry.depth() > 2 {
            // Those nearer the top are cargo's locks and notes, which each build writes anew.
            symlink(entry.path(), copy)?;
        }
    }
    Ok(())
}
