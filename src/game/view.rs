//! What a viewer knows of the state. It is built from the audiences in the state, so no game writes a filter.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Game;
use crate::error::Result;
use crate::state;
use crate::state::{Fields, Handle, State, Value, Viewer};

/// A value that stands for a thing shows this much of its name, however often a script has stored it.
const LONGEST_MENTION: usize = 80;

/// Named values, as JSON.
pub type Values = BTreeMap<String, Json>;

/// All that a seat knows now. It has this shape in every game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The map.
    pub places: Vec<PlaceView>,
    /// The pieces, on the map or off it.
    pub pieces: Vec<PieceView>,
    /// Decks, hands and other piles.
    pub zones: Vec<ZoneView>,
    /// The game's own values, and the secrets that this seat knows.
    pub values: Values,
    /// The endings and rewards to play for.
    pub goals: Vec<Goal>,
    /// The whole log, oldest first.
    pub log: Vec<String>,
}

/// A place on the map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlaceView {
    /// From 1.
    pub number: u32,
    /// Most places have none.
    pub name: Option<String>,
    /// Where it is drawn, from the left.
    pub column: i32,
    /// Where it is drawn, from the top.
    pub row: i32,
    /// The place that each exit leads to.
    pub exits: BTreeMap<String, u32>,
    /// What the game keeps on it.
    pub values: Values,
}

/// A piece.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PieceView {
    /// Its own name, or else its kind.
    pub name: String,
    /// Its kind.
    pub kind: String,
    /// Where it is, or, if it is hidden from this seat, where it was last seen.
    pub place: Option<u32>,
    /// The pile or piece that holds it.
    pub inside: Option<String>,
    /// How many steps it has taken since it was last seen.
    pub hidden_steps: usize,
    /// Where each of those steps ended, if this seat may know.
    pub path: Option<Vec<u32>>,
    /// What the game keeps on it.
    pub values: Values,
}

/// A pile of cards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ZoneView {
    /// Its name.
    pub name: String,
    /// Its cards, sorted by what this seat sees of them.
    pub cards: Vec<CardView>,
    /// What the game keeps on it.
    pub values: Values,
}

/// A card. It has no id, so it cannot be followed through a hidden pile.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardView {
    /// None if it is face down to this seat.
    pub name: Option<String>,
    /// What its back shows.
    pub back: String,
    /// The marks on it.
    #[serde(skip_serializing_if = "Values::is_empty")]
    pub values: Values,
}

/// Something to play for, and how far along it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Goal {
    /// Whose goal it is.
    pub side: String,
    /// What reaching it brings.
    pub prize: String,
    /// Such as "1 of 2 pawns taken".
    pub progress: String,
    /// Whether its condition holds now.
    pub met: bool,
}

impl Game {
    /// What a seat knows, or, given none, what the referee does.
    pub fn view(&self, seat: Option<&str>) -> Result<View> {
        self.view_as(seat.map_or(Ok(Viewer::Referee), |seat| self.viewer(seat))?)
    }

    /// What a viewer knows.
    #[doc(hidden)]
    pub fn view_as(&self, viewer: Viewer) -> Result<View> {
        let (goals, log) = (self.look(viewer, |host| host.goals())?, self.log(viewer));
        Ok(self.read(|state| {
            let known = Known { state, viewer };
            View {
                places: known.places(),
                pieces: known.pieces(),
                zones: known.piles(),
                values: known.game(),
                goals,
                log,
            }
        }))
    }

    /// The names that the map's exits have, such as "north".
    #[doc(hidden)]
    pub fn directions(&self) -> BTreeSet<String> {
        self.read(|state| {
            let exits = state.map.iter().flat_map(|(_, place)| place.exits.iter());
            exits.map(|(label, _)| label.to_lowercase()).collect()
        })
    }

    pub(crate) fn piles(&self, viewer: Viewer) -> Vec<ZoneView> {
        self.read(|state| Known { state, viewer }.piles())
    }

