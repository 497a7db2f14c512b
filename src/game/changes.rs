//! What has been done to a game, for whoever keeps a record of it.

use std::sync::Arc;

use super::Game;
use crate::library::Rulebook;

pub(crate) enum Change {
    Answer(String),
    Override(String),
    /// With how many answers came before the step that it led back to.
    Undo(usize),
    Restart,
    Note(String),
    Reload(Arc<Rulebook>),
}

impl Game {
    /// From now on, each change is kept until it is taken.
    pub(crate) fn keep_changes(&mut self) {
        self.changes.get_or_insert_default();
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        self.changes.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn record(&mut self, change: Change) {
        self.has_changed = true;
        if let Some(changes) = &mut self.changes {
            changes.push(change);
        }
    }
}
