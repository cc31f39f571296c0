//! C# that is newer than Mono's compiler, and so must not be taken for a student's mistake.

use std::fs;

use crate::build::project::Project;
use crate::files;

const IMPLICIT_USINGS: [&str; 6] = [
    "System",
    "System.IO",
    "System.Linq",
    "System.Collections.Generic",
    "System.Threading",
    "System.Threading.Tasks",
];
const FORMS_USINGS: [&str; 2] = ["System.Drawing", "System.Windows.Forms"];
const OLDER_FORMS: [(&str, &str); 4] = [
    ("string? ", "string  "),
    ("object? ", "object  "),
    ("()!", "() "),
    ("#nullable", "//ullable"),
];
const SIGNS: [&str; 16] = [
    "new(",
    " switch\n",
    " switch {",
    " is not ",
    " is >",
    " is <",
    "??=",
    "using var ",
    "= [",
    "[^",
    "\"\"\"",
    " init;",
    " record ",
    "global using",
    "]? ",
    "Random.Shared",
];

/// Whether newer C# stands where the compiler found this error.
pub(super) fn explains(project: &Project, error: &str) -> bool {
    let top_level_code = !["Main(", "namespace "].iter().any(|it| project.entry.text.contains(it));
    // An error's place is written `File.cs(line,column)`.
    let number = error.split(['(', ',']).nth(1).and_then(|number| number.parse::<usize>().ok());
    let mut named =
        project.sources().filter(|source| error.contains(&*source.path.to_string_lossy()));
    top_level_code
        || named.any(|source| {
            let lines = source.text.split_inclusive('\n');
            let before: Vec<&str> = lines.take(number.unwrap_or(1)).collect();
            let near = before[before.len().saturating_sub(2)..].concat();
            SIGNS.iter().any(|sign| near.contains(sign)) || is_local_function(&source.text, &before)
        })
}

/// Whether the last of these lines declares a method inside another. A missing brace would put
/// it there too, so the braces must add up.
fn is_local_function(text: &str, before: &[&str]) -> bool {
    let depth = |text: &str| text.matches('{').count().abs_diff(text.matches('}').count());
    let Some((line, above)) = before.split_last() else { return false };
    let Some((head, _)) = line.split_once('(') else { return false };
    let words: Vec<&str> = head.split_whitespace().collect();
    let is_statement =
        head.contains('=') || words.iter().any(|word| ["else", "return", "new"].contains(word));
    let has_body = !line.trim_end().ends_with(';') || line.contains("=>");
    // One level is the class, and one more is a namespace with braces.
    let has_namespace =
        above.iter().any(|line| line.starts_with("namespace ") && !line.contains(';'));
    words.len() > 1
        && !is_statement
        && has_body
        && depth(text) == 0
        && depth(&above.concat()) > 1 + usize::from(has_namespace)
}

/// Whether the project file lets the student use C# and libraries that Mono lacks.
pub(super) fn is_allowed(project: &Project) -> bool {
    let project_files =
        files::list(&project.root).filter(|file| files::has_extension(file, &["csproj"]));
    project_files
        .filter_map(|file| fs::read_to_string(project.root.join(file)).ok())
        .any(|xml| xml.contains("<TargetFramework>") && !xml.contains("<LangVersion>7"))
}

/// The `using` lines that Visual Studio's newer templates imply. They leave each line its number.
pub(super) fn implied_usings(forms: bool) -> String {
    let usings = IMPLICIT_USINGS.iter().chain(FORMS_USINGS.iter().filter(|_| forms));
    usings.map(|name| format!("using {name}; ")).collect::<String>() + "\n#line 1\n"
}

/// Rewrites what those templates add. Each word keeps its line and its column, for errors to name.
pub(super) fn rewrite(text: &str) -> String {
    let mut older =
        OLDER_FORMS.iter().fold(text.to_owned(), |text, (new, old)| text.replace(new, old));
    let end_of_statement = |text: &str, start: usize| Some(start + text[start..].find(';')?);
    if let Some(start) = older.find("Application.SetHighDpiMode")
        && let Some(end) = end_of_statement(&older, start)
    {
        older.replace_range(start..end, &older[start..end].replace(|c| c != '\n', " "));
    }
    let is_name = |name: &str| name.trim().chars().all(|c| c.is_alphanumeric() || "._".contains(c));
    let mut namespaces = older.match_indices("namespace ").map(|(at, word)| at + word.len());
    let for_the_file = namespaces.find_map(|start| {
        end_of_statement(&older, start).filter(|&end| is_name(&older[start..end]))
    });
    if let Some(semicolon) = for_the_file {
        older.replace_range(semicolon..=semicolon, "{");
        older += "\n}";
    }
    older
}
