//! One tab, which a test sees through the page's HTML and works as a player would.

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbImage;
use serde_json::{Value, json};

use super::Chromium;
use crate::wait_for;

/// A place on the screen, or a distance across and down.
type Point = (f64, f64);

/// A tab.
pub struct Tab<'a> {
    browser: &'a Chromium,
    target: Value,
    session: String,
}

impl<'a> Tab<'a> {
    /// An empty one, of 800x720.
    pub fn new(browser: &'a Chromium) -> Self {
        let created = browser.call(
            None,
            "Target.createTarget",
            json!({ "url": "about:blank", "newWindow": true }),
        );
        let target = json!({ "targetId": created["targetId"], "flatten": true });
        let session = browser.call(None, "Target.attachToTarget", target.clone())["sessionId"]
            .as_str()
            .unwrap()
            .to_owned();
        let tab = Self { browser, target, session };
        for domain in ["Page", "Runtime", "Log", "Network"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        tab.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        tab.call("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
        tab.set_screen(800, 720, false);
        tab
    }

    /// One that shows a game at this address.
    pub fn open(browser: &'a Chromium, address: &str) -> Self {
        let tab = Self::new(browser);
        tab.go_to(address);
        tab
    }

    /// Calls a method of the DevTools protocol.
    pub fn call(&self, method: &str, params: Value) -> Value {
        self.browser.call(Some(&self.session), method, params)
    }

    /// Gives it a screen of this size, which on a phone is for touch.
    pub fn set_screen(&self, width: u32, height: u32, is_phone: bool) {
        let scale = if is_phone { 2 } else { 1 };
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone });
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_phone }));
    }

    /// Runs a script ahead of the page's own, in each page that is loaded from now on.
    pub fn before_each_page(&self, source: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    /// Loads an address. On the game's page, it waits until that has shown a game or a failure.
    pub fn go_to(&self, address: &str) {
        self.load("Page.navigate", json!({ "url": address }));
    }

    /// The same for the address that it is at.
    pub fn reload(&self) {
        self.load("Page.reload", json!({}));
    }

    /// The value of some JavaScript, which is null if it throws or the page is going.
    pub fn eval(&self, expression: &str) -> Value {
        let params =
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let result = self.browser.try_call(Some(&self.session), "Runtime.evaluate", params);
        result.map(|mut result| result["result"]["value"].take()).unwrap_or_default()
    }

    /// Waits until some JavaScript is true.
    pub fn wait_until(&self, condition: &str) {
        wait_for(condition, || (self.eval(condition) == true).then_some(()));
    }

    /// The text of each element that a selector finds.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let texts = self
            .eval(&format!("[...document.querySelectorAll({selector:?})].map(e => e.textContent)"));
        serde_json::from_value(texts).unwrap_or_default()
    }

    /// Waits until the page holds some words.
    pub fn wait_for(&self, words: &str) {
        self.wait_until(&format!("document.body.innerText.includes({words:?})"));
    }

    /// Waits for a control that has this name, or else one that starts so, and gives JavaScript for it.
    pub fn control(&self, name: &str) -> String {
        let all = "[...document.querySelectorAll('#mirror :is(button, input, textarea)')]";
        let find = |test: String| format!("{all}.find(e => (e.ariaLabel ?? e.textContent){test})");
        let [same, longer] = [format!(" === {name:?}"), format!(".startsWith({name:?})")].map(find);
        let control = format!("({same} ?? {longer})");
        self.wait_until(&format!("{control} !== undefined"));
        control
    }

    /// Presses a control as a screen reader does.
    pub fn activate(&self, name: &str) {
        let params =
            json!({ "expression": format!("{}.click()", self.control(name)), "userGesture": true });
        self.call("Runtime.evaluate", params);
        self.wait_for_frames();
    }

    /// Clicks on the canvas where a control is.
    pub fn click(&self, name: &str) {
        let (x, y) = self.middle(name);
        let mouse =
            |kind| json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
        self.call("Input.dispatchMouseEvent", mouse("mouseMoved"));
        self.press_and_release(
            "Input.dispatchMouseEvent",
            mouse("mousePressed"),
            mouse("mouseReleased"),
        );
    }

    /// The same with a finger.
    pub fn tap(&self, name: &str) {
        self.tap_at(self.middle(name));
    }

    /// Taps a point.
    pub fn tap_at(&self, point: Point) {
        self.press_and_release(
            "Input.dispatchTouchEvent",
            touch("touchStart", &[point]),
            touch("touchEnd", &[]),
        );
    }

    /// Puts fingers down, moves each by so much in a few steps, and lifts them.
    pub fn drag(&self, fingers: &[(Point, Point)]) {
        for step in 0..=5 {
            let part = f64::from(step) / 5.0;
            let at: Vec<_> =
                fingers.iter().map(|((x, y), (dx, dy))| (x + dx * part, y + dy * part)).collect();
            self.call(
                "Input.dispatchTouchEvent",
                touch(if step == 0 { "touchStart" } else { "touchMove" }, &at),
            );
            self.wait_for_frames();
        }
        self.call("Input.dispatchTouchEvent", touch("touchEnd", &[]));
        self.wait_for_frames();
    }

    /// Presses a key that has a name, such as Tab, with or without Shift.
    pub fn press_named(&self, key: &str, code: u32, shift: bool) {
        for kind in ["rawKeyDown", "keyUp"] {
            let modifiers = if shift { 8 } else { 0 };
            let event = json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "modifiers": modifiers });
            self.call("Input.dispatchKeyEvent", event);
        }
        self.wait_for_frames();
    }

    /// Drops files on the page.
    pub fn drop_files(&self, files: &[PathBuf]) {
        let data = json!({ "items": [], "files": files, "dragOperationsMask": 1 });
        for kind in ["dragEnter", "dragOver", "drop"] {
            self.call(
                "Input.dispatchDragEvent",
                json!({ "type": kind, "x": 200, "y": 200, "data": data }),
            );
        }
    }

    /// Waits until so many milliseconds have passed in the page, as a person does between two aims.
    pub fn pause(&self, milliseconds: u32) {
        self.eval(&format!("new Promise(resolve => setTimeout(resolve, {milliseconds}))"));
        self.wait_for_frames();
    }

    /// Presses a key that types a character.
    pub fn press(&self, key: char) {
        self.call("Input.dispatchKeyEvent", json!({ "type": "keyDown", "key": key, "text": key }));
        self.call("Input.dispatchKeyEvent", json!({ "type": "keyUp", "key": key }));
        self.wait_for_frames();
    }

    /// Types as fast as keys can come, with `\n` for Enter and `\x1b` for Escape.
    pub fn type_in(&self, keys: &str) {
        for letter in keys.chars() {
            let (key, code, text) = match letter {
                '\n' => ("Enter".to_owned(), 13, "\r".to_owned()),
                '\x1b' => ("Escape".to_owned(), 27, String::new()),
                _ => (letter.to_string(), 0, letter.to_string()),
            };
            for kind in ["keyDown", "keyUp"] {
                self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text }));
            }
        }
    }

    /// Presses a control that asks for files, and chooses these.
    pub fn choose_files(&self, name: &str, files: &[PathBuf]) {
        let earlier = self.browser.events("Page.fileChooserOpened").len();
        self.activate(name);
        let opened = wait_for("a file chooser", || {
            self.browser.events("Page.fileChooserOpened").get(earlier).cloned()
        });
        self.call(
            "DOM.setFileInputFiles",
            json!({ "files": files, "backendNodeId": opened["backendNodeId"] }),
        );
    }

    /// What it shows now.
    pub fn screenshot(&self) -> RgbImage {
        let png = BASE64_STANDARD
            .decode(self.call("Page.captureScreenshot", json!({}))["data"].as_str().unwrap());
        image::load_from_memory(&png.unwrap()).unwrap().into_rgb8()
    }

    fn load(&self, method: &str, params: Value) {
        self.eval("window.isOld = true");
        self.call(method, params);
        self.wait_until("!window.isOld && (document.getElementById('loading')?.checkVisibility() === false || document.readyState === 'complete' && !document.getElementById('loading'))");
    }

    /// Sends both at once. On a busy machine, waiting for the answer to the press would make it a
    /// long press, which is no click.
    fn press_and_release(&self, method: &str, press: Value, release: Value) {
        self.browser.send(Some(&self.session), method, press);
        self.call(method, release);
        self.wait_for_frames();
    }

    /// The left, top, width and height of a control.
    pub fn bounds(&self, name: &str) -> [f64; 4] {
        let area = self.eval(&format!("{}.getBoundingClientRect().toJSON()", self.control(name)));
        ["left", "top", "width", "height"].map(|key| area[key].as_f64().unwrap())
    }

    /// The middle of a control.
    pub fn middle(&self, name: &str) -> Point {
        let [left, top, width, height] = self.bounds(name);
        (left + width / 2.0, top + height / 2.0)
    }

    /// Long enough for the mirror to follow an input. The page's own frames may be held back.
    fn wait_for_frames(&self) {
        let frame = "await document.documentElement.animate([], 1).finished;";
        self.eval(&format!("(async () => {{ {} }})()", frame.repeat(3)));
    }
}

fn touch(kind: &str, points: &[Point]) -> Value {
    let point = |((x, y), id): (&Point, u32)| json!({ "x": x, "y": y, "id": id });
    json!({ "type": kind, "touchPoints": points.iter().zip(0..).map(point).collect::<Vec<_>>() })
}

impl Drop for Tab<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "The page was:\n{}",
                self.eval("document.body.innerText").as_str().unwrap_or_default()
            );
            eprintln!("{:?}", self.browser.events("Runtime.exceptionThrown"));
        }
        let _ = self.browser.try_call(None, "Target.closeTarget", self.target.clone());
    }
}
