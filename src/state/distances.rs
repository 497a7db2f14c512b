//! The steps between places, kept for as long as the roads stay as they are.

use std::collections::VecDeque;

use super::{Map, PlaceId};

#[derive(Default)]
pub(crate) struct Distances {
    map: Map,
    /// For each place, those with an exit to it.
    entrances: Vec<Vec<PlaceId>>,
    /// By the goal, and then by the start. A row is empty until it is asked for.
    rows: Vec<Vec<Option<u16>>>,
}

impl Distances {
    /// The steps from each place to `goal`, where a way leads there.
    pub fn to(&mut self, map: &Map, goal: PlaceId) -> &[Option<u16>] {
        if !map.is_shared_with(&self.map) {
            self.take_up(map);
        }
        let row = &mut self.rows[usize::from(goal)];
        if row.is_empty() {
            row.resize(map.len(), None);
            let mut waiting = VecDeque::from([(goal, 0)]);
            while let Some((place, steps)) = waiting.pop_front() {
                if row[usize::from(place)].is_none() {
                    row[usize::from(place)] = Some(steps);
                    waiting.extend(self.entrances[usize::from(place)].iter().map(|from| (*from, steps + 1)));
                }
            }
        }
        row
    }

    fn take_up(&mut self, map: &Map) {
        let has_same_roads = map.len() == self.map.len()
            && map.iter().zip(self.map.iter()).all(|((_, now), (_, was))| now.exits == was.exits);
        if !has_same_roads {
            (self.rows, self.entrances) = (vec![Vec::new(); map.len()], vec![Vec::new(); map.len()]);
            for (from, place) in map.iter() {
                place.exits.iter().for_each(|(_, to)| self.entrances[usize::from(*to)].push(from));
            }
        }
        self.map = map.clone();
    }
}
