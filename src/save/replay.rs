//! Looking at any position of a saved game, under the rules of its time.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;

use super::file::{contents, failure};
use super::{Save, Stored, open};
use crate::error::Result;
use crate::game::{Contract, Game};
use crate::host::PlayedStep;
use crate::library::Rulebook;

/// A saved game to look through. The save is only read, so its game may be going on elsewhere.
pub struct Replay {
    /// All that the save has besides its game.
    pub stored: Stored,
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
        Self::read(path, bytes.map_err(|error| failure(path, "opened", &error))?, None)
    }

    /// The game so far of a save that this process is writing.
    pub fn of(save: &Save, game: &Game) -> Result<Self> {
        let (path, text) = save.file.name_and_text();
        Self::read(path, text.into(), Some(game.contract()))
    }

    fn read(path: &Path, bytes: Vec<u8>, other: Option<&Contract>) -> Result<Self> {
        let journal = open::read(path, bytes)?;
        let (last, stored) = journal.play(path, other)?;
        let rulebooks = journal.rulebooks(journal.entries.len()).into_iter().cloned().collect();
        let loaded = (last.rules_version, last.contract().clone());
        Ok(Self { stored, steps: last.steps()?, rulebooks, loaded, last })
    }

    /// Its positions, each known by the number of answers before it. Answers that were undone are left out.
    pub fn positions(&self) -> RangeInclusive<usize> {
        self.steps[0].earlier..=self.last.answers()
    }

    /// The game as it stood after so many answers, or at the nearest position that there is.
    pub fn game_at(&mut self, answers: usize) -> Result<Game> {
        let answers = answers.clamp(*self.positions().start(), *self.positions().end());
        let step = &self.steps[self.steps.partition_point(|step| step.earlier <= answers) - 1];
        if let Some(rulebook) =
            self.rulebooks.get(step.rules_version).filter(|_| step.rules_version != self.loaded.0)
        {
            self.loaded = (step.rules_version, Contract::from_rulebook(rulebook)?);
        }
        let mut game = Game::in_step(
            &self.loaded.1,
            step,
            &step.answers[..step.answers.len().min(answers - step.earlier)],
        )?;
        let lines = game.read(|state| state.log.len());
        let notes: Vec<_> =
            self.last.notes().iter().filter(|(position, _)| *position <= lines).cloned().collect();
        game.take_up(self.last.setup(), step.rules_version, &notes);
        Ok(game)
    }
}
