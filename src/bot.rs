//! Players that are not people.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::workers::MOST_ANSWERS;
use crate::{Error, Game, Result};

/// Answers for a seat. It has a generator of its own, so a seed deals the same cards whoever plays.
#[derive(Clone, Debug)]
pub struct Bot {
    random: Xoshiro256PlusPlus,
}

impl Bot {
    /// A bot that takes every option with the same chance.
    pub fn random(seed: u64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// The id of the option that it would take at the game's prompt.
    pub fn pick(&mut self, game: &Game) -> Result<String> {
        let menu = game.menu()?.ok_or_else(|| Error::new("The game is over."))?;
        Ok(menu.options[self.pick_position(game)].id.to_string())
    }

    /// Answers for every seat until the game ends or counts as endless.
    pub(crate) fn play_out(&mut self, game: &mut Game, decisions: &mut u64) -> Result<()> {
        for _ in 0..MOST_ANSWERS {
            match game.option_count() {
                0 => break,
                options => *decisions += u64::from(options > 1),
            }
            game.answer(self.pick_position(game))?;
        }
        game.check_scripts_kept_nothing()
    }

    /// Scales by hand, since `rand` may change its ranges between versions and a seed must repeat.
    pub(crate) fn pick_position(&mut self, game: &Game) -> usize {
        ((u128::from(self.random.next_u64()) * game.option_count() as u128) >> 64) as usize
    }
}
