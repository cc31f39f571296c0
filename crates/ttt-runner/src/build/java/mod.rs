//! Java, with or without JavaFX.

mod additions;
mod newer;

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use self::additions::Additions;
use super::project::Project;
use super::sources::Source;
use super::tool;
use super::unbuilt::{Unbuilt, first_error};
use crate::process::Program;

/// A game is short, so starting quickly matters and compiling well does not.
/// Before Java 21, only the G1 collector can take the JDK's ready-made objects as they are.
const QUICK_START: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions \
    -XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:G1ConcRefinementThreads=0 -XX:ArchiveRelocationMode=0 \
    -XX:TieredStopAtLevel=1 -XX:-BytecodeVerificationRemote -XX:-UsePerfData";
/// Java's older, smaller tables of locales load sooner, but from version 21 on it warns of them.
const SMALL_LOCALES: &str = "-Djava.locale.providers=COMPAT";
/// Joining strings the old way saves a quarter of each launch.
const JAVAC_FLAGS: &str = "-nowarn -proc:none -XDstringConcat=inline -encoding UTF-8 -d ../out";
const JAVA_FLAGS: &str =
    "-XX:CompileThresholdScaling=10 -Xms16m -Xmx512m -Dfile.encoding=UTF-8 -Dprism.order=sw";
const JAVAFX_FOLDERS: [&str; 3] =
    ["/usr/share/openjfx/lib", "/usr/lib/jvm/openjfx", "/usr/share/java/openjfx"];

/// Where `javac` really is.
pub(super) fn installed() -> Result<PathBuf, Unbuilt> {
    Ok(find_jdk()?.0)
}

/// The same, with its version.
fn find_jdk() -> Result<(PathBuf, u32), Unbuilt> {
    let javac = tool::find(&["javac"], "Java", "default-jdk")?;
    // Asking takes a launch of Java, and a JDK that lies around its `javac` says the same in a file.
    let real = javac.canonicalize()?;
    let release = fs::read_to_string(real.with_file_name("../release")).unwrap_or_default();
    let version = release.lines().find_map(|line| {
        line.strip_prefix("JAVA_VERSION=\"")?.split(['.', '"']).next()?.parse().ok()
    });
    if let Some(version) = version.filter(|&version| version > 8) {
        return Ok((real, version));
    }
    let settings = tool::ask(&javac, &["-J-XshowSettings:properties", "-version"])?;
    let setting = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
    // Java 8 calls a folder within the JDK its home, and gives its version as 1.8.
    let home = setting("java.home = ").map(|home| Path::new(home.trim_end_matches("/jre")));
    let version = setting("java.specification.version = ").and_then(|it| it.parse().ok());
    Ok((home.map_or(javac, |home| home.join("bin/javac")), version.unwrap_or(8)))
}

pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    let (javac, version) = find_jdk()?;
    let too_old = |needed: u32, sign: &str| {
        format!(
            "it needs Java {needed} or later ({sign}), and this is Java {version}: install a newer JDK"
        )
    };
    if let Some(needed) = newer::needed_to_start(&project.entry.text, version) {
        return Err(Unbuilt::Trouble(too_old(needed, "for the form of its main method")));
    }
    let javafx = javafx().filter(|_| project.mentions("javafx."));
    let modules = javafx.iter().flat_map(|folder| {
        [
            "--module-path".into(),
            folder.into(),
            "--add-modules=javafx.controls,javafx.fxml,javafx.media".into(),
        ]
    });
    let modules: Vec<OsString> = modules.collect();

    let additions = Additions::write(project, javafx.is_some())?;

    let built = project.attempt(|sources| {
        let wanted = sources
            .iter()
            .filter(|source| source.stem() != "module-info" && !source.text.contains("org.junit"));
        let named: Vec<Source> = wanted
            .map(|source| named_for_its_class(project, &additions.adapt(source)))
            .filter_map(Result::transpose)
            .collect::<Result<_, _>>()?;
        let quick = Vec::from_iter(QUICK_START.split(' ').map(|flag| format!("-J{flag}")));
        let flags = quick.iter().map(String::as_str).chain(JAVAC_FLAGS.split(' '));
        let flags = flags.chain(additions.sources.iter().map(String::as_str));
        let arguments =
            [modules.clone(), tool::arguments(flags, &named.iter().collect::<Vec<_>>())].concat();
        tool::run(
            &project.command(&javac, arguments, &project.root, &[]).reading(&javafx),
            tool::USUAL_MINUTES,
        )
    });
    let lack = |words: &str| {
        let newer = newer::needed_to_build(words, version);
        missing_javafx(words).or(newer.map(|needed| too_old(needed, first_error(words))))
    };
    built.map_err(|error| error.blame_machine(lack))?;

    // Files that were uploaded without their folders are looked for in their package's.
    let main = main_class(&project.entry);
    let package = project.out.join(main.replace('.', "/")).with_file_name("");
    for file in
        project.entry_folder().read_dir()?.flatten().filter(|_| package.starts_with(&project.out))
    {
        let _ = symlink(file.path(), package.join(file.file_name()));
    }

    let mut arguments = modules;
    arguments.extend(additions.options.iter().map(OsString::from));
    let flags = QUICK_START.split(' ').chain(JAVA_FLAGS.split(' '));
    arguments.extend(flags.chain((version < 21).then_some(SMALL_LOCALES)).map(OsString::from));
    // Java asks the system for these two, and the program may write in neither.
    let folders =
        ["user.home", "java.io.tmpdir"].map(|name| format!("-D{name}={}", project.out.display()));
    arguments.extend(folders.map(OsString::from));
    arguments.extend(["-cp".into(), class_path(project), main.into()]);
    Ok(project
        .command(&javac.with_file_name("java"), arguments, &project.root, &[])
        .reading(&javafx))
}

