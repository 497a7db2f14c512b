//! Saves: a journal that only grows, one line of JSON at a time. `docs/formats.md` has the format.

mod checkpoint;
mod file;
mod lines;
mod open;
mod replay;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::checkpoint::Checkpoint;
use self::file::SaveFile;
pub(crate) use self::lines::{Entry, Header, Writer};
pub use self::open::Resumed;
pub use self::replay::Replay;
use crate::state::LogLine;
use crate::{BotKind, Error, Game, Result};

/// Past this size, a save gets no more checkpoints. That leaves room for more answers than any game has.
const LARGE_SAVE: usize = 16 << 20;

/// A checkpoint is as long as a thousand answers. So undos, reloads and overrides earn one only for so many lines,
/// though the first few are free.
const LINES_PER_CHECKPOINT: usize = 500;
const FREE_CHECKPOINTS: usize = 4;

/// A seat has gone from a person to a bot, or back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Handover {
    /// The seat's name.
    pub seat: String,
    /// None for a person.
    pub bot: Option<BotKind>,
}

/// A save that a game is being written to.
pub(crate) struct Save {
    file: SaveFile,
    writer: Writer,
    /// The latest round that has a checkpoint, the answers before the last one's step, and its log.
    checkpoint: (u64, usize, Vec<LogLine>),
    needs_checkpoint: bool,
    is_at_checkpoint: bool,
    /// In lines.
    credit: usize,
}

impl Save {
    pub fn create(path: &Path, writer: Writer) -> Result<Self> {
        let (file, contents) = SaveFile::open(path, true)?;
        if !contents.is_empty() {
            return Err(Error::new(format!(
                "{} exists already. `huntmaster resume` goes on with a saved game.",
                path.display()
            )));
        }
        let mut save = Self::at(file, writer);
        save.flush()?;
        Ok(save)
    }

    fn at(file: SaveFile, writer: Writer) -> Self {
        let credit = FREE_CHECKPOINTS * LINES_PER_CHECKPOINT;
        Self {
            file,
            writer,
            checkpoint: Default::default(),
            needs_checkpoint: false,
            is_at_checkpoint: true,
            credit,
        }
    }

    pub fn add(&mut self, entry: Entry) {
        self.needs_checkpoint |= matches!(entry, Entry::Rules(_) | Entry::Restart(_) | Entry::Override(_));
        self.is_at_checkpoint = matches!(entry, Entry::Checkpoint(_));
        self.credit += 1;
        self.writer.add(entry);
    }

    fn flush(&mut self) -> Result<()> {
        self.file.append(&mut self.writer.queued)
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
        let header = Header::new(self.setup(), seats, Arc::clone(&self.contract().rulebook), path);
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
        let is_earned = save.needs_checkpoint && save.credit >= LINES_PER_CHECKPOINT;
        let is_due = (is_last || is_earned || open.start.round() > *round) && save.file.len() < LARGE_SAVE;
        let checkpoint =
            (is_due && !save.is_at_checkpoint && !self.is_paused()).then(|| Checkpoint::of(self, &open, log));
        let Some(save) = &mut self.save else { return Ok(()) };
        let Some((checkpoint, log)) = checkpoint else { return save.flush() };
        save.add(Entry::Checkpoint(Box::new(checkpoint)));
        (save.checkpoint, save.needs_checkpoint) =
            ((open.start.round().max(save.checkpoint.0), open.earlier, log), false);
        save.credit -= usize::from(is_earned) * LINES_PER_CHECKPOINT;
        save.flush().map(|()| save.file.sync())
    }

    /// What has happened to the save's file since this was last asked, for its player to know.
    #[doc(hidden)]
    pub fn take_news_of_the_save(&mut self) -> Vec<String> {
        self.save.as_mut().map(|save| std::mem::take(&mut save.file.notices)).unwrap_or_default()
    }

    /// Notes in the save who has a seat from now on.
    #[doc(hidden)]
    pub fn hand_over(&mut self, handover: Handover) {
        self.record(Entry::Handover(handover));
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
