//! Repairing a good line: one early choice is changed, and the later moves are kept as far as they still fit.
//!
//! That finds the purchase or the thrift that pays only at the end, however little the scripts think of it.

use std::rc::Rc;

use rand::Rng;

use super::{Find, Planner, Reached, Step};
use crate::bots::below;
use crate::bots::line::Move;
use crate::error::Result;
use crate::game::Game;

/// Until so many answers are spent, no line is good enough to be repaired.
const HEAD_START: u32 = 400;
/// The share of the later answers that goes to repairs.
const SHARE: f64 = 0.45;
/// A line must gain so much more to take another's place, and a line's claim falls by so much with each repair.
const PROGRESS: f64 = 1.0;
const WEAR: f64 = 0.4;
/// A repair goes on for at most so many choices more than its model has.
const OVERTIME: usize = 16;

#[derive(Clone)]
struct Choice {
    taken: Move,
    begins_a_step: bool,
}

/// The best line to one kind of success.
struct Model {
    /// Its yardstick, and the pieces that it has taken off the map.
    success: (usize, u64),
    node: usize,
    gain: f64,
    repairs: u32,
    /// Worked out at its first repair.
    details: Option<Details>,
}

#[derive(Default)]
struct Details {
    choices: Vec<Choice>,
    /// The edges that branch off it and are still to be tried, each with the number of the choice that it changes.
    branches: Vec<(usize, usize)>,
}

#[derive(Default)]
pub(super) struct Models {
    all: Vec<Model>,
    /// The answers that repairs have taken.
    spent: u32,
}

impl Models {
    /// Takes note of a new node.
    pub fn consider(&mut self, node: usize, step: &Step) {
        let new =
            Model { success: (step.yardstick, step.gone), node, gain: step.gain, repairs: 0, details: None };
        match self.all.iter_mut().find(|known| known.success == new.success) {
            Some(known) if new.gain > known.gain + PROGRESS => {
                *known = Model { repairs: known.repairs, ..new }
            }
            Some(_) => {}
            None => self.all.push(new),
        }
    }

    fn most_promising(&self) -> Option<usize> {
        let claim = |model: &Model| model.gain - WEAR * f64::from(model.repairs);
        let is_open = |model: &Model| model.details.as_ref().is_none_or(|it| !it.branches.is_empty());
        let open = self.all.iter().enumerate().filter(|(_, model)| is_open(model));
        open.max_by(|(_, one), (_, other)| claim(one).total_cmp(&claim(other))).map(|(nth, _)| nth)
    }
}

/// Takes the asked seat's next choice that can be made now. A step that does not fit any more is left out whole.
fn next_fitting(choices: &mut Vec<Choice>, game: &Game, begins_a_step: bool) -> Result<Option<usize>> {
    let is_own = |choice: &Choice| Some(choice.taken.seat) == game.asked_seat();
    let own = choices.iter().enumerate().filter(|(_, choice)| is_own(choice));
    let in_reach = own.take_while(|(_, it)| begins_a_step || !it.begins_a_step);
    for (nth, choice) in in_reach.filter(|(_, it)| it.begins_a_step == begins_a_step) {
        if let Some(position) = choice.taken.position_in(game)? {
            let later = choices.split_off(nth + 1);
            choices.retain(|earlier| !is_own(earlier));
            choices.extend(later);
            return Ok(Some(position));
        }
    }
    Ok(None)
}

impl Planner<'_> {
    pub(super) fn is_a_repair_due(&self) -> bool {
        let later = self.budget.answers_spent().saturating_sub(HEAD_START);
        f64::from(self.models.spent) < SHARE * f64::from(later) && self.models.most_promising().is_some()
    }

    /// Makes one repair. Returns the win, if it comes to one.
    pub(super) fn repair(&mut self, random: &mut impl Rng) -> Option<Find> {
        let (model, before) = (self.models.most_promising()?, self.budget.answers_spent());
        // A script that fails in a made-up world only ends that line.
        let win = self
            .next_branch(model, random)
            .and_then(|(edge, rest)| self.follow_model(edge, rest, random).ok()?);
        self.models.spent += 1 + self.budget.answers_spent() - before;
        win
    }

    /// An edge that branches off a model, and the model's choices from the next step on.
    fn next_branch(&mut self, model: usize, random: &mut impl Rng) -> Option<(usize, Vec<Choice>)> {
        let known = self.models.all[model].details.take();
        let details =
            known.unwrap_or_else(|| self.details_of(self.models.all[model].node).unwrap_or_default());
        let model = &mut self.models.all[model];
        model.repairs += 1;
        let Details { choices, branches } = model.details.insert(details);
        let pick = (!branches.is_empty()).then(|| below(branches.len(), random))?;
        let (edge, changed) = branches.swap_remove(pick);
        Some((edge, choices[changed + 1..].iter().skip_while(|it| !it.begins_a_step).cloned().collect()))
    }

    fn details_of(&self, end: usize) -> Result<Details> {
        let mut path: Vec<_> = std::iter::successors(Some(end), |node| self.nodes[*node].parent).collect();
        path.reverse();
        let mut details = Details::default();
        for (nth, (from, to)) in path.iter().zip(&path[1..]).enumerate() {
            let others =
                self.nodes[*from].edges.clone().filter(|edge| self.edges[*edge].leads_to != Some(*to));
            details.branches.extend(others.map(|edge| (edge, nth)));
            let taken = Move::at(&self.game_at(*from)?, self.nodes[*to].way[0])?;
            details.choices.push(Choice { taken, begins_a_step: self.begins_a_step(*from) });
        }
        Ok(details)
    }

    fn begins_a_step(&self, node: usize) -> bool {
        let node = &self.nodes[node];
        node.parent.is_none_or(|parent| !Rc::ptr_eq(&self.nodes[parent].step, &node.step))
    }

    /// Goes on from an edge by these choices where they fit, and else by the scripts' advice.
    fn follow_model(
        &mut self,
        mut edge: usize,
        mut choices: Vec<Choice>,
        random: &mut impl Rng,
    ) -> Result<Option<Find>> {
        let mut game = self.game_at(self.edges[edge].node)?;
        for _ in 0..choices.len() + OVERTIME {
            if let Some(known) = self.edges[edge].leads_to {
                self.nodes[known].way.iter().try_for_each(|answer| game.answer(*answer))?;
            } else if !self.edges[edge].is_taken
                && let Reached::Win(win) = self.follow(edge, &mut game, random)?
            {
                return Ok(Some(win));
            }
            let Some(node) = self.edges[edge].leads_to else { break };
            let fitting = next_fitting(&mut choices, &game, self.begins_a_step(node))?;
            edge = fitting.map_or(self.nodes[node].advised, |option| self.nodes[node].edges.start + option);
        }
        Ok(None)
    }
}
