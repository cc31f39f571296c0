//! A library that is loaded into a student's program ahead of the C library, so that the grader
//! owns the program's time and chance in any language.
//!
//! Each public function here has the name and the contract of the C function that it replaces, so
//! its pointers are valid because the caller of that function must make them so.
#![no_std]
#![allow(unsafe_op_in_unsafe_fn)]

/// Declares replacements for C functions. In each body, `$real` calls the C library's own.
macro_rules! replace {
    ($real:ident; $(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty $body:block)+) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $kind),*) -> $result {
            #[allow(unused_variables)]
            let $real = |$($argument: $kind),*| {
                static FOUND: core::sync::atomic::AtomicUsize = core::sync::atomic::AtomicUsize::new(0);
                let address = crate::c::next(concat!(stringify!($name), "\0"), &FOUND);
                core::mem::transmute::<usize, unsafe extern "C" fn($($kind),*) -> $result>(address)($($argument),*)
            };
            $body
        }
    )+};
}

mod c;
mod chance;
mod loopback;
mod shared;
mod time;
mod waiting;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: this takes no arguments, and only ends the process.
    unsafe { c::abort() }
}
