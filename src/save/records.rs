//! What a save keeps besides the game: who has each seat, the answers that are held, and the tokens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::bots::{BotKind, Bots};
use crate::game::{Change, Game};

/// A seat has gone from a person to a bot, or back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Handover {
    /// The seat's name.
    pub seat: String,
    /// None for a person.
    pub bot: Option<BotKind>,
}

/// An early answer to a step whose players choose at the same time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Held {
    /// How many steps wait behind its own.
    pub behind: usize,
    pub seat: String,
    pub answer: String,
}

/// Where the tokens stand after a request.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tokens {
    /// How many each holder has used up.
    pub used: BTreeMap<String, u64>,
    /// The holder and the request that has landed, with its token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub landed: Option<(String, String)>,
}

/// What is to be added to a save.
#[derive(Default)]
pub struct Records {
    pub(super) changes: Vec<Change>,
    pub(crate) entries: Vec<Entry>,
}

impl Records {
    /// What has been done to a game since this was last asked.
    pub fn of(game: &mut Game) -> Self {
        Self { changes: game.take_changes(), entries: Vec::new() }
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }
}

/// All that a save has besides its game.
#[derive(Default)]
pub struct Stored {
    /// As given to [`Save::create`](super::Save::create).
    pub seats: Vec<String>,
    /// The bots that the game began with.
    pub bots: Bots,
    /// The seats that have changed hands since, the latest last.
    pub handovers: Vec<Handover>,
    /// What its player should be told about the save.
    pub notices: Vec<String>,
    pub(crate) held: Vec<Held>,
    /// The oldest first.
    pub(crate) tokens: Vec<Tokens>,
    /// How often the game has moved since the last of those.
    pub(crate) moves_since_tokens: u64,
}

impl Stored {
    /// Among [`Self::seats`], it says that different people have them. Alone, it stands for every seat.
    pub const SHARED: &str = "*";

    /// Those of a game's seats that [`Self::seats`] names, in the game's order.
    pub fn named_seats(&self, game: &Game) -> Vec<String> {
        game.seats().into_iter().map(|seat| seat.name).filter(|name| self.seats.contains(name)).collect()
    }

    pub(super) fn take_in(&mut self, entry: &Entry) {
        match entry {
            Entry::Handover(handover) => self.handovers.push(handover.clone()),
            Entry::Held(held) => self.held.clone_from(held),
            Entry::Tokens(tokens) => {
                self.tokens.push(tokens.clone());
                self.moves_since_tokens = 0;
            }
            _ if entry.moves_the_game() => {
                self.held.clear();
                self.moves_since_tokens += 1;
            }
            _ => {}
        }
    }
}
