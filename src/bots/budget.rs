//! How much a bot may still think. It is counted in work and not in time, so that a seed always gives the same game.

use std::cell::Cell;

/// Each costs about so many times what the first does.
#[derive(Clone, Copy)]
pub(super) enum Work {
    Answer = 1,
    Rating = 2,
    Standing = 3,
    Determinisation = 9,
    Study = 90,
}

/// Budgets are given in answers that a heuristic has chosen.
const PER_ANSWER: u32 = Work::Answer as u32 + Work::Rating as u32;

pub(super) struct Budget<'a> {
    whole: u32,
    spent: Cell<u32>,
    is_called_off: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(answers: u32, is_called_off: &'a dyn Fn() -> bool) -> Self {
        Self { whole: answers.max(1) * PER_ANSWER, spent: Cell::new(0), is_called_off }
    }

    pub fn spend(&self, work: Work) {
        self.spent.set(self.spent.get() + work as u32);
    }

    pub fn answers_spent(&self) -> u32 {
        self.spent.get() / PER_ANSWER
    }

    /// From 0, and 1 or more once there is nothing left.
    pub fn share_spent(&self) -> f64 {
        if (self.is_called_off)() { 1.0 } else { f64::from(self.spent.get()) / f64::from(self.whole) }
    }
}
