//! The system's sources of chance, which here give the same numbers whenever the seed is the same.

use core::ffi::{CStr, c_char};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{c, shared};

/// Threads ask in an order that changes from run to run, so each size of request has numbers of its
/// own. A runtime's helpers then rarely use up those of the student's generator.
pub unsafe fn fill(bytes: *mut u8, count: usize) -> usize {
    static REQUESTS: [AtomicU64; 61] = [const { AtomicU64::new(0) }; 61];
    let earlier = REQUESTS[count % REQUESTS.len()].fetch_add(1, Relaxed);
    let mut state = shared::get().map_or(0, |shared| shared.seed as u64) << 32 | earlier;
    // A program that starts a new game by starting itself again must meet other chances then.
    state ^= shared::STARTED.load(Relaxed) as u64;
    for index in 0..count {
        *bytes.add(index) = next(&mut state) as u8;
    }
    count
}

/// One step of the generator that is known as SplitMix64.
fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// A file of seeded bytes, if the path is that of a device that gives random ones.
unsafe fn open_device(path: *const c_char) -> Option<i32> {
    [c"/dev/urandom", c"/dev/random"].contains(&CStr::from_ptr(path)).then(|| {
        let (file, mut bytes) = (c::memfd_create(c"random".as_ptr(), 0), [0; 16 << 10]);
        c::pwrite(file, bytes.as_ptr().cast(), fill(bytes.as_mut_ptr(), bytes.len()), 0);
        file
    })
}

replace! { real;
    fn getrandom(bytes: *mut u8, count: usize) -> usize {
        fill(bytes, count)
    }

    fn getentropy(bytes: *mut u8, count: usize) -> i32 {
        fill(bytes, count);
        0
    }

    fn arc4random_buf(bytes: *mut u8, count: usize) -> usize {
        fill(bytes, count)
    }

    fn open(path: *const c_char, flags: i32, mode: u32) -> i32 {
        open_device(path).unwrap_or_else(|| real(path, flags, mode))
    }

    fn open64(path: *const c_char, flags: i32, mode: u32) -> i32 {
        open_device(path).unwrap_or_else(|| real(path, flags, mode))
    }

    // This is C++'s `random_device`, which would otherwise ask the processor.
    fn _ZNSt13random_device9_M_getvalEv() -> u32 {
        let mut bytes = [0; 4];
        fill(bytes.as_mut_ptr(), bytes.len());
        u32::from_ne_bytes(bytes)
    }
}
