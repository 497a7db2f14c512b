//! Moving the position back and forth: restore the state at a step's start, and give its answers again.

use super::Game;
use crate::host::{History, PlayedStep, Run};
use crate::state::Name;
use crate::{Error, Result};

/// What it takes to get back to a player's last decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undo {
    /// How many answers must be taken back, whoever gave them.
    pub answers: usize,
    /// Whether the player has seen something new since: a card, a clue, or another player's answer.
    pub crosses_news: bool,
}

impl Game {
    /// Takes back the last answer. Decks and dice will give what they gave before.
    pub fn undo(&mut self) -> Result<()> {
        let id = self.take_back()?;
        self.undone.push(id);
        Ok(())
    }

    /// Gives again the answer that was last taken back.
    pub fn redo(&mut self) -> Result<()> {
        let id = *self.undone.last().ok_or_else(|| Error::new("There is nothing to redo."))?;
        self.choose(&id)
    }

    /// Plans an undo for the player of these seats. With `decisions_only`, it passes over their answers
    /// that had no alternative. Returns None if they have answered nothing.
    pub fn plan_undo(&self, seats: &[String], decisions_only: bool) -> Result<Option<Undo>> {
        let player = seats.iter().map(|seat| self.observer(seat)).collect::<Result<Vec<_>>>()?;
        let run = self.run.borrow();
        let steps = run.history.iter().flat_map(|history| history.past.iter().chain([&history.open]));
        let mut others_answered = false;
        for (nth, answer) in steps.flat_map(|step| &step.answers).rev().enumerate() {
            if !player.contains(&answer.by) {
                others_answered = true;
            } else if answer.was_a_decision || !decisions_only {
                let learnt =
                    player.iter().any(|seat| answer.disclosures.to(*seat) != run.state.disclosures.to(*seat));
                return Ok(Some(Undo { answers: nth + 1, crosses_news: learnt || others_answered }));
            }
        }
        Ok(None)
    }

    /// Adds a public line to the log, which no undo removes.
    pub fn note(&mut self, line: &str) {
        self.notes.push((self.run.get_mut().state.log.len(), line.to_owned()));
    }

    pub(super) fn take_back(&mut self) -> Result<Name> {
        let nothing = || Error::new("There is nothing to undo.");
        let history = self.run.get_mut().history.as_mut().ok_or_else(nothing)?;
        let open = (!history.open.answers.is_empty()).then(|| std::mem::take(&mut history.open));
        let mut step = open.or_else(|| history.past.pop()).ok_or_else(nothing)?;
        let past = std::mem::take(&mut history.past);
        let last = step.answers.pop().ok_or_else(nothing)?;

        let restored = self.replay(past, &step)?;
        (self.run, self.player, self.question) = (restored.run, restored.player, restored.question);
        let lines = self.run.get_mut().state.log.len();
        self.notes.iter_mut().for_each(|(position, _)| *position = lines.min(*position));
        Ok(last.id)
    }

    /// The same position as a game of its own, with no past.
    pub(crate) fn fork(&self) -> Result<Self> {
        let open = self.run.borrow().history.as_ref().map(|history| history.open.clone());
        self.replay(Vec::new(), &open.ok_or_else(|| Error::new("A playout cannot be forked."))?)
    }

    fn replay(&self, past: Vec<PlayedStep>, step: &PlayedStep) -> Result<Self> {
        let history = Some(History { past, ..History::default() });
        let mut game =
            Self::at(&self.contract, Run { state: step.start.clone(), history, ..Run::default() })?;
        game.advance(None)?;
        for answer in &step.answers {
            let index = game.menu()?.and_then(|menu| menu.position(&answer.id));
            let differs = || {
                Error::new(format!(
                    "The scripts played a step differently the second time, at '{}'.",
                    answer.id
                ))
            };
            game.answer(index.ok_or_else(differs)?)?;
        }
        Ok(game)
    }
}
