//! Information-set Monte Carlo tree search, for any game.
//!
//! Each round takes a determinisation that fits the seat's view and beliefs, and plays every candidate in it with the
//! same luck, so that few rounds tell them apart. The tree holds the seat's own later choices, keyed by what it
//! has seen. Off the tree each seat plays greedily, knowing only what it would know. A rollout is cut off at the
//! seat's next turn, and judged by the scripts' standing.

use std::hash::BuildHasher;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::greedy::{best, with_noise};
use super::heuristic::Heuristic;
use crate::error::Result;
use crate::game::Game;
use crate::state::Observer;

/// At most so many options get rollouts, and only those whose greedy score is this near the best.
const CANDIDATES: usize = 4;
const MARGIN: f64 = 20.0;
/// The greedy score counts for at least so many rollouts, so that one lucky rollout does not overturn it.
const TRUST: f64 = 2.0;
/// About how far a greedy score is off. The more the rollouts scatter beyond that, the less each one counts.
const GREEDY_ERROR: f64 = 5.0;
/// About how far the rollouts of one option scatter.
const SPREAD: f64 = 20.0;
/// Below the root, a node tries its second option after so many visits.
const VISITS_TO_WIDEN: u32 = 8;
const LONGEST_ROLLOUT: usize = 150;
/// What a determinisation is charged against the budget, in answers.
const DETERMINISATION_COST: u32 = 3;
/// Steps of the golden ratio spread even a few determinisations evenly over a belief.
const GOLDEN_STEP: f64 = 0.618_033_988_75;

/// One option at one information set.
struct Arm {
    option: usize,
    /// Its greedy score, less the best one's.
    prior: f64,
    visits: u32,
    total: f64,
    squares: f64,
}

impl Arm {
    fn estimate(&self) -> f64 {
        let visits = f64::from(self.visits);
        let scatter = self.squares - self.total * self.total / visits.max(1.0);
        let trust = TRUST + scatter / (visits - 1.0).max(1.0) / (GREEDY_ERROR * GREEDY_ERROR);
        (self.total + trust * self.prior) / (visits + trust)
    }

    fn doubt(&self) -> f64 {
        SPREAD / (f64::from(self.visits) + TRUST).sqrt()
    }

    fn record(&mut self, advantage: f64) {
        self.visits += 1;
        self.total += advantage;
        self.squares += advantage * advantage;
    }
}

/// The options worth a rollout, the greedy choice first.
fn arms(scores: &[f64]) -> Vec<Arm> {
    let top = scores[best(scores)];
    let arm = |(option, score): (usize, &f64)| Arm {
        option,
        prior: score - top,
        visits: 0,
        total: 0.0,
        squares: 0.0,
    };
    let mut arms: Vec<_> = scores.iter().enumerate().map(arm).collect();
    arms.sort_by(|one, other| other.prior.total_cmp(&one.prior));
    let near_enough = arms.iter().skip(1).take_while(|arm| arm.prior > -MARGIN).count();
    arms.truncate((near_enough + 1).min(CANDIDATES));
    arms
}

/// The information sets that a rollout went through, each with the arm taken.
type Path = SmallVec<[(u64, usize); 8]>;

struct Search<'a> {
    heuristic: &'a Heuristic,
    seat: Observer,
    standing: f64,
    tree: FxHashMap<u64, Vec<Arm>>,
    spent: u32,
}

