//! Changing the rules of a game under way, and starting it again under them.

use serde::Serialize;

use super::undo::Abandoned;
use super::{Change, Contract, Game, Setup};
use crate::error::{Error, Result};
use crate::host::syntax;
use crate::host::{Answer, Host, PlayedStep};
use crate::library::Edition;
use crate::state::{LogLine, State, Viewer};

/// What a reload did.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Reload {
    /// Each rule, table entry or other part of a file that was added, changed or removed.
    pub changes: Vec<String>,
    /// The new rules would change something that the open step has shown, so they hold from its end.
    pub waits: bool,
    /// The game would have begun differently. Only [`Game::restart`] can bring that about.
    pub changes_setup: bool,
    /// The answer that is asked for again.
    pub misfit: Option<Misfit>,
}

/// An answer that is no option under the new rules. It may be its seat's secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Misfit {
    /// Who gave it.
    pub seat: String,
    /// The id of the option.
    pub answer: String,
}

impl Game {
    /// Puts other rules into the game, and keeps its position. If the position cannot bear them, that is an
    /// error, and nothing changes.
    #[doc(hidden)]
    pub fn reload(&mut self, contract: &Contract) -> Result<Reload> {
        self.run_on()?;
        let old = self.latest_contract().clone();
        let mut reload = self.change_rules(contract)?;
        reload.changes = syntax::changes(&old.rulebook.files, &contract.rulebook.files);
        reload.changes_setup = self.beginning(&old).ok() != self.beginning(contract).ok();
        Ok(reload)
    }

    pub(crate) fn change_rules(&mut self, contract: &Contract) -> Result<Reload> {
        if contract.about().game != self.contract.about().game {
            return Err(Error::new("A game under way cannot become another game."));
        }
        let open = PlayedStep { rules_version: self.reloads + 1, ..self.open_step()? };
        self.read(|state| contract.host.check_defined(state))?;
        let new = Self::in_step(contract, &open, &open.answers)?;
        new.check_it_can_be_shown()?;

        let misfit = open.answers.get(new.answers() - open.earlier);
        let shown = self.read(|state| lines_since(state, &open.start));
        let kept = misfit.map_or(shown.len(), |answer| answer.log_length - open.start.log.len());
        let has_learnt = |answer: &Answer| match contract.rulebook.edition {
            Edition::FIRST => {
                answer.disclosures.to(answer.by) != self.read(|now| now.disclosures.to(answer.by))
            }
            _ => self.has_news_since(&open, new.answers() - open.earlier, &[answer.by]),
        };
        let waits = !new.read(|state| lines_since(state, &open.start)).starts_with(&shown[..kept])
            || misfit.is_some_and(has_learnt);
        let misfit = misfit.filter(|_| !waits).map(|answer| self.misfit(answer));

        self.reloads += 1;
        self.waiting = waits.then(|| contract.clone());
        if !waits {
            self.rules_version = self.reloads;
            self.move_to(new);
        }
        if misfit.is_some() {
            self.undone.clear();
        }
        self.record(Change::Reload(contract.rulebook.clone()));
        Ok(Reload { waits, misfit, ..Reload::default() })
    }

    /// The rules of the last reload, even if they wait for the open step to end.
    #[doc(hidden)]
    pub fn latest_contract(&self) -> &Contract {
        self.waiting.as_ref().unwrap_or(&self.contract)
    }

    /// Answers, and if that ends the step, goes on under the rules that were waiting for it.
    pub(super) fn answer_and_change_rules(&mut self, index: usize, contract: &Contract) -> Result<()> {
        let answered = self.answer(index);
        let Some(start) = self.history_mut().after_answer.take() else { return answered };
        let next =
            PlayedStep { start, earlier: self.answers(), rules_version: self.reloads, answers: Vec::new() };
        self.move_to(Self::in_step(contract, &next, &[])?);
        (self.rules_version, self.waiting) = (self.reloads, None);
        Ok(())
    }

    /// Plays the answers again from the start, under the latest rules, up to the first that does not fit.
    /// [`Self::undo`] takes it back.
    #[doc(hidden)]
    pub fn restart(&mut self) -> Result<Option<Misfit>> {
        let steps = self.steps()?;
        if steps[0].earlier > 0 {
            return Err(Error::new("This game was opened from a checkpoint, so it cannot be restarted."));
        }
        let mut game = Self::numbered(self.latest_contract(), &self.setup, self.reloads)?;
        let mut misfit = None;
        for answer in steps.iter().flat_map(|step| &step.answers) {
            if !game.repeat(answer)? {
                misfit = Some(self.misfit(answer));
                break;
            }
        }
        self.abandoned.push(Abandoned { steps, kept: game.answers() });
        self.move_to(game);
        (self.rules_version, self.waiting) = (self.reloads, None);
        self.undone.clear();
        self.record(Change::Restart);
        Ok(misfit)
    }

    fn numbered(contract: &Contract, setup: &Setup, rules: usize) -> Result<Self> {
        let mut game = Self::new(contract, setup)?;
        game.history_mut().open.rules_version = rules;
        Ok(game)
    }

    fn misfit(&self, answer: &Answer) -> Misfit {
        let seat = answer.by.seat().map(|seat| self.seat_name(seat));
        Misfit { seat: seat.unwrap_or_default(), answer: answer.id.to_string() }
    }

    fn check_it_can_be_shown(&self) -> Result<()> {
        self.prompt()?;
        self.look(Viewer::Referee, Host::try_scene)?;
        self.check_scripts_kept_nothing()
    }

    /// The state that this game's answers before the first round lead to, under some rules.
    fn beginning(&self, contract: &Contract) -> Result<serde_json::Value> {
        let mut game = Self::new(contract, &self.setup)?;
        let early = |past: &[PlayedStep]| {
            past.iter()
                .take_while(|step| step.start.round() == 0)
                .flat_map(|step| step.answers.clone())
                .collect()
        };
        let answers: Vec<_> = self.history(|history| early(&history.past))?;
        for answer in &answers {
            if !game.repeat(answer)? {
                break;
            }
        }
        let state = game.open_step()?.start;
        Ok(serde_json::json!([state.seats, state.map, state.pieces, state.cards, state.secrets]))
    }
}

fn lines_since(state: &State, start: &State) -> Vec<LogLine> {
    state.lines_for(Viewer::Referee, start.log.len()).into_iter().map(|(_, line)| line.clone()).collect()
}
