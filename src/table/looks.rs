//! The requests that only look.

use super::{Advice, ChairId, Look, Refusal, RefusalKind, Reply, Table};
use crate::bots::BotKind;
use crate::error::{Error, Result};
use crate::game::{Game, Prompt, Seat};
use crate::state::Viewer;
use crate::view::{LogReader, Reason, Scene, Why, contract_card, guide, inspect, look_up, why};

impl Table {
    pub(super) fn look(&self, chair: ChairId, look: Look) -> Result<Reply, Refusal> {
        let stage = self.stage_of(chair)?;
        let (game, viewer) = (stage.game(), self.viewer_of(chair));
        let through = |seat: Option<String>| seat.map_or(Ok(viewer), |seat| self.borrowed_eyes(chair, &seat));
        Ok(match look {
            Look::View(seat) => Reply::View(Box::new(game.view_as(through(seat)?)?)),
            Look::Scene(seat) => Reply::Scene(Box::new(Scene::of(game, through(Some(seat))?)?)),
            Look::Panels => Reply::Panels(Scene::of(game, viewer)?.panels),
            Look::Inspect(name, seat) => Reply::Report(inspect(game, through(seat)?, &name)?),
            Look::Why(topic) => Reply::Why(about(why(game, viewer)?, &topic.unwrap_or_default())),
            Look::Card(name) => Reply::Card(look_up(game.contract(), game.setup(), &name)?),
            Look::Guide => Reply::Guide(guide(game.contract())?),
            Look::Meanwhile(seat) => self.meanwhile(chair, &seat)?,
            Look::Contract => Reply::Contract(contract_card(game.contract(), game.setup())?),
            Look::Hint(kind) => {
                let prompt =
                    stage.prompt()?.ok_or_else(|| Error::new("There is no question for you now."))?;
                self.hint(game, prompt, kind)?
            }
        })
    }

    /// It is worked out from the game itself, since a preview is the last holder's secret.
    fn meanwhile(&self, chair: ChairId, seat: &str) -> Result<Reply> {
        let lines = LogReader::public_since(&self.game, self.sitter(chair).logs.get(seat));
        Ok(Reply::Meanwhile(Box::new(Scene::of(&self.game, Viewer::Onlooker)?), lines))
    }

    fn borrowed_eyes(&self, chair: ChairId, seat: &String) -> Result<Viewer, Refusal> {
        Seat::named(&self.game.seats(), seat)?;
        let sitter = self.sitter(chair);
        if !(sitter.is_referee() || self.settings.is_a_replay || sitter.known_seats().contains(seat)) {
            let words = "Only the referee may look through the eyes of another seat.";
            return Err(Refusal::new(RefusalKind::Forbidden, words));
        }
        Ok(self.game.viewer(seat)?)
    }

    /// The bot knows only what the seat that is asked knows.
    fn hint(&self, game: &Game, prompt: Prompt, kind: Option<BotKind>) -> Result<Reply> {
        game.contract().check_takes_bots()?;
        let (mut bot, is_called_off) = (self.bot(game, kind), self.settings.is_called_off);
        let (id, reason) = bot.advise(game, &is_called_off)?;
        if is_called_off() {
            return Err(Error::new("The hint was called off."));
        }
        let choice = prompt.options.into_iter().find(|option| option.id == id);
        let choice = choice.ok_or_else(|| Error::new("The bot's choice is not on the menu."))?;
        Ok(Reply::Hint(Advice { bot: bot.kind(), choice, reason }))
    }
}

/// Only the reasons and goals that mention a topic.
fn about(mut why: Why, topic: &str) -> Why {
    let plain = |text: &str| text.to_lowercase().replace(['-', '_'], " ").replace('\'', "");
    let topic = plain(topic);
    let mentions =
        |text: &str| plain(text).contains(topic.trim_start_matches("not ").trim_start_matches("play "));
    let concerns = |reason: &Reason| mentions(&reason.what) || reason.rule.as_deref().is_some_and(mentions);
    why.forbidden.retain(concerns);
    why.numbers.retain(concerns);
    why.goals.retain(|goal| mentions(&format!("goals {} {} {}", goal.side, goal.prize, goal.progress)));
    why
}
