//! What the names in a download say about whose files they are.

use clap::ValueEnum;

use crate::numbers::is_digits;
use crate::student::{Platform, Student};

/// How a download is laid out, where its names leave that open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Layout {
    /// As Canvas or Moodle names files
    Platform,
    /// Each file or folder is one student's, whatever it is called
    Plain,
    /// Its one folder is one student's
    Single,
}

/// One way to read the name of a file or folder.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Upload {
    pub(super) student: Student,
    pub(super) late: bool,
    /// Canvas gives each uploaded file a number of its own, in order.
    pub(super) number: Option<u64>,
    /// The name that the student gave, which is empty for a Moodle folder.
    pub(super) file: String,
}

impl Upload {
    /// Every way in which a platform could have made this name.
    pub(super) fn readings(name: &str) -> Vec<Self> {
        moodle(name)
            .or_else(|| anonymous_canvas(name))
            .map_or_else(|| canvas(name), |only| vec![only])
    }
}

/// Whether a platform could have given a student's file this name.
pub(crate) fn is_upload(name: &str) -> bool {
    !Upload::readings(name).is_empty()
}

/// `Name_number_assignsubmission_file`, then perhaps `_` and a file's name. The group of those
/// who have no group has no number.
fn moodle(name: &str) -> Option<Upload> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let who = who.trim_end_matches('_');
    let numbered = who.rsplit_once('_').filter(|(_, id)| is_digits(id));
    let (name, id) = numbered.map_or((who, None), |(name, id)| (name, Some(id.to_owned())));
    let student = Student { name: name.to_owned(), id, platform: Some(Platform::Moodle) };
    let file = rest.split_once('_').map_or("", |(_, file)| file).to_owned();
    Some(Upload { student, late: false, number: None, file })
}

/// `[LATE_]anon_` and five letters or digits, and then as for any upload.
fn anonymous_canvas(name: &str) -> Option<Upload> {
    let rest = name.strip_prefix("LATE_").unwrap_or(name).strip_prefix("anon_")?;
    let (code, rest) = rest.split_once('_').filter(|(code, _)| code.len() == 5)?;
    let (number, file) = canvas_file(&rest.split('_').collect::<Vec<_>>())?;
    let student =
        Student { name: format!("anon_{code}"), id: None, platform: Some(Platform::Canvas) };
    Some(Upload { student, late: name.starts_with("LATE_"), number, file })
}

/// `name[_LATE]_userid_fileid_filename`. A group's name and a file's may hold numbers too.
fn canvas(name: &str) -> Vec<Upload> {
    let parts: Vec<&str> = name.split('_').collect();
    let with_id_at = |at: usize| {
        let (number, file) = canvas_file(&parts[at + 1..]).filter(|_| is_digits(parts[at]))?;
        let late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
        let (name, id) = (parts[..at - usize::from(late)].join("_"), Some(parts[at].to_owned()));
        Some(Upload {
            student: Student { name, id, platform: Some(Platform::Canvas) },
            late,
            number,
            file,
        })
    };
    (1..parts.len()).filter_map(with_id_at).collect()
}

/// Text that was typed in, and a link, have no number.
fn canvas_file(parts: &[&str]) -> Option<(Option<u64>, String)> {
    match parts {
        [file @ ("text.html" | "link.html")] => Some((None, (*file).to_owned())),
        [number, file @ ..] if !file.is_empty() => {
            Some((Some(number.parse().ok()?), file.join("_")))
        }
        _ => None,
    }
}

/// Canvas calls the second upload of `Main.java` `Main-1.java`, and a browser `Main (1).java`.
pub(super) fn first_name_of(file: &str) -> String {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let dashed = stem.rsplit_once('-').filter(|(_, copy)| is_digits(copy) && copy.len() < 3);
    let stem = dashed.map_or(stem, |(stem, _)| stem);
    let bracketed = stem
        .strip_suffix(')')
        .and_then(|stem| stem.rsplit_once('('))
        .filter(|(_, copy)| is_digits(copy));
    let stem = bracketed.map_or(stem, |(stem, _)| stem.trim_end());
    format!("{stem}.{extension}").trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_every_way_that_a_platform_could_have_meant() {
        for (name, expected) in [
            ("doejo_12_345_tic_tac.py", &["doejo 12 345 tic_tac.py"][..]),
            ("de_la_cruzal_LATE_7_80_a.c", &["de_la_cruzal 7 80 a.c late"]),
            ("team_3_103_9002_a.c", &["team 3 103 9002_a.c", "team_3 103 9002 a.c"]),
            ("doejo_12_text.html", &["doejo 12 0 text.html"]),
            ("LATE_anon_12345_9_a.c", &["anon_12345  9 a.c late"]),
            ("Zoë O'Neil_901_assignsubmission_file_", &["Zoë O'Neil 901 0 "]),
            ("A_B_9__assignsubmission_file_my_game.py", &["A_B 9 0 my_game.py"]),
            ("Default group_assignsubmission_file", &["Default group  0 "]),
            ("group_1", &[]),
            ("tic_2_final.py", &[]),
        ] {
            let told = |Upload { student, late, number, file }| {
                let (id, late) = (student.id.unwrap_or_default(), if late { " late" } else { "" });
                format!("{} {id} {} {file}{late}", student.name, number.unwrap_or(0))
            };
            assert_eq!(Upload::readings(name).into_iter().map(told).collect::<Vec<_>>(), expected);
        }
        assert_eq!(
            ["Main-2.java", "Main (1)-1.java", "tic-tac.py"].map(first_name_of),
            ["Main.java", "Main.java", "tic-tac.py"]
        );
    }
}
