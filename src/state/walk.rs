//! A piece's hidden walk, and the ways in which it is shown.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Audience, Clue, Fact, Handle, Name, PieceId, PlaceId, Set, State, Way};

/// Never empty: a piece is hidden exactly while it has steps that others have not seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Walk {
    pub seen_by: Audience,
    pub steps: Vec<Step>,
    pub clues: rpds::List<Clue>,
    /// How many entries into each place have been uncovered so far.
    pub uncovered: Vec<(PlaceId, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// None for a step spent standing still.
    pub exit: Option<Name>,
    pub to: PlaceId,
}

impl Walk {
    pub fn place(&self) -> PlaceId {
        self.steps[self.steps.len() - 1].to
    }

    pub fn entries(&self, place: PlaceId) -> usize {
        self.steps.iter().filter(|step| step.exit.is_some() && step.to == place).count()
    }
}

impl State {
    pub fn take_hidden_step(&mut self, id: PieceId, step: Step, seen_by: Audience) {
        let walk = self.pieces[id].walk.get_or_insert_with(|| {
            Rc::new(Walk { seen_by, steps: Vec::new(), clues: rpds::List::new(), uncovered: Vec::new() })
        });
        Rc::make_mut(walk).steps.push(step);
    }

    /// Shows everyone the whole walk, and leaves the piece in the open where it ended.
    pub fn reveal_walk(&mut self, id: PieceId) -> Vec<Step> {
        let Some(walk) = self.pieces[id].walk.clone() else { return Vec::new() };
        self.disclose_steps(&walk, &walk.steps);
        self.put_piece(id, Some(Handle::Place(walk.place())));
        walk.steps.clone()
    }

    /// Shows everyone the first steps of a walk, and takes them off it. The rest stays hidden, with its clues.
    pub fn catch_up(&mut self, id: PieceId, steps: usize) -> Vec<Step> {
        let Some(walk) = self.pieces[id].walk.clone().filter(|walk| steps < walk.steps.len()) else {
            return self.reveal_walk(id);
        };
        let (shown, rest) = walk.steps.split_at(steps);
        let Some(last) = shown.last() else { return Vec::new() };
        self.disclose_steps(&walk, shown);
        let entered = |place| shown.iter().filter(|step| step.exit.is_some() && step.to == place).count();
        let start = self.pieces[id].last_seen();
        let clues = walk.clues.iter().flat_map(|clue| {
            let facts = start.into_iter().flat_map(|start| clue.fact.without(start, shown, entered));
            facts.map(|fact| Clue { learnt_by: clue.learnt_by, fact })
        });
        let uncovered =
            walk.uncovered.iter().map(|(place, times)| (*place, times.saturating_sub(entered(*place))));
        let rest = Walk {
            seen_by: walk.seen_by,
            steps: rest.into(),
            clues: clues.collect(),
            uncovered: uncovered.collect(),
        };
        self.put_piece(id, Some(Handle::Place(last.to)));
        self.pieces[id].walk = Some(Rc::new(rest));
        shown.into()
    }

    fn disclose_steps(&mut self, walk: &Walk, steps: &[Step]) {
        for step in steps {
            let exit = step.exit.as_ref().map_or(0, |exit| exit.fingerprint());
            self.disclosures.note(Audience::EVERYONE.without(walk.seen_by), (exit, step.to));
        }
    }

    /// Records a fact without a disclosure. That suits one which holds in every world that gets this far.
    pub fn add_clue(&mut self, id: PieceId, learnt_by: Audience, fact: Fact) {
        if let Some(walk) = &mut self.pieces[id].walk {
            Rc::make_mut(walk).clues.push_front_mut(Clue { learnt_by, fact });
        }
    }

    /// Tells `learners` that a step ended on one of `places`.
    pub fn confine(&mut self, id: PieceId, step: usize, places: Set<PlaceId>, learners: Audience) {
        let Some(walk) = &self.pieces[id].walk else { return };
        self.disclosures.note(learners.without(walk.seen_by), &places);
        self.add_clue(id, learners, Fact::At { step, places });
    }

    /// Tells everyone that the last step did not take this exit from any of these places.
    pub fn bar(&mut self, id: PieceId, exit: Option<Name>, from: Set<PlaceId>) {
        let Some(walk) = &self.pieces[id].walk else { return };
        let step = walk.steps.len();
        self.disclosures.note(Audience::EVERYONE.without(walk.seen_by), (&exit, &from));
        self.add_clue(id, Audience::EVERYONE, Fact::Barred { step, exit, from });
    }

    /// Tells `learners` which exit a step took.
    pub fn show_step(&mut self, id: PieceId, number: usize, learners: Audience) -> Option<Step> {
        let walk = self.pieces[id].walk.as_ref()?;
        let step = walk.steps.get(number.checked_sub(1)?)?.clone();
        self.disclosures.note(learners.without(walk.seen_by), &step.exit);
        let way = Way { places: None, exits: Some(vec![step.exit.clone()]) };
        self.add_clue(id, learners, Fact::Stretch { first: number, last: number, ways: vec![way] });
        Some(step)
    }

    /// Tells everyone how often the walk entered each watched place. Returns a place for each entry that
    /// is news, in the map's order rather than the walk's.
    pub fn uncover(&mut self, id: PieceId, watched: &Set<PlaceId>) -> Vec<PlaceId> {
        let Some(walk) = &mut self.pieces[id].walk else { return Vec::new() };
        let walk = Rc::make_mut(walk);
        let until = walk.steps.len();
        let mut learn = Vec::new();
        let mut news = Vec::new();
        let mut avoided = Set::default();
        for place in watched.iter() {
            let times = walk.entries(place);
            if times == 0 {
                avoided.insert(place);
                continue;
            }
            learn.push(Fact::Entered { until, place, times });
            let before = match walk.uncovered.iter_mut().find(|(known, _)| *known == place) {
                Some((_, count)) => std::mem::replace(count, times),
                None => {
                    walk.uncovered.push((place, times));
                    0
                }
            };
            news.extend(std::iter::repeat_n(place, times.saturating_sub(before)));
        }
        learn.extend((!avoided.is_empty()).then_some(Fact::Avoided { until, places: avoided }));
        for fact in learn {
            walk.clues.push_front_mut(Clue { learnt_by: Audience::EVERYONE, fact });
        }
        let told = Audience::EVERYONE.without(walk.seen_by);
        news.iter().for_each(|place| self.disclosures.note(told, (id, place)));
        news
    }
}
