//! Many games between bots, on several threads.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use serde::Serialize;

use crate::library::Rulebook;
use crate::workers::{self, Queue};
use crate::{Bot, Contract, Error, Game, Library, Result, Setup};

/// A batch of games to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// The contract's path or id.
    pub contract: String,
    /// Files of house rules to lay over it.
    pub house_rules: Vec<PathBuf>,
    /// The players and options of every game. Each game's seed is derived from this one's.
    pub setup: Setup,
    /// How many games to play.
    pub games: u64,
    /// How many threads to use, or 0 for one to each core. The totals do not depend on it.
    pub jobs: usize,
}

/// The totals of a [`Simulation`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// The contract's id.
    pub contract: String,
    /// Games started.
    pub games: u64,
    /// Games won, by team.
    pub wins: BTreeMap<String, u64>,
    /// Games that no seat won.
    pub draws: u64,
    /// Games stopped because they ran on too long.
    pub unfinished: u64,
    /// Games stopped by an error in a script.
    pub errors: u64,
    /// Answered questions that had two or more options.
    pub decisions: u64,
    /// Time on the clock, loading included.
    pub seconds: f64,
    /// The first of the errors, with the seed of its game.
    #[serde(skip)]
    pub first_error: Option<(u64, Error)>,
    #[serde(skip)]
    first_failed_game: u64,
}

impl Simulation {
    /// This many games of a contract, with its default setup.
    pub fn new(contract: &str, games: u64) -> Self {
        Self { contract: contract.into(), house_rules: Vec::new(), setup: Setup::default(), games, jobs: 0 }
    }

    /// Plays the games. It fails only if no game can start; errors in play are counted.
    pub fn run(&self, library: &Library) -> Result<Totals> {
        let started = Instant::now();
        let contract = library.load_with(&self.contract, &self.house_rules)?;
        let teams = Game::playout(&contract, &self.setup)?.seats().into_iter().map(|seat| (seat.team, 0));
        let mut totals =
            Totals { contract: contract.about().id.clone(), wins: teams.collect(), ..Totals::default() };

        let rules = &*contract.rulebook;
        for share in workers::share(self.jobs, self.games, |queue| self.play_share(rules, queue))? {
            totals.add(share);
        }
        totals.seconds = started.elapsed().as_secs_f64();
        Ok(totals)
    }

    /// One thread's work: a VM of its own, and games until none are left.
    fn play_share(&self, rules: &Rulebook, queue: &Queue) -> Result<Totals> {
        let mut contract = Contract::from_rulebook(rules)?;
        let mut totals = Totals::default();
        for number in queue.numbers() {
            let seed = workers::seed_of(number, self.setup.seed);
            totals.games += 1;
            if let Err(error) = self.play(&contract, seed, &mut totals) {
                let failure = Totals {
                    errors: 1,
                    first_error: Some((seed, error)),
                    first_failed_game: number,
                    ..Totals::default()
                };
                totals.add(failure);
                // A script that failed may have left something behind in the VM.
                contract = Contract::from_rulebook(rules)?;
            }
        }
        Ok(totals)
    }

    fn play(&self, contract: &Contract, seed: u64, totals: &mut Totals) -> Result<()> {
        let mut game = Game::playout(contract, &Setup { seed, ..self.setup.clone() })?;
        Bot::random(seed).play_out(&mut game, &mut totals.decisions)?;
        let Some(ending) = game.ending() else {
            totals.unfinished += 1;
            return Ok(());
        };
        let winners = game.seats().into_iter().filter(|seat| ending.winners.contains(&seat.name));
        let teams: std::collections::BTreeSet<_> = winners.map(|seat| seat.team).collect();
        totals.draws += u64::from(teams.is_empty());
        teams.into_iter().for_each(|team| *totals.wins.entry(team).or_default() += 1);
        Ok(())
    }
}

impl Totals {
    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.errors += other.errors;
        self.decisions += other.decisions;
        other.wins.into_iter().for_each(|(team, wins)| *self.wins.entry(team).or_default() += wins);
        if other.first_error.is_some()
            && (self.first_error.is_none() || other.first_failed_game < self.first_failed_game)
        {
            (self.first_error, self.first_failed_game) = (other.first_error, other.first_failed_game);
        }
    }
}
