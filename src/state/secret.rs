//! Secret values, and the running record of what each observer has been told.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Audience, Name, Observer, SecretId, Set, State, Value, Viewer};

/// One value out of a public domain.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Secret {
    pub name: Name,
    pub seen_by: Audience,
    /// Empty until a value is chosen.
    pub domain: Rc<Vec<Value>>,
    pub chosen: usize,
    /// Each clue: who has it, and the positions in the domain that it leaves possible.
    pub clues: Vec<(Audience, Set<usize>)>,
    /// Tells one choice from the next.
    pub times_chosen: u32,
}

impl Secret {
    pub fn new(name: Name) -> Self {
        let seen_by = Audience::NOBODY;
        Self { name, seen_by, domain: Rc::default(), chosen: 0, clues: Vec::new(), times_chosen: 0 }
    }

    pub fn possible_for(&self, observer: Observer) -> Set<usize> {
        if self.seen_by.includes(observer) {
            return (self.chosen < self.domain.len()).then_some(self.chosen).into_iter().collect();
        }
        let clues = self.clues.iter().filter(|(learnt_by, _)| learnt_by.includes(observer));
        clues.fold((0..self.domain.len()).collect(), |left: Set<usize>, (_, clue)| left.common(clue))
    }

    /// The value, if one is chosen and this viewer may see it.
    pub fn value_for(&self, viewer: Viewer) -> Option<&Value> {
        self.domain.get(self.chosen).filter(|_| viewer.is_in(self.seen_by))
    }
}

impl State {
    pub fn make_room_for_disclosures(&mut self) {
        self.disclosures.make_room(self.seats.len());
        self.sightings.make_room(self.seats.len());
    }

    /// Records that these observers have seen something, such as a card or a die, that no clue stands for.
    pub fn note_sighting(&mut self, told: Audience, fact: impl Hash) {
        self.disclosures.note(told, &fact);
        self.sightings.note(told, fact);
    }

    /// Tells `learners` that the secret is among `possible`.
    pub fn narrow(&mut self, id: SecretId, possible: Set<usize>, learners: Audience) {
        let told = learners.without(self.secrets[id].seen_by);
        self.disclosures.note(told, &possible);
        self.secrets[id].clues.push((learners, possible));
    }
}

/// A fingerprint, for each observer, of all that has been disclosed to them. Two worlds in which it is
/// equal must look the same to that observer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Disclosures(SmallVec<[u64; 8]>);

impl Disclosures {
    fn make_room(&mut self, seats: usize) {
        self.0.resize(seats + 1, 0);
    }

    pub fn note(&mut self, told: Audience, fact: impl Hash) {
        let fact = FxBuildHasher.hash_one(fact);
        for (observer, print) in Observer::all(Audience::MOST_SEATS).zip(&mut self.0) {
            if told.includes(observer) {
                *print = FxBuildHasher.hash_one((*print, fact, 1));
            }
        }
    }

    pub fn keep_only(&mut self, observer: Observer) {
        self.0.iter_mut().enumerate().filter(|(nth, _)| *nth != observer.index()).for_each(|(_, it)| *it = 0);
    }

    pub fn to(&self, observer: Observer) -> u64 {
        self.0.get(observer.index()).copied().unwrap_or(0)
    }
}
