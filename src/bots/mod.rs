//! Players that are not people.

mod greedy;
mod heuristic;
mod kinds;
mod players;
mod search;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use self::heuristic::Heuristic;
pub use self::kinds::{BotKind, Bots, Match};
pub(crate) use self::players::{MOST_ANSWERS, Players};
use crate::error::{Error, Result};
use crate::game::{Contract, Game, Setup};

/// Answers for whichever seat is asked, knowing only what that seat knows. It has a generator of its own, so
/// a seed deals the same cards whoever plays.
#[derive(Clone, Debug)]
pub struct Bot {
    kind: BotKind,
    random: Xoshiro256PlusPlus,
}

impl Bot {
    /// The same seed and the same positions give the same choices.
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self { kind, random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A bot that takes every option with the same chance.
    #[doc(hidden)]
    pub fn random(seed: u64) -> Self {
        Self::new(BotKind::Random, seed)
    }

    /// How it chooses.
    #[doc(hidden)]
    pub fn kind(&self) -> BotKind {
        self.kind
    }

    /// The id of the option that it would take at the game's prompt.
    pub fn pick(&mut self, game: &Game) -> Result<String> {
        self.pick_until(game, &|| false)
    }

    /// Like [`Self::pick`], but it stops thinking once `is_called_off` says so, and gives its best so far.
    #[doc(hidden)]
    pub fn pick_until(&mut self, game: &Game, is_called_off: &dyn Fn() -> bool) -> Result<String> {
        let menu = game.menu()?.ok_or_else(|| Error::new("The game is over."))?;
        Ok(menu.options[self.pick_position(game, &mut Heuristic::default(), is_called_off)?].id.to_string())
    }

    /// Plays a whole game in every seat, by the quick way that keeps no history. It stops at so many answers.
    #[doc(hidden)]
    pub fn play_out(&mut self, contract: &Contract, setup: &Setup, most_answers: usize) -> Result<Game> {
        let mut heuristic = Heuristic::default();
        let mut game = Game::rollout(contract, setup, self.kind != BotKind::Random)?;
        for _ in 0..most_answers {
            if game.option_count() == 0 {
                break;
            }
            game.answer(self.pick_position(&game, &mut heuristic, &|| false)?)?;
        }
        Ok(game)
    }

    fn pick_position(
        &mut self,
        game: &Game,
        heuristic: &mut Heuristic,
        is_called_off: &dyn Fn() -> bool,
    ) -> Result<usize> {
        let options = game.option_count();
        // No bot picks its own luck.
        if game.asks_for_chance() {
            return Ok(below(
                options - usize::from(game.answer_without_a_table().is_some()),
                &mut self.random,
            ));
        }
        if self.kind == BotKind::Random || options < 2 {
            return Ok(below(options, &mut self.random));
        }
        heuristic.catch_up(game)?;
        let scores = greedy::scores(game, heuristic, &mut self.random)?;
        match self.kind {
            BotKind::Search(budget) => {
                search::pick(game, heuristic, &scores, budget, is_called_off, &mut self.random)
            }
            _ => Ok(greedy::best(&scores)),
        }
    }
}

/// Scales by hand, since `rand` may change its ranges between versions and a seed must repeat.
pub(crate) fn below(count: usize, random: &mut impl Rng) -> usize {
    ((u128::from(random.next_u64()) * count as u128) >> 64) as usize
}