fn javafx() -> Option<PathBuf> {
    let folders = env::var_os("PATH_TO_FX").into_iter().chain(JAVAFX_FOLDERS.map(OsString::from));
    folders.map(PathBuf::from).find(|folder| folder.is_dir())
}

fn missing_javafx(words: &str) -> Option<String> {
    let error = first_error(words);
    words.contains("package javafx").then(|| {
        format!("it needs JavaFX ({error}): install it (on Debian, openjfx), or set PATH_TO_FX to its lib folder")
    })
}

/// Pictures and layouts are looked for on the class path. They lie beside the sources, or where
/// Maven keeps them.
fn class_path(project: &Project) -> OsString {
    let folder = project.entry_folder();
    let near = folder.ancestors().take_while(|folder| folder.starts_with(&project.root));
    let near = near.flat_map(|folder| [folder.to_owned(), folder.join("resources")]);
    env::join_paths([project.out.clone()].into_iter().chain(near))
        .unwrap_or(project.out.clone().into())
}

/// Uploading renames `Main.java` to `Main-1.java`, and javac will not have that. `None` for
/// an old copy of a class that has a file of its own.
fn named_for_its_class(project: &Project, source: &Source) -> Result<Option<Source>, Unbuilt> {
    let public = outer_classes(source).into_iter().find(|class| class.public);
    let path = public
        .map_or(source.path.clone(), |class| source.path.with_file_name(class.name + ".java"));
    let is_taken = project.sources().any(|other| other.path == path && other.path != source.path);
    if is_taken && source.path != project.entry.path {
        return Ok(None);
    }
    fs::write(project.root.join(&path), &source.text)?;
    Ok(Some(Source { path, ..source.clone() }))
}

fn main_class(entry: &Source) -> String {
    // A JavaFX application needs no `main`.
    let class = outer_classes(entry).into_iter().min_by_key(|it| (!it.has_main, !it.public));
    let class = class.map_or(entry.stem(), |class| class.name);
    let package =
        entry.text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    package.map_or(class.clone(), |package| format!("{}.{class}", package.trim()))
}

struct Class {
    name: String,
    public: bool,
    has_main: bool,
}

/// The classes that are not inside another, told by counting braces.
fn outer_classes(source: &Source) -> Vec<Class> {
    let (mut classes, mut depth) = (Vec::<Class>::new(), 0);
    for line in source.text.lines().map(|line| line.split("//").next().unwrap_or(line).trim()) {
        let words: Vec<&str> =
            line.split([' ', '\t', '{', '<', '(']).filter(|word| !word.is_empty()).collect();
        let modifiers =
            words.iter().take_while(|word| ["public", "final", "abstract"].contains(word)).count();
        if let (0, ["class" | "interface" | "enum" | "record", name, ..]) =
            (depth, &words[modifiers..])
        {
            classes.push(Class {
                name: (*name).to_owned(),
                public: words[0] == "public",
                has_main: false,
            });
        }
        if let Some(class) = classes.last_mut() {
            class.has_main |= words.windows(2).any(|pair| pair == ["void", "main"]);
        }
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
    }
    classes
}
