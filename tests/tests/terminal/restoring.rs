//! However the program starts and ends, the shell works as before.

use std::io::Read;
use std::path::Path;
use std::{env, thread};

use clap::FromArgMatches;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ttt_native::Options;
use ttt_tests::terminal::Terminal;
use ttt_tests::{Home, wait_for};
use vt100::MouseProtocolMode;

/// Raw mode, the alternate screen, mouse tracking, pasting, a hidden cursor and a pushed title.
fn modes(game: &Terminal) -> [bool; 6] {
    let (screen, bytes) = (game.screen(), String::from_utf8(game.bytes()).unwrap());
    [
        game.is_raw(),
        screen.alternate_screen(),
        screen.mouse_protocol_mode() != MouseProtocolMode::None,
        screen.bracketed_paste(),
        screen.hide_cursor(),
        bytes.matches("\x1b[22;0t").count() != bytes.matches("\x1b[23;0t").count(),
    ]
}

fn start(home: &Home) -> Terminal {
    let game = Terminal::start(home, "ttt-tui");
    game.wait_for("X's turn");
    assert_eq!(modes(&game), [true; 6]);
    game
}

#[test]
fn quitting_and_ctrl_c_restore_the_terminal() {
    for keys in ["q", "\x03"] {
        let home = Home::new();
        let mut game = start(&home);
        game.send(keys);
        assert!(game.wait_for_exit().success());
        assert_eq!(modes(&game), [false; 6]);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_then_ends_the_program() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = Home::new();
        let mut game = start(&home);
        game.signal(signal);
        assert!(game.wait_for_exit().signal().is_some());
        assert_eq!(modes(&game), [false; 6], "after SIG{signal}");
    }
}

#[test]
fn suspending_restores_the_terminal_and_coming_back_redraws_the_game() {
    let ways: [fn(&mut Terminal); 2] = [|game| game.send("\x1a"), |game| game.signal("TSTP")];
    for suspend in ways {
        let home = Home::new();
        let mut game = start(&home);
        game.send("4");
        game.wait_for("O's turn");
        let before = game.contents();
        suspend(&mut game);
        wait_for("the shell's terminal", || (modes(&game) == [false; 6]).then_some(()));
        // The first signal may come before the program has quite stopped.
        wait_for("the game to come back", || {
            game.signal("CONT");
            (game.contents() == before).then_some(())
        });
        assert_eq!(modes(&game), [true; 6]);
        game.send("0");
        game.wait_for("X's turn");
    }
}

/// The product has no way to panic on request, so this test runs a copy of itself that plays, and
/// panics on another thread when a file appears.
#[test]
fn a_panic_restores_the_terminal_and_its_message_can_be_read() {
    if let Some(file) = env::var_os("PANIC_WHEN_THIS_EXISTS") {
        thread::spawn(move || {
            wait_for("the file", || Path::new(&file).exists().then_some(()));
            panic!("a bug");
        });
        let matches = ttt_tui::command().get_matches_from(["ttt-tui"]);
        return ttt_tui::run(&Options::from_arg_matches(&matches).unwrap()).unwrap();
    }
    let home = Home::new();
    let mut copy = CommandBuilder::new(env::current_exe().unwrap());
    copy.args(["--nocapture", "a_panic_restores_the_terminal"]);
    copy.env_clear();
    home.environment().into_iter().for_each(|(name, value)| copy.env(name, value));
    copy.env("PANIC_WHEN_THIS_EXISTS", home.path().join("now"));
    let mut game = Terminal::spawn(copy, (80, 60));
    game.wait_for("X's turn");
    home.write("now", "");
    assert!(!game.wait_for_exit().success());
    assert_eq!(modes(&game), [false; 6]);
    assert!(game.contents().contains("a bug"));
}

#[test]
fn the_program_ends_when_its_terminal_goes_away_without_a_signal() {
    let home = Home::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = Terminal::command(&home, "ttt-tui");
    // Only a controlling terminal sends SIGHUP.
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    let (mut output, mut seen) = (pty.master.try_clone_reader().unwrap(), Vec::new());
    drop(pty.slave);
    while !seen.ends_with(ttt_tests::terminal::END_UPDATE.as_bytes()) {
        let mut byte = [0];
        output.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
    drop((output, pty.master));
    assert_eq!(wait_for("the program to end", || child.try_wait().unwrap()).exit_code(), 1);
}

#[test]
fn a_pipe_or_a_dumb_terminal_is_sent_to_the_prompt_after_usage_is_checked() {
    let home = Home::new();
    home.run("ttt-tui", "").assert_error(1, "ttt-cli or --frontend cli");
    home.run("ttt-tui memory --size 3x3", "").assert_error(2, "ttt-tui: ");
    let mut game = Terminal::start_with(&home, "ttt-tui", (200, 24), &[("TERM", "dumb")]);
    assert_eq!(game.wait_for_exit().exit_code(), 1);
    assert!(game.contents().contains("ttt-cli") && !game.bytes().contains(&0x1b));
}
