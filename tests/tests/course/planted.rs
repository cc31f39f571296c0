//! One fault for each check of Memory and Catch, planted in a worked solution.

use serde_json::Value;

use super::learn;

/// A check, some code of the solution, and what takes its place.
type Fault = (&'static str, &'static str, &'static str);

/// Asserts that each fault fails its own check, and leaves every other passed or skipped.
fn assert_each_fails_alone(game: &str, language: &str, file: &str, faults: &[Fault]) {
    for &(check, right, wrong) in faults {
        let (home, file) = (learn(game, &format!("{language} --solution")), format!("work/{file}"));
        let code = home.read(&file);
        assert!(code.contains(right), "{right}");
        home.write(&file, code.replace(right, wrong));
        let run = home.run(&format!("ttt grade {game} work --json"), "");
        let report: Value = serde_json::from_str(&run.out).unwrap();
        let checks = report["checks"].as_array().unwrap().iter();
        let unpassed = checks.filter(|it| it["result"] != "pass" && it["result"] != "skipped");
        let told = Vec::from_iter(unpassed.map(|it| format!("{} {}", it["id"], it["result"])));
        assert_eq!(told, [format!(r#""{check}" "fail""#)], "{report:#}");
    }
}

#[test]
#[ignore = "needs Xvfb, a window manager and tkinter"]
fn in_a_window_each_fault_of_memory_fails_its_own_check() {
    let faults = [
        ("cards", r#" if self.game.is_up(card) else """#, ""),
        ("reveal", "if not self.game.can_turn(card):", "if True:"),
        ("pairs", "== self.faces[card]", "== card"),
        ("cover", "self.after(PEEK,", "self.after(0,"),
        ("two", "not self.is_up(card) and", "card not in self.matched and"),
        ("shuffle", "random.shuffle(", "random.Random(7).shuffle("),
        ("players", "self.player = 1 - self.player", "pass"),
        ("again", "self.after_cancel(self.timer)", "pass"),
    ];
    assert_each_fails_alone("memory", "python", "memory.py", &faults);
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_page_each_fault_of_memory_fails_its_own_check() {
    let faults = [
        ("cards", r#"game.isUp(card) ? game.faces[card] : """#, "game.faces[card]"),
        ("reveal", "() => onPress(card)", "() => onPress"),
        ("pairs", "this.matched.push(...this.turned);", ""),
        ("cover", "setTimeout(onTimer, PEEK)", "setTimeout(onTimer(), PEEK)"),
        ("two", "!this.isUp(card) &&", "!this.turned.includes(card) &&"),
        ("shuffle", "Math.random()", "0.5"),
        ("players", "this.scores[this.player] += 1", "this.scores[0] += 1"),
        ("again", "dialog.showModal();", ""),
    ];
    assert_each_fails_alone("memory", "javascript", "memory.js", &faults);
}

#[test]
#[ignore = "needs Xvfb, a window manager and tkinter"]
fn in_a_window_each_fault_of_catch_fails_its_own_check() {
    let faults = [
        (
            "button",
            "    Runner(window, 1)\n",
            "    Runner(window, 1)\n    Runner(window, 9).place(x=99)\n",
        ),
        ("dodge", "self.after(DODGE,", "self.after(0,"),
        ("inside", " - WIDTH", ""),
        ("adds", "Runner(self.window, self.number + 1)", "pass"),
        ("keys", "text=str(number))", "text=str(number), command=lambda: self.on_press(None))"),
        ("position", "X: {x} Y: {y}", "X: {x} Y: {x}"),
    ];
    assert_each_fails_alone("catch", "python", "catch.py", &faults);
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_page_each_fault_of_catch_fails_its_own_check() {
    let faults = [
        ("button", "new Runner(1).appear();", ""),
        ("dodge", "this.timer = setTimeout(", "setInterval("),
        ("inside", " - this.button.offsetHeight", " + 40"),
        ("adds", "this.catches += 1", "this.catches += 0"),
        ("keys", r#""mousedown""#, r#""click""#),
        ("position", "document.title =", "document.name ="),
    ];
    assert_each_fails_alone("catch", "javascript", "catch.js", &faults);
}
