//! The little of the C library that is needed, as it is on 64-bit Linux.

use core::ffi::{c_char, c_void};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const EINTR: i32 = 4;
pub const ETIMEDOUT: i32 = 110;
pub const SIGURG: i32 = 23;

const IS_X86: bool = cfg!(target_arch = "x86_64");
pub const SYS_FUTEX: i64 = if IS_X86 { 202 } else { 98 };
pub const SYS_GETRANDOM: i64 = if IS_X86 { 318 } else { 278 };

/// A `timespec`. A `timeval` is the same, but has microseconds for its `fraction`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Time {
    pub seconds: i64,
    pub fraction: i64,
}

pub type SignalSet = [u64; 16];

/// A `sigaction`.
#[repr(C)]
pub struct SignalAction {
    /// Its second argument begins with the signal's number, an error, and how it was sent.
    pub handler: unsafe extern "C" fn(i32, *const [i32; 3]),
    pub mask: SignalSet,
    pub flags: i32,
    pub restorer: usize,
}

#[link(name = "c")]
unsafe extern "C" {
    pub fn __errno_location() -> *mut i32;
    pub fn abort() -> !;
    pub fn close(file: i32) -> i32;
    fn dlsym(library: isize, name: *const u8) -> usize;
    pub fn getenv(name: *const c_char) -> *const c_char;
    pub fn getpid() -> i32;
    pub fn gettid() -> i32;
    pub fn memfd_create(name: *const c_char, flags: u32) -> i32;
    pub fn mmap(at: usize, size: usize, rights: i32, flags: i32, file: i32, from: i64) -> isize;
    pub fn openat(folder: i32, path: *const c_char, flags: i32, ...) -> i32;
    pub fn pthread_sigmask(how: i32, set: *const SignalSet, old: *mut SignalSet) -> i32;
    pub fn pwrite(file: i32, bytes: *const c_void, count: usize, at: i64) -> isize;
    pub fn sched_yield() -> i32;
    pub fn sigaction(signal: i32, action: *const SignalAction, old: *mut SignalAction) -> i32;
    pub fn tgkill(process: i32, thread: i32, signal: i32) -> i32;
}

/// The address of the function of this name that would be called without this library.
pub unsafe fn next(name: &str, found: &AtomicUsize) -> usize {
    const NEXT_LIBRARY: isize = -1;
    if found.load(Relaxed) == 0 {
        found.store(dlsym(NEXT_LIBRARY, name.as_ptr()), Relaxed);
    }
    found.load(Relaxed)
}

/// Sets `errno`, and gives what a C function returns when it fails.
pub unsafe fn fail(error: i32) -> i32 {
    *__errno_location() = error;
    -1
}

/// `None` if a signal cut a call short, and otherwise its result.
pub unsafe fn unless_interrupted<T: Copy + Into<i64>>(result: T) -> Option<T> {
    (result.into() >= 0 || *__errno_location() != EINTR).then_some(result)
}
