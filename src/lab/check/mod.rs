//! Looking for faults in a contract, by having bots play it.

mod leads;
mod matches;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use self::leads::{Leads, Played};
use self::matches::Matches;
use super::fault::show;
use super::leaks::{self, MOST_ANSWERS_EXAMINED, Plan};
use super::workers::Crew;
use crate::bots::{Match, Players, below};
use crate::error::Result;
use crate::game::{Contract, Game, Setup};
use crate::lab::{Fault, FaultKind, Progress};
use crate::library::Rulebook;
use crate::state::{Name, Viewer};

/// Of so many games, one is also played twice over, and one is swept for leaks. Both cost far more. It is a prime,
/// so that every mix of bots has its turn.
const GAMES_PER_CLOSE_LOOK: u64 = 23;

/// What a check found.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// How many games were played to their end, under the options given.
    pub games: u64,
    /// How many more were, under other options.
    pub varied_games: u64,
    /// How many pairs of worlds that differed in a secret were compared.
    pub secret_pairs: usize,
    /// The first fault at each player count.
    pub faults: Vec<Fault>,
    /// The contract's own rules that did nothing in any game.
    pub never_fired: Vec<String>,
    /// The contract's endings that no game came to.
    pub never_reached: Vec<String>,
}

/// One thread's findings.
#[derive(Default)]
struct Share {
    games: u64,
    varied_games: u64,
    secret_pairs: usize,
    fired: BTreeSet<String>,
    reached: BTreeSet<String>,
    leads: Leads,
    /// A game in which something was hidden.
    hiding: Option<(u64, Match)>,
    fault: Option<(u64, Fault)>,
}

/// Plays so many games at each player count, or at the one that `setup` names, and half as many again under
/// other options.
pub fn check(contract: &Contract, setup: &Setup, games: u64) -> Result<Findings> {
    check_by(Crew::new(0, &Progress::default()), contract, setup, games)
}

/// If the crew is stopped, the findings mean nothing.
pub(super) fn check_by(crew: Crew<'_>, contract: &Contract, setup: &Setup, games: u64) -> Result<Findings> {
    let mut findings = Findings {
        never_fired: contract.host.own_rules()?,
        never_reached: contract.host.endings()?,
        ..Findings::default()
    };
    let mut hiding = None;
    for players in setup.players.map_or_else(|| contract.about().players.clone(), |players| vec![players]) {
        let matches = Matches::new(contract, &contract.for_bots(setup)?.players(players), games)?;
        let mut played = examine(crew, &contract.rulebook, matches.games(), |contract, number, share| {
            play(contract, &matches, number, share)
        })?;
        hiding = hiding.or(played.iter_mut().filter_map(|it| it.hiding.take()).min_by_key(|it| it.0));
        let leads = Leads::merged(played.iter_mut().map(|share| std::mem::take(&mut share.leads)));
        if findings.add(played) {
            continue;
        }
        let replayed = examine(
            crew,
            &contract.rulebook,
            games.div_ceil(GAMES_PER_CLOSE_LOOK),
            |contract, number, _| replay(contract, &matches.nth(contract, number)),
        )?;
        if findings.add(replayed) {
            continue;
        }
        let plans = leads.plans(games);
        findings.add(examine(crew, &contract.rulebook, plans.len() as u64, |contract, number, share| {
            search_for_leaks(contract, &plans[number as usize], share)
        })?);
    }
    if let Some((_, cast)) = hiding.filter(|_| findings.faults.is_empty() && findings.secret_pairs == 0) {
        let message = "Something is hidden in this game, but no two worlds were found that differ in it while a \
                player is asked. So nothing shows that it does not leak.";
        findings.faults.push(Fault::new(FaultKind::Unsearched, message.into(), contract, &cast, Vec::new()));
    }
    Ok(findings)
}

impl Findings {
    /// Returns whether the threads found a fault.
    fn add(&mut self, shares: Vec<Share>) -> bool {
        for share in &shares {
            self.games += share.games;
            self.varied_games += share.varied_games;
            self.secret_pairs += share.secret_pairs;
            self.never_fired.retain(|rule| !share.fired.contains(rule));
            self.never_reached.retain(|ending| !share.reached.contains(ending));
        }
        let first = shares.into_iter().filter_map(|it| it.fault).min_by_key(|(number, _)| *number);
        first.map(|(_, fault)| self.faults.push(fault)).is_some()
    }
}

/// Shares numbered games among the threads, up to the first that has a fault.
fn examine(
    crew: Crew<'_>,
    rules: &Rulebook,
    games: u64,
    probe: impl Fn(&Contract, u64, &mut Share) -> Result<Option<Fault>> + Sync,
) -> Result<Vec<Share>> {
    crew.share(games, |queue| {
        let (mut loaded, mut share) = (None, Share::default());
        for number in queue.numbers().take_while(|_| !crew.progress.is_stopped()) {
            let contract = loaded.take().map_or_else(|| Contract::watched(rules), Ok)?;
            if let Some(fault) = probe(&contract, number, &mut share)? {
                share.fault = Some((number, fault));
                queue.stop();
            }
            loaded = Some(contract).filter(|it| !it.host.is_worn());
        }
        Ok(share)
    })
}

