//! A real window on a private Xvfb, worked with xdotool.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::process::{Child, Command, Stdio};

use image::{Rgb, RgbImage};
use tempfile::TempDir;

use crate::wait_for;

/// A child process that does not outlive the test.
pub struct Reaped(pub Child);

impl Drop for Reaped {
    fn drop(&mut self) {
        // Unlike `kill`, SIGTERM lets Xvfb remove its socket.
        let _ = Command::new("kill").arg(self.0.id().to_string()).stderr(Stdio::null()).status();
        let _ = self.0.wait();
    }
}

/// A private Xvfb, whose screen is black until something is drawn.
pub struct Display {
    _server: Reaped,
    name: String,
    /// The screen as an XWD file: a header of big-endian words, a colour map, and BGRX pixels.
    frame: File,
    _folder: TempDir,
}

impl Display {
    /// Starts one.
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(
            "-displayfd 1 -screen 0 1400x1000x24 -nocursor -noreset -nolisten tcp -fbdir"
                .split(' '),
        );
        xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Reaped(xvfb.spawn().expect("this needs Xvfb and xdotool"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let frame = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        Self { _server: server, name: format!(":{}", number.trim()), frame, _folder: folder }
    }

    /// Starts a program on it.
    pub fn start_program(&self, command: &mut Command) -> Reaped {
        Reaped(command.env("DISPLAY", &self.name).stdin(Stdio::null()).spawn().unwrap())
    }

    /// One row of the screen's pixels.
    pub fn row(&self, y: u32) -> Vec<Rgb<u8>> {
        let read = |at: u32, length: u32| {
            let mut bytes = vec![0; length as usize];
            (&self.frame).seek(SeekFrom::Start(at.into())).unwrap();
            (&self.frame).read_exact(&mut bytes).unwrap();
            bytes
        };
        let header = read(0, 100);
        let word = |n: usize| u32::from_be_bytes(header[n * 4..][..4].try_into().unwrap());
        let (start, stride) = (word(0) + word(19) * 12, word(12));
        read(start + y * stride, stride)
            .chunks(4)
            .map(|bgrx| Rgb([bgrx[2], bgrx[1], bgrx[0]]))
            .collect()
    }

    /// Whether some row shows more than a window's plain background on the black screen.
    pub fn shows_a_drawing(&self) -> bool {
        let colours = |y| self.row(y).chunk_by(|a, b| a == b).count();
        (20..400).step_by(37).any(|y| colours(y) > 3)
    }
}

/// One program's window, alone on its display.
pub struct Window {
    program: Reaped,
    display: Display,
    id: String,
}

impl Window {
    /// Starts a display and the program, and waits until the window has been drawn.
    pub fn open(mut command: Command) -> Self {
        let display = Display::start();
        let mut window =
            Self { program: display.start_program(&mut command), display, id: String::new() };
        window.point(1399, 999);
        window.id = wait_for("a window", || {
            let found = window.xdotool(&["search", "--onlyvisible", "--name", "."]);
            found.lines().next().map(str::to_owned)
        });
        window.xdotool(&["windowfocus", "--sync", &window.id]);
        wait_for("the first frame", || window.display.shows_a_drawing().then_some(()));
        window
    }

    /// The program's process ID.
    pub fn pid(&self) -> u32 {
        self.program.0.id()
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn status(&mut self) -> Option<i32> {
        wait_for("the program to end", || self.program.0.try_wait().unwrap()).code()
    }

    /// The window's title.
    pub fn title(&self) -> String {
        self.xdotool(&["getwindowname", &self.id]).trim().to_owned()
    }

    /// The window's width and height. With no window manager, its corner is the screen's.
    pub fn size(&self) -> (u32, u32) {
        let geometry = self.xdotool(&["getwindowgeometry", "--shell", &self.id]);
        let value =
            |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap();
        (value("WIDTH="), value("HEIGHT="))
    }

    /// Moves the pointer.
    pub fn point(&self, x: u32, y: u32) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    /// Moves the pointer and clicks.
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }

    /// Types text, in which a newline is Enter.
    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "30", &text.replace('\n', "\r")]);
    }

    /// Presses keys as xdotool names them, such as `ctrl+s`.
    pub fn press_keys(&self, keys: &str) {
        self.xdotool(&["key", keys]);
    }

    /// Waits for another window with this title, and gives it the focus.
    pub fn focus_on(&self, title: &str) {
        let found = || {
            self.xdotool(&["search", "--onlyvisible", "--name", title])
                .lines()
                .next()
                .map(str::to_owned)
        };
        self.xdotool(&["windowfocus", "--sync", &wait_for(title, found)]);
    }

    /// Changes the window's size.
    pub fn resize(&self, (width, height): (u32, u32)) {
        self.xdotool(&["windowsize", "--sync", &self.id, &width.to_string(), &height.to_string()]);
    }

    /// What the window shows now.
    pub fn screenshot(&self) -> RgbImage {
        let (width, height) = self.size();
        let rows: Vec<_> = (0..height).map(|y| self.display.row(y)).collect();
        RgbImage::from_fn(width, height, |x, y| rows[y as usize][x as usize])
    }

    /// Waits until the window shows what is wanted, and returns that picture.
    pub fn wait_for(&self, what: &str, wanted: impl Fn(&RgbImage) -> bool) -> RgbImage {
        wait_for(what, || Some(self.screenshot()).filter(&wanted))
    }

    /// Runs xdotool on this display, and returns what it printed.
    fn xdotool(&self, arguments: &[&str]) -> String {
        let output =
            Command::new("xdotool").args(arguments).env("DISPLAY", &self.display.name).output();
        String::from_utf8_lossy(&output.expect("this needs xdotool").stdout).into_owned()
    }
}
