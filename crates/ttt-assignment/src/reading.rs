//! From a file's text to an assignment that makes sense.

use std::collections::BTreeMap;
use std::path::Path;

use serde::de::IgnoredAny;
use toml::Spanned;
use ttt_examiner::{After, CheckId, Expected, First, Game, Moment, Opponent, Pattern};

use crate::assignment::Assignment;
use crate::checks::Described;
use crate::exercise::{Exercise, Kind};
use crate::fault::{Fault, nearest};
use crate::file::{self, File, Name};
use crate::item::{Item, Judge};
use crate::late::LatePenalty;
use crate::own_items;
use crate::scale::{Scale, Step, Tier};

const KEYS_OF_TICTACTOE: [&str; 6] = ["opponent", "first", "move", "after", "title", "says"];

pub(crate) fn read(text: &str, path: Option<&Path>) -> Result<Assignment, Fault> {
    let mut file: File = toml::from_str(text)?;
    let exercise = exercise(&file, text)?;
    file.tier.sort_by(|a, b| a.get_ref().percent.0.total_cmp(&b.get_ref().percent.0));
    match (&file.points, file.tier.first()) {
        (Some(_), Some(tier)) => {
            return Err(Fault::at(tier, "there are both [points] and tiers: keep one"));
        }
        (None, None) => {
            return Err(Fault::of_the_whole("nothing is graded: add [points], or [[tier]] tables"));
        }
        _ => {}
    }
    let partial = file.command.iter().flat_map(|it| &it.partial).chain(&file.partial);
    if let Some(key) = partial.filter(|_| file.points.is_none()).find(|it| *it.get_ref()) {
        return Err(Fault::at(
            key,
            "a tier needs each item in full: leave partial out, or use [points]",
        ));
    }
    let own =
        own_items::read(&file, exercise, path.and_then(Path::parent).unwrap_or(Path::new("")))?;
    let checks = checks(&file, exercise, &own)?;
    let expected = expected(&file, exercise.kind(), checks.iter().map(|&(id, _)| id).collect())?;
    let check = |(id, points): (CheckId, f64)| Item {
        name: id.name().to_owned(),
        points,
        judge: Judge::Check(id),
        is_partial: file.partial.as_ref().is_some_and(|it| *it.get_ref())
            && [CheckId::Wins, CheckId::End].contains(&id),
        about: None,
    };
    let items: Vec<Item> = checks.into_iter().map(check).chain(own).collect();
    if items.iter().all(|item| item.judge == Judge::Person) {
        return Err(Fault::of_the_whole("nothing is tested: name a check, or add a [[command]]"));
    }
    if file.points.is_some() && items.iter().all(|item| item.points == 0.0) {
        return Err(Fault::of_the_whole("nothing is worth any points: give a check some"));
    }
    Ok(Assignment {
        path: path.map(Path::to_owned),
        text: text.to_owned(),
        public_text: own_items::public_text(&file, text),
        exercise,
        expected,
        items,
        scale: match file.points {
            Some(_) => Scale::Points,
            None => Scale::Ladder(file.tier.iter().map(|it| tier(it.get_ref())).collect()),
        },
        late: file.late.as_ref().map(late_penalty).transpose()?.unwrap_or_default(),
        gradescope_points: file.gradescope_points.map(|points| points.0),
        to_read: file.to_read,
    })
}

fn exercise(file: &File, text: &str) -> Result<Exercise, Fault> {
    let exercise = match &file.kind {
        None if file.game == Game::TicTacToe => {
            Err(Fault::of_the_whole("'kind' is missing: add it, or for Memory or Catch add 'game'"))
        }
        None => Ok(Exercise::of(file.game, Kind::Window)),
        Some(kind) => Ok(Exercise::of(file.game, *kind.get_ref())),
    };
    let exercise = exercise?.ok_or(Fault::of_the_whole(
        "this game needs a pointer: leave out kind, or make it \"window\"",
    ))?;
    let keys: BTreeMap<Name, IgnoredAny> = toml::from_str(text)?;
    let is_foreign = |key: &&Name| {
        file.game != Game::TicTacToe && KEYS_OF_TICTACTOE.contains(&key.get_ref().as_str())
    };
    match keys.keys().find(is_foreign) {
        Some(key) => Err(Fault::at(
            key,
            format!("'{}' is only for tic-tac-toe: leave it out", key.get_ref()),
        )),
        None => Ok(exercise),
    }
}

