//! `ttt check`.
#![cfg(target_os = "linux")]

use std::io::{self, Cursor, Write};
use std::thread;

use serde_json::{Value, json};
use ttt_tests::rooms::{Program, built_site};
use ttt_tests::web::http::{self, MULTIPART, Reply, multipart};
use ttt_tests::web::{Chromium, Tab};
use ttt_tests::{Home, binary, wait_for};
use zip::ZipArchive;

const GOOD: &str = include_str!("../../solutions/console.rs");
const JSON: &str = "Accept: application/json\r\n";
/// It builds nothing, so that many uploads cost little. The work is a script, and says its own result.
const SCRIPTED: &str = "kind = 'console'\n[points]\n[[command]]\nid = 'runs'\nrun = ['python3', 'work.py']\npoints = 1\n";

fn serve(home: &Home, arguments: &str) -> (Program, String) {
    let server = Program::start(home, &format!("ttt check {arguments}"));
    let link = server.link();
    (server, link)
}

fn ask(link: &str, name: &str, content: &str) -> Reply {
    Reply::post(link, &[MULTIPART, JSON].concat(), multipart(&[(name, content.as_bytes())]))
}

/// Sends work as a browser does, and gives the address of its ticket.
fn send(link: &str, name: &str, content: &str) -> String {
    let reply = Reply::post(link, MULTIPART, multipart(&[(name, content.as_bytes())]));
    format!("{link}{}", reply.location.strip_prefix("./").expect("it is sent on"))
}

fn result(ticket: &str) -> String {
    wait_for("a result", || {
        Some(Reply::get(ticket).text()).filter(|page| page.contains("Checked: "))
    })
}

#[test]
#[ignore = "needs namespaces"]
fn fifty_uploads_at_once_each_see_their_place_and_get_their_own_result() {
    let home = Home::new();
    home.write("a.toml", SCRIPTED);
    let shut = home.write("gate/shut", "");
    let (_server, link) = serve(&home, "a.toml --jobs 1 --allow-read gate");
    let wait = format!("import os, time\nwhile os.path.exists({shut:?}): time.sleep(0.2)");
    let tickets = thread::scope(|scope| {
        let upload = |number| send(&link, "work.py", &format!("{wait}\nexit('I am <{number}>')"));
        let all = Vec::from_iter((0..50).map(|number| scope.spawn(move || upload(number))));
        Vec::from_iter(all.into_iter().map(|it| it.join().unwrap()))
    });
    // Up to three run, and the others have the places from 1 up.
    wait_for("each to have a place of its own", || {
        let place = |ticket: &String| {
            Reply::get(ticket).text().split_once("is number ")?.1.split(' ').next()?.parse().ok()
        };
        let mut places: Vec<usize> = tickets.iter().filter_map(place).collect();
        places.sort_unstable();
        (places.len() >= 47 && places.iter().copied().eq(1..=places.len())).then_some(())
    });
    std::fs::remove_file(shut).unwrap();
    for (number, ticket) in tickets.iter().enumerate() {
        let page = result(ticket);
        assert!(
            page.contains(&format!("I am &lt;{number}&gt;")) && page.matches("I am").count() == 1,
            "{page}"
        );
    }
    assert_eq!(Reply::get(&format!("{link}?ticket=00")).status, 404);
}

