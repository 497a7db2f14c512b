//! The hidden walks that fit an observer's clues.
//!
//! The search runs over steps and places. Clues that span steps, such as "entered 12 twice", add a small
//! memory to each node, so that the result is exact and not only a bound.

use rand::Rng;
use rand::seq::SliceRandom;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::spans::{Count, Counted, Span};
use crate::state::{Clue, Fact, Map, Name, Observer, PlaceId, Set, Step};

/// Past this many nodes in one step, the search of all walks gives up.
const MOST_NODES: usize = 50_000;
/// Past this many dead ends, [`Puzzle::random_walk`] gives up.
const MOST_DEAD_ENDS: usize = 2_000_000;
/// Walks are counted modulo this prime, since a long row has more of them than any integer holds.
const PRIME: u64 = (1 << 61) - 1;

/// One number for each span.
type Memory = SmallVec<[u16; 8]>;

#[derive(Default)]
struct StepLimits<'a> {
    at: Option<Set<PlaceId>>,
    avoided: Set<PlaceId>,
    barred: Vec<(Option<Name>, &'a Set<PlaceId>)>,
}

impl StepLimits<'_> {
    fn confine(&mut self, places: &Set<PlaceId>) {
        self.at = Some(self.at.as_ref().map_or_else(|| places.clone(), |known| known.common(places)));
    }
}

/// What one observer knows of one walk. It holds nothing of the true steps but their number.
pub(crate) struct Puzzle<'a> {
    map: &'a Map,
    start: PlaceId,
    steps: Vec<StepLimits<'a>>,
    spans: Vec<Span<'a>>,
}

impl<'a> Puzzle<'a> {
    pub fn new(
        map: &'a Map,
        start: PlaceId,
        length: usize,
        clues: impl Iterator<Item = &'a Clue>,
        observer: Observer,
    ) -> Self {
        let steps = (0..length).map(|_| StepLimits::default()).collect();
        let mut puzzle = Self { map, start, steps, spans: Vec::new() };
        clues.filter(|clue| clue.learnt_by.includes(observer)).for_each(|clue| puzzle.learn(&clue.fact));
        puzzle
    }

    fn learn(&mut self, fact: &'a Fact) {
        match fact {
            Fact::At { step, places } => self.steps[step - 1].confine(places),
            Fact::Barred { step, exit, from } => self.steps[step - 1].barred.push((exit.clone(), from)),
            Fact::Avoided { until, places } => {
                self.steps[..*until].iter_mut().for_each(|step| step.avoided.add_all(places));
            }
            _ => Span::learn(&mut self.spans, fact),
        }
    }

    /// Keeps only the walks that end on a place.
    pub fn end_at(&mut self, place: PlaceId) {
        if let Some(last) = self.steps.last_mut() {
            last.confine(&Set::from_iter([place]));
        }
    }

    fn blank_memory(&self) -> Memory {
        Memory::from_elem(0, self.spans.len())
    }

    /// The ways to take step `number` from `from` that the clues about that step alone allow.
    fn moves(&self, number: usize, from: PlaceId) -> impl Iterator<Item = Step> {
        let limits = &self.steps[number - 1];
        let exits = self.map[from].exits.iter().map(|(exit, to)| Step { exit: Some(exit.clone()), to: *to });
        (exits.filter(|step| !limits.avoided.contains(step.to)))
            .chain([Step { exit: None, to: from }])
            .filter(|step| limits.at.as_ref().is_none_or(|at| at.contains(step.to)))
            .filter(move |step| {
                !limits.barred.iter().any(|(exit, at)| *exit == step.exit && at.contains(from))
            })
    }

    /// The memory after a step, or None if a clue rules the step out.
    fn remember(&self, memory: &Memory, number: usize, from: PlaceId, step: &Step) -> Option<Memory> {
        self.spans.iter().zip(memory).map(|(span, memory)| span.after(*memory, number, from, step)).collect()
    }

    /// Whether these steps fit every clue that spans steps.
    pub fn allows(&self, steps: &[Step]) -> bool {
        let take = |(from, memory): (PlaceId, Memory), (number, step): (usize, &Step)| {
            Some((step.to, self.remember(&memory, number, from, step)?))
        };
        (1..).zip(steps).try_fold((self.start, self.blank_memory()), take).is_some()
    }

