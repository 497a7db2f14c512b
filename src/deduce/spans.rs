//! Clues about several steps of a walk. The search keeps one small number for each, as its memory.

use crate::state::{Fact, Name, PlaceId, Set, Step, Way};

/// What a clue counts.
#[derive(PartialEq)]
pub(super) enum Counted {
    Entries(PlaceId),
    Exits(Option<Name>),
}

pub(super) struct Count {
    pub what: Counted,
    /// For each step up to the last clue's, the fewest and the most that the clues allow by then.
    pub bounds: Vec<(usize, usize)>,
}

pub(super) enum Span<'a> {
    /// Remembers the count so far.
    Count(Count),
    /// Remembers the ways that are still open, a bit each.
    Stretch { first: usize, last: usize, ways: &'a [Way] },
    /// Remembers where the first step ended.
    Apart { step: usize, later: Vec<usize> },
    /// Remembers whether a step has strayed from its places.
    NotAll(&'a [(usize, Set<PlaceId>)]),
}

impl<'a> Span<'a> {
    /// Adds a fact to the spans, or to the one that is about the same thing. Facts about one step add nothing.
    pub fn learn(spans: &mut Vec<Self>, fact: &'a Fact) {
        match fact {
            Fact::Entered { until, place, times } => {
                Self::bound(spans, Counted::Entries(*place), *until, (*times, *times));
            }
            Fact::Visited { until, place } => {
                Self::bound(spans, Counted::Entries(*place), *until, (1, usize::MAX))
            }
            Fact::Rationed { until, exit, times } => {
                Self::bound(spans, Counted::Exits(exit.clone()), *until, (0, *times))
            }
            Fact::Stretch { first, last, ways } => {
                spans.push(Self::Stretch { first: *first, last: *last, ways })
            }
            Fact::Apart { step, later } => {
                let known = spans.iter_mut().find_map(|span| match span {
                    Self::Apart { step: first, later } if first == step => Some(later),
                    _ => None,
                });
                match known {
                    Some(known) => known.extend(later),
                    None => spans.push(Self::Apart { step: *step, later: later.clone() }),
                }
            }
            Fact::NotAll(stops) => spans.push(Self::NotAll(stops)),
            Fact::At { .. } | Fact::Barred { .. } | Fact::Avoided { .. } => {}
        }
    }

    fn bound(spans: &mut Vec<Self>, what: Counted, until: usize, (least, limit): (usize, usize)) {
        let known = spans.iter().position(|span| matches!(span, Self::Count(count) if count.what == what));
        let nth = known.unwrap_or_else(|| {
            spans.push(Self::Count(Count { what, bounds: Vec::new() }));
            spans.len() - 1
        });
        let Self::Count(Count { bounds, .. }) = &mut spans[nth] else { return };
        bounds.resize(bounds.len().max(until), (0, usize::MAX));
        for (step, (fewest, most)) in (1..=until).zip(bounds) {
            *fewest = (*fewest).max(least.saturating_sub(until - step));
            *most = (*most).min(limit);
        }
    }

    /// Spans of the highest rank multiply the search the most, and are the first to be left out.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Apart { .. } => 2,
            Self::Count(Count { what: Counted::Exits(_), .. }) => 1,
            _ => 0,
        }
    }

    /// Its memory after step `number`, or None if it rules the step out. A spent clue's memory returns to zero, so
    /// that nodes which differ only in the past merge.
    pub fn after(&self, memory: u16, number: usize, from: PlaceId, step: &Step) -> Option<u16> {
        match self {
            Self::Count(Count { what, bounds }) => {
                let Some((fewest, most)) = bounds.get(number - 1) else { return Some(0) };
                let counts = match what {
                    Counted::Entries(place) => step.exit.is_some() && step.to == *place,
                    Counted::Exits(exit) => step.exit == *exit,
                };
                let times = memory + u16::from(counts);
                (*fewest..=*most).contains(&times.into()).then_some(if number < bounds.len() {
                    times
                } else {
                    0
                })
            }
            Self::Stretch { first, last, ways } if (*first..=*last).contains(&number) => {
                let allowing = ways.iter().enumerate().filter(|(_, way)| way.allows(from, step));
                let open = allowing.fold(0, |bits, (way, _)| bits | 1 << way);
                let open = if number == *first { open } else { open & memory };
                (open != 0).then_some(if number < *last { open } else { 0 })
            }
            Self::Stretch { .. } => Some(0),
            Self::Apart { step: first, later } => {
                let here = step.to.0 as u16;
                let memory = if number == *first { here } else { memory };
                let is_spent = later.iter().all(|other| *other <= number);
                (here != memory || !later.contains(&number)).then_some(if is_spent { 0 } else { memory })
            }
            Self::NotAll(stops) => {
                let strays = stops.iter().any(|(nth, places)| *nth == number && !places.contains(step.to));
                let has_strayed = memory == 1 || strays;
                match stops.iter().map(|(nth, _)| *nth).max() {
                    Some(last) if number < last => Some(has_strayed.into()),
                    Some(last) if number == last => has_strayed.then_some(0),
                    _ => Some(0),
                }
            }
        }
    }
}
