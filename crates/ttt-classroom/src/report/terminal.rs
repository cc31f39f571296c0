//! The ladder of checks that a student sees, with the one next thing to fix.

use ttt_examiner::{Check, Evidence, Verdict};
use ttt_text as text;

use super::words::{explanation, printable_lines, word};
use crate::checks::Described;
use crate::graded::Graded;

const WIDTH: usize = 76;
const SHOWN_LINES: usize = 24;

pub(crate) fn ladder(graded: &Graded, colours: bool) -> String {
    let mut lines = vec![String::new()];
    for check in &graded.checks {
        let tier = check.id.tier().map_or("", |tier| tier.grade());
        let result = paint(check.result, colours);
        lines.push(format!(
            "  {tier:<3}{result} {:<13}{}",
            check.id.name(),
            check.id.requirement()
        ));
    }
    let provisional =
        if graded.is_provisional() { " (provisional: a person should look)" } else { "" };
    lines.extend([String::new(), format!("Grade: {}{provisional}", graded.grade())]);
    lines.extend(graded.notes.iter().map(|note| text::printable(note)));
    match graded.next() {
        Some(check) => lines.extend(next_step(graded, check)),
        None => lines.push("Every check passes.".to_owned()),
    }
    lines.join("\n") + "\n"
}

fn next_step(graded: &Graded, check: &Check) -> Vec<String> {
    let failed = check.result == Verdict::Fail;
    let mut lines = vec![
        String::new(),
        format!("{}: {}", if failed { "Fix next" } else { "To review" }, check.id.name()),
    ];
    for paragraph in explanation(graded, check) {
        lines.extend(text::wrap_whole(&paragraph, WIDTH).iter().map(|line| format!("  {line}")));
    }
    match check.evidence.first() {
        Some(Evidence::Text { caption, text }) => {
            let output = printable_lines(text);
            // A compiler's first words matter most, and a game's last.
            let skipped =
                if graded.did_not_run { 0 } else { output.len().saturating_sub(SHOWN_LINES) };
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
    let word = format!("{:<8}", word(result));
    if colours { format!("\x1b[{colour}m{word}\x1b[0m") } else { word }
}