    /// How many walks end at each node, counted with `add`. None if there are too many nodes.
    fn ends<N: Copy + From<u8>>(&self, add: fn(N, N) -> N) -> Option<FxHashMap<(PlaceId, Memory), N>> {
        let mut nodes = FxHashMap::from_iter([((self.start, self.blank_memory()), N::from(1))]);
        for number in 1..=self.steps.len() {
            if nodes.len() > MOST_NODES {
                return None;
            }
            let mut next = FxHashMap::default();
            for ((from, memory), walks) in &nodes {
                for step in self.moves(number, *from) {
                    if let Some(memory) = self.remember(memory, number, *from, &step) {
                        let sum = next.entry((step.to, memory)).or_insert(N::from(0));
                        *sum = add(*sum, *walks);
                    }
                }
            }
            nodes = next;
        }
        Some(nodes)
    }

    /// How many walks fit, modulo a large prime. None if the clues are too many to combine.
    pub fn count(&self) -> Option<u64> {
        let add = |sum: u64, walks| (sum + walks) % PRIME;
        Some(self.ends(add)?.into_values().fold(0, add))
    }

    /// Every place where the walk can have ended, in order, with how many walks end there, as far as that fits. If the
    /// clues are too many to combine, it leaves some out.
    pub fn places(mut self) -> Vec<(PlaceId, u128)> {
        loop {
            if let Some(ends) = self.ends(u128::saturating_add) {
                let mut walks = vec![0_u128; self.map.len()];
                for ((place, _), more) in ends {
                    walks[usize::from(place)] = walks[usize::from(place)].saturating_add(more);
                }
                return self.map.ids().zip(walks).filter(|(_, walks)| *walks > 0).collect();
            }
            let costliest = self.spans.iter().map(Span::rank).max();
            self.spans.retain(|span| Some(span.rank()) != costliest);
        }
    }

    /// One walk that fits, found by a random search that never enters the same dead end twice.
    pub fn random_walk(&self, random: &mut impl Rng) -> Option<Vec<Step>> {
        struct Fork {
            at: PlaceId,
            memory: Memory,
            untried: SmallVec<[Step; 5]>,
        }
        let mut fork = |number, at, memory| {
            let mut untried: SmallVec<[Step; 5]> = self.moves(number, at).collect();
            untried.shuffle(random);
            Fork { at, memory, untried }
        };
        let targets = self.targets();
        let mut forks = vec![fork(1, self.start, self.blank_memory())];
        let mut walk = Vec::new();
        let mut dead_ends = FxHashSet::default();
        while dead_ends.len() < MOST_DEAD_ENDS {
            let number = forks.len();
            let here = forks.last_mut()?;
            let Some(step) = here.untried.pop() else {
                dead_ends.extend(forks.pop().map(|fork| (number, fork.at, fork.memory)));
                walk.pop();
                continue;
            };
            let Some(memory) = self.remember(&here.memory, number, here.at, &step) else { continue };
            if number == self.steps.len() {
                walk.push(step);
                return Some(walk);
            }
            if targets.iter().all(|target| target.is_in_reach(number, step.to, &memory))
                && !dead_ends.contains(&(number + 1, step.to, memory.clone()))
            {
                forks.push(fork(number + 1, step.to, memory));
                walk.push(step);
            }
        }
        None
    }

    fn targets(&self) -> Vec<Target<'_>> {
        let counts = self.spans.iter().enumerate().filter_map(|(span, it)| match it {
            Span::Count(Count { what: Counted::Entries(place), bounds }) => {
                Some(Target { span, bounds, distances: self.map.distances_to(*place) })
            }
            _ => None,
        });
        counts.collect()
    }
}

/// A place that the walk must enter.
struct Target<'a> {
    span: usize,
    bounds: &'a [(usize, usize)],
    distances: Vec<usize>,
}

impl Target<'_> {
    /// Whether it is near enough to be entered in time.
    fn is_in_reach(&self, number: usize, at: PlaceId, memory: &Memory) -> bool {
        let too_far = self.distances[usize::from(at)].saturating_sub(1);
        let mut bounds = self.bounds.iter().skip(number).take(too_far);
        bounds.all(|(fewest, _)| *fewest <= usize::from(memory[self.span]))
    }
}
