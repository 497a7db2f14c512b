//! What the rules keep off the open menu, and why. The open step is played again in a VM whose rules take notes.

use serde::Serialize;

use super::explain::{agreed, determinisations};
use crate::error::Result;
use crate::game::Game;
use crate::host::Bar;
use crate::state::{Name, Viewer};

/// An option that is not on the menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Barred {
    /// As a player would call it.
    pub what: String,
    /// A sentence, or the name of the rule that bars it.
    pub reason: String,
    /// What taking it would do.
    pub verb: Option<String>,
    /// The name of the card that it would point at.
    pub card: Option<String>,
    /// The id of the piece.
    pub piece: Option<String>,
    /// The number of the place.
    pub place: Option<u32>,
}

impl From<&Bar> for Barred {
    fn from(bar: &Bar) -> Self {
        Self {
            what: bar.what.to_string(),
            reason: bar.reason.to_string(),
            verb: bar.verb.as_ref().map(Name::to_string),
            card: bar.card.as_ref().map(Name::to_string),
            piece: bar.piece.map(|piece| piece.to_string()),
            place: bar.place.map(|place| place.number()),
        }
    }
}

/// Nothing, unless the viewer is asked. For a seat, it is worked out from determinisations and never from the true
/// world, so it cannot tell a secret.
pub fn barred(game: &Game, viewer: Viewer) -> Result<Vec<Barred>> {
    if game.query_for(viewer).is_none() {
        return Ok(Vec::new());
    }
    let truth = game.open_step_again(&game.contract().traced()?, Some(1))?;
    let bars = |world: &Game| world.monitor().bars.iter().map(Barred::from).collect();
    let Some(seat) = viewer.observer() else { return Ok(bars(&truth)) };
    let mut found: Vec<Vec<_>> = Vec::new();
    for world in determinisations(&truth, seat) {
        let world = world?;
        found.push(bars(&world));
        // Rules that have read nothing that the seat does not know give the same in every world.
        if found[0].is_empty() || !world.monitor().unknown_to.includes(seat) {
            break;
        }
    }
    Ok(agreed(found))
}
