//! Places joined by one-way, labelled exits.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Fields, Name, PlaceId, Rows, Set};

pub(crate) type Map = Rows<PlaceId, Place>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Place {
    pub name: Option<Name>,
    pub column: i32,
    pub row: i32,
    pub exits: SmallVec<[(Name, PlaceId); 4]>,
    pub fields: Fields,
}

impl Place {
    pub fn exit(&self, label: &Name) -> Option<PlaceId> {
        self.exits.iter().find(|(exit, _)| exit == label).map(|(_, to)| *to)
    }

    /// Opens, redirects or, given no destination, closes an exit.
    pub fn set_exit(&mut self, label: Name, to: Option<PlaceId>) {
        self.exits.retain(|(exit, _)| *exit != label);
        self.exits.extend(to.map(|to| (label, to)));
    }
}

impl PlaceId {
    /// Players count places from 1.
    pub fn number(self) -> u32 {
        self.0 + 1
    }
}

impl Map {
    /// "38", or "Tiveden (35)" for a place with a name.
    pub fn label(&self, place: PlaceId) -> String {
        match &self[place].name {
            Some(name) => format!("{name} ({})", place.number()),
            None => place.number().to_string(),
        }
    }

    /// The places 0, 1, 2... steps from `start`, ring by ring.
    fn rings(&self, start: PlaceId) -> impl Iterator<Item = Set<PlaceId>> + '_ {
        let mut reached = Set::from_iter([start]);
        std::iter::successors(Some(reached.clone()), move |ring| {
            let mut next: Set<_> =
                ring.iter().flat_map(|at| self[at].exits.iter().map(|(_, to)| *to)).collect();
            next.remove_all(&reached);
            reached.add_all(&next);
            (!next.is_empty()).then_some(next)
        })
    }

    pub fn within(&self, start: PlaceId, steps: usize) -> Set<PlaceId> {
        let mut places = Set::default();
        self.rings(start).take(steps.saturating_add(1)).for_each(|ring| places.add_all(&ring));
        places
    }

    /// The steps from each place to `goal`, or `usize::MAX` where no way leads there.
    pub fn distances_to(&self, goal: PlaceId) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.len()];
        let mut ring = Set::from_iter([goal]);
        let mut steps = 0;
        while !ring.is_empty() {
            ring.iter().for_each(|place| distances[usize::from(place)] = steps);
            let unreached = self.iter().filter(|(id, _)| distances[usize::from(*id)] == usize::MAX);
            let leads_in = |place: &Place| place.exits.iter().any(|(_, to)| ring.contains(*to));
            ring = unreached.filter(|(_, place)| leads_in(place)).map(|(id, _)| id).collect();
            steps += 1;
        }
        distances
    }

    /// The places entered on a shortest way. Of equal ways it takes the earliest exit at each place.
    pub fn path(&self, from: PlaceId, to: PlaceId) -> Option<Vec<PlaceId>> {
        let distances = self.distances_to(to);
        let mut path = Vec::new();
        let mut at = from;
        while at != to {
            let closer = |next: &PlaceId| distances[usize::from(*next)] < distances[usize::from(at)];
            at = self[at].exits.iter().map(|(_, next)| *next).find(closer)?;
            path.push(at);
        }
        Some(path)
    }
}
