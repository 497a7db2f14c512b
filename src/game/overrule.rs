//! The referee's overrides, which count among the answers.

use super::{Change, Game, OpenPrompt};
use crate::error::{Error, Result};
use crate::host::{Access, Answer};
use crate::state::{Audience, Name, Observer, Task, Value};

/// What an override's id begins with, among the answers. No option's id can.
const MARK: char = '!';

impl Answer {
    pub(crate) fn as_override(&self) -> Option<&str> {
        self.id.as_str().strip_prefix(MARK)
    }
}

impl Game {
    /// Runs one of the referee's commands. It counts as an answer, and is saved and undone like one. If it
    /// fails, the game stays as it was.
    #[doc(hidden)]
    pub fn overrule(&mut self, command: &str) -> Result<()> {
        self.run_on()?;
        if self.open_prompt.is_none() {
            return Err(Error::new("The game is over."));
        }
        if let Err(error) =
            self.answer_with_override(command).and_then(|()| self.check_scripts_kept_nothing())
        {
            self.take_back()?;
            return Err(error);
        }
        if self.undone.pop().is_some_and(|next| next.strip_prefix(MARK) != Some(command)) {
            self.undone.clear();
        }
        self.record(Change::Override(command.to_owned()));
        Ok(())
    }

    /// Gives an answer or an override, by its id.
    pub(crate) fn give_again(&mut self, id: &str) -> Result<()> {
        match id.strip_prefix(MARK) {
            Some(command) => self.overrule(command),
            None => self.choose(id),
        }
    }

    /// Before a step's first answer, the override goes ahead of the step, so that its menu is made afresh.
    /// Later it runs where the step stands, and the prompt is asked again.
    pub(super) fn answer_with_override(&mut self, command: &str) -> Result<()> {
        let boxed = self.run.get_mut();
        let run = &mut **boxed;
        let history = run.history.get_or_insert_default();
        let is_ahead = history.open.answers.is_empty();
        history.open.answers.push(Answer {
            id: format!("{MARK}{command}").as_str().into(),
            position: 0,
            by: Observer::ONLOOKER,
            was_a_decision: true,
            seen_by: Audience::EVERYONE,
            verb: Name::default(),
            walk: None,
            disclosures: run.state.disclosures.clone(),
            log_length: run.state.log.len(),
        });
        if is_ahead {
            run.state = history.open.start.clone();
            run.state.agenda.add(Task { step: "Overrule".into(), arguments: Value::Name(command.into()) });
            run.monitor.running.clear();
            self.coroutine = self.contract.host.new_coroutine()?;
            return self.advance(None);
        }
        self.open_prompt = None;
        let host = &self.contract.host;
        let asked = host.with(boxed, Access::Play, || host.overrule(&self.coroutine, command));
        self.open_prompt = asked?.map(OpenPrompt::new);
        Ok(())
    }
}
