//! Moving the position back and forth. That never moves the rules.

use super::{Change, Game};
use crate::deduce;
use crate::error::{Error, Result};
use crate::host::PlayedStep;
use crate::state::{Audience, Name, Observer};

/// What it takes to get back to a player's last decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undo {
    /// How many answers must be taken back, whoever gave them. A restart counts as one.
    pub answers: usize,
    /// Whether the player has learnt something since, or has seen another player's answer.
    pub crosses_news: bool,
    /// The other seats whose answers would go.
    pub(crate) others: Audience,
}

/// A game that was left by a restart.
pub(super) struct Abandoned {
    pub steps: Vec<PlayedStep>,
    /// How many answers the restart kept.
    pub kept: usize,
}

impl Game {
    /// Takes back the last answer. Decks and dice will give what they gave before.
    pub fn undo(&mut self) -> Result<()> {
        // A restart counts as an answer. After a reload, those of the same step that no longer fit go too.
        let answers = self.answers();
        if self.abandoned.last().is_some_and(|game| game.kept >= answers) {
            self.undo_restart()?;
        } else {
            let id = self.take_back()?;
            self.undone.push(id);
        }
        if self.answers() + 1 != answers {
            self.undone.clear();
        }
        self.record(Change::Undo(self.answers_before_the_open_step()));
        Ok(())
    }

    /// Gives again the answer that was last taken back.
    pub fn redo(&mut self) -> Result<()> {
        let id = self.undone.last().cloned().ok_or_else(|| Error::new("There is nothing to redo."))?;
        self.give_again(&id)
    }

    /// Plans an undo for the player of these seats. With `decisions_only`, it passes over their answers
    /// that had no alternative. Returns None if they have answered nothing.
    #[doc(hidden)]
    pub fn plan_undo(&self, seats: &[String], decisions_only: bool) -> Result<Option<Undo>> {
        let player =
            seats.iter().map(|seat| self.seat_id(seat).map(Observer::from)).collect::<Result<Vec<_>>>()?;
        let since_restart = self.abandoned.last().map(|game| self.answers().saturating_sub(game.kept));
        let (run, mut others, mut others_answered) = (self.run.borrow(), Audience::NOBODY, false);
        let steps = run.history.iter().flat_map(|history| history.past.iter().chain([&history.open]));
        let answers = steps.flat_map(|step| (0..step.answers.len()).map(move |within| (step, within)));
        for (nth, (step, within)) in answers.rev().enumerate().take(since_restart.unwrap_or(usize::MAX)) {
            let answer = &step.answers[within];
            let is_own_override = answer.as_override().is_some() && player.len() == run.state.seats.len();
            if !player.contains(&answer.by) && !is_own_override {
                others = answer.by.seat().map_or(others, |seat| others.union(seat.into()));
                others_answered = true;
            } else if answer.was_a_decision || !decisions_only {
                let crosses_news = others_answered || self.has_news_since(step, within, &player);
                return Ok(Some(Undo { answers: nth + 1, crosses_news, others }));
            }
        }
        Ok(since_restart.map(|answers| Undo {
            answers: answers + 1,
            crosses_news: true,
            others: Audience::EVERYONE,
        }))
    }

    /// Whether any of these seats has learnt something since a step had so many of its answers.
    pub(super) fn has_news_since(&self, step: &PlayedStep, answers: usize, seats: &[Observer]) -> bool {
        let Ok(then) = Self::in_step(&self.contract, step, &step.answers[..answers]) else { return true };
        then.read(|then| self.read(|now| seats.iter().any(|seat| deduce::is_news(then, now, *seat))))
    }

    /// Adds a public line to the log, which no undo removes.
    #[doc(hidden)]
    pub fn note(&mut self, line: &str) {
        self.notes.push((self.run.get_mut().state.log.len(), line.to_owned()));
        self.record(Change::Note(line.to_owned()));
    }

    pub(super) fn take_back(&mut self) -> Result<Name> {
        let step = self.history(|history| {
            history.past.iter().chain([&history.open]).rfind(|step| !step.answers.is_empty()).cloned()
        })?;
        let step = step.ok_or_else(|| Error::new("There is nothing to undo."))?;
        let last = step.answers.len() - 1;
        self.return_to(&step, last)?;
        Ok(step.answers[last].id.clone())
    }

    /// Goes to a step, with as many of its first answers as today's rules can play.
    fn return_to(&mut self, step: &PlayedStep, answers: usize) -> Result<()> {
        let step = PlayedStep { rules_version: self.rules_version, ..step.clone() };
        let attempt = |count| Self::in_step(&self.contract, &step, &step.answers[..count]);
        let game =
            (1..=answers).rev().find_map(|count| attempt(count).ok()).map_or_else(|| attempt(0), Ok)?;
        self.move_to(game);
        Ok(())
    }

    fn undo_restart(&mut self) -> Result<()> {
        let mut past = self.abandoned.last().map(|game| game.steps.clone()).unwrap_or_default();
        let Some(open) = past.pop() else { return Ok(()) };
        self.return_to(&open, open.answers.len())?;
        self.history_mut().past.retain(|step| step.earlier >= open.earlier);
        self.history_mut().past.splice(..0, past);
        self.abandoned.pop();
        self.undone.clear();
        Ok(())
    }
}
