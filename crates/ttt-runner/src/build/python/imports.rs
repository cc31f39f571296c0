//! The modules that a Python program imports, and those of them that need not be installed.

use std::path::Path;
use std::{fs, io};

/// These come with a notebook or with Windows.
const STAND_INS: [(&str, &str); 3] = [
    ("IPython/__init__.py", include_str!("stand_ins/IPython/__init__.py")),
    ("IPython/display.py", include_str!("stand_ins/IPython/display.py")),
    ("winsound.py", include_str!("stand_ins/winsound.py")),
];

pub(super) fn write_stand_ins(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("IPython"))?;
    STAND_INS.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

/// The same text without the lines that import nothing but unused names from a module. Editors add
/// such lines unasked.
pub(super) fn without_unused(text: &str, module: &str) -> String {
    let count = |text: &str, name: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| *word == name).count()
    };
    let is_unused = |line: &str| {
        let Some((_, names)) = line.split_once("import ") else { return false };
        let is_only_here =
            |name: &str| count(line, name) > 0 && count(text, name) == count(line, name);
        // `import a.b` brings the name `a`, and `import a as b` the name `b`.
        let mut names =
            names.split(',').filter_map(|it| it.split_whitespace().last()?.split('.').next());
        of(line) == [module] && names.all(is_only_here)
    };
    text.split_inclusive('\n').map(|line| if is_unused(line) { "\n" } else { line }).collect()
}

/// The first name of each module. An indented import may be one of several choices, so it is left out.
pub(in crate::build) fn of(text: &str) -> Vec<String> {
    let mut in_string = false;
    let code = text.lines().filter(|line| {
        let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        in_string ^= quotes % 2 == 1;
        !in_string
    });
    let named = code.filter_map(|line| match line.split('#').next()?.split_once(' ')? {
        ("import", modules) => Some(modules),
        ("from", rest) => Some(rest.split_once(" import")?.0),
        _ => None,
    });
    let is_name = |name: &&str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let modules = named.flat_map(|modules| modules.split(','));
    modules
        .filter_map(|module| module.trim().split(['.', ' ', ';']).next())
        .filter(is_name)
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::without_unused;

    #[test]
    fn only_an_import_that_nothing_uses_is_dropped() {
        let unused = "import sound as s\nfrom sound.mix import a, b\nimport os\nprint(1)\n";
        assert_eq!(without_unused(unused, "sound"), "\n\nimport os\nprint(1)\n");
        for used in ["import sound\nsound.play()\n", "from sound import *\n", "import sound, os\n"]
        {
            assert_eq!(without_unused(used, "sound"), used);
        }
    }
}
