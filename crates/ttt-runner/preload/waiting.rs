//! Waiting with a time limit, which runs on the grader's clock.
//!
//! A thread notes its deadline in the shared file, and then waits with no limit. When the grader
//! has moved the clock past a deadline, it sends a signal, which interrupts that wait.

use core::ptr::{null, null_mut};
use core::sync::atomic::Ordering::SeqCst;

use crate::c::{self, ETIMEDOUT, SIGURG, SignalAction, SignalSet, Time, unless_interrupted};
use crate::shared::{self, Shared};
use crate::time::{MILLISECOND, SECOND, SHORT_NAP, nanoseconds, nap_if_spinning, when_shown};
use crate::{chance, loopback};

const NEVER: i64 = 1 << 40;

#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOADING: unsafe extern "C" fn() = start;

unsafe extern "C" fn start() {
    loopback::start();
    if let Some(shared) = shared::get() {
        shared.is_in_use.store(1, SeqCst);
        // New threads inherit this, so the signal disturbs only those that wait for it.
        listen(false);
    }
}

unsafe fn listen(is_listening: bool) {
    let mut signals: SignalSet = [0; 16];
    signals[0] = 1 << (SIGURG - 1);
    c::pthread_sigmask(is_listening.into(), &signals, null_mut());
}

/// Any waiting thread may get the grader's signal, and passes it on to those whose time has come.
unsafe extern "C" fn on_signal(_: i32, about: *const [i32; 3]) {
    const SENT_TO_THE_PROCESS: i32 = 0;
    let Some(shared) = shared::get().filter(|_| (*about)[2] == SENT_TO_THE_PROCESS) else { return };
    let (error, process) = (*c::__errno_location(), c::getpid());
    for sleeper in &shared.sleepers {
        let is_due = (1..=shared.now.load(SeqCst)).contains(&sleeper.deadline.load(SeqCst));
        if is_due && sleeper.process.load(SeqCst) == process {
            // The C library goes back to a condition variable after a signal, and reads this again.
            sleeper.limit[0].store(0, SeqCst);
            c::tgkill(process, sleeper.thread.load(SeqCst), SIGURG);
        }
    }
    *c::__errno_location() = error;
}

/// Repeats a call until it has a result, or gives `None` at the deadline. The call is handed a time
/// to wait until, which is never, and becomes the past once the deadline has come.
unsafe fn wait<T>(
    shared: &Shared,
    deadline: i64,
    call: impl Fn(*const Time) -> Option<T>,
) -> Option<T> {
    const WITH_DETAILS: i32 = 4;
    let mut free = shared.sleepers.iter();
    let sleeper =
        free.find(|it| it.deadline.compare_exchange(0, deadline.max(1), SeqCst, SeqCst).is_ok())?;
    sleeper.limit[0].store(NEVER, SeqCst);
    sleeper.process.store(c::getpid(), SeqCst);
    sleeper.thread.store(c::gettid(), SeqCst);
    // Some runtimes reset every handler as they start, so it is set again each time.
    let action =
        SignalAction { handler: on_signal, mask: [0; 16], flags: WITH_DETAILS, restorer: 0 };
    c::sigaction(SIGURG, &action, null_mut());
    listen(true);
    let mut result = None;
    while result.is_none() && shared.now.load(SeqCst) < deadline {
        result = call(sleeper.limit.as_ptr().cast());
    }
    listen(false);
    sleeper.deadline.store(0, SeqCst);
    result
}

pub unsafe fn sleep_until(shared: &Shared, deadline: i64) {
    wait(shared, deadline, |_| unless_interrupted(poll(0, 0, -1)));
}

/// `None` if there is no shared clock.
unsafe fn sleep_for(length: i64) -> Option<i32> {
    let shared = shared::get()?;
    if length > MILLISECOND {
        sleep_until(shared, shared.now.load(SeqCst).saturating_add(length));
    } else {
        // A runtime naps so briefly to let another thread run, and more often on a busy machine.
        c::sched_yield();
        nap_if_spinning(shared, SHORT_NAP);
    }
    Some(0)
}

/// Waits for files by `endless`, and gives 0 when the time is up. `None` if there is no limit to keep.
unsafe fn wait_for_files(limit: Option<i64>, endless: impl Fn() -> i32) -> Option<i32> {
    let (limit, shared) = (limit.filter(|&limit| limit > 0)?, shared::get()?);
    let deadline = shared.now.load(SeqCst).saturating_add(limit);
    Some(wait(shared, deadline, |_| unless_interrupted(endless())).unwrap_or(0))
}

/// Waits by a call that takes the time to wait until, and that returns its error.
unsafe fn wait_until(time: *const Time, call: impl Fn(*const Time) -> i32) -> i32 {
    let Some(shared) = shared::get() else { return call(time) };
    let past = Time { seconds: 0, fraction: 0 };
    let attempt = |limit| Some(call(limit)).filter(|error| ![c::EINTR, ETIMEDOUT].contains(error));
    wait(shared, when_shown(shared, *time), attempt).unwrap_or_else(|| call(&past))
}

