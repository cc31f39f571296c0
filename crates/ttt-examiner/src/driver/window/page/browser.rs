//! Chromium with one tab, worked through the DevTools protocol on a pipe.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use ttt_program::Error;
use ttt_runner::build::Page;
use ttt_runner::process::{Program, Rest, Role, Running, Scratch, find_tools, start_of};

use super::site::{Answer, Site};
use crate::check::Withheld;
use crate::driver::window::Replies;

const NAMES_ON_PATH: [&str; 4] =
    ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
/// Chromium reads commands from descriptor 3 and writes to 4.
const WITH_PIPES: &str = r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >&2"#;
/// Its own sandbox cannot be set up inside our confinement, which takes its place.
const FLAGS: &str = "--headless --no-sandbox --remote-debugging-pipe --no-first-run --no-default-browser-check \
    --disable-background-networking --disable-component-update --disable-sync --disable-quic \
    --disable-extensions --disable-crash-reporter --disable-dev-shm-usage --password-store=basic \
    --mute-audio --hide-scrollbars --disable-lcd-text --force-color-profile=srgb \
    --enable-unsafe-swiftshader --disable-gpu-compositing --disable-gpu-rasterization \
    --disable-features=RenderDocument,BackForwardCache \
    --no-proxy-server --force-webrtc-ip-handling-policy=disable_non_proxied_udp";
const NO_HOSTS: &str = "--host-resolver-rules=MAP * ~NOTFOUND";

const WIDTH: i32 = 1280;
const HEIGHT: i32 = 800;
const MOST_HEIGHT: i32 = 2400;

const LONGEST_START: Duration = Duration::from_secs(90);
/// A page that keeps the browser from answering for so long has hung.
const LONGEST_CALL: Duration = Duration::from_secs(25);
const MOST_DIALOGS: usize = 50;
const MOST_NOTED: usize = 20;

/// Every browser on the `PATH`.
pub(crate) fn find_browsers() -> impl Iterator<Item = PathBuf> {
    NAMES_ON_PATH.into_iter().flat_map(find_tools)
}

/// What has happened in the tab since its page was opened.
#[derive(Default)]
pub(super) struct History {
    pub(super) dialogs: Vec<String>,
    /// Uncaught errors, and files that are missing.
    pub(super) errors: Vec<String>,
    pub(super) withheld: BTreeSet<Withheld>,
    pub(super) answers: Vec<String>,
}

pub(super) struct Browser<'a> {
    pub(super) site: Site<'a>,
    pub(super) history: History,
    /// Why it answers no more, if it does not.
    pub(super) failure: Option<String>,
    replies: &'a dyn Replies,
    commands: Option<ChildStdin>,
    messages: Receiver<Value>,
    session: Value,
    last_id: u64,
    patience: Duration,
    running: Running,
    rest: Rest,
    _profile: Scratch,
}

impl<'a> Browser<'a> {
    /// Starts the first browser that works here.
    pub(super) fn start(page: &'a Page, replies: &'a dyn Replies) -> Result<Self, Error> {
        let mut causes = Vec::new();
        for executable in find_browsers() {
            match Self::start_one(&executable, page, replies) {
                Ok(browser) => return Ok(browser),
                Err(cause) => causes.push(cause),
            }
        }
        Err(causes.into_iter().next().unwrap_or(Error::failure(
            "grading a web page needs Chromium or Chrome; on Debian: sudo apt install chromium",
        )))
    }

    fn start_one(
        executable: &Path,
        page: &'a Page,
        replies: &'a dyn Replies,
    ) -> Result<Self, Error> {
        let profile = Scratch::new()?;
        let mut arguments =
            vec!["-c".to_owned(), WITH_PIPES.to_owned(), executable.display().to_string()];
        arguments.extend(FLAGS.split_whitespace().chain([NO_HOSTS]).map(str::to_owned));
        arguments.push(format!("--user-data-dir={}", profile.path().display()));
        let program = Program::new("/bin/sh", arguments, profile.path())
            .confined(Some(page.confinement.clone()))
            .using(executable)
            .writing(profile.path())
            .with_local_sockets();
        let log = profile.path().join("log");
        let errors = File::create(&log)?;
        let mut running = program.start(Role::Browser, |command| {
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        })?;
        let (sender, messages) = mpsc::channel();
        let output = running.child.stdout.take().map(BufReader::new);
        thread::spawn(move || {
            let all = output.into_iter().flat_map(|it| it.split(0).map_while(Result::ok));
            all.filter_map(|bytes| serde_json::from_slice(&bytes).ok())
                .try_for_each(|it| sender.send(it))
        });
        let mut browser = Self {
            site: Site::new(page),
            history: History::default(),
            failure: None,
            replies,
            commands: running.child.stdin.take(),
            messages,
            session: Value::Null,
            last_id: 0,
            patience: LONGEST_START,
            running,
            rest: Rest::default(),
            _profile: profile,
        };
        if browser.open_tab().is_none() {
            let said = start_of(&mut File::open(log)?)?;
            let last = said.lines().last().unwrap_or("it said nothing");
            // Ubuntu's `chromium` is a link to a snap, or a script that starts one.
            let real = executable.canonicalize()?;
            let is_snap =
                real.ends_with("snap") || real.starts_with("/snap") || said.contains("snap");
            let advice =
                if is_snap { ": a snap cannot be confined, so install Chrome" } else { "" };
            return Err(Error::file(executable, format!("it did not start ({last}){advice}")));
        }
        browser.patience = LONGEST_CALL;
        Ok(browser)
    }

