//! The clock of a question that has a time limit.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Terminal;

pub struct Countdown {
    pub ends: Instant,
    /// How many answers stood when it was last looked at.
    answers: usize,
    answer: String,
}

impl Terminal {
    /// Starts, keeps or stops the clock, as the open question needs. Returns what to tell the player.
    pub(super) fn keep_time(&mut self) -> Option<String> {
        let (answers, running) = (self.session.game.answers(), self.countdown.take());
        let timer = self.session.game.prompt().ok()??.timer?;
        let running = running.filter(|it| it.answers == answers || timer.goes_on && it.answers < answers);
        if running.is_none() && !self.session.is_asked() {
            return None;
        }
        let ends =
            running.map_or_else(|| Instant::now() + Duration::from_secs(timer.seconds.into()), |it| it.ends);
        self.countdown = Some(Countdown { ends, answers, answer: timer.answer });
        Some(format!(
            "The clock is running. Seconds left: {:.0}.",
            ends.saturating_duration_since(Instant::now()).as_secs_f32()
        ))
    }

    /// Gives the answer that stands for a timeout, if the time is up.
    pub(super) fn check_the_clock(&mut self) -> Result<()> {
        let Some(countdown) = self.countdown.take_if(|it| it.ends <= Instant::now()) else { return Ok(()) };
        crate::interrupt::clear();
        self.failure = self.session.choose(&countdown.answer).err();
        let board = if self.failure.is_some() { self.render() } else { self.advance_and_render() }?;
        self.editor.print_above(&board)
    }
}
