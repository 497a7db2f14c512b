//! Many games between bots, on several threads.

mod rates;
mod totals;
mod trials;
mod verdict;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

pub use self::rates::{Difference, Rate};
pub use self::totals::{EndingCount, Totals};
pub use self::trials::Trials;
pub use self::verdict::Finding;
use super::workers::{self, Crew, Queue};
use crate::bots::{Match, Players};
use crate::error::{Error, Result};
use crate::game::{Contract, Game};
use crate::host::syntax;
use crate::lab::Fault;
use crate::library::{Address, Library, Rulebook};

/// Every failure is counted, and so many are traced for a save.
const MOST_FAULTS: usize = 5;

/// A batch of games to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// The contract's path or id.
    pub contract: String,
    /// Files of house rules to lay over it.
    pub house_rules: Vec<PathBuf>,
    /// The players, options and bots of every game. Each game's seed is derived from this one's.
    pub cast: Match,
    /// How many games to play.
    pub games: u64,
    /// How many threads to use, or 0 for one to each core. The totals do not depend on it.
    pub jobs: usize,
}

/// Lets another thread follow a simulation, and stop it.
#[derive(Debug, Default)]
pub struct Progress {
    games: AtomicU64,
    is_stopped: AtomicBool,
}

impl Progress {
    /// How many games are over, in all versions together.
    pub fn games(&self) -> u64 {
        self.games.load(Ordering::Relaxed)
    }

    /// The games under way are dropped, and the totals are of those that are over.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Whether it has been told to stop.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }
}

/// One simulation, loaded, with its totals before any game.
struct Version {
    rules: Arc<Rulebook>,
    /// The first version that has the same files, and whose VM this one shares.
    twin: usize,
    cast: Match,
    blank: Totals,
}

struct Failure {
    number: u64,
    cast: Match,
    answers: Vec<usize>,
    error: Option<Error>,
}

/// What one thread found of one version.
struct Share {
    totals: Totals,
    failures: Vec<Failure>,
}

/// The file that a user has named, if it is a script with no `contract` line.
fn house_rules_at(library: &Library, named: &str) -> Option<PathBuf> {
    let (path, address) = library.locate(named).ok()?;
    let is_on_disk = matches!(address, Address::Disk(_));
    (is_on_disk && !syntax::calls(&library.read(&address).ok()?.text, "contract")).then(|| path.into())
}

impl Simulation {
    /// Whether a game can start with this option, leaving the others aside.
    pub fn takes(&self, library: &Library, name: &str, value: &str) -> bool {
        let mut setup = self.cast.setup.clone();
        setup.options = vec![(name.into(), value.into())];
        library.load_with(&self.contract, &self.house_rules).is_ok_and(|it| Game::new(&it, &setup).is_ok())
    }

    /// Has it play another version: house rules go on top of its own, and anything else takes the place of its contract.
    pub fn vary(&mut self, library: &Library, other: &str) {
        match house_rules_at(library, other) {
            Some(file) => self.house_rules.push(file),
            None => self.contract = other.into(),
        }
    }

    /// This many games of a contract between greedy bots, with its default setup.
    pub fn new(contract: &str, games: u64) -> Self {
        Self { contract: contract.into(), house_rules: Vec::new(), cast: Match::default(), games, jobs: 0 }
    }

    /// Plays the games. It fails only if no game can start; errors in play are counted.
    pub fn run(&self, library: &Library) -> Result<Totals> {
        Ok(self.compare(&[], library, &Progress::default())?.swap_remove(0))
    }

    /// Plays this and each of the others, all with this one's seeds, number of games and threads. Returns their
    /// totals in that order, each of the others' with its differences from this one.
    pub fn compare(&self, others: &[Self], library: &Library, progress: &Progress) -> Result<Vec<Totals>> {
        let started = Instant::now();
        let mut versions = Vec::new();
        for simulation in std::iter::once(self).chain(others) {
            let contract = library.load_with(&simulation.contract, &simulation.house_rules)?;
            versions.push(simulation.version(&contract, &versions)?);
        }
        self.play(&versions, Crew::new(self.jobs, progress), started)
    }

    /// Plays these rules in the place of the contract that it names.
    #[cfg(feature = "web")]
    pub(super) fn run_by(&self, crew: Crew<'_>, contract: &Contract) -> Result<Totals> {
        Ok(self.play(&[self.version(contract, &[])?], crew, Instant::now())?.swap_remove(0))
    }

    fn play(&self, versions: &[Version], crew: Crew<'_>, started: Instant) -> Result<Vec<Totals>> {
        let mut threads = crew.share(self.games, |queue| self.play_share(versions, queue, crew.progress))?;
        let seconds = started.elapsed().as_secs_f64();
        let sum = |version: &Version| version.sum(threads.iter_mut().map(|shares| shares.remove(0)), seconds);
        versions.iter().map(sum).collect()
    }

