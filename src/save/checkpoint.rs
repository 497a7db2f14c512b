//! A whole position, from which a save opens even if its earlier answers no longer play as they did.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::game::{Contract, Game, Setup};
use crate::host::PlayedStep;
use crate::state::{LogLine, State, Viewer, Waymarks};

#[derive(Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub digest: String,
    /// How many reloads came before the rules in force.
    pub rules: usize,
    pub earlier_answers: usize,
    /// As the open step began.
    state: State,
    answers: Vec<String>,
    /// How many lines of the last checkpoint's log come before `log`.
    log_kept: usize,
    log: Vec<LogLine>,
    notes: Vec<(usize, String)>,
}

impl Checkpoint {
    /// Also returns the whole log, for the next checkpoint to build on.
    pub fn of(game: &Game, open: &PlayedStep, last_log: &[LogLine]) -> (Self, Vec<LogLine>) {
        let log: Vec<_> =
            open.start.lines_for(Viewer::Referee, 0).into_iter().map(|(_, line)| line.clone()).collect();
        let log_kept = log.iter().zip(last_log).take_while(|(now, then)| now == then).count();
        let checkpoint = Self {
            digest: game.digest(),
            rules: game.rules_version,
            earlier_answers: open.earlier,
            state: open.start.clone(),
            answers: open.answers.iter().map(|answer| answer.id.to_string()).collect(),
            log_kept,
            log: log[log_kept..].to_vec(),
            notes: game.notes().to_vec(),
        };
        (checkpoint, log)
    }

    pub fn set_waymarks(&mut self, waymarks: Waymarks) {
        self.state.waymarks = waymarks;
    }

    pub fn round(&self) -> u64 {
        self.state.round()
    }

    pub fn extend_log(&self, log: &mut Vec<LogLine>) {
        log.truncate(self.log_kept);
        log.extend(self.log.iter().cloned());
    }

    pub fn restore(&self, contract: &Contract, setup: &Setup, log: &[LogLine]) -> Result<Game> {
        let mut start = self.state.clone();
        log.iter().for_each(|line| start.log.push_front_mut(line.clone()));
        if !start.is_sound() || self.earlier_answers > u32::MAX as usize {
            return Err(Error::new("Its last checkpoint is no position of a game."));
        }
        start.make_room_for_disclosures();
        let step = PlayedStep {
            start,
            answers: Vec::new(),
            earlier: self.earlier_answers,
            rules_version: self.rules,
        };
        let mut game = Game::in_step(contract, &step, &[])?;
        game.take_up(setup, self.rules, &self.notes);
        self.answers.iter().try_for_each(|id| game.give_again(id))?;
        Ok(game)
    }
}