/// The same for a call that leaves its error in `errno`.
unsafe fn wait_until_or_fail(time: *const Time, call: impl Fn(*const Time) -> i32) -> i32 {
    match wait_until(time, |limit| if call(limit) == 0 { 0 } else { *c::__errno_location() }) {
        0 => 0,
        error => c::fail(error),
    }
}

fn milliseconds(count: i32) -> Option<i64> {
    Some(i64::from(count) * MILLISECOND)
}

replace! { real;
    fn sleep(seconds: u32) -> i32 {
        sleep_for(i64::from(seconds) * SECOND).unwrap_or_else(|| real(seconds))
    }

    fn usleep(microseconds: u32) -> i32 {
        sleep_for(i64::from(microseconds) * 1000).unwrap_or_else(|| real(microseconds))
    }

    fn nanosleep(length: *const Time, left: usize) -> i32 {
        sleep_for(nanoseconds(*length)).unwrap_or_else(|| real(length, left))
    }

    fn clock_nanosleep(clock: i32, is_until: i32, time: *const Time, left: usize) -> i32 {
        let length = match shared::get().filter(|_| is_until != 0) {
            Some(shared) => when_shown(shared, *time) - shared.now.load(SeqCst),
            None => nanoseconds(*time),
        };
        sleep_for(length).unwrap_or_else(|| real(clock, is_until, time, left))
    }

    fn poll(files: usize, count: usize, limit: i32) -> i32 {
        wait_for_files(milliseconds(limit), || real(files, count, -1)).unwrap_or_else(|| real(files, count, limit))
    }

    fn __poll_chk(files: usize, count: usize, limit: i32) -> i32 {
        poll(files, count, limit)
    }

    fn ppoll(files: usize, count: usize, limit: *const Time, signals: usize) -> i32 {
        let waited = wait_for_files(limit.as_ref().copied().map(nanoseconds), || real(files, count, null(), 0));
        waited.unwrap_or_else(|| real(files, count, limit, signals))
    }

    fn epoll_wait(set: i32, events: usize, count: i32, limit: i32) -> i32 {
        wait_for_files(milliseconds(limit), || real(set, events, count, -1)).unwrap_or_else(|| real(set, events, count, limit))
    }

    fn epoll_pwait(set: i32, events: usize, count: i32, limit: i32, signals: usize) -> i32 {
        let waited = wait_for_files(milliseconds(limit), || real(set, events, count, -1, 0));
        waited.unwrap_or_else(|| real(set, events, count, limit, signals))
    }

    fn select(count: i32, reading: usize, writing: usize, failing: usize, limit: *mut Time) -> i32 {
        let length = limit.as_ref().map(|it| nanoseconds(Time { fraction: it.fraction * 1000, ..*it }));
        match wait_for_files(length, || real(count, reading, writing, failing, null_mut())) {
            // An interrupted call leaves the sets full, so one that does not wait must empty them.
            Some(0) => real(count, reading, writing, failing, &mut Time { seconds: 0, fraction: 0 }),
            waited => waited.unwrap_or_else(|| real(count, reading, writing, failing, limit)),
        }
    }

    fn pthread_cond_timedwait(condition: usize, lock: usize, time: *const Time) -> i32 {
        wait_until(time, |limit| real(condition, lock, limit))
    }

    fn pthread_cond_clockwait(condition: usize, lock: usize, clock: i32, time: *const Time) -> i32 {
        wait_until(time, |limit| real(condition, lock, clock, limit))
    }

    fn sem_timedwait(semaphore: usize, time: *const Time) -> i32 {
        wait_until_or_fail(time, |limit| real(semaphore, limit))
    }

    fn sem_clockwait(semaphore: usize, clock: i32, time: *const Time) -> i32 {
        wait_until_or_fail(time, |limit| real(semaphore, clock, limit))
    }

    // Rust and GLib make these two system calls by number.
    fn syscall(number: i64, a: usize, b: usize, c: usize, time: *const Time, e: usize, f: usize) -> i64 {
        const WAIT_FOR: usize = 0;
        const WAIT_UNTIL: usize = 9;
        let call = |limit| real(number, a, b, c, limit, e, f);
        match (number, b & 0x7f, shared::get()) {
            (c::SYS_GETRANDOM, ..) => chance::fill(a as *mut u8, b) as i64,
            (c::SYS_FUTEX, WAIT_UNTIL, _) if !time.is_null() => wait_until_or_fail(time, |limit| call(limit) as i32).into(),
            (c::SYS_FUTEX, WAIT_FOR, Some(shared)) if !time.is_null() => {
                let deadline = shared.now.load(SeqCst).saturating_add(nanoseconds(*time));
                wait(shared, deadline, |_| unless_interrupted(call(null()))).unwrap_or_else(|| c::fail(ETIMEDOUT).into())
            }
            _ => call(time),
        }
    }
}
