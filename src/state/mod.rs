//! Everything that changes in a game, as one value that is cheap to clone. It knows no game and no Lua.

mod audience;
mod cards;
mod chance;
mod clue;
mod distances;
mod log;
mod map;
mod piece;
mod records;
mod secret;
mod set;
mod soundness;
mod table;
mod value;
mod walk;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(crate) use self::{audience::*, cards::*, map::*, piece::*, records::*, secret::*, set::*};
pub(crate) use self::{clue::*, distances::*, log::*, table::*, value::*, walk::*};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub seed: u64,
    /// How often each die has been rolled.
    pub rolls: Rc<Fields>,
    pub seats: Table<SeatId, Seat>,
    pub map: Map,
    pub pieces: Table<PieceId, Piece>,
    pub cards: Table<CardId, Card>,
    pub zones: Table<ZoneId, Zone>,
    pub secrets: Table<SecretId, Secret>,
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
}

impl State {
    pub fn add_seat(&mut self, name: Name, team: Name) -> SeatId {
        let seat = self.seats.push(Seat { name, team, fields: Fields::default() });
        self.make_room_for_disclosures();
        for zone in self.zones.ids() {
            let public = self.zones[zone].suspects[Observer::ONLOOKER.index()].clone();
            self.zones[zone].suspects.push(public);
        }
        seat
    }

    /// The stdlib's count of rounds. It is 0 during setup.
    pub fn round(&self) -> u64 {
        match self.values.get(Name::from("round")) {
            Some(Value::Number(round)) => *round as u64,
            _ => 0,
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
            Handle::Zone(id) => self.zones.has(id),
            Handle::Secret(id) => self.secrets.has(id),
        }
    }

    /// The values that scripts have stored on a thing. Secrets have none.
    pub fn fields(&self, handle: Handle) -> Option<&Fields> {
        match handle {
            Handle::Game(()) => Some(&self.values),
            Handle::Seat(id) => Some(&self.seats[id].fields),
            Handle::Place(id) => Some(&self.map[id].fields),
            Handle::Piece(id) => Some(&self.pieces[id].fields),
            Handle::Card(id) => Some(&self.cards[id].fields),
            Handle::Zone(id) => Some(&self.zones[id].fields),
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
            Handle::Zone(id) => Some(&mut self.zones[id].fields),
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
            Handle::Zone(id) => self.zones[id].name.to_string(),
            Handle::Secret(id) => self.secrets[id].name.to_string(),
        }
    }

    /// What players call a piece: its own name if it has one, or else its kind.
    pub fn piece_name(&self, id: PieceId) -> Name {
        static NAME: std::sync::LazyLock<Name> = std::sync::LazyLock::new(|| Name::from("name"));
        match self.pieces[id].fields.get(*NAME) {
            Some(Value::Name(name)) => *name,
            _ => self.pieces[id].kind,
        }
    }
}
