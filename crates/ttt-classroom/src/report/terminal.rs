//! The list of checks that a student sees, with the one next thing to fix.

use ttt_assignment::Item;
use ttt_examiner::{Evidence, Verdict};
use ttt_text as text;

use super::words::{explanation, printable_lines, worth};
use crate::graded::Graded;
use crate::tested::{Test, verdict_name};

const WIDTH: usize = 76;
const SHOWN_LINES: usize = 24;

pub(crate) fn checklist(graded: &Graded, colours: bool) -> String {
    let Graded { assignment, tested, .. } = graded;
    let worths = assignment.items.iter().filter_map(|item| worth(graded, item));
    let worth_width = worths.map(|it| it.chars().count()).fold(2, usize::max);
    let name_width = assignment.items.iter().map(|it| it.name.chars().count()).fold(12, usize::max);
    let line = |item: &Item, result: String| {
        let (worth, requirement) =
            (worth(graded, item).unwrap_or_default(), assignment.requirement(item));
        format!(
            "  {worth:<worth_width$} {result} {:<name_width$} {}",
            item.name,
            text::printable(&requirement)
        )
    };
    let mut lines = vec![String::new()];
    lines.extend(graded.tests().map(|(item, check)| line(item, paint(check.result, colours))));
    lines.extend(assignment.manual().map(|item| line(item, format!("{:<8}", "open"))));
    let is_manual = |name| assignment.manual().any(|item| item.name == name);
    let provisional = match graded.questions().first() {
        None => "",
        Some(question) if is_manual(question.item) => {
            " (provisional: the teacher's marks are still to come)"
        }
        Some(_) => " (provisional: a person should look)",
    };
    lines.extend([String::new(), format!("Grade: {}{provisional}", graded.grade())]);
    lines.extend(tested.notes.iter().map(|note| text::printable(note)));
    match graded.next() {
        Some((item, check)) => lines.extend(next_step(graded, item, check)),
        None => lines.push("Every check passes.".to_owned()),
    }
    lines.join("\n") + "\n"
}

fn next_step(graded: &Graded, item: &Item, check: &Test) -> Vec<String> {
    let failed = check.result == Verdict::Fail;
    let mut lines = vec![
        String::new(),
        format!("{}: {}", if failed { "Fix next" } else { "To review" }, check.id),
    ];
    for paragraph in explanation(graded, item, check) {
        lines.extend(text::wrap_whole(&paragraph, WIDTH).iter().map(|line| format!("  {line}")));
    }
    match check.evidence.first() {
        Some(Evidence::Text { caption, text }) => {
            let output = printable_lines(text);
            // A compiler's first words matter most, and a game's last.
            let skipped = if graded.tested.did_not_run {
                0
            } else {
                output.len().saturating_sub(SHOWN_LINES)
            };
            lines.extend([String::new(), format!("  {}:", text::printable(caption))]);
            lines.extend(
                output
                    .iter()
                    .skip(skipped)
                    .take(SHOWN_LINES)
                    .map(|line| format!("  | {}", text::fit(line, 200))),
            );
        }
        Some(Evidence::Picture { .. }) => {
            lines.push("  To see the screenshots, add --report DIR.".to_owned())
        }
        None => {}
    }
    lines
}

fn paint(result: Verdict, colours: bool) -> String {
    let colour = match result {
        Verdict::Pass => "32",
        Verdict::Fail => "1;31",
        Verdict::Review => "33",
        Verdict::Skipped => "2",
    };
    let word = format!("{:<8}", verdict_name(result));
    if colours { format!("\x1b[{colour}m{word}\x1b[0m") } else { word }
}
