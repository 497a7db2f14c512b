//! A position that can go to another thread, as a game cannot.

use std::sync::Arc;

use super::Checkpoint;
use crate::error::{Error, Result};
use crate::game::{Contract, Game, Setup};
use crate::library::Rulebook;
use crate::state::Waymarks;

pub(crate) struct Snapshot {
    rules: Arc<Rulebook>,
    setup: Setup,
    /// A checkpoint and its waymarks.
    position: Vec<u8>,
}

fn unfit(error: serde_json::Error) -> Error {
    Error::new(format!("The position cannot be copied: {error}."))
}

impl Snapshot {
    pub fn of(game: &Game) -> Result<Self> {
        let open = game.open_step()?;
        let (checkpoint, _) = Checkpoint::of(game, &open, &[]);
        let (rules, setup) = (Arc::clone(&game.contract().rulebook), game.setup().clone());
        Ok(Self {
            rules,
            setup,
            position: serde_json::to_vec(&(checkpoint, open.start.waymarks)).map_err(unfit)?,
        })
    }

    /// The position as a game with no past, in a VM of its own.
    pub fn open(&self) -> Result<Game> {
        let (mut checkpoint, waymarks): (Checkpoint, Waymarks) =
            serde_json::from_slice(&self.position).map_err(unfit)?;
        checkpoint.set_waymarks(waymarks.with_room_for_disclosures());
        let mut log = Vec::new();
        checkpoint.extend_log(&mut log);
        checkpoint.restore(&Contract::from_rulebook(&self.rules)?, &self.setup, &log)
    }
}
