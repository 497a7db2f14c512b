//! Saves: a journal that only grows, one line of JSON at a time. `docs/formats.md` has the format.

mod checkpoint;
mod lines;
mod open;
mod replay;

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::checkpoint::Checkpoint;
pub(crate) use self::lines::{Entry, Header, Writer};
pub use self::open::Resumed;
pub use self::replay::Replay;
use crate::state::LogLine;
use crate::{Error, Game, Result};

const LARGEST_SAVE: u64 = 32 << 20;

/// Past this size, a new round gets no checkpoint. That leaves room for more answers than any game has.
const LARGE_SAVE: u64 = LARGEST_SAVE / 2;

/// A save that a game is being written to. It is locked for as long as this lives.
pub(crate) struct Save {
    path: PathBuf,
    file: File,
    /// How many of the file's bytes are whole lines.
    length: u64,
    writer: Writer,
    /// The last checkpoint's round, the answers before its step, and its log.
    checkpoint: (u64, usize, Vec<LogLine>),
    needs_checkpoint: bool,
    is_at_checkpoint: bool,
}

fn failure(path: &Path, doing: &str, error: &io::Error) -> Error {
    Error::new(format!("The save {} cannot be {doing}: {error}.", path.display()))
}

fn lock(path: &Path, file: &File) -> Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Error::new(format!(
            "The save {} is open in another game. Leave that one first.",
            path.display()
        ))),
        // Some network drives have no locks, and a save there is better than none.
        Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
            Err(failure(path, "locked", &error))
        }
        _ => Ok(()),
    }
}

impl Save {
    pub fn create(path: &Path, writer: Writer) -> Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.map_err(|error| failure(path, "written", &error))?;
        lock(path, &file)?;
        if file.metadata().is_ok_and(|it| it.len() > 0) {
            return Err(Error::new(format!(
                "{} exists already. `huntmaster resume` goes on with a saved game.",
                path.display()
            )));
        }
        let mut save = Self::at(path, file, 0, writer);
        save.flush()?;
        Ok(save)
    }

    fn at(path: &Path, file: File, length: u64, writer: Writer) -> Self {
        Self {
            path: path.into(),
            file,
            length,
            writer,
            checkpoint: Default::default(),
            needs_checkpoint: false,
            is_at_checkpoint: true,
        }
    }

    pub fn add(&mut self, entry: Entry) {
        self.needs_checkpoint |= matches!(entry, Entry::Rules(_) | Entry::Restart(_) | Entry::Override(_));
        self.is_at_checkpoint = matches!(entry, Entry::Checkpoint(_));
        self.writer.add(entry);
    }

    /// Lines that could not be written stay queued, and no part of one stays in the file.
    fn flush(&mut self) -> Result<()> {
        if self.writer.queued.is_empty() {
            return Ok(());
        }
        if self.length + self.writer.queued.len() as u64 > LARGEST_SAVE {
            return Err(failure(&self.path, "written", &io::Error::other("it would grow past 32 MB")));
        }
        let has_torn_line = self.file.metadata().is_ok_and(|it| it.len() > self.length);
        let written = (if has_torn_line { self.file.set_len(self.length) } else { Ok(()) })
            .and_then(|()| self.file.seek(SeekFrom::Start(self.length)))
            .and_then(|_| self.file.write_all(self.writer.queued.as_bytes()));
        if let Err(error) = written {
            drop(self.file.set_len(self.length));
            return Err(failure(&self.path, "written", &error));
        }
        self.length += std::mem::take(&mut self.writer.queued).len() as u64;
        Ok(())
    }
}

impl Game {
    /// Begins a save of a game that has just been set up. The file must be new or empty. `seats` are those
    /// that [`Game::resume`] gives back, for a front end to know who was playing.
    #[doc(hidden)]
    pub fn save_to(&mut self, path: &Path, seats: &[String]) -> Result<()> {
        if self.has_changed {
            return Err(Error::new("A save must begin before the first answer."));
        }
        let header = Header::new(self.setup(), seats, Arc::clone(&self.contract().rulebook));
        self.save = Some(Save::create(path, Writer::new(header))?);
        Ok(())
    }

    /// Writes to the save, if there is one, all that has happened since the last time. After an error the
    /// save is still whole, and the next call catches up.
    #[doc(hidden)]
    pub fn save(&mut self) -> Result<()> {
        self.write_save(false)
    }

    /// Like [`Self::save`], and adds a checkpoint, as is due when a player leaves.
    #[doc(hidden)]
    pub fn save_and_close(&mut self) -> Result<()> {
        self.write_save(true)?;
        self.save = None;
        Ok(())
    }

    fn write_save(&mut self, is_last: bool) -> Result<()> {
        let Some(save) = &self.save else { return Ok(()) };
        let (open, (round, _, log)) = (self.open_step()?, &save.checkpoint);
        let is_a_new_round = open.start.round() != *round && save.length < LARGE_SAVE;
        let is_due = is_last || save.needs_checkpoint || is_a_new_round;
        let checkpoint =
            (is_due && !save.is_at_checkpoint && !self.is_paused()).then(|| Checkpoint::of(self, &open, log));
        let Some(save) = &mut self.save else { return Ok(()) };
        let Some((checkpoint, log)) = checkpoint else { return save.flush() };
        save.add(Entry::Checkpoint(Box::new(checkpoint)));
        (save.checkpoint, save.needs_checkpoint) = ((open.start.round(), open.earlier, log), false);
        save.flush()?;
        // Only a power cut needs this, so it is not worth its time after every answer.
        drop(save.file.sync_data());
        Ok(())
    }

    pub(crate) fn record(&mut self, entry: Entry) {
        self.has_changed = true;
        let earlier = self.answers_before_the_open_step();
        if let Some(save) = &mut self.save {
            // An undo past the last checkpoint outdates it, even if play has moved on by the time that it is saved.
            save.needs_checkpoint |= earlier < save.checkpoint.1;
            save.add(entry);
        }
    }
}
