//! `ttt grade console`, against small programs whose faults are known.
#![cfg(unix)]

mod faults;
mod runaways;
mod styles;

use serde_json::Value;
use ttt_tests::{Home, Run, binary};

const CHECKS: [&str; 6] = ["moves", "wins", "draw", "not-a-number", "range", "taken"];

/// A fixture's file name and source.
type Fixture = (&'static str, &'static str);

const PYTHON: Fixture = ("game.py", include_str!("fixtures/game.py"));

/// The line that `--json` prints.
#[derive(Debug)]
struct Graded(Value);

impl Graded {
    fn with(home: &Home, arguments: &[&str]) -> Self {
        let run = Run::of(home.command("ttt grade console --json").args(arguments), "");
        let graded = Self(serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:#?}")));
        assert_eq!(run.status, Some(if graded.0["grade"] == "6/6" { 0 } else { 3 }), "{run:#?}");
        graded
    }

    /// Grades a fixture with some of its constants set.
    fn fixture((name, source): Fixture, constants: &[(&str, &str)], options: &[&str]) -> Self {
        let mut source = source.to_owned();
        for (constant, value) in constants {
            let (before, rest) = source.split_once(&format!("{constant} = \"")).unwrap();
            let (_, after) = rest.split_once('"').unwrap();
            source = format!("{before}{constant} = \"{value}\"{after}");
        }
        let home = Home::new();
        home.write(name, source);
        Self::with(&home, &[&[name], options].concat())
    }

    fn check(&self, id: &str) -> &Value {
        self.0["checks"].as_array().unwrap().iter().find(|check| check["id"] == id).unwrap()
    }

    fn results(&self) -> [&str; 6] {
        CHECKS.map(|id| self.check(id)["result"].as_str().unwrap())
    }

    #[track_caller]
    fn assert_passes(&self, case: &str) {
        assert_eq!(self.results(), ["pass"; 6], "{case}: {}", self.0);
    }

    /// `skipped` has the checks that the fault keeps every game from getting far enough for.
    #[track_caller]
    fn assert_fails_only(&self, failed: &str, skipped: &[&str]) {
        let expected = CHECKS.map(|id| match id {
            _ if id == failed => "fail",
            _ if skipped.contains(&id) => "skipped",
            _ => "pass",
        });
        assert_eq!(self.results(), expected, "{}", self.0);
    }
}

#[test]
fn our_own_prompt_gets_full_marks() {
    let graded = Graded::with(&Home::new(), &["--", binary("ttt-cli").to_str().unwrap()]);
    graded.assert_passes("ttt-cli");
    assert_eq!((&graded.0["grade"], &graded.0["provisional"]), (&"6/6".into(), &false.into()));
}
