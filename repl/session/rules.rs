//! Changing the rules in a session, and telling the player what came of it.

use anyhow::{Result, anyhow};
use huntmaster::Contract;
use huntmaster::unstable::Misfit;

use super::{Role, Session};

const MOST_CHANGES_NAMED: usize = 6;

impl Session {
    /// The rules as their files have them now.
    pub fn todays_rules(&self) -> Result<Contract> {
        self.game
            .latest_contract()
            .load_again()
            .map_err(|error| anyhow!("The old rules stay, since the new ones have a fault:\n{error}"))
    }

    pub fn reload(&mut self, contract: &Contract) -> Result<()> {
        if contract.has_same_files(self.game.latest_contract()) {
            self.notices.push("The rules are the same as before.".into());
            return Ok(());
        }
        let reload = self.game.reload(contract).map_err(|error| {
            let reason = if error.script_line().is_some() { self.censored(error) } else { error.into() };
            anyhow!("The old rules stay, since this game cannot go on under the new ones:\n{reason}")
        })?;
        let mut changes = reload.changes;
        if changes.len() > MOST_CHANGES_NAMED {
            let more = changes.split_off(MOST_CHANGES_NAMED - 1).len();
            changes.push(format!("and {more} more"));
        }
        self.notices.push(format!(
            "Reloaded. {}.",
            if changes.is_empty() { "No rule changed".into() } else { changes.join("; ") }
        ));
        if reload.waits {
            self.notices.push(
                "That would change what this step has already shown, so it holds from the next step.".into(),
            );
        }
        if reload.changes_setup {
            self.notices.push("A change to the setup cannot affect a game under way. 'restart' plays your answers again from the start.".into());
        }
        self.tell_of(reload.misfit);
        Ok(())
    }

    pub fn restart(&mut self) -> Result<()> {
        let answers = self.game.answers();
        let misfit = self.game.restart().map_err(|error| {
            if error.script_line().is_some() { self.censored(error) } else { error.into() }
        })?;
        self.undos.clear();
        self.notices.push(format!(
            "Restarted, with {} of {answers} answers. 'undo' takes that back.",
            self.game.answers()
        ));
        self.tell_of(misfit);
        if let Some(seat) = self.viewer.clone() {
            self.game.note(&format!("The seat {seat} has the game played again from the start."));
        }
        Ok(())
    }

    /// Another seat's answer may be its secret.
    fn tell_of(&mut self, misfit: Option<Misfit>) {
        let Some(Misfit { seat, answer, .. }) = misfit else { return };
        let answer = if self.eyes(Some(seat.clone())).is_ok() {
            format!("The answer '{answer}'")
        } else {
            "An answer".into()
        };
        self.notices.push(format!("{answer} of {seat} no longer fits, so that question is asked again."));
        self.undos.clear();
    }

    /// An error's message may hold a secret, so a player gets only its place.
    pub fn censored(&self, error: huntmaster::Error) -> anyhow::Error {
        match self.role {
            Role::Referee => error.into(),
            _ => anyhow!(
                "A rule failed at {}.",
                error.script_line().unwrap_or_else(|| "an unknown place".into())
            ),
        }
    }
}
