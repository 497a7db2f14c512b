//! Noticing that a script has read something that not everyone knows.

use super::world::{Access, World};
use crate::state::{Audience, Name, Observer, PieceId};

/// A test that is running, and what it has read.
#[derive(Clone, Copy)]
pub(crate) struct Peering {
    pub observer: Observer,
    pub unknown_to: Audience,
    /// The first thing that the observer does not know. It is the same in every world that fits their knowledge.
    pub first_unknown: Option<Unknown>,
}

#[derive(Clone, Copy)]
pub(crate) enum Unknown {
    PlaceOf(PieceId),
    Other,
}

/// One of the user's own rules or phrases has read a secret in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glimpse {
    /// Empty for a phrase outside any rule.
    pub rule: Name,
    /// Its "file:line".
    pub place: Name,
    pub unknown_to: Audience,
    pub round: u64,
    /// Whether it returned something other than nil or false.
    pub held: bool,
    /// How much it changed the game.
    pub writes: usize,
}

impl World {
    #[inline]
    pub fn watches_secrets(&self) -> bool {
        !self.peering.is_empty() || self.run.monitor.glimpses.is_some() || self.is_traced
    }

    /// Notes that a script is reading something that only these observers know.
    pub fn glimpse(&mut self, known_to: Audience, what: Unknown) {
        let unknown_to = Audience::EVERYONE.without(known_to);
        if self.access != Access::Play || unknown_to == Audience::NOBODY {
            return;
        }
        self.run.monitor.unknown_to = self.run.monitor.unknown_to.union(unknown_to);
        for test in &mut self.peering {
            test.unknown_to = test.unknown_to.union(unknown_to);
            test.first_unknown = test.first_unknown.or(unknown_to.includes(test.observer).then_some(what));
        }
        if let Some(running) = self.run.monitor.running.last_mut() {
            running.unknown_to = running.unknown_to.union(unknown_to);
        }
    }
}
