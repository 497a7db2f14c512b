//! One game's changing part.

use std::collections::VecDeque;

use super::history::{History, OpenStep, Outcome, PlayedStep};
use super::monitor::Monitor;
use crate::deduce::{EndedWalk, Since};
use crate::state::{Audience, CardId, Name, PieceId, SeatId, State, WayThere};

/// Games that share a Lua VM take turns lending theirs to it.
#[derive(Clone, Default)]
pub(crate) struct Run {
    pub state: State,
    /// None in a rollout, which nobody will undo.
    pub history: Option<History>,
    /// In a rollout whose bots look ahead, what it takes to play the open step again.
    pub open_step: Option<OpenStep>,
    /// A bot is only thinking in it, so it keeps no waymarks.
    pub is_throwaway: bool,
    /// Nobody will read its log, so the lines are only checked.
    pub skips_the_log: bool,
    /// In a made-up world, the states to go back to, the latest last.
    pub supposed: Option<Vec<State>>,
    /// Outcomes to give in place of the generator's, where they are possible.
    pub scripted: VecDeque<Option<Outcome>>,
    pub monitor: Monitor,
    /// How many more steps may begin before the game pauses.
    pub steps_until_pause: Option<usize>,
}

impl Run {
    pub fn begin_step(&mut self) {
        if self.counts_answers() {
            self.state.note_step();
        }
        if let Some(open) = &mut self.open_step {
            open.start = self.state.clone();
            open.answers.clear();
            open.number += 1;
        }
        if let Some(history) = &mut self.history {
            let (earlier, rules_version) = (history.open.answers_by_its_end(), history.open.rules_version);
            let next = PlayedStep { start: self.state.clone(), answers: Vec::new(), earlier, rules_version };
            let finished = std::mem::replace(&mut history.open, next);
            if !finished.answers.is_empty() {
                history.past.push(finished);
                history.after_answer = Some(self.state.clone());
            }
            history.steps_begun += 1;
            history.outcomes.clear();
            history.since_the_start = Since::default();
        }
    }

    /// The start of the open step and the answers since, unless the referee has stepped in.
    fn way_here(&self) -> Option<(&State, Vec<usize>)> {
        let Some(history) = &self.history else {
            return self.open_step.as_ref().map(|open| (&open.start, open.answers.clone()));
        };
        let positions = history.open.answers.iter().map(|it| it.by.seat().map(|_| it.position));
        Some((&history.open.start, positions.collect::<Option<_>>()?))
    }

    /// Whether a bot that plans may come to play in it.
    pub fn counts_answers(&self) -> bool {
        self.history.is_some() || self.open_step.is_some() || self.is_throwaway
    }

    pub fn note_prompt(&mut self, seat: SeatId, kind: impl FnOnce() -> Name) {
        if !self.counts_answers() || !self.state.note_prompt(seat) || self.is_throwaway {
            return;
        }
        // In a determinisation, a draw that the seat has seen would not come again.
        let seen = |state: &State| state.sightings.to(seat.into());
        let way = self.way_here().filter(|(start, _)| seen(start) == seen(&self.state));
        let way = way.map(|(start, answers)| WayThere { start: start.clone(), answers });
        self.state.keep_waymark(seat, kind(), way);
    }

    pub fn note_outcome(&mut self, outcome: Outcome, seen_by: Audience) {
        if let Some(history) = &mut self.history {
            history.outcomes.push((outcome.clone(), seen_by));
            history.latest_outcomes.push(outcome);
        }
    }

    pub fn note_shown(&mut self, card: CardId, to: Audience) {
        if let Some(history) = &mut self.history {
            history.since_the_start.shown.push((card, to));
        }
    }

    /// To be called just before a piece's hidden walk ends, if it has one.
    pub fn note_end_of_walk(&mut self, id: PieceId, steps_shown: usize) {
        let piece = &self.state.pieces[id];
        if let Some((history, walk)) = self.history.as_mut().zip(piece.walk.as_ref()) {
            let steps_shown = steps_shown.min(walk.steps.len());
            history.since_the_start.ended_walks.push(EndedWalk { id, piece: piece.clone(), steps_shown });
        }
    }
}
