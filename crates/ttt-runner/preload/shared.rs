//! The file through which the grader and the program share a clock. `src/clock.rs` is its other end.

use core::sync::atomic::{AtomicI32, AtomicI64, AtomicIsize, Ordering::SeqCst};

use crate::c;

/// Every time is in nanoseconds since the program's start.
#[repr(C)]
pub struct Shared {
    /// Only the grader moves this.
    pub now: AtomicI64,
    pub seed: i64,
    /// The program sets this, to show that it has loaded the library.
    pub is_in_use: AtomicI64,
    _unused: i64,
    pub sleepers: [Sleeper; 127],
}

/// A thread that waits until a deadline. The place is free while its `deadline` is 0.
#[repr(C)]
pub struct Sleeper {
    pub deadline: AtomicI64,
    pub process: AtomicI32,
    pub thread: AtomicI32,
    /// The `timespec` that the C library is told to wait until.
    pub limit: [AtomicI64; 2],
}

/// The time at which this process began.
pub static STARTED: AtomicI64 = AtomicI64::new(0);

/// `None` in a process that the grader gave no clock, where every call then works as usual.
pub unsafe fn get() -> Option<&'static Shared> {
    const FAILED: isize = -1;
    const READ_AND_WRITE: i32 = 2;
    const READABLE_AND_WRITABLE: i32 = 3;
    const WITH_OTHER_PROCESSES: i32 = 1;
    static ADDRESS: AtomicIsize = AtomicIsize::new(0);
    if ADDRESS.load(SeqCst) == 0 {
        let path = c::getenv(c"TTT_CLOCK".as_ptr());
        let file = c::openat(0, path, READ_AND_WRITE);
        let size = size_of::<Shared>();
        ADDRESS
            .store(c::mmap(0, size, READABLE_AND_WRITABLE, WITH_OTHER_PROCESSES, file, 0), SeqCst);
        c::close(file);
        STARTED.store(get().map_or(0, |shared| shared.now.load(SeqCst)), SeqCst);
    }
    let address = ADDRESS.load(SeqCst);
    (address != FAILED).then(|| &*(address as *const Shared))
}
