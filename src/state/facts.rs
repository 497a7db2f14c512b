//! A state as a set of small facts, each one a hash, by which a planner tells positions apart.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use xxhash_rust::xxh3::xxh3_64;

use super::{Fields, Handle, Observer, State, Value};

/// Something that is so, such as "this piece has 2 wounds", and what it is about, such as "wounds of such pieces".
#[derive(Clone, Copy)]
pub(crate) struct Trait {
    pub topic: u64,
    pub whole: u64,
}

pub(crate) type Facts = Vec<Trait>;

fn about(topic: impl Hash, rest: impl Hash) -> Trait {
    let topic = fact(topic);
    Trait { topic, whole: fact((topic, rest)) }
}

/// Facts are summed, so their bits must be well mixed.
fn fact(parts: impl Hash) -> u64 {
    xxh3_64(&FxBuildHasher.hash_one(parts).to_le_bytes())
}

fn sum(facts: impl Iterator<Item = u64>) -> u64 {
    facts.fold(0, u64::wrapping_add)
}

fn of_value(value: &Value) -> u64 {
    match value {
        Value::Nil => 0,
        Value::Bool(value) => 1 + u64::from(*value),
        Value::Number(number) => fact(number.to_bits()),
        Value::Name(name) => name.fingerprint(),
        Value::Handle(handle) => fact(handle),
        Value::List(items) => sum(items.iter().enumerate().map(|(nth, item)| fact((nth, of_value(item))))),
        Value::Record { fields } => sum(fields.iter().map(|(key, value)| fact((key, of_value(value))))),
    }
}

/// A record's fields are facts of their own, since scripts keep unrelated things in one.
fn add_fields(to: &mut Facts, (sort, owner): (u64, u32), now: &Fields, was: Option<&Fields>) {
    for (key, value) in now.iter() {
        match (value, was.and_then(|was| was.get(key))) {
            (now, Some(was)) if now == was => {}
            (Value::Record { fields }, Some(Value::Record { fields: was })) => {
                add_fields(to, (fact((sort, key)), owner), fields, Some(was));
            }
            (Value::Record { fields }, None) => add_fields(to, (fact((sort, key)), owner), fields, None),
            _ => to.push(about((sort, key), (owner, of_value(value)))),
        }
    }
    let gone = was.into_iter().flat_map(Fields::iter).filter(|(key, _)| now.get(key).is_none());
    to.extend(gone.map(|(key, _)| about((sort, key), owner)));
}

impl State {
    /// What is so here, and was not in an earlier state of the same game.
    pub fn facts_since(&self, earlier: &Self) -> Facts {
        let mut facts = Facts::new();
        for (id, piece, was) in self.pieces.changed_since(&earlier.pieces) {
            let spot =
                |it: &super::Piece| (it.kind.clone(), it.true_place().map(Handle::from).or(it.position));
            if was.is_none_or(|was| spot(was) != spot(piece)) {
                facts.push(about(&piece.kind, (id, spot(piece))));
            }
            if was.is_some_and(|was| was.walk.is_some() != piece.walk.is_some()) {
                facts.push(about("hidden", (id, piece.walk.is_some())));
            }
            add_fields(
                &mut facts,
                (piece.kind.fingerprint(), id.0),
                &piece.fields,
                was.map(|was| &was.fields),
            );
        }
        for (_, card, was) in self.cards.changed_since(&earlier.cards) {
            if was.is_none_or(|was| was.pile != card.pile) {
                facts.push(about("card", (&card.name, card.pile)));
            }
        }
        for (id, place, was) in self.map.changed_since(&earlier.map) {
            add_fields(&mut facts, (2, id.0), &place.fields, was.map(|was| &was.fields));
            if was.is_none_or(|was| was.exits != place.exits) {
                facts.push(about("exits", (id, &place.exits)));
            }
        }
        for (id, seat, was) in self.seats.changed_since(&earlier.seats) {
            add_fields(&mut facts, (3, id.0), &seat.fields, was.map(|was| &was.fields));
        }
        for (id, secret, _) in self.secrets.changed_since(&earlier.secrets) {
            facts.push(about("secret", (id, secret.chosen)));
        }
        add_fields(&mut facts, (0, 0), &self.values, Some(&earlier.values));
        add_fields(&mut facts, (1, 0), &self.switches, Some(&earlier.switches));
        let new_events =
            self.ledger.counts().filter(|count| !earlier.ledger.counts().any(|was| was == *count));
        facts.extend(new_events.map(|(kind, count)| about(kind, count)));
        facts
    }

    /// A hash of the pieces that have left the map since an earlier state.
    pub fn gone_since(&self, earlier: &Self) -> u64 {
        let changed = self.pieces.changed_since(&earlier.pieces);
        let gone = changed.filter(|(_, now, was)| {
            now.last_seen().is_none() && was.is_some_and(|it| it.last_seen().is_some())
        });
        sum(gone.map(|(id, ..)| fact(id)))
    }

    /// The same for two states with these facts, if the same steps are to come in both.
    pub fn fingerprint(&self, facts: &Facts) -> u64 {
        let steps =
            self.agenda.tasks().enumerate().map(|(nth, it)| fact((nth, &it.step, of_value(&it.arguments))));
        sum(facts.iter().map(|it| it.whole).chain(steps))
    }

    /// A hash of what everyone has learnt about the secret values.
    pub fn public_clues(&self) -> u64 {
        let known =
            self.secrets.iter().map(|(id, it)| (id, it.possible_for(Observer::ONLOOKER), it.domain.len()));
        sum(known.filter(|(_, possible, all)| possible.len() < *all).map(fact))
    }

    /// A hash of the pieces and cards as an observer sees them.
    pub fn looks_to(&self, observer: Observer) -> u64 {
        let pieces = self.pieces.iter().map(|(id, piece)| fact((id, piece.place_for(observer.into()))));
        let seen = self.cards.iter().filter(|(_, card)| self.piles[card.pile].is_open_to(observer.into()));
        sum(pieces.chain(seen.map(|(_, card)| fact((&card.name, card.pile)))))
    }
}
