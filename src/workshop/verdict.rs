//! A judgement as the page shows it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::lab::{Fault, FaultKind, Finding, GAMES_JUDGED, Judgement, Rate, Totals};

/// How often something happened, with its 95% interval. All are from 0 to 1.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Bar {
    label: String,
    share: f64,
    interval: [f64; 2],
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Balance {
    pub games: u64,
    players: usize,
    /// Each team's wins, and then the games that nobody won.
    results: Vec<Bar>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FoundFault {
    title: &'static str,
    message: String,
    players: usize,
    options: BTreeMap<String, String>,
    /// The answer that brings it about.
    next_answer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Verdict {
    /// None until a game has been played.
    finding: Option<Finding>,
    balance: Balance,
    /// That of the last version that had enough games to compare with.
    before: Option<Balance>,
    games_wanted: u64,
    is_final: bool,
    /// Why no game could be played.
    failure: Option<String>,
    /// How many games `check` has played. None until it has first ended.
    checked_games: Option<u64>,
    secret_pairs: usize,
    faults: Vec<FoundFault>,
    never_reached: Vec<String>,
    never_fired: Vec<String>,
    /// Each with its title.
    tables: Vec<(String, Vec<Bar>)>,
    /// How often something happened on each place in a game, by title.
    heat: Vec<(String, Vec<(u32, f64)>)>,
}

fn bar(label: &str, rate: Rate) -> Bar {
    Bar { label: label.into(), share: rate.share(), interval: rate.interval() }
}

impl From<&Totals> for Balance {
    fn from(totals: &Totals) -> Self {
        let results = totals.results().iter().map(|(label, rate)| bar(label, *rate)).collect();
        Self { games: totals.games, players: totals.players, results }
    }
}

impl From<&Fault> for FoundFault {
    fn from(fault: &Fault) -> Self {
        let Fault { kind, message, players, options, next_answer, .. } = fault.clone();
        Self { title: FaultKind::title(kind), message, players, options, next_answer }
    }
}

/// Those of `check`, or else the first that the balance has met.
pub(super) fn faults_in(judgement: &Judgement) -> Vec<&Fault> {
    let mut faults: Vec<_> = judgement.findings.iter().flat_map(|it| &it.faults).collect();
    faults.extend(judgement.totals.faults.first().filter(|_| faults.is_empty()));
    faults.dedup_by_key(|fault| fault.message.clone());
    faults
}

fn tables(totals: &Totals) -> Vec<(String, Vec<Bar>)> {
    let mut endings: Vec<_> =
        totals.endings.iter().map(|it| (it.label(), Rate::new(it.games(), totals.games))).collect();
    endings.sort_by_key(|(_, rate)| std::cmp::Reverse(rate.count));
    let tables = [("How the games ended".into(), endings)].into_iter().chain(totals.details());
    tables
        .map(|(title, rows)| (title, rows.iter().map(|(label, rate)| bar(label, *rate)).collect()))
        .collect()
}

impl Verdict {
    pub fn of(judgement: &Judgement, before: Option<Balance>) -> Self {
        let Judgement { totals, findings, trials, failure, is_final } = judgement;
        let in_both = |of_the_balance: &[String], of_the_check: Option<&Vec<String>>| {
            of_the_balance
                .iter()
                .filter(|it| of_the_check.is_some_and(|all| all.contains(it)))
                .cloned()
                .collect()
        };
        let per_game = |(place, times): (&u32, &u64)| (*place, *times as f64 / totals.games as f64);
        Self {
            finding: (totals.games > 0).then(|| Finding::of(totals, trials)),
            balance: totals.into(),
            before,
            games_wanted: GAMES_JUDGED,
            is_final: *is_final,
            failure: failure.as_ref().map(ToString::to_string),
            checked_games: findings.as_ref().map(|it| it.games + it.varied_games),
            secret_pairs: findings.as_ref().map_or(0, |it| it.secret_pairs),
            faults: faults_in(judgement).into_iter().map(FoundFault::from).collect(),
            never_reached: in_both(&totals.never_reached, findings.as_ref().map(|it| &it.never_reached)),
            never_fired: in_both(&totals.never_fired, findings.as_ref().map(|it| &it.never_fired)),
            tables: tables(totals),
            heat: totals
                .heat
                .iter()
                .map(|(title, it)| (title.clone(), it.iter().map(per_game).collect()))
                .collect(),
        }
    }
}
