//! Opening a save.
//!
//! Playing the whole journal again brings back all that can be undone. Where that does not lead to the
//! stored checkpoints, as after a change to the engine, a late checkpoint and what follows it are enough.

use std::path::Path;

use super::file::{LARGEST_SAVE, SaveFile};
use super::lines::{self, Journal};
use super::{Checkpoint, Entry, Save, Stored};
use crate::error::{Error, Result};
use crate::game::{Contract, Game};
use crate::library::Rulebook;
use crate::state::LogLine;

/// An undo may lead back past the last checkpoint, so this many are tried.
const CHECKPOINTS_TRIED: usize = 10;

/// A game that was opened from its save, and goes on being written to it.
#[non_exhaustive]
pub struct Resumed {
    /// It has the rules that it was played with.
    pub game: Game,
    /// What it goes on being written to.
    pub save: Save,
    /// The rest.
    pub stored: Stored,
}

impl Save {
    /// Opens a save to go on with it. The file is not touched until there is something to add.
    pub fn resume(path: &Path) -> Result<Resumed> {
        Self::resume_beside(path, None)
    }

    /// The same. If the save began with the rules of this contract, the two share a VM.
    pub(crate) fn resume_beside(path: &Path, other: Option<&Contract>) -> Result<Resumed> {
        let (file, bytes) = SaveFile::open(path, false)?;
        let mut journal = read(path, bytes)?;
        let (mut game, stored) = journal.play(path, other)?;
        game.keep_changes();
        journal.writer.share_rules(&game.latest_contract().rulebook);
        let last = journal.checkpoints().last().map_or((0, 0), |(_, it)| (it.round(), it.earlier_answers));
        let checkpoint = (last.0, last.1, journal.log_until(usize::MAX));
        let save = Self { checkpoint, ..Self::at(file.holding(journal.text), journal.writer) };
        Ok(Resumed { game, save, stored })
    }

    /// The id of a save's contract, if it has never been played by any rules but the built-in ones.
    #[cfg(feature = "web")]
    pub(crate) fn built_in_contract(path: &Path) -> Option<String> {
        let journal = read(path, super::file::contents(&std::fs::File::open(path).ok()?).ok()?).ok()?;
        let is_built_in = journal.rulebooks(journal.entries.len()).iter().all(|rules| rules.is_built_in());
        is_built_in.then(|| journal.header.rules.id.clone())
    }
}

pub(super) fn read(path: &Path, bytes: Vec<u8>) -> Result<Journal> {
    let journal = match bytes.len() {
        ..=LARGEST_SAVE => lines::read(bytes, path),
        _ => Err("is larger than 64 MB, the most that a save may be".into()),
    };
    journal.map_err(|fault| Error::in_file(format!("{} {fault}. It was left as it is.", path.display())))
}

impl Journal {
    fn checkpoints(&self) -> impl DoubleEndedIterator<Item = (usize, &Checkpoint)> {
        self.entries.iter().enumerate().filter_map(|(nth, entry)| match entry {
            Entry::Checkpoint(checkpoint) => Some((nth, &**checkpoint)),
            _ => None,
        })
    }

    /// The log at the last checkpoint that is no later than this entry.
    fn log_until(&self, entry: usize) -> Vec<LogLine> {
        let mut log = Vec::new();
        self.checkpoints().take_while(|(nth, _)| *nth <= entry).for_each(|(_, it)| it.extend_log(&mut log));
        log
    }

    /// The first rules, and then those of each reload among the first so many entries.
    pub(super) fn rulebooks(&self, entries: usize) -> Vec<&Rulebook> {
        let reloads = self.entries[..entries].iter().filter_map(|entry| match entry {
            Entry::Rules(rules) => Some(&**rules),
            _ => None,
        });
        std::iter::once(&*self.header.rules).chain(reloads).collect()
    }

    pub(super) fn play(&self, path: &Path, other: Option<&Contract>) -> Result<(Game, Stored)> {
        let mut notices = Vec::from_iter(
            self.was_torn.then(|| "The save's last line was cut short, and is dropped.".to_owned()),
        );
        let game = self.play_from_the_start(other).or_else(|error| {
            notices
                .push("The game was opened from its last checkpoint, and cannot be undone past that.".into());
            let latest = self.checkpoints().rev().take(CHECKPOINTS_TRIED);
            let mut attempts = latest.filter_map(|(nth, checkpoint)| self.play_from(nth, checkpoint));
            let first = attempts.next().unwrap_or(Err(error));
            first.or_else(|error| attempts.find_map(Result::ok).ok_or(error))
        });
        let cannot = |error| {
            Error::in_file(format!(
                "The game in {} cannot be played. The file was left as it is.\n{error}",
                path.display()
            ))
        };
        let (seats, bots) = (self.header.seats.clone(), self.header.cast.bots.clone());
        let mut stored = Stored { seats, bots, notices, ..Stored::default() };
        self.entries.iter().for_each(|entry| stored.take_in(entry));
        Ok((game.map_err(cannot)?, stored))
    }

    fn play_from_the_start(&self, other: Option<&Contract>) -> Result<Game> {
        let contract = Contract::from_rulebook_beside(&self.header.rules, other)?;
        let mut game = Game::new(&contract, &self.header.cast.setup)?;
        self.entries.iter().try_for_each(|entry| apply(&mut game, entry))?;
        Ok(game)
    }

    fn play_from(&self, nth: usize, checkpoint: &Checkpoint) -> Option<Result<Game>> {
        let rulebooks = self.rulebooks(nth);
        let (rules, latest) = (*rulebooks.get(checkpoint.rules)?, rulebooks.len() - 1);
        Some(Contract::from_rulebook(rules).and_then(|contract| {
            let mut game = checkpoint.restore(&contract, &self.header.cast.setup, &self.log_until(nth))?;
            if checkpoint.rules < latest {
                game.reloads = latest - 1;
                game.change_rules(&Contract::from_rulebook(rulebooks[latest])?)?;
            }
            self.entries[nth + 1..].iter().try_for_each(|entry| apply(&mut game, entry))?;
            Ok(game)
        }))
    }
}

fn apply(game: &mut Game, entry: &Entry) -> Result<()> {
    match entry {
        Entry::Answer(id) => game.choose(id)?,
        Entry::Override(command) => game.overrule(command)?,
        Entry::Undo(_) => game.undo()?,
        Entry::Restart(_) => drop(game.restart()?),
        Entry::Note(line) => game.note(line),
        Entry::Rules(rules) => drop(game.change_rules(&Contract::from_rulebook(rules)?)?),
        Entry::Checkpoint(checkpoint) if checkpoint.digest != game.digest() => {
            return Err(Error::new("Its answers do not lead to the position that it stores."));
        }
        Entry::Checkpoint(_) | Entry::Reload(_) | Entry::Edition(_) => {}
        Entry::Handover(_) | Entry::Held(_) | Entry::Tokens(_) => {}
    }
    Ok(())
}
