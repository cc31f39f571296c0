//! Mono's Windows Forms wakes itself through a TCP connection to itself, and a confined program has
//! no network. Where `TTT_LOOPBACK` is set, that connection is made of local sockets.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::c;

const LOCAL: u16 = 1;
const INTERNET: u16 = 2;
/// A program that restarts keeps its process, and so needs the same address again.
const CLOSE_ON_EXEC: i32 = 0o2000000;
/// A `sockaddr_in` for port 1 of 127.0.0.1.
const LOOPBACK: [u8; 16] = [INTERNET as u8, 0, 0, 1, 127, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0];

static IS_WANTED: AtomicBool = AtomicBool::new(false);

pub unsafe fn start() {
    IS_WANTED.store(!c::getenv(c"TTT_LOOPBACK".as_ptr()).is_null(), Relaxed);
}

/// Makes a call with this process's own local address in place of any Internet address.
unsafe fn with_own_address(
    address: *const u16,
    size: u32,
    call: impl Fn(*const u16, u32) -> i32,
) -> i32 {
    if !IS_WANTED.load(Relaxed) || *address != INTERNET {
        return call(address, size);
    }
    // A name that starts with a zero has no file.
    let process = c::getpid();
    let own = [LOCAL, 0, process as u16, (process >> 16) as u16];
    call(own.as_ptr(), size_of_val(&own) as u32)
}

replace! { real;
    fn socket(family: i32, kind: i32, protocol: i32) -> i32 {
        let is_replaced = IS_WANTED.load(Relaxed) && family == INTERNET.into();
        if is_replaced { real(LOCAL.into(), kind | CLOSE_ON_EXEC, 0) } else { real(family, kind, protocol) }
    }

    fn bind(socket: i32, address: *const u16, size: u32) -> i32 {
        with_own_address(address, size, |address, size| real(socket, address, size))
    }

    fn connect(socket: i32, address: *const u16, size: u32) -> i32 {
        with_own_address(address, size, |address, size| real(socket, address, size))
    }

    fn getsockname(socket: i32, address: *mut [u8; 16], size: *mut u32) -> i32 {
        if !IS_WANTED.load(Relaxed) || *size as usize != LOOPBACK.len() {
            return real(socket, address, size);
        }
        *address = LOOPBACK;
        0
    }
}
