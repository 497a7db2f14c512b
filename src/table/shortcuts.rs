//! Shortcuts: several answers that one tap on the board stands for. Each can be given one by one too.

use serde::{Deserialize, Serialize};

use super::Spot;
use super::previews::{Rehearsal, Stage};
use crate::deduce;
use crate::error::Result;
use crate::game::Game;
use crate::state::{Observer, State, Viewer};
use crate::view::{Offer, offers};

/// One answer of a shortcut.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Leg {
    /// The id of its option.
    pub id: String,
    /// That option in words.
    pub label: String,
    /// The place that it points at.
    pub place: Option<u32>,
    /// The piece that it points at.
    pub piece: Option<String>,
}

/// Answers that lead to a place or a piece, which the last of them points at.
pub type Shortcut = Vec<Leg>;

impl From<&Offer> for Leg {
    fn from(offer: &Offer) -> Self {
        Self {
            id: offer.id.clone(),
            label: offer.label.clone(),
            place: offer.place,
            piece: offer.piece.clone(),
        }
    }
}

/// The scripts work these out through the seat's own eyes, and play nothing for it.
fn paths(game: &Game, viewer: Viewer) -> Result<Vec<Shortcut>> {
    game.query_for(viewer).map_or(Ok(Vec::new()), |asked| game.look(viewer, |host| host.paths(&asked.query)))
}

/// The targets behind an option, unless taking it would tell anyone anything.
fn shortcuts_through(game: &Game, seat: &String, option: &Offer) -> Result<Vec<Shortcut>> {
    let (viewer, observer) = (game.viewer(seat)?, game.seat_id(seat)?.into());
    let tells = |before: &State, _, after: &Game| {
        [observer, Observer::ONLOOKER]
            .into_iter()
            .any(|who| after.read(|now| deduce::is_news(before, now, who)))
    };
    let rehearsal = Rehearsal::of(|| game.fork(), std::slice::from_ref(&option.id), tells)?;
    if rehearsal.asked().as_ref() != Some(seat) {
        return Ok(Vec::new());
    }
    let is_on_the_board = |it: &&Offer| it.card.is_none() && (it.place.is_some() || it.piece.is_some());
    let next = offers(&rehearsal.game, viewer)?;
    let targets = next.iter().filter(is_on_the_board).map(|target| vec![target.into()]);
    let behind = targets.chain(paths(&rehearsal.game, viewer)?);
    Ok(behind.map(|legs| [vec![option.into()], legs].concat()).collect())
}

impl Stage<'_> {
    pub fn shortcuts(&self) -> Result<Vec<Shortcut>> {
        let is_open = self.prompt()?.is_some_and(|prompt| !prompt.is_guided);
        let Some((seat, Spot::Open(_))) = self.spot.as_ref().filter(|_| is_open) else {
            return Ok(Vec::new());
        };
        let (game, viewer) = (self.game(), self.game().viewer(seat)?);
        let mut shortcuts = paths(game, viewer)?;
        for option in offers(game, viewer)?.iter().filter(|option| option.leads_on) {
            shortcuts.extend(shortcuts_through(game, seat, option)?);
        }
        Ok(shortcuts)
    }
}
