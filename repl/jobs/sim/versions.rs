//! The versions that one command compares: two contracts, one with and without house rules, or several values of an option or kinds of a bot.

use anyhow::{Result, ensure};
use huntmaster::Library;
use huntmaster::unstable::Simulation;

use crate::cli::Sim;

const MOST_VERSIONS: usize = 24;

#[derive(Clone)]
pub struct Version {
    pub simulation: Simulation,
    /// What sets it apart from the others.
    marks: Vec<String>,
}

impl Version {
    pub fn name(&self) -> String {
        self.marks.join(" ")
    }
}

/// Each version, once for each value. `apply` sets the value, and returns its name.
fn sweep<T>(
    versions: Vec<Version>,
    values: &[T],
    apply: impl Fn(&mut Simulation, &T) -> String,
) -> Result<Vec<Version>> {
    ensure!(
        versions.len() * values.len() <= MOST_VERSIONS,
        "One run can compare {MOST_VERSIONS} versions at most."
    );
    let mut swept = Vec::new();
    for (version, value) in
        versions.iter().flat_map(|version| values.iter().map(move |value| (version, value)))
    {
        let mut version = version.clone();
        let mark = apply(&mut version.simulation, value);
        version.marks.extend((values.len() > 1).then_some(mark));
        swept.push(version);
    }
    Ok(swept)
}

pub fn of(library: &Library, contract: &str, sim: &Sim) -> Result<Vec<Version>> {
    let mut simulation = Simulation::new(contract, sim.games);
    simulation.house_rules.clone_from(&sim.batch.house_rules);
    simulation.cast.setup = sim.batch.seeded.setup(0);
    simulation.jobs = sim.jobs.unwrap_or_default().into();
    let options = std::mem::take(&mut simulation.cast.setup.options);

    let others: Vec<_> = std::iter::once(None).chain(sim.other.as_deref().map(Some)).collect();
    let mut versions = sweep(vec![Version { simulation, marks: Vec::new() }], &others, |it, other| {
        let Some(other) = other else { return contract.into() };
        it.vary(library, other);
        if it.contract == contract && *other != contract {
            format!("{contract} with {other}")
        } else {
            (*other).into()
        }
    })?;
    let has_house_rules = versions.iter().any(|it| it.simulation.house_rules != sim.batch.house_rules);
    for (name, values) in &options {
        let values: Vec<_> = values.split(',').map(str::trim).collect();
        // What only the house rules know, such as a character of theirs, is left open in the version without them.
        let is_foreign = |it: &Version| {
            has_house_rules
                && it.simulation.house_rules == sim.batch.house_rules
                && !values.iter().all(|value| it.simulation.takes(library, name, value))
        };
        let (left_open, to_set): (Vec<_>, Vec<_>) = versions.into_iter().partition(is_foreign);
        let set = sweep(to_set, &values, |it, value| {
            it.cast.setup.options.push((name.clone(), (*value).into()));
            format!("{name}={value}")
        })?;
        versions = [left_open, set].concat();
    }
    for bot in &sim.casting.bots {
        versions = sweep(versions, &bot.kinds, |it, kind| {
            it.cast.bots.set(bot.who.as_deref(), *kind);
            bot.who.as_ref().map_or(kind.to_string(), |who| format!("{who}={kind}"))
        })?;
    }
    Ok(versions)
}
