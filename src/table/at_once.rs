//! Choices that several people make at the same time.
//!
//! Each such step is a lane, played on a copy of the game. Its answers are held, and can be changed, until nobody is
//! asked any more. Then they go into the game in the order of the steps.

use std::collections::BTreeSet;

use super::previews::Rehearsal;
use super::{Chair, Table};
use crate::deduce;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::save::Held;

pub(super) struct Lane {
    /// How many steps wait behind its own.
    behind: usize,
    /// The person whom it asks now.
    asks: Option<String>,
}

/// Where a seat's prompt stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    /// In the game itself, after so many answers.
    Open(usize),
    /// In a lane, after `nth` of its held answers. If the seat has answered there, it may still change that.
    Early { behind: usize, nth: usize, held: Option<String> },
}

impl Table {
    /// Whether the people sit at more than one screen. One screen can ask only one seat at a time.
    fn has_several_screens(&self) -> bool {
        let referee = self.sitters.iter().find(|(_, sitter)| sitter.chair == Chair::Referee);
        let screen_of = |seat| {
            let own = self.sitters.iter().find(|(_, sitter)| sitter.chair.seats().contains(seat));
            own.or(referee).map(|(chair, _)| *chair).ok_or(seat)
        };
        self.seating.people.iter().map(screen_of).collect::<BTreeSet<_>>().len() > 1
    }

    fn held_in(&self, behind: usize) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(move |held| held.behind == behind)
    }

    /// Keeps the first so many of a lane's held answers.
    fn keep_held(&mut self, behind: usize, count: usize) {
        let mut nth = 0;
        self.held.retain(|held| {
            nth += usize::from(held.behind == behind);
            held.behind != behind || nth <= count
        });
    }

    /// Plays a lane with the first so many of its held answers. It stops at anything that may depend on the lanes
    /// before it, or would tell a seat something new.
    fn rehearse_lane(&self, behind: usize, count: usize) -> Result<Rehearsal> {
        let start =
            || self.game.step_at_once(behind)?.ok_or_else(|| Error::new("This step must wait its turn."));
        let answers: Vec<_> = self.held_in(behind).take(count).map(|held| held.answer.clone()).collect();
        Rehearsal::of(start, &answers, |before, answerer, after| {
            let tells = |seat| after.read(|now| deduce::is_news(before, now, seat));
            after.has_met_chance() || [answerer, after.asked()].into_iter().flatten().any(tells)
        })
    }

    /// Works out whom each lane asks, and drops the held answers that no longer fit.
    pub(super) fn refresh_lanes(&mut self) {
        let is_at_once = !self.settings.is_a_replay && (!self.held.is_empty() || self.has_several_screens());
        let steps = if is_at_once { self.game.steps_at_once() } else { Vec::new() };
        self.held.retain(|held| steps.contains(&held.behind));
        self.lanes.clear();
        for behind in steps {
            // A lane that cannot be played early is asked when its turn comes.
            let rehearsal = self.rehearse_lane(behind, usize::MAX).ok();
            self.keep_held(behind, rehearsal.as_ref().map_or(0, |it| it.fitting));
            let asks = rehearsal.and_then(|it| it.asked()).filter(|seat| !self.is_a_bot(seat));
            self.lanes.push(Lane { behind, asks });
        }
    }

    /// The seats that the game waits for.
    pub(super) fn awaited(&self) -> Vec<String> {
        let mut seats = Vec::new();
        for seat in self.lanes.iter().filter_map(|lane| lane.asks.as_ref()) {
            seats.extend((!seats.contains(seat)).then(|| seat.clone()));
        }
        if seats.is_empty() { Vec::from_iter(self.game.waiting_for()) } else { seats }
    }

    /// None if the seat is not asked, and has no answer that it may change.
    pub(super) fn spot_of(&self, seat: &String) -> Option<Spot> {
        if let Some(&Lane { behind, .. }) = self.lanes.iter().find(|lane| lane.asks.as_ref() == Some(seat)) {
            return Some(Spot::Early { behind, nth: self.held_in(behind).count(), held: None });
        }
        let open = || self.awaited().contains(seat).then(|| Spot::Open(self.game.answers()));
        self.last_held_by(std::slice::from_ref(seat)).or_else(open)
    }

    fn last_held_by(&self, seats: &[String]) -> Option<Spot> {
        let last = self.held.iter().rposition(|held| seats.contains(&held.seat))?;
        let Held { behind, answer, .. } = &self.held[last];
        let nth = self.held[..last].iter().filter(|held| held.behind == *behind).count();
        Some(Spot::Early { behind: *behind, nth, held: Some(answer.clone()) })
    }

    /// A copy of the game that stands at a spot.
    pub(super) fn copy_at(&self, spot: &Spot) -> Result<Game> {
        match spot {
            Spot::Open(_) => self.game.fork(),
            Spot::Early { behind, nth, .. } => Ok(self.rehearse_lane(*behind, *nth)?.game),
        }
    }

    /// Holds an answer, in the place of any that stood there or followed from it.
    pub(super) fn hold(&mut self, held: Held, nth: usize) {
        self.keep_held(held.behind, nth);
        self.held.push(held);
        self.undone.clear();
        self.take_back = None;
        self.refresh_lanes();
    }

    /// Returns false if these seats have no held answer to take back.
    pub(super) fn take_back_held(&mut self, seats: &[String]) -> bool {
        let Some(Spot::Early { behind, nth, .. }) = self.last_held_by(seats) else { return false };
        self.keep_held(behind, nth);
        self.refresh_lanes();
        true
    }

    /// Once nobody is asked any more, gives the held answer that the game waits for. Returns whether there was one.
    pub(super) fn commit_held(&mut self) -> Result<bool> {
        let first = self.lanes.first().filter(|_| self.lanes.iter().all(|lane| lane.asks.is_none()));
        let Some(nth) = first.and_then(|lane| self.held.iter().position(|held| held.behind == lane.behind))
        else {
            return Ok(false);
        };
        let Held { behind, seat, answer } = self.held.remove(nth);
        let fits = self.game.waiting_for().as_ref() == Some(&seat) && self.game.position_of(&answer).is_ok();
        let given = if fits { self.commit(&answer) } else { Ok(()) };
        if !fits || given.is_err() {
            self.keep_held(behind, 0);
            self.refresh_lanes();
        }
        if !fits {
            self.tell_seat(&seat, "Your early answer no longer fits, so you are asked again.");
        }
        given.map(|()| true)
    }
}
