//! Steps whose players choose at the same time. The game itself still plays them one after another.

use super::Game;
use crate::deduce;
use crate::error::Result;
use crate::state::Task;

impl Game {
    /// If the open step is one of those, it and each of its name that follows it. Each is known by how many steps wait
    /// behind it, which stays the same while the earlier ones are played.
    pub(crate) fn steps_at_once(&self) -> Vec<usize> {
        let run = self.run.borrow();
        let Some(agenda) = run.history.as_ref().map(|history| &history.open.start.agenda) else {
            return Vec::new();
        };
        let is_at_once = |task: &&Task| self.contract.steps_at_once.iter().any(|name| *name == *task.step);
        let Some(open) = agenda.tasks().next().filter(is_at_once).filter(|_| self.open_prompt.is_some())
        else {
            return Vec::new();
        };
        let alike = agenda.tasks().take_while(|task| task.step == open.step);
        (0..agenda.len()).rev().take(alike.count()).collect()
    }

    /// A copy that plays one of those steps as if it came first, and pauses at its end. Returns None if that step
    /// draws, rolls or tells its seat anything before it asks, since that would depend on the steps before it.
    pub(crate) fn step_at_once(&self, behind: usize) -> Result<Option<Self>> {
        let mut step = self.open_step()?;
        let earlier = step.start.agenda.len() - 1 - behind;
        if earlier > 0 {
            step.start.agenda.skip(earlier);
            step.answers.clear();
        }
        let mut copy = Self::in_step_alone(&self.contract, &step)?;
        copy.take_up(&self.setup, self.rules_version, &self.notes);
        copy.is_stepping = true;
        let tells = |seat| copy.read(|now| deduce::is_news(&step.start, now, seat));
        let must_wait = earlier > 0 && (copy.has_met_chance() || copy.asked().is_some_and(tells));
        Ok((!must_wait).then_some(copy))
    }

    /// Whether something has been drawn or rolled since the last answer, or is about to be at a real table.
    pub(crate) fn has_met_chance(&self) -> bool {
        self.asks_for_chance() || !self.latest_outcomes().is_empty()
    }
}
