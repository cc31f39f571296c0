//! One visit to a page, worked as a window is.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{mem, thread};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};
use ttt_program::Error;
use ttt_runner::build::Page;

use super::browser::{Browser, History};
use super::site::ORIGIN;
use crate::check::Withheld;
use crate::driver::Stop;
use crate::driver::window::{
    Action, Document, End, Host, Instance, Item, Picture, Point, Replies, Window, Windows,
    runs_at_once,
};

const THE_WINDOW: Window = 0;
const LONGEST_LOAD: Duration = Duration::from_secs(30);
const GLANCE: Duration = Duration::from_millis(2);

/// A page, and the browsers that show it.
pub(crate) struct PageHost<'a> {
    page: &'a Page,
    replies: &'a dyn Replies,
    browsers: Vec<Mutex<Browser<'a>>>,
    deadline: Instant,
}

struct Tab<'a, 'b> {
    browser: MutexGuard<'b, Browser<'a>>,
    deadline: Instant,
    pointer: Point,
    /// The id of the script that gives each new document this visit's seed.
    seeding: Value,
    seen: Seen,
}

/// What the page showed, which holds until its count of changes moves on.
#[derive(Default)]
struct Seen {
    changes: Value,
    document: Option<Document>,
    picture: Option<Arc<Picture>>,
}

impl<'a> PageHost<'a> {
    pub(crate) fn new(
        page: &'a Page,
        replies: &'a dyn Replies,
        deadline: Instant,
    ) -> Result<Self, Error> {
        let start = |_| Browser::start(page, replies).map(Mutex::new);
        let browsers = (0..runs_at_once(page.megabytes)).map(start).collect::<Result<_, _>>()?;
        Ok(Self { page, replies, browsers, deadline })
    }

    /// The files that it has asked other hosts for, and not been given.
    pub(crate) fn into_withheld(self) -> BTreeSet<Withheld> {
        self.browsers.into_iter().flat_map(|it| it.into_inner().history.withheld).collect()
    }
}

impl Host for PageHost<'_> {
    fn start(&self, seed: u32) -> Result<Box<dyn Instance + '_>, Stop> {
        let free = self.browsers.iter().find_map(|browser| browser.try_lock());
        let mut browser = free.ok_or(Error::failure("every browser is in use"))?;
        browser.evaluate("globalThis.tttClock?.leave()");
        let withheld = mem::take(&mut browser.history.withheld);
        if browser.failure.is_some() {
            *browser = Browser::start(self.page, self.replies)?;
        }
        browser.make_room(0);
        browser.history = History { withheld, ..History::default() };
        let script = json!({ "source": format!("globalThis.tttSeed = {seed}") });
        let seeding =
            browser.call("Page.addScriptToEvaluateOnNewDocument", script).unwrap_or_default();
        let stored = json!({ "origin": ORIGIN, "storageTypes": "local_storage,indexeddb,cookies" });
        browser.call("Storage.clearDataForOrigin", stored);
        let address = browser.site.address();
        browser.call("Page.navigate", json!({ "url": address }));
        let (deadline, seen) = (self.deadline, Seen::default());
        Ok(Box::new(Tab { browser, deadline, pointer: (0, 0), seeding, seen }))
    }

    fn width(&self) -> usize {
        self.browsers.len()
    }
}

impl Tab<'_, '_> {
    fn mouse(&self, kind: &str, button: &str) -> Value {
        let ((x, y), clicks) = (self.pointer, u8::from(button != "none"));
        json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": clicks })
    }

    /// The browser holds a move back until its next frame, unless another event comes after it.
    fn move_to(&mut self, point: Point) {
        self.pointer = point;
        let event = self.mouse("mouseMoved", "none");
        self.browser.send("Input.dispatchMouseEvent", event);
        self.browser
            .call("Input.dispatchKeyEvent", json!({ "type": "keyUp", "key": "Unidentified" }));
    }

