//! Everything that changes in a game, as one value that is cheap to clone. It knows no game and no Lua.

mod audience;
mod cards;
mod chance;
mod clue;
mod distances;
mod facts;
mod log;
mod map;
mod name;
mod piece;
mod records;
mod rows;
mod secret;
mod set;
mod soundness;
mod value;
mod walk;
mod waymarks;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::audience::Viewer;
pub(crate) use self::{audience::*, cards::*, map::*, name::*, piece::*, records::*, secret::*, set::*};
pub(crate) use self::{clue::*, distances::*, facts::*, log::*, rows::*, value::*, walk::*, waymarks::*};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub seed: u64,
    /// How often each die has been rolled.
    pub rolls: Rc<Fields>,
    pub seats: Rows<SeatId, Seat>,
    pub map: Map,
    pub pieces: Rows<PieceId, Piece>,
    pub cards: Rows<CardId, Card>,
    #[serde(rename = "zones")]
    pub piles: Rows<PileId, Pile>,
    pub secrets: Rows<SecretId, Secret>,
    /// Public values of the game as a whole.
    pub values: Rc<Fields>,
    /// For each rule that has been switched on, the list of those who hold it.
    pub switches: Rc<Fields>,
    pub ledger: Rc<Ledger>,
    pub agenda: Agenda,
    pub ending: Option<Ending>,
    /// Newest first.
    #[serde(skip)]
    pub log: rpds::List<LogLine>,
    #[serde(skip)]
    pub disclosures: Disclosures,
    /// The disclosures that no clue records, such as a card or a die that was seen.
    #[serde(skip)]
    pub sightings: Disclosures,
    #[serde(skip)]
    pub waymarks: Waymarks,
}

impl State {
    pub fn add_seat(&mut self, name: Name, team: Name) -> SeatId {
        let seat = self.seats.push(Seat { name, team, fields: Fields::default() });
        self.make_room_for_disclosures();
        for pile in self.piles.ids() {
            let public = self.piles[pile].suspects[Observer::ONLOOKER.index()].clone();
            self.piles[pile].suspects.push(public);
        }
        seat
    }

    /// The stdlib's count of rounds. It is 0 during setup.
    pub fn round(&self) -> u64 {
        match self.values.named("round") {
            Some(Value::Number(round)) => *round as u64,
            _ => 0,
        }
    }

    /// The name of the piece or seat whose turn it is, which a game keeps in `game.active`.
    pub fn active(&self) -> Option<&Name> {
        match self.values.named("active")? {
            Value::Handle(Handle::Piece(piece)) => Some(self.piece_name(*piece)),
            Value::Handle(Handle::Seat(seat)) => Some(&self.seats[*seat].name),
            _ => None,
        }
    }

    pub fn observers(&self) -> impl Iterator<Item = Observer> + use<> {
        Observer::all(self.seats.len())
    }

    pub fn has(&self, handle: Handle) -> bool {
        match handle {
            Handle::Game(()) => true,
            Handle::Seat(id) => self.seats.has(id),
            Handle::Place(id) => self.map.has(id),
            Handle::Piece(id) => self.pieces.has(id),
            Handle::Card(id) => self.cards.has(id),
            Handle::Pile(id) => self.piles.has(id),
            Handle::Secret(id) => self.secrets.has(id),
        }
    }

    /// The values that scripts have stored on a thing. Secrets have none.
    #[inline]
    pub fn fields(&self, handle: Handle) -> Option<&Fields> {
        match handle {
            Handle::Game(()) => Some(&self.values),
            Handle::Seat(id) => Some(&self.seats[id].fields),
            Handle::Place(id) => Some(&self.map[id].fields),
            Handle::Piece(id) => Some(&self.pieces[id].fields),
            Handle::Card(id) => Some(&self.cards[id].fields),
            Handle::Pile(id) => Some(&self.piles[id].fields),
            Handle::Secret(_) => None,
        }
    }

    pub fn fields_mut(&mut self, handle: Handle) -> Option<&mut Fields> {
        match handle {
            Handle::Game(()) => Some(Rc::make_mut(&mut self.values)),
            Handle::Seat(id) => Some(&mut self.seats[id].fields),
            Handle::Place(id) => Some(&mut self.map[id].fields),
            Handle::Piece(id) => Some(&mut self.pieces[id].fields),
            Handle::Card(id) => Some(&mut self.cards[id].fields),
            Handle::Pile(id) => Some(&mut self.piles[id].fields),
            Handle::Secret(_) => None,
        }
    }

    /// What players call a thing.
    pub fn name_of(&self, handle: Handle) -> String {
        match handle {
            Handle::Game(()) => "the game".into(),
            Handle::Seat(id) => self.seats[id].name.to_string(),
            Handle::Place(id) => self.map.label(id),
            Handle::Piece(id) => self.piece_name(id).to_string(),
            Handle::Card(id) => self.cards[id].name.to_string(),
            Handle::Pile(id) => self.piles[id].name.to_string(),
            Handle::Secret(id) => self.secrets[id].name.to_string(),
        }
    }

    /// What players call a piece: its own name if it has one, or else its kind.
    pub fn piece_name(&self, id: PieceId) -> &Name {
        match self.pieces[id].fields.named("name") {
            Some(Value::Name(name)) => name,
            _ => &self.pieces[id].kind,
        }
    }
}
