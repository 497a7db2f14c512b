//! A game together with its save.

use std::ops::{Deref, DerefMut};
use std::path::Path;

use huntmaster::unstable::{Bots, Records, Save};
use huntmaster::{Game, Result};

pub struct SavedGame {
    game: Game,
    save: Option<Save>,
}

pub struct Reopened {
    pub game: SavedGame,
    pub notices: Vec<String>,
}

impl SavedGame {
    pub fn create(mut game: Game, path: &Path) -> Result<Self> {
        Ok(Self { save: Some(Save::create(path, &mut game, &Bots::default(), &[])?), game })
    }

    pub fn resume(path: &Path) -> Result<Reopened> {
        let resumed = Save::resume(path)?;
        Ok(Reopened {
            game: Self { game: resumed.game, save: Some(resumed.save) },
            notices: resumed.stored.notices,
        })
    }

    pub fn save(&mut self) -> Result<()> {
        self.save.as_mut().map_or(Ok(()), |save| save.write(Records::of(&mut self.game), &self.game))
    }

    pub fn save_and_close(&mut self) -> Result<()> {
        self.save.take().map_or(Ok(()), |save| save.close(Records::of(&mut self.game), &self.game))
    }

    /// Lets go of the file as a crash would, with nothing more written.
    pub fn abandon(&mut self) {
        self.save = None;
    }
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        Self { game, save: None }
    }
}

impl Deref for SavedGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for SavedGame {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}
