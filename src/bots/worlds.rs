//! Determinisations with the hidden pieces where a seat expects them.

use rand::{Rng, RngExt};

use super::heuristic::{Belief, Heuristic};
use crate::error::Result;
use crate::game::Game;
use crate::state::Observer;

/// Steps of the golden ratio spread even a few determinisations evenly over a belief.
const GOLDEN_STEP: f64 = 0.618_033_988_75;

pub(super) struct Worlds<'a> {
    game: &'a Game,
    seat: Observer,
    beliefs: Vec<(Belief, f64)>,
}

impl<'a> Worlds<'a> {
    /// The game must have its history.
    pub fn new(game: &'a Game, seat: Observer, heuristic: &Heuristic, random: &mut impl Rng) -> Result<Self> {
        let beliefs = heuristic.beliefs(game, seat)?.into_iter().map(|it| (it, random.random())).collect();
        Ok(Self { game, seat, beliefs })
    }

    pub fn next(&mut self, random: &mut impl Rng) -> Option<Game> {
        self.beliefs.iter_mut().for_each(|(_, point)| *point = (*point + GOLDEN_STEP).fract());
        let hunches: Vec<_> =
            self.beliefs.iter().filter_map(|(belief, point)| belief.hunch_at(*point)).collect();
        self.game.determinise_quickly(self.seat, &hunches, random).ok()?
    }
}
