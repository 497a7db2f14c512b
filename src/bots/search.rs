//! Information-set Monte Carlo tree search, for any game.
//!
//! Each round samples a world that fits the seat's view, and plays every candidate in that same world with the
//! same luck, so that few rounds tell them apart. The tree holds the seat's own later choices, keyed by what it
//! has seen. Off the tree each seat plays greedily, knowing only what it would know. A playout is cut off at the
//! seat's next turn, and judged by the scripts' standing.

use std::hash::BuildHasher;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::greedy::{best, with_whim};
use super::policy::Policy;
use crate::state::Observer;
use crate::{Game, Result};

fn knob(name: &str, usual: f64) -> f64 {
    std::env::var(name).ok().and_then(|it| it.parse().ok()).unwrap_or(usual)
}

struct Knobs {
    candidates: usize,
    margin: f64,
    trust: f64,
    turns: usize,
    spread: f64,
    draws: usize,
    grow: u32,
    longest: usize,
}

static KNOBS: std::sync::LazyLock<Knobs> = std::sync::LazyLock::new(|| Knobs {
    candidates: knob("K_CAND", 4.0) as usize,
    margin: knob("K_MARGIN", 20.0),
    trust: knob("K_TRUST", 2.0),
    turns: knob("K_TURNS", 1.0) as usize,
    spread: knob("K_SPREAD", 20.0),
    draws: knob("K_DRAWS", 1.0) as usize,
    grow: knob("K_GROW", 8.0) as u32,
    longest: knob("K_LONGEST", 150.0) as usize,
});

/// What a sample is charged against the budget, in answers.
const SAMPLE_COST: u32 = 3;

/// One option at one information set.
struct Arm {
    option: usize,
    /// Its greedy score, less the best one's.
    prior: f64,
    visits: u32,
    total: f64,
}

impl Arm {
    /// The prior counts for a few playouts, so a lucky one does not overturn it.
    fn estimate(&self) -> f64 {
        (self.total + KNOBS.trust * self.prior) / (f64::from(self.visits) + KNOBS.trust)
    }

    fn doubt(&self) -> f64 {
        KNOBS.spread / (f64::from(self.visits) + KNOBS.trust).sqrt()
    }

    fn record(&mut self, advantage: f64) {
        self.visits += 1;
        self.total += advantage;
    }
}

/// The options worth a playout, the greedy choice first.
fn arms(scores: &[f64]) -> Vec<Arm> {
    let top = scores[best(scores)];
    let arm = |(option, score): (usize, &f64)| Arm { option, prior: score - top, visits: 0, total: 0.0 };
    let mut arms: Vec<_> = scores.iter().enumerate().map(arm).collect();
    arms.sort_by(|one, other| other.prior.total_cmp(&one.prior));
    let near_enough = arms.iter().skip(1).take_while(|arm| arm.prior > -KNOBS.margin).count();
    arms.truncate((near_enough + 1).min(KNOBS.candidates));
    arms
}

/// The information sets that a playout went through, each with the arm taken.
type Path = SmallVec<[(u64, usize); 8]>;

struct Search<'a> {
    policy: &'a Policy,
    seat: Observer,
    standing: f64,
    tree: FxHashMap<u64, Vec<Arm>>,
    spent: u32,
}

pub(super) fn pick(
    game: &Game,
    policy: &Policy,
    scores: &[f64],
    budget: u32,
    random: &mut impl Rng,
) -> Result<usize> {
    let mut root = arms(scores);
    let Some(seat) = game.asked().filter(|_| root.len() > 1) else { return Ok(best(scores)) };
    let standing = policy.standing(game, seat)?;
    let mut search = Search { policy, seat, standing, tree: FxHashMap::default(), spent: 0 };
    game.with_history(|game| {
        while search.spent < budget && root.len() > 1 {
            let Some(world) = search.likely_world(game, random) else { break };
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
    /// Of a few samples, the one that is best for the other teams, since they chose their secrets with care.
    fn likely_world(&mut self, game: &Game, random: &mut impl Rng) -> Option<Game> {
        let rivals = game.read(|state| {
            let team = self.seat.seat().map(|seat| state.seats[seat].team);
            let others = state.seats.iter().filter(|(_, seat)| Some(seat.team) != team);
            others.map(|(id, _)| Observer::from(id)).collect::<Vec<_>>()
        });
        let mut worlds = Vec::new();
        for _ in 0..KNOBS.draws {
            self.spent += SAMPLE_COST;
            let world = game.quick_sample(self.seat, random).ok()??;
            let standings = rivals.iter().filter_map(|rival| self.policy.standing(&world, *rival).ok());
            worlds.push((standings.sum::<f64>(), world));
        }
        worlds.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, world)| world)
    }

    /// Plays each candidate in one world. A world in which a script fails counts for none of them.
    fn round(&mut self, world: &Game, root: &mut [Arm], luck: u64) {
        let playouts = root.iter().map(|arm| self.playout(world, arm.option, luck));
        let Ok(playouts) = playouts.collect::<Result<Vec<_>>>() else { return };
        // Taking off what the world gave the leading candidate leaves what the choices made of it.
        let leader = best(&root.iter().map(Arm::estimate).collect::<Vec<_>>());
        let baseline = playouts[leader].0 - root[leader].estimate();
        for (arm, (gain, path)) in root.iter_mut().zip(playouts) {
            arm.record(gain - baseline);
            for (seen, taken) in path {
                self.tree.entry(seen).and_modify(|arms| arms[taken].record(gain));
            }
        }
    }

    fn playout(&mut self, world: &Game, first: usize, luck: u64) -> Result<(f64, Path)> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(luck);
        let (mut game, mut path) = (world.branch()?, Path::new());
        let (mut answer, mut seen, mut turns) = (first, first as u64, 0);
        let mut is_in_the_tree = true;
        for _ in 0..KNOBS.longest {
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
                let rating = self.policy.rate(&game)?;
                turns += usize::from(is_own && rating.begins_turn);
                if turns == KNOBS.turns {
                    break;
                }
                let scores = with_whim(rating.scores, &mut random);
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
        Ok((self.policy.gain(&game, self.seat, self.standing)?, path))
    }
}

/// Upper confidence bounds, among arms that open one by one as the node gets visits.
fn select(arms: &[Arm]) -> usize {
    let visits: u32 = arms.iter().map(|arm| arm.visits).sum();
    let open = arms.iter().take(1 + (visits / KNOBS.grow).isqrt() as usize);
    let bound = |arm: &Arm| match arm.visits {
        0 => f64::MAX,
        visits => (arm.total + KNOBS.trust * arm.prior) / f64::from(visits) + arm.doubt(),
    };
    best(&open.map(bound).collect::<SmallVec<[_; 8]>>())
}
