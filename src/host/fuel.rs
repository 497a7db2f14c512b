//! How much a script may work before it counts as endless.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// Calls and loop turns allowed between two prompts: a thousand times what the longest real step takes.
const FUEL: u32 = 30_000_000;
const FUEL_PER_BATCH: u32 = 8;
const FUEL_PER_LOOK_AT_THE_CLOCK: u32 = 64;

/// Fuel counts calls, and not the work in them, so the clock has the last word. It is the processor's time, since a
/// busy machine or a sleeping laptop is no fault of a script.
const PATIENCE: Duration = Duration::from_millis(1_500);
/// Asking for the processor's time is slow, so it is counted only once a script has run for this long.
const HEAD_START: Duration = Duration::from_millis(20);

thread_local! {
    static FUEL_LEFT: Cell<u32> = const { Cell::new(0) };
    static BURNT_BEFORE: Cell<u64> = const { Cell::new(0) };
    static NEXT_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    static COUNTED_FROM: Cell<Option<ThreadTime>> = const { Cell::new(None) };
}

/// Gives the scripts their full allowance of work and time again.
pub(super) fn refuel() {
    BURNT_BEFORE.set(work_so_far());
    FUEL_LEFT.set(FUEL);
    NEXT_LOOK.set(Some(Instant::now() + HEAD_START));
    COUNTED_FROM.set(None);
}

/// Counts one call or loop turn. Returns false if it must wait for [`begin_batch`] instead.
#[inline(always)]
pub(super) fn burn_within_a_batch() -> bool {
    let left = FUEL_LEFT.get();
    !left.is_multiple_of(FUEL_PER_BATCH) && {
        FUEL_LEFT.set(left - 1);
        true
    }
}

/// Counts the first of a batch, when the limits are due to be looked at. Returns false if the fuel or the time is up.
pub(super) fn begin_batch() -> bool {
    let left = FUEL_LEFT.get();
    let goes_on = left > 0 && !(left.is_multiple_of(FUEL_PER_LOOK_AT_THE_CLOCK) && left < FUEL && is_late());
    FUEL_LEFT.set(if goes_on { left - 1 } else { 0 });
    goes_on
}

/// The calls and loop turns since the host last started a script. It is the same on any machine.
pub(super) fn burnt() -> usize {
    (FUEL - FUEL_LEFT.get()) as usize
}

/// The same for all scripts on this thread. Only differences mean anything.
pub(crate) fn work_so_far() -> u64 {
    BURNT_BEFORE.get() + burnt() as u64
}

fn is_late() -> bool {
    let now = Instant::now();
    if NEXT_LOOK.get().is_none_or(|due| now < due) {
        return false;
    }
    let start = COUNTED_FROM.get().unwrap_or_else(ThreadTime::now);
    let left = PATIENCE.saturating_sub(start.elapsed());
    COUNTED_FROM.set(Some(start));
    NEXT_LOOK.set(Some(now + left));
    left.is_zero()
}
