use ttt_tests::{Home, Run};

#[test]
fn bad_usage_gives_one_clear_line_and_status_2() {
    let home = Home::new();
    for (line, words) in [
        ("ttt chess", "tictactoe, gomoku, memory, catch"),
        ("ttt --sizes 4", "--size"),
        ("ttt --size big", "COLSxROWS"),
        ("ttt --size 26", "up to 25x25"),
        ("ttt --win 4", "choose 1 to 3"),
        ("ttt -p a -p b -p c", "two seats"),
        ("ttt --student-id 12", "four digits"),
        ("ttt --tier d", "c, b, a or a+"),
        ("ttt --tier a --size 4", "always 3x3"),
        ("ttt --tier a --vs easy", "no computer"),
        ("ttt memory --tier b -p Ann -p Bo", "this tier is for one player"),
        ("ttt memory --tier a+ --vs easy", "no computer"),
        ("ttt -p computer:genius", "easy, medium, hard or perfect"),
        ("ttt --vs easy -p a -p b", "one --player"),
        ("ttt --peek 5", "--peek does not fit tictactoe"),
        ("ttt memory --win 3", "--win does not fit memory"),
        ("ttt memory --size 3x4", "even number of columns"),
        ("ttt memory --size 10x10", "the deck has 45"),
        ("ttt catch", "--frontend gui or --frontend tui"),
        ("ttt-gui catch --size 4", "--size does not fit catch"),
        ("ttt-tui --size 0", "at least one"),
        ("ttt-cli --frontend gui", "--frontend"),
    ] {
        let run = home.run(line, "");
        run.assert_error(2, words);
        assert_eq!(run.out, "", "{line}");
    }
}

#[test]
fn the_frontend_comes_from_the_flag_then_the_environment_then_the_input() {
    let home = Home::new();
    let with = |line, name, value| Run::of(home.command(line).env(name, value), "quit\n");
    assert!(with("ttt", "DISPLAY", "not a display").out.starts_with("Key"));
    assert!(with("ttt memory -f CLI", "TTT_FRONTEND", "tui").out.contains("Enter your move:"));
    assert!(with("ttt -f cli memory", "TTT_FRONTEND", "tui").out.contains("Enter your move:"));
    assert!(with("ttt", "TTT_FRONTEND", "").out.starts_with("Key"));
    with("ttt", "TTT_FRONTEND", "web").assert_error(2, "gui, tui or cli");
    with("ttt", "TTT_FRONTEND", "tui").assert_error(1, "terminal");
}

#[test]
fn completions_know_the_options() {
    assert!(Home::new().run("ttt completions Bash", "").out.contains("--student-id"));
}
