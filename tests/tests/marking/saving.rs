//! The page's forms, sent without its script, while other things happen to the decisions.

use std::process::Command;

use ttt_tests::web::http::Reply;
use ttt_tests::{Home, wait_for};

use super::{GOOD, class, feedback, in_finnish, mark, marks};

const DECISIONS: &str = "out/decisions.csv";

/// The address of each student's screen.
fn students(link: &str) -> Vec<String> {
    let page = Reply::get(link).text();
    let list =
        page.split("<ul data-name=\"class\">").nth(1).unwrap().split("</ul>").next().unwrap();
    let link = link.split('?').next().unwrap();
    list.split("href=\"./")
        .skip(1)
        .map(|rest| format!("{link}{}", rest.split('"').next().unwrap()))
        .collect()
}

fn style(student: &str, was: &str, text: &str) -> Reply {
    Reply::post(student, "", format!("item=style&column=value&was={was}&text={text}"))
}

fn comment(student: &str, item: &str, was: &str, text: &str) -> Reply {
    Reply::post(student, "", format!("item={item}&column=comment&was={was}&text={text}"))
}

fn four() -> Home {
    class(&vec![GOOD.to_owned(); 4])
}

fn wait_for_marks(home: &Home, expected: &[&str]) {
    wait_for("the gradebook to follow", || (marks(home) == expected).then_some(()));
}

#[test]
fn a_kill_loses_no_decision_and_the_link_works_again() {
    let home = four();
    let (server, link) = mark(&home);
    let all = students(&link);
    assert_eq!(style(&all[0], "", "4").status, 303);
    assert_eq!(comment(&all[0], "game.rs:3", "", "%3DSUM(1),+%22x%22").status, 303);
    drop(server);

    let (server, again) = mark(&home);
    assert_eq!(again, link);
    assert_eq!(marks(&home), ["19", "15", "15", "15"]);
    assert!(home.read(DECISIONS).contains("game.rs:3,,\"'=SUM(1), \"\"x\"\"\""));
    assert!(feedback(&home, 1).contains("game.rs, line 3: =SUM(1), \"x\""));
    // Ctrl-C right after the last mark still leaves a gradebook that has it.
    assert_eq!(style(&all[1], "", "2.5").status, 303);
    assert!(
        Command::new("kill").args(["-INT", &server.pid().to_string()]).status().unwrap().success()
    );
    assert!(server.finish().err.contains("Stopped."));
    assert_eq!(marks(&home), ["19", "17.5", "15", "15"]);
}

#[test]
fn a_second_tab_overwrites_nothing_that_it_has_not_seen() {
    let home = four();
    let (_server, link) = mark(&home);
    let first = &students(&link)[0];
    assert_eq!(style(first, "", "4").status, 303);
    let refused = style(first, "", "1");
    assert!(refused.status == 409 && refused.text().contains("style has meanwhile been set to 4"));
    assert!(style(first, "4", "6").text().contains("give a number from 0 to 5"));
    for text in ["One+tab", "The+other"] {
        assert_eq!(comment(first, "points", "", text).status, 303);
    }
    assert_eq!(comment(first, "(private)", "", "Ask+about+this").status, 303);
    assert!(Reply::get(&format!("{first}&pane=finish")).text().contains("Still open: 3 grades"));
    assert_eq!(marks(&home)[0], "19");
    let page = feedback(&home, 1);
    assert!(page.contains("One tab") && page.contains("The other"), "{page}");
    assert!(Reply::get(first).text().contains("Ask about this"));
    assert_eq!(home.shell("grep -rl 'Ask about' out").out, "out/decisions.csv\n");
    assert!(!page.contains("Ask about"));
}

