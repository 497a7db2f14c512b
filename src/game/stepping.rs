//! Going through automatic play one step at a time. Pauses are no part of a position, and are never saved.

use super::Game;
use crate::error::{Error, Result};

impl Game {
    /// Whether the game pauses after each step from now on. Turning that off plays on to the next prompt.
    #[doc(hidden)]
    pub fn set_stepping(&mut self, is_on: bool) -> Result<()> {
        self.is_stepping = is_on;
        if is_on { Ok(()) } else { self.run_on() }
    }

    /// The step that is next, if the game has paused before it.
    #[doc(hidden)]
    pub fn paused_before(&self) -> Option<String> {
        let next = self.read(|state| state.agenda.tasks().next().map(|task| task.step.to_string()));
        self.is_paused().then(|| next.unwrap_or_default())
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.open_prompt.is_none() && self.read(|state| state.ending.is_none())
    }

    /// Plays the next step of a paused game, up to its end or its first prompt.
    #[doc(hidden)]
    pub fn step(&mut self) -> Result<()> {
        if !self.is_paused() {
            return Err(Error::new("The game is not paused."));
        }
        self.go_on(Some(1))
    }

    /// Ends a pause, if there is one.
    pub(crate) fn run_on(&mut self) -> Result<()> {
        self.run.get_mut().steps_until_pause = None;
        if self.is_paused() { self.go_on(None) } else { Ok(()) }
    }

    fn go_on(&mut self, steps: Option<usize>) -> Result<()> {
        self.run.get_mut().steps_until_pause = steps;
        let played = self.advance(None);
        self.run.get_mut().steps_until_pause = None;
        played.or_else(|error| self.undo().and(Err(error)))
    }
}