/// The checks that count, in the order in which to fix them.
fn checks(file: &File, exercise: Exercise, own: &[Item]) -> Result<Vec<(CheckId, f64)>, Fault> {
    let is_ladder = file.points.is_none();
    let mut known: Vec<&str> = exercise.checks().iter().map(|id| id.name()).collect();
    known.extend(own.iter().map(|item| item.name.as_str()).filter(|_| is_ladder));
    for (place, _) in file.named() {
        let why = match place.get_ref().as_str() {
            name if !known.contains(&name)
                && let Some(other) = game_with_check(name).filter(|&it| it != exercise) =>
            {
                format!(
                    "'{name}' is a check of {}: put game = \"{}\" at the top",
                    other.title(),
                    other.name()
                )
            }
            name if !known.contains(&name) => format!(
                "the {} exercise has no check '{name}': {}. What you mark yourself goes under [manual]",
                exercise.name(),
                nearest(name, &known)
            ),
            "computer" if file.game == Game::TicTacToe && file.opponent == Opponent::Person => {
                "this check needs an opponent: add opponent = \"computer\" at the top".to_owned()
            }
            "says" if file.game == Game::TicTacToe && file.says.is_empty() => {
                "this check needs texts: add them under [says]".to_owned()
            }
            _ => continue,
        };
        return Err(Fault::at(place, why));
    }
    let points =
        |id: &CheckId| Some((*id, file.named().find(|(name, _)| name.get_ref() == id.name())?.1));
    let is_own = |id: &&CheckId| own.iter().any(|item| item.name == id.name());
    Ok(exercise.checks().iter().filter(|id| !is_own(id)).filter_map(points).collect())
}

/// The exercise that has this check, among those that are chosen by the key `game`.
fn game_with_check(name: &str) -> Option<Exercise> {
    let has_it = |it: &Exercise| it.checks().iter().any(|id| id.name() == name);
    [Exercise::Memory, Exercise::Catch]
        .into_iter()
        .find(has_it)
        .filter(|_| !has_it(&Exercise::Window))
}

fn expected(file: &File, kind: Kind, checks: Vec<CheckId>) -> Result<Expected, Fault> {
    if let Some(answer) = file.answers.iter().find(|it| it.get_ref().contains(char::is_control)) {
        return Err(Fault::at(answer, "an answer is one line: make a list of several"));
    }
    let is_typed =
        |moment: &&Spanned<Moment>| matches!(moment.get_ref(), Moment::NotANumber | Moment::Range);
    if let Some(moment) = file.says.keys().find(is_typed).filter(|_| kind == Kind::Window) {
        return Err(Fault::at(
            moment,
            "a window has no such refusal: choose from start, turn, win, draw, illegal",
        ));
    }
    if let Some(template) = file.typed_move.as_ref().filter(|_| kind == Kind::Window) {
        return Err(Fault::at(
            template,
            "a window takes clicks, not typed moves: leave this line out",
        ));
    }
    let has_a_rule = file.typed_move.is_some() || file.first == First::Alternate;
    if has_a_rule && !checks.iter().any(|id| [CheckId::Moves, CheckId::Marks].contains(id)) {
        let why = "`move` and `first` are tested by the check moves, or in a window marks: make that count";
        return Err(Fault::of_the_whole(why));
    }
    let usual_title = || {
        Pattern::try_from(Pattern::USUAL_TITLE.to_owned()).map_err(|why| Fault::of_the_whole(&why))
    };
    // An assignment that asks for a second game must allow the board to be reset.
    let needs_more = checks.iter().any(|id| [CheckId::Again, CheckId::Tally].contains(id));
    let implied =
        if needs_more || file.first == First::Alternate { After::Again } else { After::Stop };
    Ok(Expected {
        game: file.game,
        checks,
        opponent: file.opponent,
        first: file.first,
        typed_move: file.typed_move.clone().map(Spanned::into_inner),
        answers: file.answers.iter().map(|answer| answer.get_ref().clone()).collect(),
        start_screen: file.start_screen,
        after: file.after.unwrap_or(implied),
        title: file.title.clone().map_or_else(usual_title, Ok)?,
        says: file
            .says
            .iter()
            .map(|(moment, pattern)| (*moment.get_ref(), pattern.clone()))
            .collect(),
    })
}