    fn open_tab(&mut self) -> Option<()> {
        // Outside any tab's session, this catches the requests of workers too.
        self.call("Fetch.enable", json!({}))?;
        self.call("Browser.setDownloadBehavior", json!({ "behavior": "deny" }))?;
        let tab = self.call("Target.createTarget", json!({ "url": "about:blank" }))?;
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        self.session = self.call("Target.attachToTarget", attach)?["sessionId"].take();
        self.call("Page.enable", json!({}))?;
        self.call("Runtime.enable", json!({}))?;
        self.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }))?;
        for source in [include_str!("clock.js"), include_str!("document.js")] {
            self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }))?;
        }
        Some(())
    }

    /// Gives the window its usual size, or if need be a height that holds so many pixels.
    pub(super) fn make_room(&mut self, pixels: i32) {
        let height = (pixels + pixels / 10).clamp(HEIGHT, MOST_HEIGHT);
        let size =
            json!({ "width": WIDTH, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", size);
    }

    /// Calls a method of the tab, and sees to all that the page asks for meanwhile.
    pub(super) fn call(&mut self, method: &str, params: Value) -> Option<Value> {
        let (id, deadline) = (self.send(method, params), Instant::now() + self.patience);
        while self.failure.is_none() {
            match self.messages.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(mut reply) if reply["id"] == id => {
                    return reply.get_mut("result").map(Value::take);
                }
                Ok(event) => {
                    self.handle(event["method"].as_str().unwrap_or_default(), &event["params"])
                }
                Err(_) => {
                    let excess =
                        self.running.excess().map(|it| format!("was stopped because {it}"));
                    self.failure = Some(excess.unwrap_or("stopped responding".to_owned()));
                }
            }
        }
        None
    }

    /// The value of an expression in the page. There is none while it goes to another page.
    pub(super) fn evaluate(&mut self, expression: &str) -> Option<Value> {
        let params =
            json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        self.call("Runtime.evaluate", params)?.pointer_mut("/result/value").map(Value::take)
    }

    /// Whether any of its threads is at work, or waits for a processor.
    pub(super) fn is_busy(&mut self) -> bool {
        !self.rest.has_come(|| (self.running.processes(), Vec::new()))
    }

    /// Calls a method without waiting for its result, and gives the id of the call.
    pub(super) fn send(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        let mut command = json!({ "id": self.last_id, "method": method, "params": params });
        if !self.session.is_null() && !method.starts_with("Fetch.") {
            command["sessionId"] = self.session.clone();
        }
        // If the browser has gone, waiting for its reply says so.
        let _ =
            self.commands.as_mut().map(|pipe| pipe.write_all(format!("{command}\0").as_bytes()));
        self.last_id
    }

    fn handle(&mut self, event: &str, params: &Value) {
        let text = |pointer| params.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
        match event {
            "Fetch.requestPaused" => {
                self.serve(text("/requestId"), text("/request/url"), text("/resourceType"))
            }
            "Page.javascriptDialogOpening" => {
                let History { dialogs, answers, .. } = &mut self.history;
                let answer = self.replies.text(answers.len());
                answers.extend((text("/type") == "prompt").then(|| answer.clone()));
                let declines = text("/type") == "confirm" && !self.replies.agrees(text("/message"));
                dialogs.push(text("/message").to_owned());
                self.failure =
                    (dialogs.len() > MOST_DIALOGS).then(|| "showed dialogs without end".to_owned());
                let reply = json!({ "accept": !declines, "promptText": answer });
                self.send("Page.handleJavaScriptDialog", reply);
            }
            "Runtime.exceptionThrown" => {
                self.note_error(text("/exceptionDetails/exception/description").to_owned())
            }
            "Inspector.targetCrashed" => self.failure = Some("crashed its tab".to_owned()),
            _ => {}
        }
    }

    fn serve(&mut self, id: &str, address: &str, kind: &str) {
        let (method, mut params) = match self.site.answer(address) {
            Answer::File { content, media_type } => {
                let headers = json!([
                    { "name": "Content-Type", "value": media_type },
                    { "name": "Access-Control-Allow-Origin", "value": "*" },
                ]);
                let body = STANDARD.encode(content);
                let file = json!({ "responseCode": 200, "responseHeaders": headers, "body": body });
                ("Fetch.fulfillRequest", file)
            }
            Answer::Missing => {
                if !address.ends_with("favicon.ico") {
                    self.note_error(format!("{address} is not among the page's files"));
                }
                ("Fetch.fulfillRequest", json!({ "responseCode": 404, "body": "" }))
            }
            Answer::Elsewhere => {
                // A link leads elsewhere, and an icon shows, without the game's needing them.
                let is_needed = !["Document", "Other", "Ping"].contains(&kind);
                if is_needed && self.history.withheld.len() < MOST_NOTED {
                    // Fonts mostly come by way of a style sheet or a script that does nothing else.
                    let is_for_looks = ["Font", "Image", "Media"].contains(&kind)
                        || ["font", "icon"].iter().any(|word| address.contains(word));
                    let address = address.to_owned();
                    self.history.withheld.insert(Withheld { address, is_for_looks });
                }
                ("Fetch.failRequest", json!({ "errorReason": "Aborted" }))
            }
        };
        params["requestId"] = id.into();
        self.send(method, params);
    }

    fn note_error(&mut self, error: String) {
        if self.history.errors.len() < MOST_NOTED {
            self.history.errors.push(error);
        }
    }
}
