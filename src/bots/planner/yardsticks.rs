//! Measuring gains along a long line. Once a goal is reached or a round begins, the scripts' study must be made anew.

use rustc_hash::FxHashMap;

use crate::bots::heuristic::Heuristic;
use crate::error::Result;
use crate::game::Game;
use crate::state::Observer;

struct Yardstick {
    heuristic: Heuristic,
    /// The standing under it that counts as no gain since the root.
    zero: f64,
    /// Those that have followed it, by the scripts' key for them and by the pieces that have left the map.
    next: FxHashMap<(u64, u64), usize>,
}

/// The first is the root's.
pub(super) struct Yardsticks {
    seat: Observer,
    all: Vec<Yardstick>,
}

impl Yardsticks {
    pub fn new(root: &Game, seat: Observer, heuristic: &Heuristic) -> Result<Self> {
        let zero = heuristic.standing(root, seat)?;
        Ok(Self {
            seat,
            all: vec![Yardstick { heuristic: heuristic.clone(), zero, next: FxHashMap::default() }],
        })
    }

    pub fn heuristic(&self, nth: usize) -> &Heuristic {
        &self.all[nth].heuristic
    }

    pub fn gain(&self, nth: usize, game: &Game) -> Result<f64> {
        self.heuristic(nth).gain(game, self.seat, self.all[nth].zero)
    }

    /// The one for a position whose line has used `last` so far. Studies are slow, so there are never more than `most`.
    pub fn after(&mut self, last: usize, game: &Game, gone: u64, most: usize) -> Result<usize> {
        let Some(key) = self.heuristic(last).new_key(game)?.map(|key| (key, gone)) else { return Ok(last) };
        let new = self.all.len();
        match self.all[last].next.get(&key) {
            Some(known) => return Ok(*known),
            None if new >= most => return Ok(last),
            None => {}
        }
        let heuristic = Heuristic::of(game)?;
        let zero = heuristic.standing(game, self.seat)? - self.gain(last, game)?;
        self.all.push(Yardstick { heuristic, zero, next: FxHashMap::default() });
        self.all[last].next.insert(key, new);
        Ok(new)
    }
}
