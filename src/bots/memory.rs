//! What bots know beyond the position: the study and the plans that follow from this round's waymarks.

use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::budget::Budget;
use super::greedy;
use super::heuristic::Heuristic;
use super::line::Plan;
use super::search::Search;
use crate::error::Result;
use crate::game::{Contract, Game};
use crate::state::{Name, SeatId, WayThere, Waymark};

/// No script can make a bot think for longer.
const MOST_EFFORT: u32 = 10_000;
const GREAT_EFFORT: u32 = 1_000;
/// Less than this finds nothing.
const LEAST_EFFORT: u32 = 20;
/// The share of the effort that the planner gets. The rest goes to trying its lines in other worlds.
const PLANNING: f64 = 0.8;

/// What a seat has thought at one waymark.
#[derive(Clone, Default)]
pub(super) struct Thoughts {
    pub plan: Option<Rc<Plan>>,
    /// The answers that it took.
    pub spent: u32,
    effort: u32,
    kind: Name,
    /// How often in a row it has spent this effort and found no win.
    failures: u32,
}

impl Thoughts {
    /// The share of a budget that the planner deserves, where the scripts expect much of it.
    pub fn planning(&self) -> Option<f64> {
        (self.effort >= GREAT_EFFORT).then_some(PLANNING)
    }
}

struct Entry {
    waymark: Rc<Waymark>,
    heuristic: Heuristic,
    thoughts: Option<Thoughts>,
}

pub(super) struct Memory {
    contract: Contract,
    /// One for each waymark, the oldest first.
    entries: Vec<Entry>,
}

impl Memory {
    /// Lends the game's own memory. It is the same as a new one would come to.
    pub fn of<R>(game: &Game, work: impl FnOnce(&mut Self) -> R) -> R {
        let kept = game.kept_by_bots.take().and_then(|kept| kept.downcast::<Self>().ok());
        let mut memory = kept
            .filter(|kept| Rc::ptr_eq(&kept.contract.host, &game.contract().host))
            .unwrap_or_else(|| Box::new(Self { contract: game.contract().clone(), entries: Vec::new() }));
        let result = work(&mut memory);
        game.kept_by_bots.replace(Some(memory));
        result
    }

    /// The study in force.
    pub fn heuristic(&mut self, game: &Game) -> Result<Heuristic> {
        // After a reload, the rules may not cope with an earlier position.
        if self.catch_up(game).is_err() {
            self.entries.clear();
        }
        self.entries.last().map_or_else(|| Heuristic::of(game), |latest| Ok(latest.heuristic.clone()))
    }

    fn catch_up(&mut self, game: &Game) -> Result<()> {
        let kept = game.read(|state| state.waymarks.kept.clone());
        let is_known = |waymark| self.entries.iter().rev().any(|it| Rc::ptr_eq(&it.waymark, waymark));
        let new: Vec<_> = kept.iter().take_while(|waymark| !is_known(waymark)).cloned().collect();
        self.entries.truncate(kept.len() - new.len());
        for waymark in new.into_iter().rev() {
            let earlier = self.entries.last().map(|it| it.heuristic.clone()).unwrap_or_default();
            let heuristic = earlier.caught_up(&self.contract, &waymark.state, &waymark.kind)?;
            self.entries.push(Entry { waymark, heuristic, thoughts: None });
        }
        Ok(())
    }

    /// What a seat thought at the latest waymark, if that is its own. To be called after [`Self::heuristic`].
    pub fn thoughts(&mut self, seat: SeatId, is_called_off: &dyn Fn() -> bool) -> Result<Thoughts> {
        let mut thoughts = Thoughts::default();
        if self.entries.last().is_none_or(|latest| latest.waymark.seat != seat) {
            return Ok(thoughts);
        }
        for entry in self.entries.iter_mut().filter(|entry| entry.waymark.seat == seat) {
            thoughts = match &entry.thoughts {
                Some(known) => known.clone(),
                None => think(&self.contract, entry, &thoughts, is_called_off)?,
            };
            if is_called_off() {
                break;
            }
            entry.thoughts = Some(thoughts.clone());
        }
        Ok(thoughts)
    }
}

fn think(
    contract: &Contract,
    at: &Entry,
    earlier: &Thoughts,
    is_called_off: &dyn Fn() -> bool,
) -> Result<Thoughts> {
    let effort = at.heuristic.effort(contract, &at.waymark)?.min(MOST_EFFORT);
    // A win that was out of reach a turn ago mostly still is, so each look that fails makes the next shorter.
    let failures =
        if effort > earlier.effort || at.waymark.kind != earlier.kind { 0 } else { earlier.failures };
    let budget = effort / (1 + failures).pow(2);
    let idle = Thoughts { plan: None, spent: 0, ..earlier.clone() };
    let Some(WayThere { start, answers }) = at.waymark.way_there.as_ref().filter(|_| budget >= LEAST_EFFORT)
    else {
        return Ok(idle);
    };
    let Ok(game) = Game::with_history_at(contract, start, answers) else { return Ok(idle) };
    if game.asked_seat() != Some(at.waymark.seat) {
        return Ok(idle);
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(at.waymark.state.looks_to(at.waymark.seat.into()));
    let scores = greedy::scores(&game, &at.heuristic, &mut random)?;
    let budget = Budget::new(budget, is_called_off);
    let mut search = Search::new(&game, &at.heuristic, &budget, random.next_u64())?;
    let carried_on = earlier.plan.as_ref().filter(|plan| plan.wins).and_then(|plan| plan.next_turn());
    let plan = search.best_plan(&scores, PLANNING, carried_on)?;
    let failures = if plan.wins { 0 } else { failures + 1 };
    Ok(Thoughts {
        plan: Some(Rc::new(plan)),
        spent: budget.answers_spent(),
        effort,
        kind: at.waymark.kind.clone(),
        failures,
    })
}