#[test]
fn a_hand_edit_counts_and_one_from_an_older_copy_undoes_nothing() {
    let home = four();
    let (_server, link) = mark(&home);
    let all = students(&link);
    style(&all[0], "", "1");
    let in_the_spreadsheet = home.read(DECISIONS);
    style(&all[0], "1", "2");
    style(&all[1], "", "3");
    comment(&all[1], "points", "", "Good");
    let typed = in_the_spreadsheet.replace("Pupil03, A\",style,", "Pupil03, A\",style,4");
    for _ in 0..2 {
        home.write(DECISIONS, &typed);
        assert!(Reply::get(&link).text().contains("has been put back"));
        wait_for_marks(&home, &["17", "18", "19", "15"]);
        assert!(home.read(DECISIONS).contains(",,,Good"));
    }

    // In a fresh copy, a change or a deletion is meant.
    home.write(
        DECISIONS,
        home.read(DECISIONS).replace(",style,2,", ",style,,").replace(",style,3,", ",style,5,"),
    );
    wait_for_marks(&home, &["15", "20", "19", "15"]);

    let whole = home.read(DECISIONS);
    for (broken, why) in [
        (whole.clone() + "Nobody,style,1,\n", "is nobody in this class"),
        (String::new(), "it is empty"),
    ] {
        home.write(DECISIONS, &broken);
        let refused = style(&all[3], "", "0");
        assert!(refused.status == 409 && refused.text().contains(why), "{}", refused.text());
        assert!(
            Reply::get(&format!("{}&pane=finish", all[3])).text().contains("Do not upload yet")
        );
        assert_eq!(home.read(DECISIONS), broken);
    }
    home.write(DECISIONS, whole);
    style(&all[3], "", "1");
    wait_for_marks(&home, &["15", "20", "19", "16"]);
}

#[test]
fn a_question_is_answered_once_for_all_who_have_it_and_no_answer_yet() {
    let other_words = in_finnish("").replace("hävisi", "tappio");
    let home = class(&[
        in_finnish("a"),
        in_finnish("b").replace("'s turn", " to move"),
        in_finnish("c"),
        other_words,
    ]);
    home.write(DECISIONS, home.read(DECISIONS) + "103,result,fail,\n");
    let (_server, link) = mark(&home);
    let first = &students(&link)[0];
    assert!(Reply::get(first).text().contains("Also for 1 other with the same evidence"));
    Reply::post(first, "", "item=result&column=value&was=&text=pass&is_shared=true");
    let decisions = home.read(DECISIONS);
    let passed = Vec::from_iter(decisions.lines().filter(|line| line.contains(",pass,")));
    assert_eq!(passed, ["\"Pupil01, A\",result,pass,", "\"Pupil02, A\",result,pass,"]);
}

#[test]
fn without_the_secret_or_from_another_site_nothing_changes() {
    let home = four();
    let (_server, link) = mark(&home);
    let (first, before) = (&students(&link)[0], home.read(DECISIONS));
    let (secret, form) = (link.rsplit('/').nth(1).unwrap(), "item=style&column=value&was=&text=5");
    for wrong in ["", &secret[1..], &"0".repeat(secret.len())] {
        let address = first.replace(secret, wrong);
        assert_eq!([Reply::get(&address).status, Reply::post(&address, "", form).status], [404; 2]);
    }
    for header in
        ["Origin: http://127.0.0.1:1\r\n", "Origin: null\r\n", "Sec-Fetch-Site: same-site\r\n"]
    {
        assert_eq!(Reply::post(first, header, form).status, 403);
    }
    assert_eq!(Reply::get(&format!("{first}&{form}")).status, 200);
    assert!(
        Reply::post(&format!("{link}?student=0123"), "", form).text().contains("has changed since")
    );
    assert_eq!(home.read(DECISIONS), before);
}

#[test]
fn a_long_list_comes_in_parts_that_lead_to_each_other() {
    let home = class(&[GOOD.to_owned()]);
    let absent = String::from_iter((200..649).map(|id| format!("\"Quiet{id}, B\",{id},\n")));
    home.write("book.csv", home.read("book.csv") + &absent);
    let (_server, link) = mark(&home);
    let first = students(&link);
    assert_eq!(first.len(), 200 + 2);
    let last = students(&first[201]);
    assert_eq!((last.len(), &last[0]), (2 + 50, &first[0]));
}
