use ttt_tests::{Home, Run};

use crate::{lines, turned};

const CLEAN: &str = "pics/cat.png\npics/dog.jpg\ncafé\n";

fn home() -> Home {
    let home = Home::new();
    home.write("deck/pics/cat.png", "");
    home.write("deck/pics/dog.jpg", "");
    home
}

fn play(home: &Home, deck: &str) -> Run {
    home.run(&format!("ttt memory --size 2x3 --seed 1 --deck {deck}"), lines("0 1 2 3 4 5 quit"))
}

fn names(run: &Run) -> Vec<&str> {
    let mut names = turned(&run.out);
    names.sort();
    names.dedup();
    names
}

#[test]
fn a_list_as_people_really_save_it_reads_like_the_clean_one() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let home = home();
    home.write("deck/list.txt", CLEAN);
    let clean = play(&home, "deck/list.txt");
    assert_eq!(names(&clean), ["café", "cat", "dog"]);
    for variant in [
        format!("\u{FEFF}{CLEAN}").into_bytes(),
        utf16(&format!("\u{FEFF}{CLEAN}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{CLEAN}"), u16::to_be_bytes),
        b"pics/cat.png\npics/dog.jpg\ncaf\xe9".to_vec(),
        CLEAN.replace('\n', "\r\n\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', " \t\n\u{A0} ").into(),
        "# pets\npics/cat.png # ours\n  # more\n./pics/dog.jpg\ncafé".into(),
        "\"pics/cat.png\"\n'pics/dog.jpg' # quoted\n“café”".into(),
        CLEAN.replace('/', "\\").into(),
        #[cfg(target_os = "linux")]
        "PICS/Cat.PNG\npics/DOG.jpg\ncafé".into(),
    ] {
        home.write("deck/list.txt", &variant);
        assert_eq!(turned(&play(&home, "deck/list.txt").out), turned(&clean.out), "{variant:?}");
    }
}

#[test]
fn a_folder_deals_its_pictures_and_passes_over_stray_files() {
    let home = home();
    for file in
        ["Owl.WEBP", "Thumbs.db", "._cat.png", ".DS_Store", "notes.txt", "old.png/inner.png"]
    {
        home.write(&format!("deck/pics/{file}"), "");
    }
    assert_eq!(names(&play(&home, "deck/pics")), ["Owl", "cat", "dog"]);
    home.run("ttt memory --size 4x2 --deck deck/pics", "").assert_error(1, "the deck has 3");
}

#[test]
fn a_bad_deck_gets_a_message_with_the_file_and_the_line() {
    let home = home();
    let many: String = (0..10_001).map(|n| format!("{n}\n")).collect();
    for (list, message) in [
        ("a\n\npics/owl.png\n", "list.txt, line 3: there is no picture pics/owl.png"),
        ("Cat\nb\npics/cat.png\n", "list.txt, line 3: \"cat\" is a duplicate of line 1"),
        ("a\nb\n", "list.txt: too few entries"),
        ("# nothing\n", "list.txt: the list is empty"),
        ("{\\rtf1 a}", "list.txt: this is not a plain text file"),
        ("a\0\n\0b\0\n\0", "list.txt: this is not a plain text file"),
        (&"a".repeat(300), "list.txt, line 1: a card's name has at most"),
        (&many, "list.txt, line 10001: a deck has at most 10000 entries"),
        (&"a\n".repeat(600_000), "list.txt: the file is larger than the limit of 1 MB"),
    ] {
        home.write("deck/list.txt", list);
        play(&home, "deck/list.txt").assert_error(1, message);
    }
    play(&home, "nowhere").assert_error(1, "nowhere: there is no such folder or list file");
    play(&home, "deck").assert_error(1, "deck: the folder has no PNG");
    play(&home, "deck/pics/cat.png").assert_error(1, "one picture is not a deck");
}
