//! What the page's scripts do for the program. `site/main.js` has the other side.

use eframe::egui::ColorImage;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
extern "C" {
    /// The page's scripts.
    #[derive(Clone)]
    pub type Browser;

    /// Has the page draw again after so many milliseconds.
    #[wasm_bindgen(method, js_name = wakeIn)]
    pub(crate) fn wake_in(this: &Browser, milliseconds: f64);

    /// Shows the mirror's nodes, which are JSON.
    #[wasm_bindgen(method, js_name = showMirror)]
    pub(crate) fn show_mirror(this: &Browser, nodes: &str);

    /// Has the program run a frame, whether or not it has asked for one.
    #[wasm_bindgen(method)]
    pub(crate) fn wake(this: &Browser);

    /// Has a function called at each [`Browser::wake`], in place of the last one.
    #[wasm_bindgen(method, js_name = onWake)]
    pub(crate) fn on_wake(this: &Browser, listener: JsValue);

    /// What the page has had to tell since the last call, as JSON.
    #[wasm_bindgen(method, js_name = takeMessages)]
    pub(crate) fn take_messages(this: &Browser) -> String;

    /// Draws a word in white, and cuts it off where a side would be longer than `longest_side`.
    #[wasm_bindgen(method, js_name = drawWord)]
    pub(crate) fn draw_word(
        this: &Browser,
        word: &str,
        is_bold: bool,
        size: f32,
        longest_side: usize,
    ) -> DrawnWord;

    #[wasm_bindgen(method)]
    pub(crate) fn copy(this: &Browser, text: &str);

    #[wasm_bindgen(method, js_name = playSound)]
    pub(crate) fn play_sound(this: &Browser, samples: &[f32], rate: u32);

    /// Gives a worker's answer. A search that is stopped gives none.
    #[wasm_bindgen(method, catch)]
    pub(crate) async fn search(this: &Browser, question: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = stopSearch)]
    pub(crate) fn stop_search(this: &Browser);

    /// Asks for files of these types, and gives an array of them, which is empty after Cancel.
    #[wasm_bindgen(method, catch)]
    pub(crate) async fn pick(this: &Browser, types: &str, many: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub(crate) fn download(this: &Browser, name: &str, text: &str);

    /// Makes files a folder for this visit, and gives its path.
    #[wasm_bindgen(method, js_name = holdFolder)]
    pub(crate) fn hold_folder(this: &Browser, name: &str, files: &Array) -> String;

    /// Stores the files that were picked together with a deck, for later visits.
    #[wasm_bindgen(method, catch, js_name = keepFolder)]
    pub(crate) async fn keep_folder(this: &Browser, deck: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = removeFolder)]
    pub(crate) async fn remove_folder(this: &Browser, deck: &str) -> Result<JsValue, JsValue>;

    /// Asks the browser not to clear the site's storage by itself.
    #[wasm_bindgen(method, js_name = askToPersist)]
    pub(crate) fn ask_to_persist(this: &Browser);

    /// Gives an array of the paths in a stored folder.
    #[wasm_bindgen(method, catch, js_name = listFolder)]
    pub(crate) async fn list_folder(this: &Browser, path: &str) -> Result<JsValue, JsValue>;

    /// Gives a stored [`File`], if there is one.
    #[wasm_bindgen(method, catch, js_name = storedFile)]
    pub(crate) async fn stored_file(this: &Browser, path: &str) -> Result<JsValue, JsValue>;

    /// Gives a picture's `ImageData`, upright, with its longer side at most `side`.
    #[wasm_bindgen(method, catch)]
    pub(crate) async fn decode(
        this: &Browser,
        file: &JsValue,
        side: u32,
    ) -> Result<JsValue, JsValue>;

    /// Whether the server that the page came from has any room.
    #[wasm_bindgen(method, getter, js_name = canJoin)]
    pub(crate) fn can_join(this: &Browser) -> bool;

    /// Whether that server lets players open rooms.
    #[wasm_bindgen(method, getter, js_name = canOpen)]
    pub(crate) fn can_open(this: &Browser) -> bool;

    /// The address of the page's folder.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn site(this: &Browser) -> String;

    /// Changes the page's address without loading it, and gives the history an entry for each screen.
    #[wasm_bindgen(method, js_name = showPlace)]
    pub(crate) fn show_place(this: &Browser, address: &str, depth: usize);

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);

    /// Keeps a WebSocket open. The listener is given `open`, `message` with its text, or `lost`.
    /// After a loss, it gives the milliseconds until the next try.
    #[wasm_bindgen(method)]
    pub(crate) fn connect(
        this: &Browser,
        address: &str,
        silence_ms: f64,
        listener: JsValue,
    ) -> Socket;

    /// Gives a stored picture in Base64: as a small JPEG, or if it is partly transparent a PNG.
    #[wasm_bindgen(method, catch)]
    pub(crate) async fn shrink(
        this: &Browser,
        path: &str,
        jpeg_side: u32,
        png_side: u32,
    ) -> Result<JsValue, JsValue>;

    /// Holds a picture of a room's deal in place of those of any other, and gives its path.
    #[wasm_bindgen(method, catch, js_name = holdPicture)]
    pub(crate) fn hold_picture(
        this: &Browser,
        deal: &str,
        cell: usize,
        base64: &str,
    ) -> Result<String, JsValue>;

    /// A WebSocket that connects again whenever it is lost.
    pub(crate) type Socket;

    #[wasm_bindgen(method, getter, js_name = isOpen)]
    pub(crate) fn is_open(this: &Socket) -> bool;

    #[wasm_bindgen(method)]
    pub(crate) fn send(this: &Socket, text: &str);

    #[wasm_bindgen(method)]
    pub(crate) fn close(this: &Socket);

    /// A file from the device.
    pub(crate) type File;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(this: &File) -> String;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn size(this: &File) -> f64;

    #[wasm_bindgen(method, catch, js_name = arrayBuffer)]
    pub(crate) async fn array_buffer(this: &File) -> Result<JsValue, JsValue>;

    /// A word's pixels. The pen started at `left` and `top` in them, and moved on by `advance`.
    pub(crate) type DrawnWord;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn pixels(this: &DrawnWord) -> ImageData;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn left(this: &DrawnWord) -> f32;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn top(this: &DrawnWord) -> f32;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn advance(this: &DrawnWord) -> f32;
}

/// Bytes from the browser's secure generator.
pub(crate) fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    fill_randomly(&mut bytes);
    bytes
}

pub(crate) fn image(pixels: &ImageData) -> ColorImage {
    let size = [pixels.width() as usize, pixels.height() as usize];
    ColorImage::from_rgba_unmultiplied(size, &pixels.data())
}

/// The browser's own words for something that it threw.
pub(crate) fn cause(thrown: &JsValue) -> String {
    let message = thrown.dyn_ref::<js_sys::Error>().map(js_sys::Error::message);
    message.or(thrown.dyn_ref::<JsString>().cloned()).map(String::from).unwrap_or_default()
}
