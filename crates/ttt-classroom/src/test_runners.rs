//! Reading a test runner's summary. Its status is not enough, since a student's code can end it early with 0.

use std::sync::LazyLock;

use regex::Regex;
use ttt_assignment::Command;
use ttt_examiner::Share;

use crate::shapes::shape;

/// What starts a known runner, on a command line or in one of the teacher's files.
static START: LazyLock<Regex> = LazyLock::new(|| {
    shape(concat!(
        r"-m +unittest|unittest\.main|\bTestCase\)|\bpytest\b",
        r"|org\.junit|junit-platform|\bcargo +test\b|\b(rustc|node)\b.* --test\b|node:test",
        r"|\bjest\b|\bmocha\b|\bdotnet +test\b|\bgtest\.h",
    ))
});
/// The summary of any of them, where it counts at least one test.
static SUMMARY: LazyLock<Regex> = LazyLock::new(|| {
    shape(concat!(
        r"Ran [1-9][0-9]* tests? in|\b[1-9][0-9]* (passed|passing|tests successful)|OK \([1-9]",
        r"|Tests run: [1-9]|Passed: +[1-9]|\[  PASSED  \] [1-9]|(#|ℹ) pass [1-9]",
    ))
});
/// Node counts a file that ended before its first test as one test that has passed.
static FILE_AS_TEST: LazyLock<Regex> =
    LazyLock::new(|| shape(r"(?m)^(ok [0-9]+ -|✔) \S+\.[cm]?[jt]s( \(.*\))?$"));

/// The lines that count tests. A runner prints them last, after anything that the work has printed.
static COUNTS: LazyLock<Regex> = LazyLock::new(|| {
    shape(concat!(
        r"(?m)^Ran [0-9]+ tests? in .*\s+FAILED \(.*|^Tests run: .*|^test result: .*|^Tests: .*|^Failed! .*",
        r"|^(=+ )?[0-9]+ (failed|passed|errors?)\b.* in [0-9].*",
        r"|^ *[0-9]+ passing.*(\s+[0-9]+ pending)?\s+[0-9]+ failing",
        r"|^(#|ℹ) pass [0-9]+\s+(#|ℹ) fail [0-9]+",
        r"|[0-9]+ tests successful.*\s.*[0-9]+ tests failed",
        r"|^\[  PASSED  \] [0-9]+ .*\s+\[  FAILED  \] [0-9]+ ",
    ))
});
/// One count in such lines, with its word before it or after it.
static COUNT: LazyLock<Regex> = LazyLock::new(|| {
    shape(concat!(
        r"(?i)(?<word>\b(expected failures|ran|run|pass|passed|fail|failed|failures|errors|skipped))(:|=| +\])? *(?<number>[0-9]+)",
        r"|(?<count>[0-9]+) (tests )?(?<kind>passed|passing|successful|failed|failing|errors?)\b",
    ))
});

/// How many of the tests passed, in a run that has failed, if its summary says.
pub(crate) fn share(output: &str) -> Option<Share> {
    let (mut ran, mut passed, mut failed, mut skipped) = (None, 0, 0, 0);
    for found in COUNT.captures_iter(COUNTS.find_iter(output).last()?.as_str()) {
        let text = |one, other| found.name(one).or(found.name(other)).map(|it| it.as_str());
        let number = text("number", "count")?.parse::<u16>().ok().map(usize::from)?;
        match text("word", "kind")?.to_lowercase().as_str() {
            "ran" | "run" => ran = Some(number),
            "pass" | "passed" | "passing" | "successful" => passed += number,
            "skipped" => skipped += number,
            "expected failures" => {}
            _ => failed += number,
        }
    }
    // One test with several parts may count as several failures.
    let right = ran.map_or(passed, |ran| ran.saturating_sub(failed + skipped));
    let of = ran.map_or(passed + failed, |ran| ran.saturating_sub(skipped));
    (right < of).then_some(Share { right, of })
}

/// Whether the command starts a known runner, and yet its output does not show that tests ran.
pub(crate) fn ran_nothing(command: &Command, output: &str) -> bool {
    let files = command.files.iter().map(|(_, content)| String::from_utf8_lossy(content));
    let is_known = files.chain([command.line().into()]).any(|text| START.is_match(&text));
    is_known && (!SUMMARY.is_match(output) || FILE_AS_TEST.is_match(output))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runners_summary_gives_the_share_of_its_tests_that_passed() {
        for output in [
            "Ran 6 tests in 0.001s\n\nFAILED (failures=1, errors=1, skipped=1)",
            "Ran 5 tests in 0.001s\n\nFAILED (failures=2, expected failures=1)",
            "test result: ok. 99 passed;\n===== 1 failed, 3 passed, 1 error in 0.02s =====",
            "2 failed, 3 passed, 4 skipped in 0.02s",
            "FAILURES!!!\nTests run: 5,  Failures: 2",
            "[         3 tests successful      ]\n[         2 tests failed          ]",
            "test result: FAILED. 3 passed; 2 failed; 1 ignored; 0 measured",
            "# tests 5\n# pass 3\n# fail 2\n# skipped 0",
            "Test Suites: 1 failed, 1 total\nTests:       2 failed, 3 passed, 5 total",
            "  3 passing (4ms)\n  2 failing",
            "Failed!  - Failed:     2, Passed:     3, Skipped:     0, Total:     5",
            "[  PASSED  ] 3 tests.\n[  FAILED  ] 2 tests, listed below:",
        ] {
            assert_eq!(share(output), Some(Share { right: 3, of: 5 }), "{output}");
        }
        assert_eq!(
            ["wrong: 3 passed", "test result: ok. 3 passed; 0 failed"].map(share),
            [None; 2]
        );
    }

    #[test]
    fn a_known_runner_must_count_a_test_in_its_summary() {
        for (line, with_tests, without) in [
            ("python3 -m unittest t", "Ran 4 tests in 0.001s\n\nOK", "Enter your move:"),
            ("pytest -q", "10 passed in 0.02s", "no tests ran in 0.01s"),
            ("java org.junit.runner.JUnitCore T", "OK (3 tests)", "JUnit version 4.13\n."),
            ("cargo test", "test result: ok. 2 passed;", "test result: ok. 0 passed;"),
            ("node --test", "ok 1 - wins\n# pass 1", "ok 1 - /work/a.test.js\n# pass 1"),
        ] {
            let command =
                Command { words: vec![line.to_owned()], is_hidden: false, files: Vec::new() };
            assert_eq!(
                [with_tests, without].map(|it| ran_nothing(&command, it)),
                [false, true],
                "{line}"
            );
        }
    }
}