pub(super) fn pick(
    game: &Game,
    heuristic: &Heuristic,
    scores: &[f64],
    budget: u32,
    is_called_off: &dyn Fn() -> bool,
    random: &mut impl Rng,
) -> Result<usize> {
    let mut root = arms(scores);
    let Some(seat) = game.asked().filter(|_| root.len() > 1) else { return Ok(best(scores)) };
    let standing = heuristic.standing(game, seat)?;
    let mut search = Search { heuristic, seat, standing, tree: FxHashMap::default(), spent: 0 };
    let beliefs = heuristic.beliefs(game, seat)?;
    let mut points: Vec<f64> = beliefs.iter().map(|_| random.random()).collect();
    game.with_history(|game| {
        while search.spent < budget && root.len() > 1 && !is_called_off() {
            points.iter_mut().for_each(|point| *point = (*point + GOLDEN_STEP).fract());
            let hunches = beliefs.iter().zip(&points).filter_map(|(belief, point)| belief.hunch_at(*point));
            let Ok(Some(world)) = game.determinise_quickly(seat, &hunches.collect::<Vec<_>>(), random) else {
                break;
            };
            search.spent += DETERMINISATION_COST;
            search.round(&world, &mut root, random.next_u64());
            let floor = root.iter().map(|arm| arm.estimate() - arm.doubt()).fold(f64::MIN, f64::max);
            root.retain(|arm| arm.estimate() + arm.doubt() >= floor);
        }
        Ok(())
    })?;
    let estimates: Vec<_> = root.iter().map(Arm::estimate).collect();
    Ok(root[best(&estimates)].option)
}

impl Search<'_> {
    /// Plays each candidate in one world. A world in which a script fails counts for none of them.
    fn round(&mut self, world: &Game, root: &mut [Arm], luck: u64) {
        let rollouts = root.iter().map(|arm| self.rollout(world, arm.option, luck));
        let Ok(rollouts) = rollouts.collect::<Result<Vec<_>>>() else { return };
        // Subtract the leading candidate's result in the same world, so that the luck of that world cancels out.
        let leader = best(&root.iter().map(Arm::estimate).collect::<Vec<_>>());
        let baseline = rollouts[leader].0 - root[leader].estimate();
        for (arm, (gain, path)) in root.iter_mut().zip(rollouts) {
            arm.record(gain - baseline);
            for (seen, taken) in path {
                self.tree.entry(seen).and_modify(|arms| arms[taken].record(gain));
            }
        }
    }

    fn rollout(&mut self, world: &Game, first: usize, luck: u64) -> Result<(f64, Path)> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(luck);
        let (mut game, mut path) = (world.branch()?, Path::new());
        let (mut answer, mut seen) = (first, 0);
        let mut is_in_the_tree = true;
        for _ in 0..LONGEST_ROLLOUT {
            self.spent += 1;
            seen = FxBuildHasher.hash_one((seen, (game.asked() == Some(self.seat)).then_some(answer)));
            let logged = game.read(|state| state.log.len());
            game.answer(answer)?;
            seen = FxBuildHasher.hash_one((seen, game.read(|state| state.news_for(self.seat, logged))));
            let is_own = game.asked() == Some(self.seat);
            answer = 0;
            if game.option_count() == 0 {
                break;
            } else if game.option_count() > 1 || is_own {
                let rating = self.heuristic.rate(&game)?;
                if is_own && rating.begins_turn {
                    break;
                }
                let scores = with_noise(rating.scores, &mut random);
                answer = best(&scores);
                if is_own && is_in_the_tree && scores.len() > 1 {
                    let node = FxBuildHasher.hash_one((seen, scores.len()));
                    is_in_the_tree = self.tree.contains_key(&node);
                    let arms = self.tree.entry(node).or_insert_with(|| arms(&scores));
                    let taken = select(arms);
                    path.push((node, taken));
                    answer = arms[taken].option;
                }
            }
        }
        Ok((self.heuristic.gain(&game, self.seat, self.standing)?, path))
    }
}

/// Upper confidence bounds, among arms that open one by one as the node gets visits.
fn select(arms: &[Arm]) -> usize {
    let visits: u32 = arms.iter().map(|arm| arm.visits).sum();
    let open = arms.iter().take(1 + (visits / VISITS_TO_WIDEN).isqrt() as usize);
    let bound = |arm: &Arm| match arm.visits {
        0 => f64::MAX,
        visits => (arm.total + TRUST * arm.prior) / f64::from(visits) + arm.doubt(),
    };
    best(&open.map(bound).collect::<SmallVec<[_; 8]>>())
}
