//! How a game starts.

use serde::{Deserialize, Serialize};

/// How a game starts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// By default, the most that the contract allows.
    pub players: Option<usize>,
    /// Fixes every draw and roll.
    pub seed: u64,
    /// Values for options that the game or the contract declares.
    #[doc(hidden)]
    pub options: Vec<(String, String)>,
    /// The cards and dice are real ones, so each draw and roll is asked of a seat that sees it.
    #[serde(default)]
    #[doc(hidden)]
    pub at_table: bool,
}

impl Setup {
    /// The default setup with this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The same setup for this many players.
    #[must_use]
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// The same setup with an option set, as by `--set NAME=VALUE`.
    #[must_use]
    pub fn option(mut self, name: &str, value: &str) -> Self {
        self.options.push((name.into(), value.into()));
        self
    }
}
