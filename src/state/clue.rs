//! What others can learn of a hidden walk.

use serde::{Deserialize, Serialize};

use super::{Audience, Name, PlaceId, Set, Step};

/// The most ways in one [`Fact::Stretch`].
pub(crate) const MOST_WAYS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Clue {
    pub learnt_by: Audience,
    pub fact: Fact,
}

/// Something true of a walk. Steps count from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    /// The step ended on one of these places.
    At { step: usize, places: Set<PlaceId> },
    /// The step did not take this exit from any of these places.
    Barred { step: usize, exit: Option<Name>, from: Set<PlaceId> },
    /// Up to this step, no exit led into any of these places.
    Avoided { until: usize, places: Set<PlaceId> },
    /// Up to this step, exactly so many exits led into this place.
    Entered { until: usize, place: PlaceId, times: usize },
    /// All these steps kept to one and the same of these ways.
    Stretch { first: usize, last: usize, ways: Vec<Way> },
    /// Up to this step, at least one exit led into this place.
    Visited { until: usize, place: PlaceId },
    /// Up to this step, this exit was taken so often at most.
    Rationed { until: usize, exit: Option<Name>, times: usize },
    /// This step ended elsewhere than each of these later ones.
    Apart { step: usize, later: Vec<usize> },
    /// At least one of these steps ended outside its places.
    NotAll(Vec<(usize, Set<PlaceId>)>),
}

/// A limit on steps. A missing part limits nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Way {
    /// Where each step starts and ends.
    pub places: Option<Set<PlaceId>>,
    pub exits: Option<Vec<Option<Name>>>,
}

impl Fact {
    /// Whether it names only steps that a walk of this length has, and only places that pass the test.
    pub fn is_within(&self, length: usize, exists: impl Fn(PlaceId) -> bool) -> bool {
        let was_taken = |step: &usize| (1..=length).contains(step);
        let fits = |step, places: &Set<PlaceId>| was_taken(step) && places.iter().all(&exists);
        match self {
            Self::At { step, places }
            | Self::Barred { step, from: places, .. }
            | Self::Avoided { until: step, places } => fits(step, places),
            Self::Entered { until, place, .. } | Self::Visited { until, place } => {
                was_taken(until) && exists(*place)
            }
            Self::Stretch { first, last, ways } => {
                was_taken(first) && was_taken(last) && ways.len() <= MOST_WAYS
            }
            Self::Rationed { until, .. } => was_taken(until),
            Self::Apart { step, later } => {
                was_taken(step) && later.iter().all(|it| was_taken(it) && it > step)
            }
            Self::NotAll(stops) => !stops.is_empty() && stops.iter().all(|(step, places)| fits(step, places)),
        }
    }

    /// What it still says once the walk's first steps, taken from `start`, have been shown and taken off.
    pub fn without(&self, start: PlaceId, shown: &[Step], entered: impl Fn(PlaceId) -> usize) -> Vec<Self> {
        match self {
            Self::Apart { step, later } if *step <= shown.len() => {
                let left = later.iter().filter_map(|it| it.checked_sub(shown.len()).filter(|it| *it > 0));
                left.map(|it| Self::NotAll(vec![(it, Set::from_iter([shown[step - 1].to]))])).collect()
            }
            _ => Vec::from_iter(self.shifted(start, shown, entered)),
        }
    }

    fn shifted(&self, start: PlaceId, shown: &[Step], entered: impl Fn(PlaceId) -> usize) -> Option<Self> {
        let later = |step: &usize| step.checked_sub(shown.len()).filter(|step| *step > 0);
        Some(match self {
            Self::Visited { until, place } => {
                Self::Visited { until: later(until).filter(|_| entered(*place) == 0)?, place: *place }
            }
            Self::Rationed { until, exit, times } => {
                let used = shown.iter().filter(|step| step.exit == *exit).count();
                Self::Rationed { until: later(until)?, exit: exit.clone(), times: times.saturating_sub(used) }
            }
            Self::Apart { step, later: others } => {
                Self::Apart { step: later(step)?, later: others.iter().filter_map(later).collect() }
            }
            Self::NotAll(stops) => {
                let strayed = |(step, places): &(usize, Set<PlaceId>)| {
                    shown.get(step - 1).is_some_and(|shown| !places.contains(shown.to))
                };
                let left = stops.iter().filter_map(|(step, places)| Some((later(step)?, places.clone())));
                Self::NotAll((!stops.iter().any(strayed)).then(|| left.collect())?)
            }
            Self::At { step, places } => Self::At { step: later(step)?, places: places.clone() },
            Self::Barred { step, exit, from } => {
                Self::Barred { step: later(step)?, exit: exit.clone(), from: from.clone() }
            }
            Self::Avoided { until, places } => Self::Avoided { until: later(until)?, places: places.clone() },
            Self::Entered { until, place, times } => Self::Entered {
                until: later(until)?,
                place: *place,
                times: times.saturating_sub(entered(*place)),
            },
            Self::Stretch { first, last, ways } => {
                let taken = || {
                    std::iter::once(start).chain(shown.iter().map(|step| step.to)).zip(shown).skip(first - 1)
                };
                let ways = ways.iter().filter(|way| taken().all(|(from, step)| way.allows(from, step)));
                Self::Stretch {
                    first: later(first).unwrap_or(1),
                    last: later(last)?,
                    ways: ways.cloned().collect(),
                }
            }
        })
    }
}

impl Way {
    pub fn allows(&self, from: PlaceId, step: &Step) -> bool {
        self.places.as_ref().is_none_or(|places| places.contains(from) && places.contains(step.to))
            && self.exits.as_ref().is_none_or(|exits| exits.contains(&step.exit))
    }
}
