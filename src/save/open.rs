//! Opening a save.
//!
//! Playing the whole journal again brings back all that can be undone. Where that does not lead to the
//! stored checkpoints, as after a change to the engine, the last checkpoint and what follows it are enough.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::lines::{self, Journal};
use super::{Entry, LARGEST_SAVE, Save, failure, lock};
use crate::library::Rulebook;
use crate::state::LogLine;
use crate::{Contract, Error, Game, Result};

/// A game that was opened from its save, and goes on being written to it.
#[non_exhaustive]
pub struct Resumed {
    /// It has the rules that it was played with.
    pub game: Game,
    /// As given to [`Game::save_to`].
    pub seats: Vec<String>,
    /// What its player should be told about the save.
    pub notices: Vec<String>,
}

impl Game {
    /// Opens a save to go on with it. The file is not touched until there is something to add.
    #[doc(hidden)]
    pub fn resume(path: &Path) -> Result<Resumed> {
        let file = File::options()
            .read(true)
            .write(true)
            .open(path)
            .map_err(|error| failure(path, "opened", &error))?;
        lock(path, &file)?;
        let journal = read(path, &file)?;
        let (mut game, notices) = journal.play(path)?;
        let last = journal.checkpoints().last().map_or((0, 0), |(_, it)| (it.round(), it.earlier_answers));
        let checkpoint = (last.0, last.1, journal.log_at_last_checkpoint());
        game.save = Some(Save { checkpoint, ..Save::at(path, file, journal.length as u64, journal.writer) });
        Ok(Resumed { game, seats: journal.header.seats, notices })
    }
}

pub(super) fn read(path: &Path, file: &File) -> Result<Journal> {
    let mut bytes = Vec::new();
    let read = if file.metadata().is_ok_and(|it| it.is_file()) {
        file.take(LARGEST_SAVE + 1).read_to_end(&mut bytes)
    } else {
        Ok(0)
    };
    let journal = match read.map_err(|error| failure(path, "read", &error))? as u64 {
        ..=LARGEST_SAVE => lines::read(&bytes),
        _ => Err("is larger than 32 MB, the most that a save may be".into()),
    };
    journal.map_err(|fault| Error::new(format!("{} {fault}. It was left as it is.", path.display())))
}

impl Journal {
    fn checkpoints(&self) -> impl Iterator<Item = (usize, &super::Checkpoint)> {
        self.entries.iter().enumerate().filter_map(|(nth, entry)| match entry {
            Entry::Checkpoint(checkpoint) => Some((nth, &**checkpoint)),
            _ => None,
        })
    }

    fn log_at_last_checkpoint(&self) -> Vec<LogLine> {
        let mut log = Vec::new();
        self.checkpoints().for_each(|(_, checkpoint)| checkpoint.extend_log(&mut log));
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

    pub(super) fn play(&self, path: &Path) -> Result<(Game, Vec<String>)> {
        let mut notices = Vec::from_iter(
            self.was_torn.then(|| "The save's last line was cut short, and is dropped.".to_owned()),
        );
        let game = self.play_from_the_start().or_else(|error| {
            notices
                .push("The game was opened from its last checkpoint, and cannot be undone past that.".into());
            self.play_from_the_last_checkpoint().unwrap_or(Err(error))
        });
        let cannot = |error| {
            Error::new(format!(
                "The game in {} cannot be played. The file was left as it is.\n{error}",
                path.display()
            ))
        };
        Ok((game.map_err(cannot)?, notices))
    }

    fn play_from_the_start(&self) -> Result<Game> {
        let mut game = Game::new(&Contract::from_rulebook(&self.header.rules)?, &self.header.setup)?;
        self.entries.iter().try_for_each(|entry| apply(&mut game, entry))?;
        Ok(game)
    }

    fn play_from_the_last_checkpoint(&self) -> Option<Result<Game>> {
        let (nth, checkpoint) = self.checkpoints().last()?;
        let rulebooks = self.rulebooks(nth);
        let (rules, latest) = (*rulebooks.get(checkpoint.rules)?, rulebooks.len() - 1);
        Some(Contract::from_rulebook(rules).and_then(|contract| {
            let mut game =
                checkpoint.restore(&contract, &self.header.setup, &self.log_at_last_checkpoint())?;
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
        Entry::Checkpoint(_) | Entry::Reload(_) => {}
    }
    Ok(())
}
