//! The commands that a game adds: those that only look, and the referee's overrides.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::host::{Access, Answer};
use crate::save::Entry;
use crate::state::{Audience, Name, Observer, Task, Value};
use crate::unstable::Line;
use crate::{Contract, Error, Result};

/// What an override's id begins with, among the answers. No option's id can.
const MARK: char = '!';

/// A command that a game's scripts declare.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameCommand {
    /// Its name, and then what it takes.
    pub usage: String,
    /// What it does.
    pub text: String,
    /// It is for [`Game::overrule`]. If not, it is for [`Game::inspect`].
    pub overrules: bool,
}

/// What a command that only looks has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// In words.
    pub lines: Vec<Line>,
    /// The places to shade on the map.
    pub places: Vec<u32>,
}

impl Contract {
    /// The commands that its game adds.
    #[doc(hidden)]
    pub fn commands(&self) -> Result<Vec<GameCommand>> {
        self.host.fetch("commands", ())
    }
}

impl Answer {
    pub(crate) fn as_override(&self) -> Option<&'static str> {
        self.id.as_str().strip_prefix(MARK)
    }
}

impl Game {
    /// Runs one of the game's commands that only look, as a seat or, given none, as the referee.
    #[doc(hidden)]
    pub fn inspect(&self, seat: Option<&str>, command: &str) -> Result<Report> {
        self.look(self.viewer(seat)?, |host| host.fetch("inspect", command))
    }

    /// Runs one of the referee's commands. It counts as an answer, and is saved and undone like one. If it
    /// fails, the game stays as it was.
    #[doc(hidden)]
    pub fn overrule(&mut self, command: &str) -> Result<()> {
        self.run_on()?;
        if self.question.is_none() {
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
        self.record(Entry::Override(command.to_owned()));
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
    /// Later it runs where the step stands, and the question is asked again.
    pub(super) fn answer_with_override(&mut self, command: &str) -> Result<()> {
        let boxed = self.run.get_mut();
        let run = &mut **boxed;
        let history = run.history.get_or_insert_default();
        let is_ahead = history.open.answers.is_empty();
        history.open.answers.push(Answer {
            id: Name::from(&format!("{MARK}{command}")),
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
            run.watch.running.clear();
            self.player = self.contract.host.new_player()?;
            return self.advance(None);
        }
        self.question = None;
        let host = &self.contract.host;
        let asked = host.with(boxed, Access::Play, || host.resume(&self.player, command));
        self.take_question(asked?);
        Ok(())
    }
}
