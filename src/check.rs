//! Looking for faults in a contract, by having bots play it.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use crate::bots::{self, Players};
use crate::library::Rulebook;
use crate::secrecy::MOST_ANSWERS_EXAMINED;
use crate::unstable::{Bots, Fault, FaultKind};
use crate::{BotKind, Contract, Game, Result, Setup, workers};

/// Of so many games, one is also played twice over, and one is searched for leaks. Both cost far more.
const GAMES_PER_CLOSE_LOOK: u64 = 25;

/// What a check found.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// How many games were played to their end.
    pub games: u64,
    /// How many pairs of worlds that differed in a secret were compared.
    pub secret_pairs: usize,
    /// The first fault at each player count.
    pub faults: Vec<Fault>,
    /// The contract's own rules that did nothing in any game.
    pub never_fired: Vec<String>,
    /// The contract's endings that no game came to.
    pub never_reached: Vec<String>,
}

/// One way of examining one game. It adds to the findings, and returns the game's fault.
type Probe = fn(&Contract, &Setup, &mut Share) -> Result<Option<Fault>>;

/// One thread's findings.
#[derive(Default)]
struct Share {
    games: u64,
    secret_pairs: usize,
    fired: BTreeSet<String>,
    reached: BTreeSet<String>,
    fault: Option<(u64, Fault)>,
}

impl Contract {
    /// Plays so many games at each player count, or at the one that `setup` names.
    #[doc(hidden)]
    pub fn check(&self, setup: &Setup, games: u64) -> Result<Findings> {
        let rounds: [(&[Probe], u64); 2] =
            [(&[play], games), (&[replay, search_for_leaks], games.div_ceil(GAMES_PER_CLOSE_LOOK))];
        let mut findings = Findings {
            never_fired: self.host.call("own_rules", ())?,
            never_reached: self.host.call("endings", ())?,
            ..Findings::default()
        };
        for players in setup.players.map_or_else(|| self.about().players.clone(), |players| vec![players]) {
            let setup = setup.clone().players(players);
            Game::check_setup(self, &setup)?;
            let tables = tables(self, &setup);
            for (probes, games) in rounds {
                let shares = probe_games(&self.rulebook, &tables, probes, games)?;
                for share in &shares {
                    findings.games += share.games;
                    findings.secret_pairs += share.secret_pairs;
                    findings.never_fired.retain(|rule| !share.fired.contains(rule));
                    findings.never_reached.retain(|ending| !share.reached.contains(ending));
                }
                let faults = shares.into_iter().filter_map(|it| it.fault);
                if let Some((_, fault)) = faults.min_by_key(|(number, _)| *number) {
                    findings.faults.push(fault);
                    break;
                }
            }
        }
        Ok(findings)
    }
}

/// Random bots reach odd corners, greedy ones real endings, and a greedy team among random ones its own win.
fn tables(contract: &Contract, setup: &Setup) -> Vec<Setup> {
    let mut random = Bots::default();
    random.set(None, BotKind::Random);
    let seats = Game::playout(contract, setup).map(|game| game.seats()).unwrap_or_default();
    let teams: BTreeSet<_> =
        seats.into_iter().filter(|seat| !seat.is_scripted).map(|seat| seat.team).collect();
    let favoured = teams.iter().filter(|_| teams.len() > 1).map(|team| {
        let mut bots = random.clone();
        bots.set(Some(team), BotKind::Greedy);
        bots
    });
    let all = [random.clone(), Bots::default()].into_iter().chain(favoured);
    all.map(|bots| Setup { bots, ..setup.clone() }).collect()
}

fn probe_games(rules: &Rulebook, tables: &[Setup], probes: &[Probe], games: u64) -> Result<Vec<Share>> {
    let count = probes.len() as u64;
    workers::share(0, games.saturating_mul(count), |queue| {
        let (contract, mut share) = (Contract::from_rulebook(rules)?, Share::default());
        for number in queue.numbers() {
            let setup = &tables[(number / count % tables.len() as u64) as usize];
            let setup = Setup { seed: workers::seed_of(number / count, setup.seed), ..setup.clone() };
            if let Some(fault) = probes[(number % count) as usize](&contract, &setup, &mut share)? {
                share.fault = Some((number, fault));
                queue.stop();
            }
        }
        Ok(share)
    })
}

