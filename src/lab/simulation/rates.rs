//! Shares of games, and how sure one can be of them.

use serde::Serialize;

/// A normal variable lies within so many standard deviations of its mean in 95% of cases.
const Z: f64 = 1.959_964;

/// How often something happened, out of how many chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "RateInFull")]
#[non_exhaustive]
pub struct Rate {
    /// How often it happened.
    pub count: u64,
    /// How often it could have.
    pub of: u64,
}

#[derive(Serialize)]
struct RateInFull {
    count: u64,
    of: u64,
    interval: [f64; 2],
}

impl From<Rate> for RateInFull {
    fn from(rate: Rate) -> Self {
        Self { count: rate.count, of: rate.of, interval: rate.interval() }
    }
}

impl Rate {
    /// So many times out of so many.
    pub fn new(count: u64, of: u64) -> Self {
        Self { count, of }
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    /// The 95% Wilson interval of the share, which holds up near 0 and 1 too.
    pub fn interval(self) -> [f64; 2] {
        let (count, of) = (self.count as f64, self.of as f64);
        let margin = Z * (count * (1.0 - self.share()) + Z * Z / 4.0).sqrt();
        [-margin, margin].map(|margin| ((count + Z * Z / 2.0 + margin) / (of + Z * Z)).clamp(0.0, 1.0))
    }

    pub(super) fn add(&mut self, other: Self) {
        self.count += other.count;
        self.of += other.of;
    }
}

/// How a team's wins differ between two versions that were played on the same seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "DifferenceInFull")]
#[non_exhaustive]
pub struct Difference {
    /// Seeds that it won in this version alone.
    pub gained: u64,
    /// Seeds that it won in the first version alone.
    pub lost: u64,
    /// Seeds played in both.
    pub pairs: u64,
}

#[derive(Serialize)]
struct DifferenceInFull {
    gained: u64,
    lost: u64,
    pairs: u64,
    interval: [f64; 2],
    real: bool,
}

impl From<Difference> for DifferenceInFull {
    fn from(it: Difference) -> Self {
        Self {
            gained: it.gained,
            lost: it.lost,
            pairs: it.pairs,
            interval: it.interval(),
            real: it.is_real(),
        }
    }
}

impl Difference {
    /// The change in its share of wins, from -1 to 1.
    pub fn change(self) -> f64 {
        (self.gained as f64 - self.lost as f64) / self.pairs.max(1) as f64
    }

    /// The 95% interval of the change, by Agresti and Min's method for matched pairs.
    pub fn interval(self) -> [f64; 2] {
        let (gained, lost, pairs) =
            (self.gained as f64 + 0.5, self.lost as f64 + 0.5, self.pairs as f64 + 2.0);
        let margin = Z * (gained + lost - (gained - lost).powi(2) / pairs).sqrt();
        [-margin, margin].map(|margin| ((gained - lost + margin) / pairs).clamp(-1.0, 1.0))
    }

    /// Whether the interval leaves out "no change".
    pub fn is_real(self) -> bool {
        let [low, high] = self.interval();
        low > 0.0 || high < 0.0
    }

    /// Whether it is real, and for the better.
    pub fn is_a_gain(self) -> bool {
        self.interval()[0] > 0.0
    }

    pub(super) fn add(&mut self, other: Self) {
        self.gained += other.gained;
        self.lost += other.lost;
        self.pairs += other.pairs;
    }
}