fn late_penalty(written: &Spanned<file::Late>) -> Result<LatePenalty, Fault> {
    let &file::Late { percent, percent_per_day, days } = written.get_ref();
    if percent.is_none() && percent_per_day.is_none() && days.is_none() {
        return Err(Fault::at(written, "[late] is empty: add percent, or percent_per_day"));
    }
    let [percent, percent_per_day] = [percent, percent_per_day].map(|it| it.map_or(0.0, |it| it.0));
    Ok(LatePenalty { percent, percent_per_day, days })
}

fn tier(written: &file::Tier) -> Tier {
    let lowered = |it: &file::Lowered| {
        (it.check.get_ref().clone(), Step { grade: it.grade.clone(), percent: it.percent.0 })
    };
    Tier {
        step: Step { grade: written.grade.clone(), percent: written.percent.0 },
        needs: written.needs.iter().map(|name| name.get_ref().clone()).collect(),
        if_failed: written.if_failed.as_ref().map(lowered),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        read(text, None).map(drop).unwrap_err().in_file(Path::new("a.toml"), text).to_string()
    }

    #[test]
    fn a_teachers_own_item_keeps_its_name_where_that_is_also_a_checks() {
        for scale in [
            "[points]\nmoves = 1",
            "[[tier]]\ngrade = 'A'\npercent = 9\nneeds = ['moves', 'names']",
        ] {
            let assignment = read(&format!("kind = 'console'\n{scale}\n[manual]\nnames = 2"), None)
                .ok()
                .unwrap();
            assert_eq!(assignment.expected.checks, [CheckId::Moves]);
            assert_eq!(assignment.item("names").unwrap().judge, Judge::Person);
        }
    }

    #[test]
    fn another_game_has_its_own_checks_and_none_of_the_keys_of_tic_tac_toe() {
        for kind in ["", "kind = 'window'\n"] {
            let text = format!("{kind}game = 'memory'\n[points]\nagain = 1\n[manual]\ngrid = 1");
            let checks = read(&text, None).ok().unwrap().expected.checks;
            assert_eq!(checks, [CheckId::Memory(ttt_examiner::MemoryCheck::Again)]);
        }
        for (rest, expected) in [
            ("[points]\ngrid = 1", "line 3: the catch exercise has no check 'grid'"),
            ("kind = 'console'\n[points]\nkeys = 1", "this game needs a pointer"),
            ("first = 'either'\n[points]\nkeys = 1", "line 2: 'first' is only for tic-tac-toe"),
            ("[points]\nkeys = 1\n[says]\nwin = 'a'", "line 4: 'says' is only for tic-tac-toe"),
        ] {
            let error = error(&format!("game = 'catch'\n{rest}"));
            assert!(error.contains(expected), "{error}");
        }
        assert!(error("game = 'memories'").contains("did you mean 'memory'?"));
    }

    #[test]
    fn a_students_copy_has_a_hidden_tests_points_and_not_what_it_runs() {
        let text = "kind = 'console'\n[points]\n\
            [[command]]\nid = 'a'\nfiles = ['Cargo.toml']\nrun = [\n'secret', # and so on\n]\npoints = 2\nhidden = true\n\
            [[command]]\nid = 'b'\nrun = ['shown']\npoints = 1";
        let teachers = read(text, None).ok().unwrap();
        assert_eq!((teachers.files().len(), teachers.public_files().len()), (1, 0));
        let public = teachers.public_text;
        assert!(!["secret", "Cargo", "so on"].iter().any(|it| public.contains(it)), "{public}");
        let students = read(&public, None).ok().unwrap();
        assert_eq!(Vec::from_iter(students.commands().map(|it| it.1.line())), ["", "shown"]);
        assert_eq!(students.out_of(), 3.0);
    }

    #[test]
    fn a_fault_is_told_with_its_line_and_what_to_do() {
        for (rest, expected) in [
            (
                "opponents = 'computer'",
                "line 2: there is no key 'opponents': did you mean 'opponent'?",
            ),
            ("opponent = 'cpu'", "line 2: there is no choice 'cpu': did you mean 'computer'?"),
            (
                "[points]\nmoves = 1\nwinns = 1",
                "line 4: the console exercise has no check 'winns': did you mean 'wins'?",
            ),
            ("[points]\ncards = 1", "line 3: 'cards' is a check of Memory: put game = \"memory\""),
            ("[points]\nred = 1", "line 3: the console exercise has no check 'red'"),
            ("[points]\nmoves = -1", "line 3: -1 will not do"),
            ("[points]\nmoves = nan", "line 3: NaN will not do"),
            ("[points]\nmoves = 'two'", "expected a number"),
            ("[points]\nmoves = 0", "nothing is worth any points"),
            ("[points]\nmoves = 1\nfirst = 'X'", "line 4: first belongs at the top"),
            ("[points]\ncomputer = 1", "line 3: this check needs an opponent"),
            ("first = 'alternate'\n[points]\nwins = 1", "tested by the check moves"),
            ("[points]\nsays = 1", "line 3: this check needs texts"),
            (
                "[points]\nsays = 1\n[says]\nwon = 'a'",
                "line 5: there is no choice 'won': did you mean 'win'?",
            ),
            (
                "[points]\nsays = 1\n[says]\nwin = '(a'",
                "line 5: this is no regular expression (unclosed group)",
            ),
            ("title = \"\\d\"", "put text that has a \\ in 'single quotes'"),
            ("first = “X”", "retype its curly quotes"),
            ("[points]\nmoves = 1\n[manual]\nLate = 1", "line 5: the name 'Late' is in use"),
            ("[points]\nmoves = 1\n[manual]\n'=1+1' = 1", "line 5: '=1+1' will not do as a name"),
            ("[points]\n[manual]\nstyle = 1", "nothing is tested"),
            ("[points]\n[[command]]\nid = 'a'\nrun = []\npoints = 1", "line 5: run is empty"),
            (
                "[points]\n[[command]]\nid = 'a'\nrun = ['b']",
                "line 4: this command is worth nothing",
            ),
            (
                "[points]\n[[command]]\nid = 'a'\nrun = ['b']\npoints = 1\nfiles = ['../c']",
                "line 7: ../c cannot be used",
            ),
            ("[[tier]]\ngrade = 'A'\npercent = 101\nneeds = []", "line 4: 101 will not do"),
            (
                "[[tier]]\ngrade = 'A'\npercent = 1\nneeds = ['moves']\n[manual]\nstyle = 1",
                "line 7: no tier needs 'style'",
            ),
            (
                "[points]\n[[tier]]\ngrade = 'A'\npercent = 1\nneeds = []",
                "there are both [points] and tiers",
            ),
            ("move = '{row1}'", "line 2: a move needs {i0} or {i1}, or both a row and a column"),
            ("[points]\nnames = 1\n[manual]\nnames = 1", "line 5: the name 'names' is in use"),
            ("[late]\npercent = 10%", "line 3: leave out the %"),
            ("[points]\nmoves = 1\n[late]", "line 4: [late] is empty"),
            ("[late]\ndays = 1.5", "expected a whole number"),
            ("[late]\nper_day = 1", "line 3: there is no key 'per_day'"),
            ("[points]\nwins = 1\npartial = true", "line 4: partial belongs at the top"),
            (
                "partial = true\n[[tier]]\ngrade = 'A'\npercent = 1\nneeds = ['wins']",
                "line 2: a tier needs each item in full",
            ),
            (
                "[manual.style]\npoints = 1\nabut = 'a'",
                "line 4: there is no key 'abut': did you mean 'about'?",
            ),
            ("[manual.style]\nabout = 'a'", "'points' is missing"),
            ("[manual]\nstyle = -1", "line 3: -1 will not do"),
            ("[command]\nid = 'a'", "line 2: write [[command]]"),
            (
                "[points]\n[[command]]\nid = 'a'\nrun = ['sh b']\npoints = 1",
                "line 5: give each word by itself",
            ),
            ("[late]\npercent = 10", "a.toml: nothing is graded"),
        ] {
            let error = error(&format!("kind = 'console'\n{rest}"));
            assert!(error.contains(expected), "{error}");
        }
        assert_eq!(
            error("[points]\nmoves = 1"),
            "a.toml: 'kind' is missing: add it, or for Memory or Catch add 'game'"
        );
    }
}