    /// The lines of the log that a viewer may read.
    #[doc(hidden)]
    pub fn log(&self, viewer: Viewer) -> Vec<String> {
        let mut lines = self.notes.clone();
        self.read(|state| {
            lines.extend(state.lines_for(viewer, 0).into_iter().map(|(at, line)| (at, state.sentence(line))))
        });
        lines.sort_by_key(|(position, _)| *position);
        lines.into_iter().map(|(_, line)| line).collect()
    }
}

struct Known<'a> {
    state: &'a State,
    viewer: Viewer,
}

impl Known<'_> {
    fn places(&self) -> Vec<PlaceView> {
        let places = self.state.map.iter().map(|(id, place)| PlaceView {
            number: id.number(),
            name: place.name.as_ref().map(|name| name.to_string()),
            column: place.column,
            row: place.row,
            exits: place.exits.iter().map(|(label, to)| (label.to_string(), to.number())).collect(),
            values: self.values(&place.fields),
        });
        places.collect()
    }

    fn pieces(&self) -> Vec<PieceView> {
        let in_play = self.state.pieces.iter().filter(|(_, piece)| !piece.destroyed);
        let pieces = in_play.map(|(id, piece)| PieceView {
            name: self.state.piece_name(id).to_string(),
            kind: piece.kind.to_string(),
            place: piece.place_for(self.viewer).map(|place| place.number()),
            inside: piece
                .position
                .filter(|_| piece.last_seen().is_none())
                .map(|holder| self.state.name_of(holder)),
            hidden_steps: piece.walk.as_ref().map_or(0, |walk| walk.steps.len()),
            path: piece
                .walk_for(self.viewer)
                .map(|walk| walk.steps.iter().map(|step| step.to.number()).collect()),
            values: self.values(&piece.fields),
        });
        pieces.collect()
    }

    fn piles(&self) -> Vec<ZoneView> {
        let piles = self.state.piles.iter().map(|(_, pile)| {
            let mut cards: Vec<_> =
                pile.cards.iter().map(|card| self.card(&self.state.cards[card])).collect();
            cards.sort_by_cached_key(|card| {
                (card.back.clone(), card.name.clone(), json!(card.values).to_string())
            });
            ZoneView { name: pile.name.to_string(), cards, values: self.values(&pile.fields) }
        });
        piles.collect()
    }

    fn card(&self, card: &state::Card) -> CardView {
        let name = self.state.piles[card.pile].is_open_to(self.viewer).then(|| card.name.to_string());
        CardView { name, back: card.back.to_string(), values: self.values(&card.fields) }
    }

    fn game(&self) -> Values {
        let mut values = self.values(&self.state.values);
        for (_, secret) in self.state.secrets.iter() {
            values.extend(
                secret.value_for(self.viewer).map(|value| (secret.name.to_string(), self.json(value))),
            );
        }
        values
    }

    fn values(&self, fields: &Fields) -> Values {
        fields.iter().map(|(name, value)| (name.to_string(), self.json(value))).collect()
    }

    fn json(&self, value: &Value) -> Json {
        match value {
            Value::List(items) => items.iter().map(|item| self.json(item)).collect(),
            Value::Record { fields } => json!(self.values(fields)),
            Value::Handle(Handle::Place(place)) => json!(place.number()),
            Value::Handle(Handle::Card(card)) => json!(self.card(&self.state.cards[*card]).name),
            Value::Handle(Handle::Secret(secret)) => match self.state.secrets[*secret].value_for(self.viewer)
            {
                Some(Value::Handle(Handle::Secret(_)) | Value::List(_) | Value::Record { .. }) | None => {
                    Json::Null
                }
                Some(value) => self.json(value),
            },
            Value::Handle(handle) => {
                json!(self.state.name_of(*handle).chars().take(LONGEST_MENTION).collect::<String>())
            }
            plain => json!(plain),
        }
    }
}
