//! Reaching a position again: restore the state at a step's start, and give its answers anew.

use super::Contract;
use super::Game;
use crate::error::{Error, Result};
use crate::host::{Access, Answer, Glimpse, History, PlayedStep, Run};

impl Game {
    pub(super) fn history<R>(&self, read: impl FnOnce(&History) -> R) -> Result<R> {
        self.run.borrow().history.as_ref().map(read).ok_or_else(|| Error::new("A rollout keeps no history."))
    }

    pub(super) fn history_mut(&mut self) -> &mut History {
        self.run.get_mut().history.get_or_insert_default()
    }

    pub(crate) fn open_step(&self) -> Result<PlayedStep> {
        self.history(|history| history.open.clone())
    }

    /// Every step in which something was answered, and the open one.
    pub(crate) fn steps(&self) -> Result<Vec<PlayedStep>> {
        self.history(|history| history.past.iter().chain([&history.open]).cloned().collect())
    }

    /// How many answers stand: those given, less those taken back.
    #[doc(hidden)]
    pub fn answers(&self) -> usize {
        self.history(|history| history.open.answers_by_its_end()).unwrap_or(0)
    }

    pub(super) fn answers_before_the_open_step(&self) -> usize {
        self.history(|history| history.open.earlier).unwrap_or(0)
    }

    /// The same position as a game of its own, with no past.
    pub(crate) fn fork(&self) -> Result<Self> {
        let open = self.open_step()?;
        let mut fork = self.open_step_again(&self.contract, None)?;
        fork.take_up(&self.setup, self.rules_version, &self.notes);
        (fork.reloads, fork.waiting) = (self.reloads, self.waiting.clone());
        match open.answers.get(fork.answers() - open.earlier) {
            Some(misfit) => Err(Error::in_script(format!(
                "The scripts played a step differently the second time, at '{}'.",
                misfit.id
            ))),
            None => Ok(fork),
        }
    }

    /// The secrets that the user's own rules have read under a watch, or if none, in the open step.
    pub(crate) fn glimpses_so_far(&self) -> Result<Vec<Glimpse>> {
        if let Some(glimpses) = self.run.borrow().monitor.glimpses.clone().filter(|it| !it.is_empty()) {
            return Ok(glimpses);
        }
        let open = self.open_step()?;
        let mut run = Run { state: open.start, history: Some(History::default()), ..Run::default() };
        run.monitor.glimpses = Some(Vec::new());
        let mut game = Self::at(&self.contract, run)?;
        game.advance(None)?;
        open.answers.iter().try_for_each(|answer| game.repeat(answer).map(drop))?;
        Ok(game.monitor_mut().take_glimpses())
    }

    /// Plays a step from its start, giving these answers up to the first that does not fit.
    pub(crate) fn in_step(contract: &Contract, step: &PlayedStep, answers: &[Answer]) -> Result<Self> {
        Self::replay_step(contract, step, answers, Run::default())
    }

    /// Plays a step with all its answers, and pauses if that ends it.
    pub(crate) fn in_step_alone(contract: &Contract, step: &PlayedStep) -> Result<Self> {
        Self::replay_step(contract, step, &step.answers, Run { steps_until_pause: Some(1), ..Run::default() })
    }

    /// Plays the open step again, with the same answers, draws and rolls, in this VM or another.
    pub(crate) fn open_step_again(
        &self,
        contract: &Contract,
        steps_until_pause: Option<usize>,
    ) -> Result<Self> {
        let outcomes = |history: &History| history.outcomes.iter().map(|(it, _)| Some(it.clone())).collect();
        let scripted = if self.is_determinised { self.history(outcomes)? } else { Default::default() };
        let open = self.open_step()?;
        let again = Self::replay_step(
            contract,
            &open,
            &open.answers,
            Run { steps_until_pause, scripted, ..Run::default() },
        )?;
        Ok(Self { is_determinised: self.is_determinised, ..again })
    }

    fn replay_step(contract: &Contract, step: &PlayedStep, answers: &[Answer], run: Run) -> Result<Self> {
        let open =
            PlayedStep { earlier: step.earlier, rules_version: step.rules_version, ..PlayedStep::default() };
        let history = Some(History { open, ..History::default() });
        let mut game = Self::at(contract, Run { state: step.start.clone(), history, ..run })?;
        let host = &contract.host;
        host.check_defined(&step.start)?;
        host.with(game.run.get_mut(), Access::Play, || host.adopt())?;
        game.advance(None)?;
        for answer in answers {
            if game.history_mut().steps_begun > 1 || !game.repeat(answer)? {
                break;
            }
        }
        Ok(game)
    }

    /// Gives an earlier answer again, if it fits the open prompt.
    pub(crate) fn repeat(&mut self, answer: &Answer) -> Result<bool> {
        if let Some(command) = answer.as_override().filter(|_| self.open_prompt.is_some()) {
            return self.answer_with_override(command).map(|()| true);
        }
        let menu = self.menu()?.filter(|menu| menu.seat == answer.by);
        let index = menu.and_then(|menu| {
            menu.position(&answer.id).filter(|index| menu.options[*index].verb == answer.verb)
        });
        index.map_or(Ok(false), |index| self.answer(index).map(|()| true))
    }

    /// Takes over another game's position, and keeps of its own past what came before that game's.
    pub(super) fn move_to(&mut self, mut other: Self) {
        let (mut past, theirs) = (std::mem::take(&mut self.history_mut().past), other.history_mut());
        let first = theirs.past.first().unwrap_or(&theirs.open).earlier;
        past.truncate(past.partition_point(|step| step.earlier < first));
        past.append(&mut theirs.past);
        theirs.past = past;
        (self.contract, self.run, self.coroutine, self.open_prompt) =
            (other.contract, other.run, other.coroutine, other.open_prompt);
        let lines = self.run.get_mut().state.log.len();
        self.notes.iter_mut().for_each(|(position, _)| *position = lines.min(*position));
    }
}
