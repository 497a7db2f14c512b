//! The options that a planner has not tried yet, and which to try next.
//!
//! It takes turns among three ideas of "best": the line that departs least from the scripts' advice, the position that
//! stands best, and the best position in which something rare has changed. The last is what finds a step that gains
//! nothing by itself, such as picking up a key. Positions with a new fact, or a new pair of facts, come sooner.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::state::Facts;

/// What these count against a gain in standing: a departure from the advice within the open step, a new fact or pair,
/// and a new pair for the topic that is being explored.
const DEPARTURE: f64 = 1.5;
const NOVELTY: f64 = 5.0;
const NOVELTY_IN_A_TOPIC: f64 = 10.0;

/// What is new about a position.
#[derive(Default)]
pub(super) struct Novelty {
    whole: f64,
    by_topic: Vec<(u64, f64)>,
}

/// How promising an option is.
pub(super) struct Promise<'a> {
    pub gain: f64,
    pub novelty: &'a Novelty,
    /// How far its whole line departs from the advice, and how far within its step.
    pub departures: f64,
    pub departures_in_step: f64,
}

/// Of equals, the newest comes first.
#[derive(PartialEq)]
struct Queued(f64, usize);

impl Eq for Queued {}

impl Ord for Queued {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0).then(self.1.cmp(&other.1))
    }
}

impl PartialOrd for Queued {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Default)]
struct Topic {
    queue: BinaryHeap<Queued>,
    /// The positions that have a fact about it, and the options that were picked for its sake.
    attention: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Idea {
    #[default]
    Advice,
    Rarity,
    Gain,
}

#[derive(Default)]
pub(super) struct Frontier {
    by_advice: BinaryHeap<Queued>,
    by_gain: BinaryHeap<Queued>,
    by_topic: FxHashMap<u64, Topic>,
    /// The facts, and the pairs of them, that some position has had.
    known: FxHashSet<u64>,
    next_idea: Idea,
}

impl Frontier {
    /// Takes note of a new position.
    pub fn novelty_of(&mut self, facts: &Facts) -> Novelty {
        let mut by_topic: Vec<(u64, f64)> = Vec::new();
        let (mut has_a_new_fact, mut has_a_new_pair) = (false, false);
        for fact in facts {
            has_a_new_fact |= self.known.insert(fact.whole);
            let pairs =
                facts.iter().filter(|other| self.known.insert(fact.whole.rotate_left(7) ^ other.whole));
            let bonus = if pairs.count() > 0 { NOVELTY_IN_A_TOPIC } else { 0.0 };
            has_a_new_pair |= bonus > 0.0;
            if let Some((_, known)) = by_topic.iter_mut().find(|(topic, _)| *topic == fact.topic) {
                *known = known.max(bonus);
            } else {
                self.by_topic.entry(fact.topic).or_default().attention += 1;
                by_topic.push((fact.topic, bonus));
            }
        }
        Novelty { whole: NOVELTY * (f64::from(has_a_new_fact) + f64::from(has_a_new_pair)), by_topic }
    }

    pub fn add(&mut self, option: usize, promise: &Promise<'_>) {
        let worth = promise.gain - DEPARTURE * promise.departures_in_step;
        self.by_advice.push(Queued(-promise.departures, option));
        self.by_gain.push(Queued(worth + promise.novelty.whole, option));
        for (topic, bonus) in &promise.novelty.by_topic {
            self.by_topic.entry(*topic).or_default().queue.push(Queued(worth + bonus, option));
        }
    }

    /// None once no option is open.
    pub fn pick(&mut self, is_open: impl Fn(usize) -> bool) -> Option<(usize, Idea)> {
        let next = |queue: &mut BinaryHeap<Queued>| {
            std::iter::from_fn(|| queue.pop()).map(|Queued(_, option)| option).find(|option| is_open(*option))
        };
        let idea = self.next_idea;
        let picked;
        (picked, self.next_idea) = match idea {
            Idea::Advice => (None, Idea::Rarity),
            Idea::Rarity => {
                let mut of_the_rarest = std::iter::from_fn(|| {
                    let open = self.by_topic.iter_mut().filter(|(_, topic)| !topic.queue.is_empty());
                    let (_, rarest) = open.min_by_key(|(name, topic)| (topic.attention, **name))?;
                    rarest.attention += 1;
                    Some(next(&mut rarest.queue))
                });
                (of_the_rarest.find_map(|option| option), Idea::Gain)
            }
            Idea::Gain => (next(&mut self.by_gain), Idea::Advice),
        };
        picked.map(|option| (option, idea)).or_else(|| Some((next(&mut self.by_advice)?, Idea::Advice)))
    }
}
