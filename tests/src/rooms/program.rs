//! A program on pipes that runs beside the test.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use crate::desktop::Reaped;
use crate::{Home, Run, wait_for};

/// It is ended when it is dropped.
pub struct Program {
    process: Reaped,
    out: Arc<Mutex<String>>,
    err: Arc<Mutex<String>>,
    readers: [JoinHandle<()>; 2],
}

impl Program {
    /// Starts a command line, split at spaces.
    pub fn start(home: &Home, line: &str) -> Self {
        Self::spawn(&mut home.command(line))
    }

    /// Starts any command.
    pub fn spawn(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (out, err) = (Arc::default(), Arc::default());
        let readers = [
            collect(child.stdout.take().unwrap(), &out),
            collect(child.stderr.take().unwrap(), &err),
        ];
        Self { process: Reaped(child), out, err, readers }
    }

    /// The link in its first line.
    pub fn link(&self) -> String {
        self.wait_for("\n");
        let out = self.out.lock().unwrap();
        out.lines().next().unwrap().strip_prefix("Link: ").expect(&out).to_owned()
    }

    /// The link that it prints after other lines.
    pub fn later_link(&self) -> String {
        let link =
            |out: &str| out.lines().find_map(|line| Some(line.strip_prefix("Link: ")?.to_owned()));
        wait_for("a link", || link(&self.out.lock().unwrap()))
    }

    /// Gives it a line for each word.
    pub fn type_in(&mut self, words: &str) {
        let lines: String = words.split_whitespace().map(|word| format!("{word}\n")).collect();
        self.process.0.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    /// Waits until it has printed something, on either stream.
    pub fn wait_for(&self, text: &str) {
        let streams = if text == "\n" { &[&self.out][..] } else { &[&self.out, &self.err] };
        wait_for(text, || streams.iter().any(|it| it.lock().unwrap().contains(text)).then_some(()));
    }

    /// The rest of the line on standard error that starts with some words.
    pub fn line_after(&self, words: &str) -> String {
        self.wait_for(words);
        let err = self.err.lock().unwrap();
        err.lines().find_map(|line| Some(line.split_once(words)?.1.to_owned())).unwrap()
    }

    /// Its process id.
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// Ends its input, and waits for it to end.
    pub fn finish(mut self) -> Run {
        self.process.0.stdin = None;
        let status = wait_for("the program to end", || self.process.0.try_wait().unwrap()).code();
        wait_for("its output", || self.readers.iter().all(JoinHandle::is_finished).then_some(()));
        let [out, err] = [&self.out, &self.err].map(|text| text.lock().unwrap().clone());
        Run { status, out, err }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("A program printed:\n{:?}\n{:?}", self.out, self.err);
        }
    }
}

fn collect(stream: impl Read + Send + 'static, text: &Arc<Mutex<String>>) -> JoinHandle<()> {
    let text = text.clone();
    thread::spawn(move || {
        for line in BufReader::new(stream).lines().map_while(Result::ok) {
            *text.lock().unwrap() += &(line + "\n");
        }
    })
}
