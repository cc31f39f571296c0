//! The marking page and the similarity, for a class of 1,000.

use ttt_core::Rng;
use ttt_tests::Home;
use ttt_tests::rooms::Program;
use ttt_tests::web::{Chromium, Tab};

use crate::{median, peak_megabytes, seconds};

const STUDENTS: usize = 1000;
const SOURCE: &str = include_str!("../../tests/grade_console/fixtures/game.py");
const GRADE: &str =
    "ttt grade a.toml --class class --report out --gradebook book.csv --feedback feedback.zip";
/// The milliseconds from a key to the frame after the page has caught up with it.
const TIME_A_KEY: &str = "async key => {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key }));
    await new Promise(done => new MutationObserver(done).observe(document.body, { attributes: true }));
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}";

pub(crate) fn marking() {
    let (home, mut rng) = (Home::new(), Rng::new(1));
    home.write("a.toml", "kind = 'console'\n[points]\n[[command]]\nid = 'a'\nrun = ['true']\npoints = 5\n[manual]\nstyle = 5");
    let mut book = "Student,ID,Section,Lab (7)\nPoints Possible,,,10\n".to_owned();
    for id in 1..=STUDENTS {
        // They differ only in some digits, so every pair shares much, which is the worst case.
        let vary = |c: char| if c.is_ascii_digit() && rng.below(3) == 0 { '7' } else { c };
        let program = String::from_iter(SOURCE.chars().map(vary));
        home.write(&format!("class/last{id}first_{id}_{}_game.py", 90_000 + id), program);
        book += &format!("\"Last{id}, First\",{id},A,\n");
    }
    home.write("book.csv", book);
    home.run(GRADE, "");
    let rerun = median(
        (0..5)
            .map(|_| seconds(|| assert!(home.run(GRADE, "").out.contains("Much alike"))))
            .collect(),
    );
    println!("  a whole rerun of {STUDENTS}, with the similarity: {rerun:.2} s");

    let (server, browser) =
        (Program::start(&home, &format!("{GRADE} --mark")), Chromium::start(&[]));
    let tab = Tab::new(&browser);
    tab.set_screen(1400, 800, false);
    tab.go_to(&server.later_link());
    let time = |key| tab.eval(&format!("({TIME_A_KEY})('{key}')")).as_f64().unwrap();
    let (marks, steps): (Vec<f64>, Vec<f64>) = (0..100).map(|_| (time('4'), time('j'))).unzip();
    tab.wait_for("100 of 1000 done");
    for (what, mut times) in
        [("a mark is saved and shown", marks), ("the next student shows", steps)]
    {
        times.sort_by(f64::total_cmp);
        println!("  {what}: {:.0} ms, and 95 of 100 within {:.0} ms", times[50], times[94]);
    }
    println!("  the server held {:.0} MB", peak_megabytes(server.pid()).unwrap());
}
