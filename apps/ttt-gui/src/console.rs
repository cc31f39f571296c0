//! Windows gives a program for the desktop no console, so its help and its errors would be lost.

use std::io;
use std::os::windows::io::AsRawHandle;

use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Joins the console that the program was started from, if any. Gives the way to tell of an error.
pub(crate) fn connect() -> fn(&str) {
    // SAFETY: it takes no pointer, and nothing has been written yet. A redirected stream stays so.
    #[expect(unsafe_code)]
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS)
    };
    if io::stderr().as_raw_handle().is_null() { show_in_box } else { ttt_program::warn }
}

fn show_in_box(line: &str) {
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("ttt")
        .set_description(line)
        .show();
}
