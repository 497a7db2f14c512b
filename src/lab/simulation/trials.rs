//! Trials of the bots themselves, which tell how far a simulation's figures can be trusted.

use std::collections::BTreeMap;
use std::time::Instant;

use serde::Serialize;

use super::{Difference, Progress, Simulation, Totals};
use crate::bots::{BotKind, Bots};
use crate::error::Result;
use crate::game::Contract;
use crate::lab::workers::Crew;
use crate::library::Library;

/// A simulation of fewer games gets no trial against random play, and of fewer than the second none by stronger bots.
const FEWEST_GAMES: [u64; 2] = [100, 500];
/// Each try has seeds of its own. Against random opponents a gain shows soonest, unless the side then always wins.
const TRIES: [(Opponents, u64); 3] =
    [(Opponents::Random, 20), (Opponents::Usual, 40), (Opponents::Random, 80)];
const STRONGER: BotKind = BotKind::Search(300);
/// Stronger bots are slow, so they get one game for so many of the simulation's.
const GAMES_PER_STRONGER_GAME: u64 = 25;
/// Where rollouts are long, their budget judges no other option. So many games that end just as before show that.
const GAMES_THAT_MUST_DIFFER: u64 = 4;

#[derive(Clone, Copy)]
enum Opponents {
    Random,
    Usual,
}

/// What the trials have shown. Each part is empty until it has been tried.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Trials {
    /// By team, what its bots win over random play in the same seats, in the first try that showed a gain or else in all.
    pub over_random: BTreeMap<String, Difference>,
    /// By team, how its wins change when every seat has a bot that searches.
    pub with_stronger_bots: BTreeMap<String, Difference>,
}

impl Simulation {
    /// Tries the bots that gave these totals, as far as the number of games is worth it.
    pub fn trials(&self, totals: &Totals, library: &Library, progress: &Progress) -> Result<Trials> {
        let contract = library.load_with(&self.contract, &self.house_rules)?;
        let crew = Crew::new(self.jobs, progress);
        Ok(Trials {
            over_random: self.against_random_play(totals, crew, &contract)?,
            with_stronger_bots: self.with_stronger_bots(totals, crew, &contract)?,
        })
    }

    pub(in crate::lab) fn against_random_play(
        &self,
        totals: &Totals,
        crew: Crew<'_>,
        contract: &Contract,
    ) -> Result<BTreeMap<String, Difference>> {
        let mut gains = BTreeMap::new();
        for team in totals.teams_that_think().filter(|_| totals.games >= FEWEST_GAMES[0]) {
            let seats = || totals.teams[team].iter().filter_map(|seat| Some((seat, *totals.bots.get(seat)?)));
            let mut in_all = Difference::default();
            for (nth, (opponents, games)) in (1..).zip(TRIES) {
                let others = match opponents {
                    Opponents::Random => Bots::all(BotKind::Random),
                    Opponents::Usual => self.cast.bots.clone(),
                };
                let [mut random, mut usual] = [others.clone(), others];
                for (seat, kind) in seats() {
                    random.set(Some(seat), BotKind::Random);
                    usual.set(Some(seat), kind);
                }
                let [_, mut usual] = self.play_both([random, usual], games, nth, crew, contract)?;
                let gain = usual.differences.remove(team);
                in_all.add(gain.unwrap_or_default());
                if let Some(gain) = gain.filter(|gain| gain.is_a_gain()) {
                    in_all = gain;
                    break;
                }
            }
            gains.insert(team.clone(), in_all);
        }
        Ok(if crew.progress.is_stopped() { BTreeMap::new() } else { gains })
    }

    pub(in crate::lab) fn with_stronger_bots(
        &self,
        totals: &Totals,
        crew: Crew<'_>,
        contract: &Contract,
    ) -> Result<BTreeMap<String, Difference>> {
        if totals.games < FEWEST_GAMES[1] || totals.bots.values().any(|kind| *kind != BotKind::Greedy) {
            return Ok(BTreeMap::new());
        }
        let play =
            |games| self.play_both([self.cast.bots.clone(), Bots::all(STRONGER)], games, 0, crew, contract);
        let [usual, stronger] = play(GAMES_THAT_MUST_DIFFER)?;
        let ended_alike = stronger.differences.values().all(|it| it.gained + it.lost == 0);
        if ended_alike && usual.decisions == stronger.decisions {
            return Ok(BTreeMap::new());
        }
        let [_, stronger] = play(totals.games / GAMES_PER_STRONGER_GAME)?;
        Ok(stronger.differences)
    }

    /// The totals of two sets of bots on the same seeds. The second has how each team's wins change.
    fn play_both(
        &self,
        bots: [Bots; 2],
        games: u64,
        seeds: u64,
        crew: Crew<'_>,
        contract: &Contract,
    ) -> Result<[Totals; 2]> {
        let mut trial = Self { games, ..self.clone() };
        trial.cast.setup.seed = self.cast.setup.seed.wrapping_add(seeds);
        let mut versions = Vec::new();
        for bots in bots {
            trial.cast.bots = bots;
            versions.push(trial.version(contract, &versions)?);
        }
        let mut totals = trial.play(&versions, crew, Instant::now())?;
        let second = totals.swap_remove(1);
        Ok([totals.swap_remove(0), second])
    }
}
