//! Looking for faults in a contract, by having random bots play it.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::library::Rulebook;
use crate::save::{Entry, Header, Save, Writer};
use crate::secrecy::MOST_ANSWERS_EXAMINED;
use crate::workers::{self, MOST_ANSWERS};
use crate::{Bot, Contract, Error, Game, Result, Setup};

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
}

/// Something wrong with a contract, and the game in which it showed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// What happened.
    pub message: String,
    /// How that game was set up.
    pub setup: Setup,
    /// For an error or a dead end, the answer that brings it about at the end of the save.
    pub next_answer: Option<String>,
    #[serde(skip)]
    answers: Vec<String>,
    #[serde(skip)]
    rules: Arc<Rulebook>,
}

/// The sorts of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FaultKind {
    /// A script failed.
    Error,
    /// Nothing is left to play, and nobody has won.
    DeadEnd,
    /// The game does not end.
    Endless,
    /// The same answers led to another position.
    ReplayDiffers,
    /// A seat was shown something that depends on what it must not know.
    Leak,
}

impl Fault {
    /// Writes a save that stands at the fault. The file must be new.
    pub fn save_to(&self, path: &Path) -> Result<()> {
        let mut writer = Writer::new(Header::new(&self.setup, &[], self.rules.clone()));
        self.answers.iter().for_each(|id| writer.add(Entry::Answer(id.clone())));
        Save::create(path, writer).map(drop)
    }

    fn new(
        kind: FaultKind,
        message: String,
        contract: &Contract,
        setup: &Setup,
        answers: Vec<String>,
    ) -> Self {
        Self {
            kind,
            message,
            setup: setup.clone(),
            next_answer: None,
            answers,
            rules: contract.rulebook.clone(),
        }
    }
}

/// One way of examining one game. It adds to the findings, and returns the game's fault.
type Probe = fn(&Contract, &Setup, &mut Share) -> Result<Option<Fault>>;

/// One thread's findings.
#[derive(Default)]
struct Share {
    games: u64,
    secret_pairs: usize,
    fired: BTreeSet<String>,
    fault: Option<(u64, Fault)>,
}

impl Contract {
    /// Plays so many games at each player count, or at the one that `setup` names.
    pub fn check(&self, setup: &Setup, games: u64) -> Result<Findings> {
        let rounds: [(&[Probe], u64); 2] =
            [(&[play], games), (&[replay, search_for_leaks], games.div_ceil(GAMES_PER_CLOSE_LOOK))];
        let mut findings = Findings { never_fired: self.host.call("own_rules", ())?, ..Findings::default() };
        for players in setup.players.map_or_else(|| self.about().players.clone(), |players| vec![players]) {
            let setup = setup.clone().players(players);
            Game::check_setup(self, &setup)?;
            for (probes, games) in rounds {
                let shares = probe_games(&self.rulebook, &setup, probes, games)?;
                for share in &shares {
                    findings.games += share.games;
                    findings.secret_pairs += share.secret_pairs;
                    findings.never_fired.retain(|rule| !share.fired.contains(rule));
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

fn probe_games(rules: &Rulebook, setup: &Setup, probes: &[Probe], games: u64) -> Result<Vec<Share>> {
    let count = probes.len() as u64;
    workers::share(0, games.saturating_mul(count), |queue| {
        let (contract, mut share) = (Contract::from_rulebook(rules)?, Share::default());
        for number in queue.numbers() {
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
    let played = Game::playout(contract, setup).and_then(|mut game| {
        Bot::random(setup.seed).play_out(&mut game, &mut 0)?;
        share.fired.extend(game.take_fired());
        Ok(game.ending().is_some())
    });
    share.games += u64::from(played == Ok(true));
    if played == Ok(true) { Ok(None) } else { retrace(contract, setup, played.err()).map(Some) }
}

/// Plays a game that failed again, as a player would see it, and notes its answers.
fn retrace(contract: &Contract, setup: &Setup, first_error: Option<Error>) -> Result<Fault> {
    let contract = Contract::from_rulebook(&contract.rulebook)?;
    let (mut bot, mut answers, mut next_answer) = (Bot::random(setup.seed), Vec::new(), None);
    let played = Game::new(&contract, setup).and_then(|mut game| {
        while game.ending().is_none() && answers.len() < MOST_ANSWERS {
            if first_error.is_some() {
                show(&game)?;
            }
            game.choose(next_answer.insert(bot.pick(&game)?))?;
            answers.extend(next_answer.take());
        }
        Ok(())
    });
    let (kind, message) = match played.err().or(first_error) {
        Some(error) if error.to_string().contains("run out of steps") => {
            (FaultKind::DeadEnd, error.to_string())
        }
        Some(error) => (FaultKind::Error, error.to_string()),
        None => (FaultKind::Endless, format!("The game has not ended after {MOST_ANSWERS} answers.")),
    };
    Ok(Fault { next_answer, ..Fault::new(kind, message, &contract, setup, answers) })
}

/// Labels and panels are worked out only when someone looks, and may fail only then.
fn show(game: &Game) -> Result<()> {
    game.prompt()?;
    game.screen(game.waiting_for().as_deref()).map(drop)
}

/// Plays one game in two VMs side by side, and in the second restores each step from its start.
fn replay(contract: &Contract, setup: &Setup, _: &mut Share) -> Result<Option<Fault>> {
    let twin_contract = Contract::from_rulebook(&contract.rulebook)?;
    let (mut bot, mut answers) = (Bot::random(setup.seed), Vec::new());
    let agree = Game::new(contract, setup).and_then(|mut game| {
        let mut twin = Game::new(&twin_contract, setup)?;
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
            let id = bot.pick(&game)?;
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
        Err(error) => retrace(contract, setup, Some(error)).map(Some),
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
        Err(error) => retrace(contract, setup, Some(error)).map(Some),
    }
}
