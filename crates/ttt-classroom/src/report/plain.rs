//! A student's feedback as plain text, for a platform that cannot show them a page.

use ttt_examiner::{Evidence, Verdict};
use ttt_text as text;

use super::words::{explanation, printable_lines, worth};
use crate::decided::line_of;
use crate::graded::Graded;
use crate::listing::Listing;
use crate::tested::verdict_name;

const WIDTH: usize = 76;

/// `margin` starts every line.
pub(crate) fn text(name: &str, graded: &Graded, listing: &Listing, margin: &str) -> String {
    let Graded { assignment, tested, decided, .. } = graded;
    let provisional = if graded.is_provisional() { " (provisional)" } else { "" };
    let mut lines = vec![
        format!("Feedback for {name}. Keep it apart from your own file of this name."),
        assignment.title(),
        format!("Grade: {}{provisional}", graded.grade()),
    ];
    let quoted = decided.comments.iter().map(|(item, _)| {
        let (file, line) = line_of(item)?;
        listing.shown.iter().find(|it| it.0 == file)?.1.lines().nth(line.checked_sub(1)?)
    });
    let notes = tested.notes.iter().map(|note| (note.clone(), None));
    for (paragraph, code) in decided.remarks().zip(quoted).chain(notes) {
        lines.push(String::new());
        lines.extend(paragraph.lines().flat_map(|line| text::wrap_whole(line, WIDTH)));
        lines.extend(code.map(|code| format!("        | {}", code.trim())));
    }
    lines.push(String::new());
    for item in assignment.manual() {
        let mark = decided.marks.get(&item.name).map(|points| format!("{points}/{}", item.points));
        let about = item.about.as_ref().map(|about| format!(": {about}")).unwrap_or_default();
        lines.extend(
            mark.map(|mark| format!("{mark:<8}{}, marked by the teacher{about}", item.name)),
        );
    }
    for (item, check) in graded.tests() {
        let worth = worth(graded, item).map(|worth| format!(", {worth}")).unwrap_or_default();
        let (result, requirement) = (verdict_name(check.result), assignment.requirement(item));
        lines.push(format!("{result:<8}{requirement} ({}{worth})", item.name));
        if matches!(check.result, Verdict::Fail | Verdict::Review) {
            let told = explanation(graded, item, check);
            lines.extend(
                told.iter()
                    .flat_map(|it| text::wrap_whole(it, WIDTH))
                    .map(|it| format!("        {it}")),
            );
            if let Some(Evidence::Text { caption, text }) = check.evidence.first() {
                lines.push(format!("        {caption}:"));
                lines.extend(printable_lines(text).iter().map(|line| format!("        | {line}")));
            }
        }
    }
    // The byte-order mark and the line ends are for the older editors of Windows.
    let line =
        |line: &String| format!("{}\r\n", format!("{margin}{}", text::printable(line)).trim_end());
    "\u{FEFF}".to_owned() + &String::from_iter(lines.iter().map(line))
}
