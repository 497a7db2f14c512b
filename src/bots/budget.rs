//! How much a bot may still think. It is counted in the scripts' work and not in time, so that a seed always gives the
//! same game.

use std::cell::Cell;

use crate::host::work_so_far;

/// The calls and loop turns that it takes to choose and play a usual answer.
const PER_ANSWER: u64 = 1_000;
/// The core's own work for a new game or a determinisation is charged as so many of those.
const PER_GAME: u64 = 100;

pub(super) struct Budget<'a> {
    whole: u64,
    began_at: u64,
    games: Cell<u64>,
    is_called_off: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(answers: u32, is_called_off: &'a dyn Fn() -> bool) -> Self {
        let whole = u64::from(answers.max(1)) * PER_ANSWER;
        Self { whole, began_at: work_so_far(), games: Cell::new(0), is_called_off }
    }

    pub fn charge_for_a_game(&self) {
        self.games.set(self.games.get() + 1);
    }

    fn spent(&self) -> u64 {
        work_so_far() - self.began_at + self.games.get() * PER_GAME
    }

    pub fn answers_spent(&self) -> u32 {
        (self.spent() / PER_ANSWER) as u32
    }

    /// From 0, and 1 or more once there is nothing left.
    pub fn share_spent(&self) -> f64 {
        if (self.is_called_off)() { 1.0 } else { self.spent() as f64 / self.whole as f64 }
    }
}
