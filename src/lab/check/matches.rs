//! Each game of a check: its seed, its bots and its options.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Deserialize;

use crate::bots::{BotKind, Bots, Match, below};
use crate::error::Result;
use crate::game::{Contract, Game, Setup};
use crate::lab::workers;

/// How often options are drawn for one game, since a contract may refuse some mixes.
const DRAWS: usize = 20;

/// An option, and the values to try besides its default.
#[derive(Deserialize)]
struct Varied {
    name: String,
    values: Vec<String>,
}

pub(super) struct Matches {
    setup: Setup,
    /// How many games are played with just that setup. The varied ones follow.
    plain_games: u64,
    mixes: Vec<Bots>,
    options: Vec<Varied>,
}

impl Matches {
    pub fn new(contract: &Contract, setup: &Setup, plain_games: u64) -> Result<Self> {
        Game::check_setup(contract, setup)?;
        let mut options: Vec<Varied> = contract.host.other_options()?;
        options.retain(|option| setup.options.iter().all(|(given, _)| *given != option.name));
        Ok(Self { setup: setup.clone(), plain_games, mixes: mixes(contract, setup), options })
    }

    pub fn games(&self) -> u64 {
        self.plain_games + if self.options.is_empty() { 0 } else { self.plain_games / 2 }
    }

    pub fn is_varied(&self, number: u64) -> bool {
        number >= self.plain_games
    }

    pub fn nth(&self, contract: &Contract, number: u64) -> Match {
        let bots = self.mixes[(number % self.mixes.len() as u64) as usize].clone();
        let plain = Setup { seed: workers::seed_of(number, self.setup.seed), ..self.setup.clone() };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(plain.seed);
        // Each option is changed in half of the draws, so that they also meet each other.
        let mut draw = || {
            self.options.iter().fold(plain.clone(), |setup, Varied { name, values }| {
                match values.get(below(2 * values.len(), &mut random)) {
                    Some(value) => setup.option(name, value),
                    None => setup,
                }
            })
        };
        let mut draws = (0..if self.is_varied(number) { DRAWS } else { 0 }).map(|_| draw());
        Match { setup: draws.find(|setup| Game::check_setup(contract, setup).is_ok()).unwrap_or(plain), bots }
    }
}

/// Random bots reach odd corners, greedy ones real endings, and a greedy team among random ones its own win.
fn mixes(contract: &Contract, setup: &Setup) -> Vec<Bots> {
    let random = Bots::all(BotKind::Random);
    let seats = Game::rollout(contract, setup, false).map(|game| game.seats()).unwrap_or_default();
    let teams: BTreeSet<_> =
        seats.into_iter().filter(|seat| !seat.is_scripted).map(|seat| seat.team).collect();
    let favoured = teams.iter().filter(|_| teams.len() > 1).map(|team| {
        let mut bots = random.clone();
        bots.set(Some(team), BotKind::Greedy);
        bots
    });
    [random.clone(), Bots::default()].into_iter().chain(favoured).collect()
}
