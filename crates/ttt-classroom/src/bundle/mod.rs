//! `--bundle`: a Gradescope autograder that carries this very binary.

use std::io::{self, Cursor, Write};
use std::path::Path;
use std::{env, fs};

use ttt_assignment::Kind;
use ttt_program::Error;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::grader::Grader;
use crate::output;
use crate::report::gradescope;

/// Gradescope's Ubuntu 22.04 has glibc 2.35.
const NEWEST_GLIBC: u32 = 35;
/// Gradescope gives an autograder 768 MB unless told otherwise, and the grader needs some of that.
const MEGABYTES: u64 = 600;
/// A line is a list of packages, or several such lists between bars, the best first.
const COMPILERS: &str = "\
gcc g++ cargo nodejs mono-mcs libmono-system-windows-forms4.0-cil python3
python3.14 python3.14-tk | python3.13 python3.13-tk | python3.12 python3.12-tk | python3
openjdk-25-jdk | openjdk-21-jdk | default-jdk
dotnet-sdk-10.0 | dotnet-sdk-9.0 | dotnet-sdk-8.0
";
const DESKTOP: &str = "\
xvfb openbox fonts-dejavu-core python3-tk python3-pygame openjfx mono-devel
libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1 libgl1-mesa-dri
chromium fonts-noto-color-emoji
libjs-jquery libjs-bootstrap libjs-bootstrap4 libjs-bootstrap5 libjs-popper.js | libjs-jquery libjs-bootstrap4
";
const ASSIGNMENT: &str = "assignment/assignment.toml";

/// `template` is `--move` as it was typed.
pub(crate) fn write(path: &Path, grader: &Grader, template: Option<&str>) -> Result<(), Error> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Err(Error::Failure(
            "Gradescope runs x86-64 Linux: write the bundle with ttt on that".to_owned(),
        ));
    }
    let binary = fs::read(env::current_exe()?)?;
    if let Some(needed) = glibc_needed(&binary).filter(|&needed| needed > NEWEST_GLIBC) {
        return Err(Error::Failure(format!(
            "this ttt needs glibc 2.{needed}, and Gradescope has 2.{NEWEST_GLIBC}: \
             write the bundle with a ttt built on Ubuntu 22.04 or Debian 12"
        )));
    }
    let assignment = &grader.assignment;
    let mut own_files = vec![(ASSIGNMENT.to_owned(), assignment.text.as_bytes())];
    for (name, content) in assignment.files() {
        own_files.push((format!("assignment/{}", name.display()), content));
    }
    let megabytes = grader.megabytes.unwrap_or(MEGABYTES);
    let mut arguments = format!("{ASSIGNMENT}\n--memory={megabytes}\n");
    arguments.extend(grader.waived.iter().map(|check| format!("--waive={check}\n")));
    arguments
        .extend(template.map(|template| format!("--move={}\n", template.replace('\n', "\\n"))));
    let desktop = if assignment.kind() == Kind::Window { DESKTOP } else { "" };
    let packages = format!("{COMPILERS}{desktop}");

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let always = [
        ("setup.sh", 0o755, include_bytes!("setup.sh").as_slice()),
        ("run_autograder", 0o755, include_bytes!("run_autograder")),
        ("days_late.py", 0o644, include_bytes!("days_late.py")),
        ("ttt", 0o755, &binary),
        ("arguments", 0o644, arguments.as_bytes()),
        ("packages", 0o644, packages.as_bytes()),
        ("unfinished.json", 0o644, gradescope::UNFINISHED.as_bytes()),
    ];
    let own_files = own_files.iter().map(|(name, content)| (name.as_str(), 0o644, *content));
    for (name, mode, content) in always.into_iter().chain(own_files) {
        let options =
            SimpleFileOptions::default().unix_permissions(mode).compression_level(Some(1));
        zip.start_file(name, options).map_err(io::Error::from)?;
        zip.write_all(content)?;
    }
    output::write(path, zip.finish().map_err(io::Error::from)?.into_inner())
}

/// The highest N among the symbol versions `GLIBC_2.N` that a binary names.
fn glibc_needed(binary: &[u8]) -> Option<u32> {
    // The table of version names comes early in the file, before the code.
    let names = binary[..binary.len().min(1 << 20)].split(|&byte| byte == 0);
    let minor = |name: &[u8]| {
        str::from_utf8(name).ok()?.strip_prefix("GLIBC_2.")?.split('.').next()?.parse().ok()
    };
    names.filter_map(minor).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_glibc_version_is_read_from_a_binary() {
        assert_eq!(glibc_needed(b"\x7fELF\0GLIBC_2.2.5\0GLIBC_2.39\0GLIBC_2.4\0"), Some(39));
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        assert!(glibc_needed(&fs::read(env::current_exe().unwrap()).unwrap()) >= Some(17));
    }
}
