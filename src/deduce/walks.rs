//! The hidden walks that fit an observer's clues.
//!
//! The search runs over steps and places. Clues that span steps, such as "entered 12 twice", add a small
//! memory to each node, so that the result is exact and not only a bound.

use rand::Rng;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::state::{Fact, Map, Name, Observer, PlaceId, Set, Step, Walk, Way};

/// Past this many nodes in one step, [`Puzzle::places`] forgets the clues that span steps.
const MOST_NODES: usize = 50_000;
/// Past this many dead ends, [`Puzzle::random_walk`] gives up.
const MOST_DEAD_ENDS: usize = 2_000_000;

/// One byte for each place whose entries are counted, then one for each stretch's ways still open.
type Memory = SmallVec<[u8; 16]>;

struct Count {
    place: PlaceId,
    /// For each step, the fewest and the most entries that the clues allow by then.
    bounds: Vec<(usize, usize)>,
    last_clue: usize,
}

struct Stretch<'a> {
    first: usize,
    last: usize,
    ways: &'a [Way],
}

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
    counts: Vec<Count>,
    stretches: Vec<Stretch<'a>>,
}

impl<'a> Puzzle<'a> {
    pub fn new(map: &'a Map, start: PlaceId, walk: &'a Walk, observer: Observer) -> Self {
        let steps = walk.steps.iter().map(|_| StepLimits::default()).collect();
        let mut puzzle = Self { map, start, steps, counts: Vec::new(), stretches: Vec::new() };
        for clue in walk.clues.iter().filter(|clue| clue.learnt_by.includes(observer)) {
            puzzle.learn(&clue.fact);
        }
        puzzle
    }

    fn learn(&mut self, fact: &'a Fact) {
        match fact {
            Fact::At { step, places } => self.steps[step - 1].confine(places),
            Fact::Barred { step, exit, from } => self.steps[step - 1].barred.push((*exit, from)),
            Fact::Avoided { until, places } => {
                self.steps[..*until].iter_mut().for_each(|step| step.avoided.add_all(places));
            }
            Fact::Entered { until, place, times } => self.learn_count(*until, *place, *times),
            Fact::Stretch { first, last, ways } => {
                self.stretches.push(Stretch { first: *first, last: *last, ways })
            }
        }
    }

    /// Keeps only the walks that end on a place.
    pub fn end_at(&mut self, place: PlaceId) {
        if let Some(last) = self.steps.last_mut() {
            last.confine(&Set::from_iter([place]));
        }
    }

    fn learn_count(&mut self, until: usize, place: PlaceId, times: usize) {
        let nth = self.counts.iter().position(|count| count.place == place).unwrap_or_else(|| {
            self.counts.push(Count { place, bounds: vec![(0, usize::MAX); self.steps.len()], last_clue: 0 });
            self.counts.len() - 1
        });
        let count = &mut self.counts[nth];
        count.last_clue = count.last_clue.max(until);
        for (step, (fewest, most)) in (1..=until).zip(&mut count.bounds) {
            *fewest = (*fewest).max(times.saturating_sub(until - step));
            *most = (*most).min(times);
        }
    }

    fn blank_memory(&self) -> Memory {
        Memory::from_elem(0, self.counts.len() + self.stretches.len())
    }

    /// The ways to take step `number` from `from` that the clues about that step alone allow.
    fn moves(&self, number: usize, from: PlaceId) -> impl Iterator<Item = Step> {
        let limits = &self.steps[number - 1];
        let exits = self.map[from].exits.iter().map(|(exit, to)| Step { exit: Some(*exit), to: *to });
        (exits.filter(|step| !limits.avoided.contains(step.to)))
            .chain([Step { exit: None, to: from }])
            .filter(|step| limits.at.as_ref().is_none_or(|at| at.contains(step.to)))
            .filter(move |step| {
                !limits.barred.iter().any(|(exit, at)| *exit == step.exit && at.contains(from))
            })
    }

    /// The memory after a step, or None if a clue rules the step out. A spent clue's byte returns to
    /// zero, so that nodes which differ only in the past merge.
    fn remember(&self, memory: &Memory, number: usize, from: PlaceId, step: Step) -> Option<Memory> {
        let mut next = self.blank_memory();
        for (nth, count) in self.counts.iter().enumerate().filter(|(_, count)| number <= count.last_clue) {
            let times = usize::from(memory[nth]) + usize::from(step.exit.is_some() && step.to == count.place);
            let (fewest, most) = count.bounds[number - 1];
            if !(fewest..=most).contains(&times) {
                return None;
            }
            next[nth] = if number < count.last_clue { u8::try_from(times).ok()? } else { 0 };
        }
        for (nth, stretch) in (self.counts.len()..).zip(&self.stretches) {
            if (stretch.first..=stretch.last).contains(&number) {
                let open = if number == stretch.first { u8::MAX } else { memory[nth] };
                let ways = stretch.ways.iter().enumerate().filter(|(_, way)| way.allows(from, step));
                let still_open = open & ways.fold(0, |bits, (way, _)| bits | 1 << way);
                if still_open == 0 {
                    return None;
                }
                next[nth] = if number < stretch.last { still_open } else { 0 };
            }
        }
        Some(next)
    }

    /// Every place where the walk can have ended.
    pub fn places(mut self) -> Set<PlaceId> {
        let mut nodes = FxHashSet::from_iter([(self.start, self.blank_memory())]);
        for number in 1..=self.steps.len() {
            if nodes.len() > MOST_NODES && !self.blank_memory().is_empty() {
                self.counts.clear();
                self.stretches.clear();
                return self.places();
            }
            let mut next = FxHashSet::default();
            for (from, memory) in &nodes {
                for step in self.moves(number, *from) {
                    next.extend(self.remember(memory, number, *from, step).map(|memory| (step.to, memory)));
                }
            }
            nodes = next;
        }
        nodes.into_iter().map(|(place, _)| place).collect()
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
        let distances = self.distances_to_counted_places();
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
            let Some(memory) = self.remember(&here.memory, number, here.at, step) else { continue };
            if number == self.steps.len() {
                walk.push(step);
                return Some(walk);
            }
            if self.can_meet_counts(&distances, number, step.to, &memory)
                && !dead_ends.contains(&(number + 1, step.to, memory.clone()))
            {
                walk.push(step);
                forks.push(fork(number + 1, step.to, memory));
            }
        }
        None
    }

    fn distances_to_counted_places(&self) -> Vec<Vec<usize>> {
        self.counts.iter().map(|count| self.map.distances_to(count.place)).collect()
    }

    /// Whether each place that still has to be entered is near enough to be entered in time.
    fn can_meet_counts(&self, distances: &[Vec<usize>], number: usize, at: PlaceId, memory: &Memory) -> bool {
        self.counts.iter().zip(distances).zip(memory).all(|((count, distances), times)| {
            let too_far = distances[usize::from(at)].saturating_sub(1);
            let bounds = count.bounds[..count.last_clue].iter().skip(number);
            bounds.take(too_far).all(|(fewest, _)| *fewest <= usize::from(*times))
        })
    }
}
