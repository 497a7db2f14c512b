//! Explaining, tracing, stepping and overruling.

use anyhow::{Result, ensure};
use huntmaster::unstable::{Reason, Report, Traced, Why};

use super::{Role, Session};

impl Session {
    /// With a topic, only the reasons and goals that mention it.
    pub fn why(&self, topic: Option<&str>) -> Result<Why> {
        let mut why = self.game.why(self.viewer.as_deref()).map_err(|error| self.censored(error))?;
        let plain = |text: &str| text.to_lowercase().replace(['-', '_'], " ").replace('\'', "");
        let topic = plain(topic.unwrap_or_default());
        let mentions =
            |text: &str| plain(text).contains(topic.trim_start_matches("not ").trim_start_matches("play "));
        let concerns =
            |reason: &Reason| mentions(&reason.what) || reason.rule.as_deref().is_some_and(mentions);
        why.forbidden.retain(concerns);
        why.numbers.retain(concerns);
        why.goals.retain(|goal| mentions(&format!("goals {} {} {}", goal.side, goal.prize, goal.progress)));
        Ok(why)
    }

    /// One of the game's own commands that only look. A seat's name may follow it.
    pub fn inspect(&self, name: &str, seat: Option<String>) -> Result<Report> {
        self.game.inspect(self.eyes(seat)?.as_deref(), name).map_err(|error| self.censored(error))
    }

    pub fn overrule(&mut self, line: &str) -> Result<()> {
        ensure!(self.role == Role::Referee, "Only the referee can overrule. Resume the game with --referee.");
        self.game.overrule(line).map_err(|error| anyhow::anyhow!("{}", error.without_base_line()))?;
        self.undos.clear();
        Ok(())
    }

    /// Turning it on shows what the last answer did, too.
    pub fn toggle_trace(&mut self) -> Result<()> {
        ensure!(
            self.role == Role::Referee,
            "A trace shows secrets, so it is for the referee. 'why' explains from your view."
        );
        self.traced = if self.traced.is_some() { None } else { Some(self.game.answers().saturating_sub(1)) };
        self.notices.push(format!("The trace is {}.", if self.traced.is_some() { "on" } else { "off" }));
        Ok(())
    }

    /// What has happened since this was last asked, if the trace is on.
    pub fn read_trace(&mut self) -> Result<Vec<Traced>> {
        let Some(since) = self.traced.filter(|_| self.game.paused_before().is_none()) else {
            return Ok(Vec::new());
        };
        self.traced = Some(self.game.answers());
        Ok(self.game.trace(since)?)
    }

    /// Goes on by one step or one bot's answer, and pauses after each from now on.
    pub fn step(&mut self) -> huntmaster::Result<()> {
        self.game.set_stepping(true)?;
        self.is_stepping = true;
        if self.game.paused_before().is_some() {
            return self.game.step();
        }
        if !self.let_a_bot_answer()? {
            self.notices.push("After your answer, the game pauses at each step. 'go' ends that.".into());
        }
        Ok(())
    }

    pub fn go(&mut self) -> huntmaster::Result<()> {
        self.is_stepping = false;
        self.game.set_stepping(false)
    }

    /// What a pause is waiting to do, if the game is at one.
    pub fn pause(&self) -> Option<String> {
        let bot = self.game.waiting_for().filter(|seat| self.is_stepping && self.is_a_bot(seat));
        self.game
            .paused_before()
            .map(|step| format!("the step “{step}”"))
            .or(bot.map(|seat| format!("the answer of {seat}")))
    }
}
