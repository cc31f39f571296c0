//! The classes that a Java window is built with: its probe, and what its designer's tool would supply.

use std::path::PathBuf;
use std::{fs, io};

use crate::build::project::Project;
use crate::build::sources::{Source, read_text};
use crate::build::windows;
use crate::files::{self, has_extension};
use crate::probe;

/// A file's name and its text.
type Class = (&'static str, &'static str);

const NETBEANS: [Class; 2] = [
    ("AbsoluteLayout.java", include_str!("designers/AbsoluteLayout.java")),
    ("AbsoluteConstraints.java", include_str!("designers/AbsoluteConstraints.java")),
];
const INTELLIJ: [Class; 4] = [
    ("Form.java", include_str!("designers/Form.java")),
    ("GridConstraints.java", include_str!("designers/GridConstraints.java")),
    ("GridLayoutManager.java", include_str!("designers/GridLayoutManager.java")),
    ("Spacer.java", include_str!("designers/Spacer.java")),
];

#[derive(Default)]
pub(super) struct Additions {
    /// The files to compile with the student's, from the project's root.
    pub(super) sources: Vec<String>,
    /// What `java` must be told, so that it loads them.
    pub(super) options: Vec<&'static str>,
    /// Each of IntelliJ's forms, from the project's root.
    forms: Vec<PathBuf>,
}

impl Additions {
    /// Writes the files that a project needs.
    pub(super) fn write(project: &Project, uses_javafx: bool) -> io::Result<Self> {
        let is_intellijs = |file: &PathBuf| {
            has_extension(file, &["form"])
                && read_text(&project.root.join(file))
                    .is_some_and(|xml| xml.contains("bind-to-class"))
        };
        let forms = Vec::from_iter(files::list(&project.root).filter(is_intellijs));
        let (mut classes, mut options) = (Vec::new(), Vec::new());
        if uses_javafx {
            classes.extend([probe::JAVA, probe::JAVAFX]);
            options.push("-Djavafx.preloader=tttprobe.JavaFx$Loader");
        } else if project.mentions("javax.swing") || project.mentions("java.awt") {
            classes.extend([probe::JAVA, probe::SWING, ("TttLookAndFeel.java", windows::SWING)]);
            options.push("-Djavax.accessibility.assistive_technologies=tttprobe.Swing");
            options.push("-Dswing.defaultlaf=TttLookAndFeel");
        }
        if project.mentions("awtextra") && !project.mentions("class AbsoluteLayout") {
            classes.extend(NETBEANS);
        }
        if !forms.is_empty() || project.mentions("com.intellij.uiDesigner") {
            classes.extend(INTELLIJ);
        }
        classes.iter().try_for_each(|(name, text)| fs::write(project.out.join(name), text))?;
        let sources = classes.iter().map(|(name, _)| format!("../out/{name}")).collect();
        Ok(Self { sources, options, forms })
    }

    /// A source as it must be to use them. Every line keeps its number.
    pub(super) fn adapt(&self, source: &Source) -> Source {
        let mut text = without_unused_imports(source);
        if !self.options.is_empty() {
            let methods = ["drawString", "fillText", "strokeText"];
            text = probe::wrap_first_arguments(&text, &methods, "tttprobe.Document.drawn");
        }
        // IntelliJ builds a form's controls just before its class's constructor runs.
        let form = self.forms.iter().find(|form| form.with_extension("java") == source.path);
        if let Some((form, end)) =
            form.zip(text.rfind('}')).filter(|_| !text.contains("$$$setupUI$$$"))
        {
            let path = serde_json::json!(form.to_string_lossy());
            text.insert_str(
                end,
                &format!("{{ com.intellij.uiDesigner.core.Form.build(this, {path}); }}"),
            );
        }
        Source { text, ..source.clone() }
    }
}

/// An editor may add an import by a slip, of a class that only the student's own Java has.
fn without_unused_imports(source: &Source) -> String {
    let is_unused = |line: &str| {
        let imported = line.trim().strip_prefix("import ").and_then(|it| it.strip_suffix(';'));
        let name = imported
            .and_then(|it| it.rsplit('.').next())
            .filter(|_| line.matches(';').count() == 1);
        name.is_some_and(|name| name != "*" && source.text.matches(name).count() == 1)
    };
    let lines = source.text.lines().map(|line| if is_unused(line) { "" } else { line });
    lines.flat_map(|line| [line, "\n"]).collect()
}
