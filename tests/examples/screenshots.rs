//! Takes the screenshots of the README, the manual and the handout:
//! `cargo run -p ttt-tests --example screenshots [PART-OF-A-PATH]`.
//!
//! It needs Xvfb, xdotool, xterm, Chromium, Python and the DejaVu fonts.

use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;
use ttt_tests::desktop::Window;
use ttt_tests::rooms::Program;
use ttt_tests::web::{Chromium, Tab};
use ttt_tests::{Home, binary};

const GOMOKU: &str = "112\n98\n113\n111\n97\n127\n81\n65\n129\n145\n114\n115\n99\n";

/// The picture's path, the command line, and what to type.
const SHOTS: [(&str, &str, &str); 7] = [
    ("docs/images/window", "ttt-gui -p Ann -p Bo", "4183265"),
    ("docs/images/chooser", "ttt --frontend gui --vs easy", "s"),
    ("docs/images/gomoku", "ttt-gui gomoku -p Ann -p Bo --theme dark", GOMOKU),
    (
        "docs/images/memory",
        "ttt-gui memory --size 6x4 --seed 260 --peek 60000 -p Ann -p Bo",
        "1\n13\n2\n10\n6\n18\n14\n15\n8\n3\n",
    ),
    ("docs/images/terminal", "ttt-tui gomoku -p Ann -p Bo --theme dark", GOMOKU),
    ("docs/images/room", "ttt host --frontend gui --web site -p Ann -p Bo", ""),
    ("crates/ttt-course/course/window/five-moves", "ttt-gui --tier a+", "41058"),
];

/// It is given a home with the assignment, a tab, and a program that has a fault.
type Page = fn(&Home, &Tab, &str) -> RgbImage;

const PAGES: [(&str, Page); 2] =
    [("docs/images/marking", marking), ("docs/images/checking", checking)];
const ASSIGNMENT: &str = "kind = 'console'\npartial = true\n[points]\nmoves = 4\nwins = 8\ndraw = 3\n\
    [manual.style]\npoints = 5\nabout = 'Short functions with plain names.'\n";

fn main() -> image::ImageResult<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let wanted = std::env::args().nth(1).unwrap_or_default();
    for (name, line, keys) in SHOTS.into_iter().filter(|(name, ..)| name.contains(&wanted)) {
        let home = Home::new();
        home.write("site/index.html", "");
        let window = Window::open(if line.contains("gui") {
            home.command(line)
        } else {
            xterm(&home, line)
        });
        window.type_text(keys);
        sleep(Duration::from_secs(3));
        window.screenshot().save(root.join(format!("{name}.png")))?;
    }
    for (name, take) in PAGES.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        let (home, browser) = (Home::new(), Chromium::start(&[]));
        home.write("first.toml", ASSIGNMENT);
        home.run("ttt learn console solution --language python --solution", "");
        let faulty = home.read("solution/tictactoe.py").replace("(6, 7, 8)", "(0, 1, 2)");
        let tab = Tab::new(&browser);
        take(&home, &tab, &faulty).save(root.join(format!("{name}.png")))?;
    }
    Ok(())
}

fn marking(home: &Home, tab: &Tab, program: &str) -> RgbImage {
    for number in 1..=8 {
        home.write(&format!("class/Student {number}/game.py"), program);
    }
    let server = Program::start(home, "ttt grade first.toml --class class --report out --mark");
    tab.set_screen(1280, 680, false);
    tab.go_to(&server.later_link());
    tab.type_in("4j5jl5\nThe bottom row is missing here.\n");
    sleep(Duration::from_secs(3));
    tab.screenshot()
}

fn checking(home: &Home, tab: &Tab, program: &str) -> RgbImage {
    let server = Program::start(home, "ttt check first.toml --language python");
    tab.set_screen(900, 760, false);
    tab.go_to(&server.link());
    tab.drop_files(&[home.write("game.py", program)]);
    tab.wait_for("Your result");
    tab.screenshot()
}

fn xterm(home: &Home, line: &str) -> Command {
    let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let mut command = Command::new("xterm");
    command.env_clear().envs(home.environment());
    command.args([
        "-fa",
        "DejaVu Sans Mono",
        "-fs",
        "15",
        "-geometry",
        "60x25",
        "-b",
        "14",
        "-bw",
        "0",
    ]);
    for colour in ["0: #14181f", "8: #66738a", "10: #4fd8c8", "12: #8fb4ff"] {
        command.args(["-xrm", &format!("*color{colour}")]);
    }
    command.args(["-bg", "#14181f", "-fg", "#eef2f7", "-e"]).arg(binary(program));
    command.args(arguments.split_whitespace());
    command
}