    fn type_key(&mut self, key: char) {
        let (name, text) = match key {
            '\n' => ("Enter".to_owned(), '\r'),
            '\t' => ("Tab".to_owned(), key),
            _ => (key.to_string(), key),
        };
        let code = u32::from(text.to_ascii_uppercase());
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({ "type": kind, "key": name, "text": text, "windowsVirtualKeyCode": code });
            self.browser.call("Input.dispatchKeyEvent", event);
        }
    }

    fn screenshot(&mut self) -> Option<Picture> {
        let shot =
            self.browser.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }))?;
        Picture::from_png(&STANDARD.decode(shot["data"].as_str()?).ok()?)
    }
}

impl Drop for Tab<'_, '_> {
    fn drop(&mut self) {
        let seeding = self.seeding.take();
        self.browser.send("Page.removeScriptToEvaluateOnNewDocument", seeding);
    }
}

impl Instance for Tab<'_, '_> {
    fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        // A click may have led to another page, which has no clock until it has loaded.
        let (started, advance) =
            (Instant::now(), format!("tttClock.advance({})", time.as_millis()));
        let changes = loop {
            match self.browser.evaluate(&advance).filter(|changes| !changes.is_null()) {
                None if self.browser.failure.is_none() && started.elapsed() < LONGEST_LOAD => {
                    thread::sleep(GLANCE)
                }
                changes => break changes.unwrap_or_default(),
            }
        };
        if changes != self.seen.changes {
            // A program behind a canvas may be at work on something that no timer stands for.
            let started = Instant::now();
            while changes["hasCanvas"] == true && started.elapsed() < time && self.browser.is_busy()
            {
                thread::sleep(GLANCE);
            }
            self.seen = Seen { changes, ..Seen::default() };
        }
        if Instant::now() > self.deadline { Err(Stop::OUT_OF_TIME) } else { Ok(()) }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::PointAt(_, point) => self.move_to(point),
            Action::Press | Action::Release => {
                let kind =
                    if matches!(action, Action::Press) { "mousePressed" } else { "mouseReleased" };
                let event = self.mouse(kind, "left");
                self.browser.call("Input.dispatchMouseEvent", event);
            }
            Action::Park => self.move_to((0, 0)),
            Action::Type(key) => self.type_key(key),
            Action::Choose(id) => {
                _ = self.browser.evaluate(&format!("tttDocument.choose({})", json!(id)))
            }
            Action::Reveal(_, area) => {
                self.seen = Seen::default();
                self.browser.make_room(area.height);
                let top = format!("{} - innerHeight / 2", area.centre().1);
                self.browser.evaluate(&format!("scrollBy({{ top: {top}, behavior: 'instant' }})"));
            }
            Action::Close(_) | Action::Raise(_) => {}
        }
    }

    fn windows(&mut self) -> Result<Windows, Stop> {
        let mut document = self.seen.document.take().unwrap_or_else(|| {
            let answer = self.browser.evaluate("tttDocument.read()").unwrap_or_default();
            Document::read_all(answer.as_str().unwrap_or_default()).pop().unwrap_or_default()
        });
        self.seen.document = Some(document.clone());
        for dialog in mem::take(&mut self.browser.history.dialogs) {
            let lines = dialog.lines().chain(["OK"]).map(str::to_owned).collect();
            document.items.push(Item { lines, ..Item::default() });
        }
        let window = self.browser.failure.is_none().then_some((THE_WINDOW, Some(document)));
        Ok(Windows(Vec::from_iter(window)))
    }

    fn picture(&mut self, _: Window) -> Option<Arc<Picture>> {
        if self.seen.picture.is_none() {
            // None can be taken while one page gives way to the next.
            self.seen.picture = (0..20).find_map(|_| self.screenshot()).map(Arc::new);
        }
        self.seen.picture.clone()
    }

    fn title(&mut self, _: Window) -> String {
        let title = self.browser.evaluate("document.title").unwrap_or_default();
        title.as_str().unwrap_or_default().to_owned()
    }

    fn end(&mut self) -> Option<End> {
        self.browser.failure.clone().map(End::Badly)
    }

    fn output(&self) -> String {
        self.browser.history.errors.join("\n")
    }

    fn prompt_answers(&self) -> Vec<String> {
        self.browser.history.answers.clone()
    }
}
