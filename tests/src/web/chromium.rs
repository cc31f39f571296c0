//! Headless Chromium, worked through the DevTools protocol on a pipe.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::desktop::Reaped;

const FLAGS: &str = "--headless --remote-debugging-pipe --enable-unsafe-swiftshader --no-first-run \
    --disable-quic --disable-background-networking --disable-component-update --disable-sync \
    --mute-audio --disable-dev-shm-usage --disable-gpu-compositing --disable-gpu-rasterization";
/// Chromium reads commands from descriptor 3 and writes to 4. As root it has no sandbox to use.
const START: &str =
    r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox; exec chromium "$@" 3<&0 4>&1 >&2"#;

/// A browser with an empty profile.
pub struct Chromium {
    commands: RefCell<ChildStdin>,
    messages: Receiver<Value>,
    events: RefCell<Vec<Value>>,
    last_id: Cell<u64>,
    _process: Reaped,
    _profile: TempDir,
}

impl Chromium {
    /// Starts one, with more flags.
    pub fn start(flags: &[&str]) -> Self {
        let profile = TempDir::new().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", START, "chromium"]).args(FLAGS.split_whitespace()).args(flags);
        command.arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        command
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .env("HOME", profile.path());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (commands, output) = (child.stdin.take().unwrap().into(), child.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut all = BufReader::new(output).split(0).map_while(Result::ok);
            all.try_for_each(|bytes| sender.send(serde_json::from_slice(&bytes).unwrap()))
        });
        Self {
            commands,
            messages,
            events: RefCell::default(),
            last_id: Cell::new(0),
            _process: Reaped(child),
            _profile: profile,
        }
    }

    /// Calls a method of a tab's session, or with `None` of the browser, and gives its result.
    pub fn call(&self, session: Option<&str>, method: &str, params: Value) -> Value {
        self.try_call(session, method, params).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    /// Calls a method without waiting for its result, and gives the number that the result will have.
    pub(super) fn send(&self, session: Option<&str>, method: &str, params: Value) -> u64 {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let mut command = json!({ "id": id, "method": method, "params": params });
        session.into_iter().for_each(|session| command["sessionId"] = session.into());
        self.commands
            .borrow_mut()
            .write_all(format!("{command}\0").as_bytes())
            .expect("this needs chromium");
        id
    }

    pub(super) fn try_call(
        &self,
        session: Option<&str>,
        method: &str,
        params: Value,
    ) -> Result<Value, Value> {
        let id = self.send(session, method, params);
        loop {
            let mut message: Value =
                self.messages.recv_timeout(Duration::from_secs(120)).expect("this needs chromium");
            match (message["id"] == id, message["error"].take()) {
                (true, Value::Null) => return Ok(message["result"].take()),
                (true, error) => return Err(error),
                (false, _) => self.events.borrow_mut().push(message),
            }
        }
    }

    /// The parameters of each event of a kind that has come so far.
    pub fn events(&self, method: &str) -> Vec<Value> {
        self.call(None, "Browser.getVersion", json!({}));
        let events = self.events.borrow();
        events
            .iter()
            .filter(|event| event["method"] == method)
            .map(|event| event["params"].clone())
            .collect()
    }

    /// Asserts that no tab has logged an error or asked for anything that is not of this site.
    pub fn assert_clean(&self, address: &str) {
        let mut errors = self.events("Runtime.exceptionThrown");
        errors.extend(self.events("Runtime.consoleAPICalled"));
        errors.extend(
            self.events("Log.entryAdded")
                .into_iter()
                .filter(|log| log["entry"]["level"] == "error"),
        );
        assert!(errors.is_empty(), "{errors:#?}");
        for request in self.events("Network.requestWillBeSent") {
            let url = request["request"]["url"].as_str().unwrap();
            assert!(url.starts_with(address) || url.starts_with("blob:"), "{url}");
        }
    }
}
