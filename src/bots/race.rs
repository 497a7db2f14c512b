//! Telling lines of play apart by their results in the same worlds, with as few rollouts as will do.

use super::greedy::best;
use super::line::Move;

/// The greedy score counts for at least so many rollouts, so that one lucky rollout does not overturn it.
const TRUST: f64 = 2.0;
/// About how far a greedy score is off. The more the rollouts scatter beyond that, the less each one counts.
const GREEDY_ERROR: f64 = 4.0;
/// About how far the rollouts of one line scatter, and how many rollouts that guess counts for.
const SPREAD: f64 = 15.0;
const SPREAD_TRUST: f64 = 3.0;
/// Two lines that end alike in so many worlds count as one.
const WORLDS_OF_TWINS: usize = 3;
const ALIKE: f64 = 0.01;

struct Runner {
    line: Vec<Move>,
    /// What it is expected to gain over the greedy choice.
    prior: f64,
    /// Its result in each world, less the luck of that world.
    results: Vec<f64>,
}

impl Runner {
    fn runs(&self) -> f64 {
        self.results.len() as f64
    }

    /// The sum of the squared distances from the mean.
    fn scatter(&self) -> f64 {
        let mean = self.results.iter().sum::<f64>() / self.runs().max(1.0);
        self.results.iter().map(|result| (result - mean) * (result - mean)).sum()
    }

    fn estimate(&self) -> f64 {
        let trust = TRUST + self.scatter() / (self.runs() - 1.0).max(1.0) / (GREEDY_ERROR * GREEDY_ERROR);
        (self.results.iter().sum::<f64>() + trust * self.prior) / (self.runs() + trust)
    }

    fn doubt(&self) -> f64 {
        let variance = (self.scatter() + SPREAD_TRUST * SPREAD * SPREAD) / (self.runs() + SPREAD_TRUST);
        (variance / (self.runs() + TRUST)).sqrt()
    }

    fn is_twin_of(&self, other: &Self) -> bool {
        self.results.iter().zip(&other.results).all(|(one, other)| (one - other).abs() < ALIKE)
    }
}

#[derive(Default)]
pub(super) struct Race {
    runners: Vec<Runner>,
}

impl Race {
    /// Of two lines that end alike, the one that was entered first stays.
    pub fn enter(&mut self, line: Vec<Move>, prior: f64) {
        self.runners.push(Runner { line, prior, results: Vec::new() });
    }

    /// Those that are still in it.
    pub fn lines(&self) -> impl Iterator<Item = &[Move]> {
        self.runners.iter().map(|runner| &runner.line[..])
    }

    pub fn is_decided(&self) -> bool {
        self.runners.len() < 2
    }

    /// Takes each line's gain in one more world, and drops the lines that are hopeless or twins.
    pub fn record(&mut self, gains: &[f64]) {
        // What all the lines gain beyond their estimates is the luck of that world.
        let luck = self.runners.iter().zip(gains).map(|(it, gain)| gain - it.estimate()).sum::<f64>()
            / gains.len() as f64;
        self.runners.iter_mut().zip(gains).for_each(|(runner, gain)| runner.results.push(gain - luck));
        let floor = self.runners.iter().map(|it| it.estimate() - it.doubt()).fold(f64::MIN, f64::max);
        self.runners.retain(|it| it.estimate() + it.doubt() >= floor);
        for runner in std::mem::take(&mut self.runners) {
            if runner.results.len() != WORLDS_OF_TWINS
                || !self.runners.iter().any(|it| it.is_twin_of(&runner))
            {
                self.runners.push(runner);
            }
        }
    }

    pub fn winner(mut self) -> Vec<Move> {
        let leader = best(&self.runners.iter().map(Runner::estimate).collect::<Vec<_>>());
        self.runners.swap_remove(leader).line
    }
}
