//! Looking at any position of a saved game, under the rules of its time.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;

use super::file::{contents, failure};
use super::{Handover, open};
use crate::host::PlayedStep;
use crate::library::Rulebook;
use crate::{Contract, Game, Result};

/// A saved game to look through. The save is only read, so its game may be going on elsewhere.
pub struct Replay {
    /// What its viewer should be told about the save.
    pub notices: Vec<String>,
    /// As given to [`Game::save_to`].
    pub seats: Vec<String>,
    /// The seats that have changed hands since, the latest last.
    pub handovers: Vec<Handover>,
    steps: Vec<PlayedStep>,
    rulebooks: Vec<Rulebook>,
    /// The rules that were last needed, with their number.
    loaded: (usize, Contract),
    last: Game,
}

impl Replay {
    /// Reads a save.
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = File::open(path).and_then(|file| contents(&file));
        let journal = open::read(path, bytes.map_err(|error| failure(path, "opened", &error))?)?;
        let (last, notices) = journal.play(path)?;
        let rulebooks = journal.rulebooks(journal.entries.len()).into_iter().cloned().collect();
        let loaded = (last.rules, last.contract().clone());
        let handovers = journal.handovers();
        Ok(Self {
            notices,
            seats: journal.header.seats,
            handovers,
            steps: last.steps()?,
            rulebooks,
            loaded,
            last,
        })
    }

    /// Its positions, each known by the number of answers before it. Answers that were undone are left out.
    pub fn positions(&self) -> RangeInclusive<usize> {
        self.steps[0].earlier..=self.last.answers()
    }

    /// The game as it stood after so many answers, or at the nearest position that there is.
    pub fn game_at(&mut self, answers: usize) -> Result<Game> {
        let answers = answers.clamp(*self.positions().start(), *self.positions().end());
        let step = &self.steps[self.steps.partition_point(|step| step.earlier <= answers) - 1];
        if let Some(rulebook) = self.rulebooks.get(step.rules).filter(|_| step.rules != self.loaded.0) {
            self.loaded = (step.rules, Contract::from_rulebook(rulebook)?);
        }
        let mut game = Game::in_step(
            &self.loaded.1,
            step,
            &step.answers[..step.answers.len().min(answers - step.earlier)],
        )?;
        let lines = game.read(|state| state.log.len());
        let notes: Vec<_> =
            self.last.notes().iter().filter(|(position, _)| *position <= lines).cloned().collect();
        game.take_up(self.last.setup(), step.rules, &notes);
        Ok(game)
    }
}
