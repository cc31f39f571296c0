//! A program in a pseudo-terminal. Every place and size here is `(column, row)`, counted from 0.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::Screen;

use crate::{Home, binary, wait_for};

/// What the arrow keys, Enter and Shift-Tab send.
#[expect(missing_docs, reason = "each is the key of that name")]
pub mod key {
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const ENTER: &str = "\r";
    pub const BACK_TAB: &str = "\x1b[Z";
}

/// The start of a synchronized update.
pub const BEGIN_UPDATE: &str = "\x1b[?2026h";
/// The end of a synchronized update.
pub const END_UPDATE: &str = "\x1b[?2026l";

/// A running program and the terminal that it draws on. Dropping it kills the program.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    display: Arc<Mutex<Display>>,
    reader: JoinHandle<()>,
}

struct Display {
    parser: vt100::Parser<Title>,
    shown: Vec<u8>,
    held: Vec<u8>,
}

struct Title(String);

impl vt100::Callbacks for Title {
    fn set_window_title(&mut self, _: &mut Screen, title: &[u8]) {
        self.0 = String::from_utf8_lossy(title).into_owned();
    }
}

impl Display {
    /// Like a real terminal, shows a synchronized update only once it is whole.
    fn receive(&mut self, bytes: &[u8]) {
        self.held.extend(bytes);
        let held = String::from_utf8_lossy(&self.held);
        if held.rfind(BEGIN_UPDATE) <= held.rfind(END_UPDATE) {
            self.parser.process(&self.held);
            self.shown.append(&mut self.held);
        }
    }
}

impl Terminal {
    /// Starts a command line such as `ttt-tui --size 4` on 80 by 24 characters.
    pub fn start(home: &Home, line: &str) -> Self {
        Self::start_with(home, line, (80, 24), &[])
    }

    /// Starts a command line at this size, with more variables in its environment.
    pub fn start_with(home: &Home, line: &str, size: (u16, u16), env: &[(&str, &str)]) -> Self {
        let mut command = Self::command(home, line);
        env.iter().for_each(|(name, value)| command.env(name, value));
        Self::spawn(command, size)
    }

    /// A command line, split at spaces, to add to before [`Terminal::spawn`].
    pub fn command(home: &Home, line: &str) -> CommandBuilder {
        let mut words = line.split_whitespace();
        let mut command = CommandBuilder::new(binary(words.next().unwrap()));
        command.args(words);
        command.cwd(home.path());
        command.env_clear();
        home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        command
    }

    /// Starts any program.
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let title = Title(String::new());
        let parser = vt100::Parser::new_with_callbacks(side(rows), side(cols), 0, title);
        let display = Arc::new(Mutex::new(Display { parser, shown: Vec::new(), held: Vec::new() }));
        let (mut output, shared) = (pty.master.try_clone_reader().unwrap(), display.clone());
        let reader = thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shared.lock().unwrap().receive(&bytes[..count]);
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, master: pty.master, keyboard, display, reader }
    }

    /// Types text, [`key`]s or any other escape codes.
    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses and releases the primary button.
    pub fn click(&mut self, (col, row): (u16, u16)) {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", col + 1, row + 1));
    }

    /// Waits for text, and clicks on its first character.
    pub fn click_on(&mut self, text: &str) {
        self.click(self.wait_for(text));
    }

    /// Moves the mouse with no button down.
    pub fn point(&mut self, (col, row): (u16, u16)) {
        self.send(&format!("\x1b[<35;{};{}M", col + 1, row + 1));
    }

    /// Changes the terminal's size.
    pub fn resize(&mut self, (cols, rows): (u16, u16)) {
        self.display().parser.set_size(side(rows), side(cols));
        self.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
    }

    /// The program's process ID.
    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Sends the program a signal such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits until text is on the screen, and says where it first is.
    pub fn wait_for(&self, text: &str) -> (u16, u16) {
        self.wait_until(text, |screen| find(screen, text))
    }

    /// Waits until the screen gives an answer.
    pub fn wait_until<T>(&self, what: &str, mut answer: impl FnMut(&Screen) -> Option<T>) -> T {
        wait_for(what, || answer(&self.screen()))
    }

    /// Waits until the program has ended and all of its output has been shown.
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        wait_for("the last output", || self.reader.is_finished().then_some(()));
        status
    }

    /// A copy of the screen, with each cell's attributes and the terminal's modes.
    pub fn screen(&self) -> Screen {
        self.display().parser.screen().clone()
    }

    /// The text on the screen, a line for each row.
    pub fn contents(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// The title that the program set last.
    pub fn title(&self) -> String {
        self.display().parser.callbacks().0.clone()
    }

    /// Every byte that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.display().shown.clone()
    }

    /// Whether the terminal has stopped collecting and echoing lines.
    #[cfg(unix)]
    pub fn is_raw(&self) -> bool {
        let flags = self.master.get_termios().unwrap().local_flags;
        flags.iter_names().filter(|(name, _)| ["ICANON", "ECHO"].contains(name)).count() < 2
    }

    fn display(&self) -> MutexGuard<'_, Display> {
        self.display.lock().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if thread::panicking() && !self.display.is_poisoned() {
            eprintln!("The screen was:\n{}", self.contents());
        }
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

/// Where text first is on a screen. Every row is taken to end in spaces.
pub fn find(screen: &Screen, text: &str) -> Option<(u16, u16)> {
    screen.rows(0, u16::MAX).zip(0..).find_map(|(line, row)| {
        let line = line + &" ".repeat(text.len());
        Some((ttt_text::width(&line[..line.find(text)?]) as u16, row))
    })
}

fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}
