//! People who share one keyboard: hand-overs, and waived reactions.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use huntmaster::Prompt;

use super::{Next, Terminal};
use crate::draw::{self, Page};
use crate::session::Role;

/// The seats that let every chance to react go by.
#[derive(Default)]
pub struct Waivers(HashSet<String>);

impl Waivers {
    pub fn answer<'a>(&self, prompt: &'a Prompt) -> Option<&'a str> {
        prompt.waive.as_deref().filter(|_| self.0.contains(&prompt.seat))
    }

    pub fn end(&mut self, seat: &str) {
        self.0.remove(seat);
    }
}

pub fn next_up(seat: &str) -> String {
    format!("Next: {seat}. Press Enter to clear the screen and pass the keyboard on.")
}

impl Terminal {
    /// Whether another seat may look at the holder's screen, being a team mate who knows just as much.
    pub(super) fn may_share_screen(&self, seat: &str) -> huntmaster::Result<bool> {
        let (session, game) = (&self.session, &self.session.game);
        let Some(holder) = session.viewer.as_deref().filter(|_| session.role == Role::Shared) else {
            return Ok(false);
        };
        Ok(session.team_of(holder) == session.team_of(seat)
            && game.view(Some(holder))? == game.view(Some(seat))?)
    }

    /// Leaves nothing of the last holder's on the screen, in the scrollback or in the editor.
    pub(super) fn hand_over(&mut self) -> Result<Next> {
        let Some(seat) = self.session.game.waiting_for() else { return Ok(Next::Draw) };
        let page = Page::of_stdout();
        self.editor.forget()?;
        self.waivers.end(&seat);
        page.wipe()?;
        page.print(&draw::paragraph(&format!("Pass the keyboard to {seat}."), draw::BOLD, page.width))?;
        self.editor.lend("Press Enter when nobody else can see the screen. ").read()?;
        self.session.viewer = Some(seat);
        // A lone option is shown too. Answering it unseen would tell the others that there was no choice.
        Ok(Next::Draw)
    }

    pub(super) fn waive(&mut self) -> Result<()> {
        ensure!(
            self.session.role == Role::Shared,
            "Only people who share a keyboard need to waive reactions."
        );
        let seat = self.session.viewer.clone().unwrap_or_default();
        self.session.game.note(&format!("The seat {seat} waives its reactions until its turn."));
        self.waivers.0.insert(seat);
        Ok(())
    }
}