fn play(contract: &Contract, setup: &Setup, share: &mut Share) -> Result<Option<Fault>> {
    let mut players = Players::new(setup);
    let ended = players.play(contract, || false).map(|mut game| {
        share.fired.extend(game.take_fired());
        let endings = game.take_statistics().into_iter().filter(|it| it.sort == "ending");
        share.reached.extend(endings.map(|it| it.label.to_string()));
        game.ending().is_some()
    });
    if ended == Ok(true) {
        share.games += 1;
        return Ok(None);
    }
    Fault::retrace(&contract.rulebook, setup, &players.answers, ended.err()).map(Some)
}

/// The answers of the close looks, which are random ones.
fn random_answers(contract: &Contract, setup: &Setup) -> Vec<usize> {
    let (mut whim, mut answers) = (Xoshiro256PlusPlus::seed_from_u64(setup.seed), Vec::new());
    let Ok(mut game) = Game::playout(contract, setup) else { return answers };
    while game.option_count() > 0 && answers.len() < MOST_ANSWERS_EXAMINED {
        let answer = bots::below(game.option_count(), &mut whim);
        answers.push(answer);
        if game.answer(answer).is_err() {
            break;
        }
    }
    answers
}

/// Plays one game in two VMs side by side, and in the second restores each step from its start.
fn replay(contract: &Contract, setup: &Setup, _: &mut Share) -> Result<Option<Fault>> {
    let twin_contract = Contract::from_rulebook(&contract.rulebook)?;
    let (mut whim, mut answers) = (Xoshiro256PlusPlus::seed_from_u64(setup.seed), Vec::new());
    let agree = Game::new(contract, setup).and_then(|mut game| {
        let mut twin = Game::new(&twin_contract, setup)?;
        while game.ending().is_none() && answers.len() < MOST_ANSWERS_EXAMINED {
            let log = |game: &Game| game.read(|state| state.log.clone());
            let is_restored_alike = |fork: Game| fork.prompt() == game.prompt() && log(&fork) == log(&game);
            let is_checked = answers.len() % 8 == 0;
            if is_checked {
                game.show()?;
            }
            if game.prompt()? != twin.prompt()?
                || is_checked && (game.digest() != twin.digest() || !twin.fork().is_ok_and(is_restored_alike))
            {
                return Ok(false);
            }
            let id = game.id_at(bots::below(game.option_count(), &mut whim))?;
            game.choose(&id)?;
            twin.choose(&id)?;
            answers.push(id);
        }
        Ok(game.digest() == twin.digest() && game.log(None) == twin.log(None))
    });
    let message = "The same answers led to two different games. A rule may depend on the order of `pairs` over a table \
        whose keys are tables or functions.";
    match agree {
        Ok(agree) => {
            Ok((!agree)
                .then(|| Fault::new(FaultKind::ReplayDiffers, message.into(), contract, setup, answers)))
        }
        Err(error) => {
            Fault::retrace(&contract.rulebook, setup, &random_answers(contract, setup), Some(error)).map(Some)
        }
    }
}

fn search_for_leaks(contract: &Contract, setup: &Setup, share: &mut Share) -> Result<Option<Fault>> {
    match contract.check_secrecy(setup) {
        Ok(found) => {
            share.secret_pairs += found.differing_pairs;
            Ok(found
                .leak
                .map(|leak| Fault::new(FaultKind::Leak, leak.to_string(), contract, setup, leak.answers)))
        }
        Err(error) => {
            Fault::retrace(&contract.rulebook, setup, &random_answers(contract, setup), Some(error)).map(Some)
        }
    }
}