fn play(contract: &Contract, matches: &Matches, number: u64, share: &mut Share) -> Result<Option<Fault>> {
    let (cast, is_varied) = (matches.nth(contract, number), matches.is_varied(number));
    let (mut players, mut glimpses) = (Players::new(&cast), Vec::new());
    let watch = |game: &mut Game, answers: usize| {
        glimpses.extend(
            game.monitor_mut()
                .take_glimpses()
                .into_iter()
                .map(|glimpse| (answers.saturating_sub(1), glimpse)),
        );
    };
    let ended = players.play_watched(contract, || false, watch).map(|mut game| {
        share.fired.extend(game.monitor().fired.iter().map(Name::to_string).collect::<Vec<_>>());
        let endings = game
            .monitor_mut()
            .statistics
            .take()
            .unwrap_or_default()
            .into_iter()
            .filter(|it| it.sort == "ending");
        share.reached.extend(endings.map(|it| it.label.to_string()));
        if game.monitor().has_hidden {
            share.hiding.get_or_insert_with(|| (number, cast.clone()));
        }
        game.ending().is_some()
    });
    if ended != Ok(true) {
        return Fault::retrace(&contract.rulebook, &cast, &players.answers, ended.err()).map(Some);
    }
    *if is_varied { &mut share.varied_games } else { &mut share.games } += 1;
    let is_swept = number.is_multiple_of(GAMES_PER_CLOSE_LOOK);
    share.leads.add(Played { number, cast, answers: players.answers }, is_swept, is_varied, &glimpses);
    Ok(None)
}

/// The answers of [`replay`], which are random ones.
fn random_answers(contract: &Contract, cast: &Match) -> Vec<usize> {
    let (mut random, mut answers) = (Xoshiro256PlusPlus::seed_from_u64(cast.setup.seed), Vec::new());
    let Ok(mut game) = cast.rollout(contract) else { return answers };
    while game.option_count() > 0 && answers.len() < MOST_ANSWERS_EXAMINED {
        let answer = below(game.option_count(), &mut random);
        answers.push(answer);
        if game.answer(answer).is_err() {
            break;
        }
    }
    answers
}

/// Plays one game in two VMs side by side, and in the second restores each step from its start.
fn replay(contract: &Contract, cast: &Match) -> Result<Option<Fault>> {
    let twin_contract = Contract::from_rulebook(&contract.rulebook)?;
    let (mut random, mut answers) = (Xoshiro256PlusPlus::seed_from_u64(cast.setup.seed), Vec::new());
    let agree = Game::new(contract, &cast.setup).and_then(|mut game| {
        let mut twin = Game::new(&twin_contract, &cast.setup)?;
        while game.ending().is_none() && answers.len() < MOST_ANSWERS_EXAMINED {
            let log = |game: &Game| game.read(|state| state.log.clone());
            let is_restored_alike = |fork: Game| fork.prompt() == game.prompt() && log(&fork) == log(&game);
            let is_checked = answers.len() % 8 == 0;
            if is_checked {
                show(&game)?;
            }
            if game.prompt()? != twin.prompt()?
                || is_checked && (game.digest() != twin.digest() || !twin.fork().is_ok_and(is_restored_alike))
            {
                return Ok(false);
            }
            let id = game.id_at(below(game.option_count(), &mut random))?;
            game.choose(&id)?;
            twin.choose(&id)?;
            answers.push(id);
        }
        Ok(game.digest() == twin.digest() && game.log(Viewer::Referee) == twin.log(Viewer::Referee))
    });
    let message = "The same answers led to two different games. A rule may keep something outside the game.";
    match agree {
        Ok(agree) => {
            Ok((!agree)
                .then(|| Fault::new(FaultKind::ReplayDiffers, message.into(), contract, cast, answers)))
        }
        Err(error) => {
            Fault::retrace(&contract.rulebook, cast, &random_answers(contract, cast), Some(error)).map(Some)
        }
    }
}

fn search_for_leaks(
    contract: &Contract,
    (played, plan): &(std::sync::Arc<Played>, Plan),
    share: &mut Share,
) -> Result<Option<Fault>> {
    let Played { cast, answers, .. } = &**played;
    match leaks::search_for_leaks(contract, &cast.setup, answers, plan) {
        Ok(found) => {
            share.secret_pairs += found.differing_pairs;
            Ok(found
                .leak
                .map(|leak| Fault::new(FaultKind::Leak, leak.to_string(), contract, cast, leak.answers)))
        }
        Err(error) => Fault::retrace(&contract.rulebook, cast, answers, Some(error)).map(Some),
    }
}
