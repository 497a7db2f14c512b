//! Whether any line of play does better than the greedy choice, by their results in the same worlds.
//!
//! Rollouts are few, and a standing is only a guess. So a rival must win clearly: the best of several equal lines would
//! otherwise win by luck, and often be a little worse in truth.

use super::line::Move;

/// A rival must lead by so many standard errors, and is dropped once so many more would not do.
const SURENESS: f64 = 1.3;
const HOPE: f64 = 1.0;
/// The race ends early once the last rival leads by so many.
const CERTAINTY: f64 = 4.0;
/// Where results scatter, the standing errs too, and more rollouts do not mend that. This is its share of the scatter.
const BIAS: f64 = 0.1;
/// No rival is judged on fewer worlds. Two lines that end alike in all of them count as one.
const FEWEST_WORLDS: usize = 3;
const ALIKE: f64 = 0.01;

struct Rival {
    line: Vec<Move>,
    /// What counts against it before any rollout.
    handicap: f64,
    /// How much better than the greedy choice it did in each world.
    leads: Vec<f64>,
}

impl Rival {
    /// Its mean lead less all that counts against it, plus so many standard errors.
    fn lead(&self, errors: f64) -> f64 {
        let worlds = self.leads.len() as f64;
        let mean = self.leads.iter().sum::<f64>() / worlds;
        let squares: f64 = self.leads.iter().map(|lead| (lead - mean) * (lead - mean)).sum();
        let scatter = (squares / (worlds - 1.0)).sqrt();
        mean + errors * scatter / worlds.sqrt() - BIAS * scatter - self.handicap
    }

    fn is_judged(&self) -> bool {
        self.leads.len() >= FEWEST_WORLDS
    }

    fn is_twin_of(&self, other: &Self) -> bool {
        self.leads.iter().zip(&other.leads).all(|(one, other)| (one - other).abs() < ALIKE)
    }
}

pub(super) struct Race {
    greedy: Vec<Move>,
    rivals: Vec<Rival>,
}

impl Race {
    pub fn against(greedy: Move) -> Self {
        Self { greedy: vec![greedy], rivals: Vec::new() }
    }

    /// Of two lines that end alike, the one that was entered first stays.
    pub fn enter(&mut self, line: Vec<Move>, handicap: f64) {
        self.rivals.push(Rival { line, handicap, leads: Vec::new() });
    }

    /// The greedy choice, and then the rivals that are left.
    pub fn lines(&self) -> impl Iterator<Item = &[Move]> {
        std::iter::once(&self.greedy).chain(self.rivals.iter().map(|rival| &rival.line)).map(Vec::as_slice)
    }

    pub fn is_decided(&self) -> bool {
        match &self.rivals[..] {
            [] => true,
            [only] => only.is_judged() && only.lead(-CERTAINTY) > 0.0,
            _ => false,
        }
    }

    /// Takes each line's gain in one more world, and drops the rivals that are hopeless or twins.
    pub fn record(&mut self, gains: &[f64]) {
        self.rivals.iter_mut().zip(&gains[1..]).for_each(|(rival, gain)| rival.leads.push(gain - gains[0]));
        let to_beat = self.leader().map_or(0.0, |(_, lead)| lead);
        for rival in std::mem::take(&mut self.rivals) {
            let is_out = || rival.lead(HOPE) < to_beat || self.rivals.iter().any(|it| it.is_twin_of(&rival));
            if !rival.is_judged() || !is_out() {
                self.rivals.push(rival);
            }
        }
    }

    /// The rival that most surely does better than the greedy choice, with the lead that it surely has.
    fn leader(&self) -> Option<(usize, f64)> {
        let judged = self.rivals.iter().enumerate().filter(|(_, rival)| rival.is_judged());
        let leads = judged.map(|(nth, rival)| (nth, rival.lead(-SURENESS))).filter(|(_, lead)| *lead > 0.0);
        leads.max_by(|(_, one), (_, other)| one.total_cmp(other))
    }

    pub fn winner(mut self) -> Vec<Move> {
        match self.leader() {
            Some((nth, _)) => self.rivals.swap_remove(nth).line,
            None => self.greedy,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The id that wins, if "rival" leads the greedy choice by so much in each world.
    fn winner(leads: &[f64]) -> String {
        let line = |id: &str| Move { seat: 0.into(), id: id.into(), position: 0, is_at_a_waymark: false };
        let mut race = Race::against(line("greedy"));
        race.enter(vec![line("rival")], 1.0);
        leads.iter().for_each(|lead| race.record(&[7.0, 7.0 + lead]));
        race.winner()[0].id.to_string()
    }

    #[test]
    fn a_rival_wins_by_a_steady_lead_and_not_by_one_lucky_world() {
        assert_eq!(winner(&[2.0, 2.0, 2.0]), "rival");
        assert_eq!(winner(&[120.0, 0.0, 120.0, 0.0, 120.0, 120.0]), "rival");
        assert_eq!(winner(&[60.0, -5.0, -10.0, 5.0, -15.0]), "greedy");
        assert_eq!(winner(&[0.5, 0.5, 0.5]), "greedy");
        assert_eq!(winner(&[50.0, 50.0]), "greedy");
    }
}
