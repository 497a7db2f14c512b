//! Throwaway copies of a position, for bots to think in.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Game;
use crate::deduce;
use crate::deduce::Since;
use crate::error::{Error, Result};
use crate::host::{Access, History, Host, Run};
use crate::state::Observer;

impl Game {
    /// Lends this position with its open step's history, which a rollout must first work out by playing it again.
    pub(crate) fn with_history<R>(&self, work: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        let Some(open) = self.run.borrow().open_step.clone() else { return work(self) };
        let run = Run { state: open.start, history: Some(History::default()), ..Run::default() };
        let mut game = Self::at(&self.contract, run)?;
        game.advance(None)?;
        open.answers.into_iter().try_for_each(|index| game.answer(index))?;
        work(&game)
    }

    /// The same position as a rollout of its own.
    pub(crate) fn branch(&self) -> Result<Self> {
        let run = self.run.borrow();
        let history = run.history.as_ref().ok_or_else(|| Error::new("A rollout keeps no history."))?;
        let answers = &history.open.answers;
        let copy = Run {
            state: history.open.start.clone(),
            history: answers.iter().any(|answer| answer.as_override().is_some()).then(History::default),
            scripted: history.outcomes.iter().map(|(outcome, _)| Some(outcome.clone())).collect(),
            ..Run::default()
        };
        let mut game = Self::at(&self.contract, copy)?;
        game.advance(None)?;
        for answer in answers {
            match answer.as_override() {
                Some(command) => game.answer_with_override(command)?,
                None => game.answer(answer.position)?,
            }
        }
        game.script_chance([]);
        Ok(game)
    }

    pub(crate) fn pause_after_this_step(&mut self) {
        self.run.get_mut().steps_until_pause = Some(0);
    }

    /// Lends the scripts a world made up from public facts, which they may change at will. The same facts give
    /// the same world. Returns None if no world fits them.
    pub(crate) fn imagine<R>(&self, work: impl FnOnce(&Host) -> R) -> Option<R> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let guess = self
            .read(|now| deduce::guess(now, now, Observer::ONLOOKER, &Since::default(), &[], &mut random))?;
        let mut run = Box::new(Run { state: guess.start, supposed: Some(Vec::new()), ..Run::default() });
        let host = &self.contract.host;
        Some(host.with(&mut run, Access::Play, || work(host)))
    }
}
