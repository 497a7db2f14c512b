//! Time limits. The table reads no clock: a front end tells it the time.

use std::time::Duration;

use super::turns::MOST_ANSWERS_UNASKED;
use super::{Spot, Table, Updates};

pub(super) struct Countdown {
    seat: String,
    /// The answers in the game, and those held before this one in its lane.
    after: (usize, usize),
    ends: Duration,
    answer: String,
}

impl Table {
    /// Starts the time of each prompt that has just been shown, and answers those whose time is up. It is due after
    /// each request and at [`Self::next_deadline`]. `now` may count from any moment, so long as it is always the same.
    pub fn tick(&mut self, now: Duration) -> Updates {
        let before = self.running().map(|it| it.ends).collect::<Vec<_>>();
        let mut has_changed = false;
        self.start_countdowns(now);
        for _ in 0..MOST_ANSWERS_UNASKED {
            let late =
                self.running().find(|it| it.ends <= now).map(|it| (it.seat.clone(), it.answer.clone()));
            let Some((seat, answer)) = late else { break };
            has_changed = true;
            if let Err(fault) = self.answer(&seat, &answer) {
                self.countdowns.retain(|it| it.seat != seat);
                self.tell_of_fault(&fault);
                break;
            }
            self.play_on();
            self.start_countdowns(now);
        }
        if has_changed || !self.running().map(|it| it.ends).eq(before) {
            self.updates(None)
        } else {
            Updates::new()
        }
    }

    /// When the next prompt's time is up, if any is running.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.running().map(|it| it.ends).min()
    }

    pub(super) fn deadline_for(&self, is_meant: impl Fn(&String) -> bool) -> Option<Duration> {
        self.running().filter(|it| is_meant(&it.seat)).map(|it| it.ends).min()
    }

    /// What tells an open prompt from the seat's others. A reload does not change it, so the time runs on.
    fn moment_of(&self, seat: &String) -> Option<(usize, usize)> {
        match self.spot_of(seat)? {
            Spot::Open(answers) => Some((answers, 0)),
            Spot::Early { nth, held, .. } => held.is_none().then(|| (self.game.answers(), nth)),
        }
    }

    fn running(&self) -> impl Iterator<Item = &Countdown> {
        self.countdowns.iter().filter(|it| self.moment_of(&it.seat) == Some(it.after))
    }

    fn start_countdowns(&mut self, now: Duration) {
        let answers = self.game.answers();
        let earlier = self.countdowns.iter().filter(|it| it.after.0 <= answers).map(|it| it.ends).min();
        // One whose answer is held stays, so that taking that back wins no time.
        self.countdowns.retain(|it| it.after.0 == answers);
        for seat in if self.settings.is_a_replay { Vec::new() } else { self.awaited() } {
            let Some(after) = self.moment_of(&seat).filter(|_| !self.is_a_bot(&seat)) else { continue };
            let Some(timer) = self.prompt_of(&seat).ok().flatten().and_then(|prompt| prompt.timer) else {
                continue;
            };
            let is_shown =
                self.sitters.keys().any(|chair| self.answering_seat(*chair).as_ref() == Some(&seat));
            let fresh = is_shown.then(|| now + Duration::from_secs(timer.seconds.into()));
            let is_new = !self.countdowns.iter().any(|it| it.seat == seat && it.after == after);
            if let Some(ends) = earlier.filter(|_| timer.goes_on).or(fresh).filter(|_| is_new) {
                self.countdowns.push(Countdown { seat, after, ends, answer: timer.answer });
            }
        }
    }
}
