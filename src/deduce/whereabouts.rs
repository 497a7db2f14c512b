//! The places where hidden pieces can be, kept for as long as their walks and the map stay as they are.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::state::{Map, Observer, PieceId, PlaceId, State, Walk};

/// Enough for a few hidden pieces, each seen by a few observers.
const MOST_KEPT: usize = 8;

type Ends = Rc<[(PlaceId, u128)]>;

struct Known {
    /// Holding it makes any change to the walk a new allocation.
    walk: Rc<Walk>,
    start: Option<PlaceId>,
    map: Map,
    observer: Observer,
    ends: Ends,
}

#[derive(Default)]
pub(crate) struct Whereabouts(VecDeque<Known>);

impl Whereabouts {
    /// Every place where a piece can be, for all that the observer knows, with how many walks end there.
    pub fn of(&mut self, state: &State, id: PieceId, observer: Observer) -> Ends {
        let work_out = || Ends::from(super::walks_to_places(state, id, observer));
        let (piece, start) = (&state.pieces[id], state.pieces[id].last_seen());
        let Some(walk) = &piece.walk else { return work_out() };
        let fits = |it: &&Known| {
            Rc::ptr_eq(&it.walk, walk)
                && (it.start, it.observer) == (start, observer)
                && it.map.is_shared_with(&state.map)
        };
        if let Some(known) = self.0.iter().find(fits) {
            return known.ends.clone();
        }
        let ends = work_out();
        self.0.truncate(MOST_KEPT - 1);
        self.0.push_front(Known {
            walk: walk.clone(),
            start,
            map: state.map.clone(),
            observer,
            ends: ends.clone(),
        });
        ends
    }
}