#[test]
#[ignore = "needs namespaces"]
fn an_upload_that_is_too_large_endless_or_broken_is_told_so_and_holds_up_nobody() {
    let home = Home::new();
    home.write("a.toml", SCRIPTED);
    let (_server, link) = serve(&home, "a.toml --jobs 1");
    let headers = [MULTIPART, JSON].concat();
    let whole = multipart(&[("work.py", b"print()")]);
    let start = &whole[..whole.len() - 16];
    let mut stalled = http::begin("POST", &link, &format!("{headers}Content-Length: 9999\r\n"));
    stalled.write_all(start).unwrap();
    let never_ending = send(&link, "work.py", "import time; time.sleep(1000)");

    let mut endless =
        http::begin("POST", &link, &format!("{headers}Transfer-Encoding: chunked\r\n"));
    let reading = endless.try_clone().unwrap();
    let chunk =
        |bytes: &[u8]| [format!("{:x}\r\n", bytes.len()).as_bytes(), bytes, b"\r\n"].concat();
    let (first, filling) = (chunk(start), chunk(&[b'a'; 1 << 16]));
    thread::spawn(move || {
        endless.write_all(&first)?;
        (0..1000).try_for_each(|_| endless.write_all(&filling))
    });
    for (reply, status, words) in [
        (Reply::read(reading), 413, "more than 25 MB"),
        (
            Reply::read(http::begin(
                "POST",
                &link,
                &format!("{headers}Content-Length: 9999999999\r\n"),
            )),
            413,
            "more than 25 MB",
        ),
        (
            Reply::post(&link, &headers, multipart(&[("a.py", &b""[..]); 1001])),
            413,
            "more than 1000 files",
        ),
        (Reply::post(&link, &headers, start), 400, "did not arrive whole"),
        (Reply::post(&link, JSON, "work=1"), 400, "the multipart field work"),
        (Reply::post(&link, &headers, multipart(&[("", b"")])), 400, "No file of yours came"),
        (ask(&link, "work.zip", "PK, and no more"), 200, "work.zip cannot be unpacked"),
        (ask(&link, "../work.py", "print()"), 200, "outside its folder"),
        (ask(&link, "work.py", "print()"), 200, r#""grade":"1/1""#),
        (Reply::read(stalled), 408, "took too long"),
    ] {
        assert!(
            reply.status == status && reply.text().contains(words),
            "{words}: {} {}",
            reply.status,
            reply.text()
        );
        serde_json::from_slice::<Value>(&reply.body).unwrap();
    }
    assert!(!Reply::get(&never_ending).text().contains("in the queue"));
    assert_eq!(Reply::post(&link, &format!("{headers}Origin: null\r\n"), &whole).status, 403);
}

#[test]
#[ignore = "needs namespaces"]
fn a_script_gets_the_line_of_json_and_nobody_reaches_a_hidden_test_or_a_solution() {
    let home = Home::new();
    let hidden = "[[command]]\nid = 'secret'\nrun = ['sh', 'hidden.sh']\nfiles = ['hidden.sh']\npoints = 2\nhidden = true\n";
    home.write("a.toml", [SCRIPTED, hidden].concat());
    let test = home.write("hidden.sh", "echo ANSWER; cat hidden.sh; exit 1");
    let (_server, link) = serve(&home, "a.toml");
    let prying = format!(
        "import os; os.system('cat hidden.sh {} ../*/hidden.sh; grep -c MoveError {}'); exit(1)",
        test.display(),
        binary("ttt").display()
    );
    let (page, line) =
        (result(&send(&link, "work.py", &prying)), ask(&link, "work.py", &prying).text());
    assert!(line.contains(r#""id":"secret","result":"review""#), "{line}");
    let passed = result(&send(&link, "work.py", "print()"));
    assert!(
        passed.contains("1/3. Nothing is left to fix. Your teacher adds the marks for: secret.")
    );
    assert!(page.contains("grep: ") || page.contains("\n0<"), "{page}");

    let mut seen = page + &line + &Reply::get(&link).text();
    let mut starter =
        ZipArchive::new(Cursor::new(Reply::get(&format!("{link}starter.zip")).body)).unwrap();
    assert!(starter.by_name("a/assignment.toml").is_ok());
    (0..starter.len())
        .for_each(|index| seen += &io::read_to_string(starter.by_index(index).unwrap()).unwrap());
    assert!(
        !seen.contains("ANSWER")
            && !seen.contains("'hidden.sh'")
            && !seen.contains("enum MoveError"),
        "{seen}"
    );
    for path in ["hidden.sh", "a.toml", "../hidden.sh", "play/../hidden.sh"] {
        assert_eq!(Reply::get(&format!("{link}{path}")).status, 404);
    }

    let (_server, link) = serve(&home, "console");
    home.write("game.rs", GOOD);
    assert_eq!(
        ask(&link, "game.rs", GOOD).text(),
        home.run("ttt grade console game.rs --json", "").out
    );
}

#[test]
#[ignore = "needs chromium, the site, Xvfb and namespaces"]
fn a_student_reads_the_handout_plays_a_tier_and_drops_a_folder() {
    let (home, browser) = (Home::new(), Chromium::start(&[]));
    let (_server, link) =
        serve(&home, &format!("catch --language python --web {}", built_site().display()));
    let tab = Tab::open(&browser, &link);
    tab.wait_for("Download the starter in Python");
    assert_eq!(tab.eval("document.querySelector('article img').naturalWidth > 0"), true);
    let tier = tab.eval("[...document.links].find(it => it.text === 'A+').href");
    Tab::open(&browser, tier.as_str().unwrap()).wait_for("Catch button 1: 3 to go");

    home.run("ttt learn catch work --language python --solution", "");
    home.write("work/venv/large", vec![0; 30 << 20]);
    tab.drop_files(&[home.path().join("work")]);
    tab.wait_for("Checked: A+.");
    tab.reload();
    tab.wait_for("Your result");
    tab.drop_files(&[home.path().join("work/venv/large")]);
    tab.wait_for("more than 25 MB");
    assert_eq!(tab.eval("document.querySelector('.grade')"), json!(null));
}
