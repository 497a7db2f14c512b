//! Ctrl-C at a terminal, where it calls off what the bots are doing and does not end the program.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_RAISED: AtomicBool = AtomicBool::new(false);

pub fn raise() {
    IS_RAISED.store(true, Ordering::Relaxed);
}

pub fn clear() {
    IS_RAISED.store(false, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    IS_RAISED.load(Ordering::Relaxed)
}
