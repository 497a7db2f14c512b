//! `check` and the balance together, in the background, with a first answer soon and a surer one later.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::check::check_by;
use super::workers::{Crew, make_way};
use super::{Findings, Progress, STACK_SIZE, Simulation, Totals, Trials};
use crate::error::{Error, Result};
use crate::game::{Contract, Setup};
use crate::library::Rulebook;

/// Whoever is typing will have another version by then.
const WAIT: Duration = Duration::from_millis(400);

/// Each `check` has so many games at each player count, and comes once the balance has so many. The last is the
/// command's default.
const CHECKS: [(u64, u64); 3] = [(4, 10), (25, 100), (200, 400)];
pub(crate) const GAMES_JUDGED: u64 = 1_000;
const FIRST_BATCH: u64 = 10;
const LARGEST_BATCH: u64 = 40;

/// What is known so far.
#[derive(Clone, Default)]
pub(crate) struct Judgement {
    pub totals: Totals,
    /// Of the largest `check` that has ended.
    pub findings: Option<Findings>,
    pub trials: Trials,
    /// Why no game could be played.
    pub failure: Option<Error>,
    pub is_final: bool,
}

/// Its work is called off when it is dropped.
pub(crate) struct Judge {
    progress: Arc<Progress>,
    judgement: Arc<Mutex<Judgement>>,
}

impl Drop for Judge {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

impl Judge {
    /// `check` tries every player count and option. The balance is that of this setup.
    pub fn start(rules: Arc<Rulebook>, setup: Setup) -> Result<Self> {
        let judge = Self { progress: Arc::default(), judgement: Arc::default() };
        let (progress, shared) = (judge.progress.clone(), judge.judgement.clone());
        let work = move || {
            make_way();
            thread::sleep(WAIT);
            let publish =
                |it: &Judgement| *shared.lock().unwrap_or_else(PoisonError::into_inner) = it.clone();
            let mut judgement = Judgement::default();
            judgement.failure = judgement.form(&rules, &setup, &progress, publish).err();
            publish(&Judgement { is_final: true, ..judgement });
        };
        let started = thread::Builder::new().stack_size(STACK_SIZE).spawn(work);
        started.map(|_| judge).map_err(|error| Error::new(format!("The bots cannot be started: {error}.")))
    }

    pub fn judgement(&self) -> Judgement {
        self.judgement.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Judgement {
    fn form(
        &mut self,
        rules: &Rulebook,
        setup: &Setup,
        progress: &Progress,
        publish: impl Fn(&Self),
    ) -> Result<()> {
        // One core is left to whoever is at work.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let crew = Crew { threads, is_in_the_background: true, progress };
        let mut checks = CHECKS.iter().peekable();
        while self.totals.games < GAMES_JUDGED && !progress.is_stopped() {
            let (contract, played) = (Contract::from_rulebook(rules)?, self.totals.games);
            let games = (played / 4).clamp(FIRST_BATCH, LARGEST_BATCH).min(GAMES_JUDGED - played);
            let mut batch = Simulation::new(&rules.id, games);
            batch.cast.setup = Setup { seed: played, ..setup.clone() };
            self.add(batch.run_by(crew, &contract)?);
            publish(self);
            if let Some((games, _)) = checks.next_if(|(_, after)| *after <= self.totals.games) {
                self.findings = Some(check_by(crew, &contract, &Setup::default(), *games)?);
                publish(self);
            }
            // More games of a broken contract would tell nothing more.
            if self.findings.as_ref().is_some_and(|it| !it.faults.is_empty())
                && self.totals.games >= CHECKS[1].1
            {
                return Ok(());
            }
            if self.trials.over_random.is_empty() {
                self.trials.over_random = batch.against_random_play(&self.totals, crew, &contract)?;
            }
            if self.totals.games == GAMES_JUDGED {
                self.trials.with_stronger_bots = batch.with_stronger_bots(&self.totals, crew, &contract)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, mut batch: Totals) {
        if self.totals.games == 0 {
            self.totals = batch;
            return;
        }
        if self.totals.faults.is_empty() {
            self.totals.faults = std::mem::take(&mut batch.faults);
        }
        // Adding needs the endings in the order of their words.
        let endings = std::mem::take(&mut self.totals.endings);
        batch.endings.extend(endings);
        self.totals.add(batch);
    }
}
