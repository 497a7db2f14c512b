//! Seeded chance. Each deck and die has a stream of its own, so one extra roll shifts no other deal.
//!
//! An outcome is a hash of the seed, the stream's name and a count kept in the state. So restoring a state
//! restores its future, and the results depend on no library's choice of shuffle.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{CardId, Name, PileId, State, Value};

fn stream(seed: u64, name: &str) -> u64 {
    xxh3_64_with_seed(name.as_bytes(), seed)
}

fn nth(stream: u64, count: u64) -> u64 {
    xxh3_64_with_seed(&count.to_le_bytes(), stream)
}

impl State {
    /// The card that a draw from this pile gives, among those with this back if one is named.
    pub fn next_card(&self, id: PileId, back: Option<&Name>) -> Option<CardId> {
        let pile = &self.piles[id];
        let fits = |card: &CardId| back.is_none_or(|back| self.cards[*card].back == *back);
        let order = nth(stream(self.seed, &pile.name), pile.shuffles);
        let loose = pile.cards.iter().filter(|card| pile.stacked().all(|stacked| stacked.card != *card));
        (pile.top.iter().rev().map(|stacked| stacked.card).find(fits))
            .or_else(|| loose.filter(fits).min_by_key(|card| nth(order, card.0.into())))
            .or_else(|| pile.bottom.iter().map(|stacked| stacked.card).find(fits))
    }

    /// Rolls the named die, giving a number below `faces`.
    pub fn roll(&mut self, die: Name, faces: usize) -> usize {
        let count = match self.rolls.get(&die) {
            Some(Value::Number(count)) => *count,
            _ => 0.0,
        };
        std::rc::Rc::make_mut(&mut self.rolls).set(die.clone(), Value::Number(count + 1.0));
        let random = nth(stream(self.seed, &die), count as u64);
        ((u128::from(random) * faces as u128) >> 64) as usize
    }
}
