//! One visit to a page, worked as a window is.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use ttt_program::Error;
use ttt_runner::build::Page;

use super::browser::{Browser, History};
use super::site::ORIGIN;
use crate::window::host::{Action, Document, Host, Instance, Stop, Window};
use crate::window::sight::{Picture, Point};

const THE_WINDOW: Window = 0;
const WIDTH: i32 = 1280;
const HEIGHT: i32 = 800;
const LONGEST_LOAD: Duration = Duration::from_secs(30);
const GLANCE: Duration = Duration::from_millis(3);

/// A page, and the browser that shows it.
pub(crate) struct PageHost<'a> {
    page: &'a Page,
    answers: &'a [String],
    browser: RefCell<Browser<'a>>,
    withheld: RefCell<BTreeSet<String>>,
}

struct Tab<'a, 'b> {
    host: &'b PageHost<'a>,
    pointer: Point,
    has_been_clicked: bool,
    seen: RefCell<Seen>,
}

/// What the page showed, which holds until its count of changes moves on.
#[derive(Default)]
struct Seen {
    changes: Value,
    document: Option<Arc<Document>>,
    picture: Option<Arc<Picture>>,
}

impl<'a> PageHost<'a> {
    pub(crate) fn new(page: &'a Page, answers: &'a [String]) -> Result<Self, Error> {
        let browser = Browser::start(page, answers)?.into();
        Ok(Self { page, answers, browser, withheld: RefCell::default() })
    }

    /// The addresses that it has asked other hosts for.
    pub(crate) fn withheld(&self) -> Vec<String> {
        let latest = &self.browser.borrow().history.withheld;
        self.withheld.borrow().union(latest).cloned().collect()
    }
}

impl Host for PageHost<'_> {
    fn start(&self) -> Result<io::Result<Box<dyn Instance + '_>>, Stop> {
        let mut browser = self.browser.borrow_mut();
        self.withheld.borrow_mut().append(&mut browser.history.withheld);
        if browser.failure.is_some() {
            *browser = Browser::start(self.page, self.answers)?;
        }
        visit(&mut browser);
        let seen = RefCell::default();
        Ok(Ok(Box::new(Tab { host: self, pointer: (0, 0), has_been_clicked: false, seen })))
    }
}

/// Opens the page as if for the first time. If it cannot, the browser's `failure` says why.
fn visit(browser: &mut Browser) -> Option<()> {
    browser.evaluate("globalThis.tttClock?.leave()");
    let address = browser.site.address();
    browser.call(
        "Storage.clearDataForOrigin",
        json!({ "origin": ORIGIN, "storageTypes": "local_storage,indexeddb,cookies" }),
    );
    let size = json!({ "width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": false });
    browser.call("Emulation.setDeviceMetricsOverride", size)?;
    browser.history = History::default();
    browser.call("Page.navigate", json!({ "url": address }))?;
    let started = Instant::now();
    while browser.evaluate("tttClock.isLoaded()") != Some(Value::Bool(true))
        && browser.failure.is_none()
        && started.elapsed() < LONGEST_LOAD
    {
        thread::sleep(GLANCE);
    }
    Some(())
}

impl Tab<'_, '_> {
    fn call(&self, method: &str, params: Value) -> Option<Value> {
        self.host.browser.borrow_mut().call(method, params)
    }

    fn evaluate(&self, expression: &str) -> Option<Value> {
        self.host.browser.borrow_mut().evaluate(expression)
    }

    fn mouse(&self, kind: &str, button: &str) {
        let (x, y) = self.pointer;
        let clicks = u8::from(button != "none");
        let event = json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": clicks });
        self.call("Input.dispatchMouseEvent", event);
    }

    fn type_key(&self, key: char) {
        let (name, text) = match key {
            '\n' => ("Enter".to_owned(), '\r'),
            key => (key.to_string(), key),
        };
        let code = u32::from(text.to_ascii_uppercase());
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({ "type": kind, "key": name, "text": text, "windowsVirtualKeyCode": code });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Moves the page's clock on, and forgets what was seen if the page has changed since.
    fn advance(&self, time: Duration) {
        let changes =
            self.evaluate(&format!("tttClock.advance({})", time.as_millis())).unwrap_or_default();
        if changes.is_null() || changes != self.seen.borrow().changes {
            *self.seen.borrow_mut() = Seen { changes, ..Seen::default() };
        }
    }

    fn screenshot(&self) -> Option<Picture> {
        let shot = self.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }))?;
        Picture::from_png(&STANDARD.decode(shot["data"].as_str()?).ok()?)
    }
}

impl Instance for Tab<'_, '_> {
    fn wait(&mut self, time: Duration, _: Instant) -> Result<(), Stop> {
        let started = Instant::now();
        self.advance(time);
        // Starting up is work that no timer stands for.
        while !self.has_been_clicked
            && started.elapsed() < time * 4
            && self.host.browser.borrow().is_busy()
        {
            thread::sleep(GLANCE);
        }
        Ok(())
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::PointAt(_, (x, y)) => {
                let reach = || self.evaluate(&format!("tttDocument.reach({y})"))?.as_i64();
                let y = if (0..HEIGHT).contains(&y) { y } else { reach().map_or(y, |y| y as i32) };
                self.pointer = (x, y);
                self.mouse("mouseMoved", "none");
            }
            Action::Press => self.mouse("mousePressed", "left"),
            Action::Release => {
                self.has_been_clicked = true;
                self.mouse("mouseReleased", "left");
            }
            Action::Park => {
                self.pointer = (0, 0);
                self.mouse("mouseMoved", "none");
            }
            Action::Type(key) => self.type_key(key),
            Action::Close(_) | Action::Raise(_) | Action::Resize(..) => {}
        }
        self.advance(Duration::ZERO);
    }

    fn windows(&self) -> Vec<Window> {
        Vec::from_iter((!self.has_ended()).then_some(THE_WINDOW))
    }

    fn picture(&self, _: Window) -> Option<Arc<Picture>> {
        // Reading it may scroll the grid into view.
        self.document();
        let mut seen = self.seen.borrow_mut();
        // None can be taken while one page gives way to the next.
        let take = || (0..20).find_map(|_| self.screenshot()).map(Arc::new);
        seen.picture = seen.picture.take().or_else(take);
        seen.picture.clone()
    }

    fn title(&self, _: Window) -> String {
        self.document().map(|document| document.title.clone()).unwrap_or_default()
    }

    fn has_ended(&self) -> bool {
        self.host.browser.borrow().failure.is_some()
    }

    fn crash(&mut self) -> Option<String> {
        self.host.browser.borrow().failure.clone()
    }

    fn output(&self) -> String {
        self.host.browser.borrow().history.errors.join("\n")
    }

    fn document(&self) -> Option<Arc<Document>> {
        let read = || serde_json::from_value(self.evaluate("tttDocument.read()")?).ok();
        let mut seen = self.seen.borrow_mut();
        Some(Arc::clone(seen.document.get_or_insert_with(|| Arc::new(read().unwrap_or_default()))))
    }

    fn take_dialogs(&mut self) -> Vec<String> {
        std::mem::take(&mut self.host.browser.borrow_mut().history.dialogs)
    }
}
