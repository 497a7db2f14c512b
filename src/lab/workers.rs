//! Sharing numbered games among threads. A VM cannot move between threads, so each loads its own.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::ThreadPoolBuilder;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Progress;
use crate::error::{Error, Result};

/// The stack of each thread that runs scripts. Windows gives less than their deepest nesting needs.
pub const STACK_SIZE: usize = 16 << 20;

/// The numbers of the games that no thread has taken yet.
pub(crate) struct Queue {
    next: AtomicU64,
    games: u64,
}

impl Queue {
    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        std::iter::repeat_with(|| self.next.fetch_add(1, Ordering::Relaxed))
            .take_while(|number| *number < self.games)
    }

    /// Games that have begun are still finished, so every game before this one is played.
    pub fn stop(&self) {
        self.next.fetch_max(self.games, Ordering::Relaxed);
    }
}

/// The threads that play.
#[derive(Clone, Copy)]
pub(crate) struct Crew<'a> {
    /// How many there are, or 0 for one to each core.
    pub threads: usize,
    /// They make way for everything else on the machine.
    pub is_in_the_background: bool,
    pub progress: &'a Progress,
}

/// Where the system refuses, the work is only less polite.
pub(crate) fn make_way() {
    drop(set_current_thread_priority(ThreadPriority::Min));
}

impl<'a> Crew<'a> {
    pub fn new(threads: usize, progress: &'a Progress) -> Self {
        Self { threads, is_in_the_background: false, progress }
    }

    /// Runs `work` on each thread.
    pub fn share<R: Send>(self, games: u64, work: impl Fn(&Queue) -> Result<R> + Sync) -> Result<Vec<R>> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).stack_size(STACK_SIZE);
        let pool = if self.is_in_the_background { pool.start_handler(|_| make_way()) } else { pool }.build();
        let pool = pool.map_err(|error| Error::new(format!("The threads could not be started: {error}.")))?;
        let queue = Queue { next: AtomicU64::new(0), games };
        pool.broadcast(|_| work(&queue)).into_iter().collect()
    }
}

/// One game's seed, short enough to type.
pub(crate) fn seed_of(number: u64, batch_seed: u64) -> u64 {
    xxh3_64_with_seed(&number.to_le_bytes(), batch_seed) >> 24
}