    fn version(&self, contract: &Contract, earlier: &[Version]) -> Result<Version> {
        let cast = Match { setup: contract.for_bots(&self.cast.setup)?, bots: self.cast.bots.clone() };
        Game::check_setup(contract, &cast.setup)?;
        // Setup may fail on one seed alone, and that is then a game to count.
        let start = |nth| self.nth(nth, &cast).rollout(contract);
        let game = (1..20).fold(start(0), |game, nth| game.or_else(|error| start(nth).or(Err(error))))?;
        let seats = game.seats();
        cast.bots.check(&seats)?;
        let played = seats.iter().filter(|seat| !seat.is_scripted);
        let mut teams: BTreeMap<_, Vec<_>> = BTreeMap::new();
        seats.iter().for_each(|seat| teams.entry(seat.team.clone()).or_default().push(seat.name.clone()));
        let blank = Totals {
            teams,
            contract: contract.about().id.clone(),
            players: game.setup().players.unwrap_or_default(),
            options: cast.setup.options.iter().cloned().collect(),
            bots: played.map(|seat| (seat.name.clone(), cast.bots.kind_for(seat))).collect(),
            wins: seats.iter().map(|seat| (seat.team.clone(), 0)).collect(),
            round_name: contract.host.round_name()?,
            never_fired: contract.host.own_rules()?,
            never_reached: contract.host.endings()?,
            goals: contract.host.goal_endings()?,
            ..Totals::default()
        };
        let rules = contract.rulebook.clone();
        let is_twin =
            |it: &Version| it.rules.files == rules.files && it.rules.house_rules == rules.house_rules;
        let twin = earlier.iter().position(is_twin).unwrap_or(earlier.len());
        Ok(Version { rules, twin, cast: Match { setup: game.setup().clone(), ..cast }, blank })
    }

    fn nth(&self, number: u64, cast: &Match) -> Match {
        cast.seeded(workers::seed_of(number, self.cast.setup.seed))
    }

    /// One thread's work: VMs of its own, and seeds until none are left.
    fn play_share(&self, versions: &[Version], queue: &Queue, progress: &Progress) -> Result<Vec<Share>> {
        let mut loaded: Vec<Option<Contract>> = vec![None; versions.len()];
        let blank = |version: &Version| Share { totals: version.blank.clone(), failures: Vec::new() };
        let mut shares: Vec<_> = versions.iter().map(blank).collect();
        for number in queue.numbers() {
            let mut played = Vec::new();
            for version in versions {
                let contract = loaded[version.twin].take();
                let contract = contract.map_or_else(|| Contract::from_rulebook(&version.rules), Ok)?;
                let cast = self.nth(number, &version.cast);
                let mut players = Players::quick(&cast);
                let game = players.play(&contract, || progress.is_stopped());
                // A script that failed may have left something behind in the VM.
                loaded[version.twin] = (game.is_ok() && !contract.host.is_worn()).then_some(contract);
                played.push((cast, players, game));
            }
            if progress.is_stopped() {
                break;
            }
            let count =
                |(share, (cast, players, game)): (&mut Share, _)| share.count(number, cast, players, game);
            let results: Vec<_> = shares.iter_mut().zip(played).map(count).collect();
            for (share, result) in shares.iter_mut().zip(&results).skip(1) {
                if let (Some(first), Some(winners)) = (&results[0], result) {
                    share.compare(&versions[0].blank, first, winners);
                }
            }
            progress.games.fetch_add(versions.len() as u64, Ordering::Relaxed);
        }
        Ok(shares)
    }
}

impl Share {
    /// Returns the teams that won, if the game ended.
    fn count(
        &mut self,
        number: u64,
        cast: Match,
        players: Players,
        game: Result<Game>,
    ) -> Option<BTreeSet<String>> {
        self.totals.games += 1;
        self.totals.decisions += players.decisions;
        self.totals.errors += u64::from(game.is_err());
        let error = game.as_ref().err().cloned();
        let winners = game.ok().and_then(|mut game| self.totals.count(&mut game));
        if winners.is_none() && self.failures.len() < MOST_FAULTS {
            self.failures.push(Failure { number, cast, answers: players.answers, error });
        }
        winners
    }

    fn compare(&mut self, first: &Totals, its_winners: &BTreeSet<String>, winners: &BTreeSet<String>) {
        for team in self.totals.wins.keys().filter(|team| first.wins.contains_key(*team)) {
            let (had, has) = (its_winners.contains(team), winners.contains(team));
            let pair = Difference { gained: (has && !had).into(), lost: (had && !has).into(), pairs: 1 };
            self.totals.differences.entry(team.clone()).or_default().add(pair);
        }
    }
}

impl Version {
    fn sum(&self, shares: impl Iterator<Item = Share>, seconds: f64) -> Result<Totals> {
        let (mut totals, mut failures) = (Totals { seconds, ..self.blank.clone() }, Vec::new());
        for share in shares {
            totals.add(share.totals);
            failures.extend(share.failures);
        }
        totals.endings.sort_by_key(|ending| Reverse(ending.games()));
        failures.sort_by_key(|failure| failure.number);
        for Failure { cast, answers, error, .. } in failures.into_iter().take(MOST_FAULTS) {
            totals.faults.push(Fault::retrace(&self.rules, &cast, &answers, error)?);
        }
        Ok(totals)
    }
}
