//! Bots at a table that must stay awake: they stop at each public event, and those that search think elsewhere.

use super::{Advice, ChairId, Refusal, Reply, Table, Updates};
use crate::bots::{Bot, BotKind};
use crate::error::{Error, Result};
use crate::game::{Choice, Game};
use crate::save::Snapshot;
use crate::state::Viewer;

/// Bots give no more answers than this in one go, so that requests get their turn.
const MOST_AT_A_TIME: usize = 50;

/// What the bots need before they can go on.
pub enum BotsNeed {
    /// None is asked.
    Nothing,
    /// The people should have time to see what has happened.
    Pause,
    /// One has to think.
    Thought(Box<Thought>),
    /// A rule has failed. The error has only its place.
    Repair(Error),
}

/// A bot and a copy of its position, which can go to another thread.
pub struct Thought {
    bot: Bot,
    position: Snapshot,
    options: Vec<Choice>,
    is_for_a_hint: bool,
    moment: Moment,
}

/// What a [`Thought`] has come to.
pub struct Conclusion {
    advice: Result<Advice>,
    moment: Moment,
}

/// The upheavals and answers so far, and who thinks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment(u64, usize, BotKind);

impl Thought {
    /// When it began.
    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// Returns None if it was called off.
    pub fn think(mut self, is_called_off: &dyn Fn() -> bool) -> Option<Conclusion> {
        let picked = self.position.open().and_then(|game| match self.is_for_a_hint {
            true => self.bot.advise(&game, is_called_off),
            false => self.bot.pick_until(&game, is_called_off).map(|id| (id, String::new())),
        });
        let advice = picked.and_then(|(id, reason)| {
            let choice = self.options.into_iter().find(|option| option.id == id);
            let choice = choice.ok_or_else(|| Error::new("The bot's choice is not on the menu."))?;
            Ok(Advice { bot: self.bot.kind(), choice, reason })
        });
        (!is_called_off()).then_some(Conclusion { advice, moment: self.moment })
    }
}

impl Table {
    fn moment(&self, kind: BotKind) -> Moment {
        Moment(self.upheavals, self.game.answers(), kind)
    }

    /// None for a bot that is quick enough to answer in place.
    fn thought(&self, game: &Game, kind: Option<BotKind>) -> Result<Option<Thought>> {
        let bot = self.bot(game, kind);
        if !matches!(bot.kind(), BotKind::Search(_)) || game.option_count() < 2 || game.asks_for_chance() {
            return Ok(None);
        }
        let options = game.prompt()?.map(|prompt| prompt.options).unwrap_or_default();
        let (moment, position) = (self.moment(bot.kind()), Snapshot::of(game)?);
        Ok(Some(Thought { bot, position, options, is_for_a_hint: false, moment }))
    }

    /// Whether the game still waits for the bot that began to think at this moment.
    pub fn is_now(&self, moment: Moment) -> bool {
        self.due_bot().is_some() && moment == self.moment(self.bot(&self.game, None).kind())
    }

    /// Has bots answer up to the next line of the public log. A conclusion is taken if the game still waits for it.
    pub fn play_bots(&mut self, conclusion: Option<Conclusion>) -> (Updates, BotsNeed) {
        let need = self.answer_up_to_an_event(conclusion).unwrap_or_else(|fault| {
            self.tell_of_fault(&fault);
            BotsNeed::Repair(fault.without_secrets())
        });
        (self.updates(None), need)
    }

    fn answer_up_to_an_event(&mut self, conclusion: Option<Conclusion>) -> Result<BotsNeed> {
        let lines = self.game.read(|state| state.log.len());
        if let Some(conclusion) = conclusion.filter(|it| self.is_now(it.moment)) {
            self.commit(&conclusion.advice?.choice.id)?;
        }
        for _ in 0..MOST_AT_A_TIME {
            self.answer_the_obvious()?;
            if self.is_stepping || self.due_bot().is_none() {
                return Ok(BotsNeed::Nothing);
            }
            if self.game.read(|state| !state.lines_for(Viewer::Onlooker, lines).is_empty()) {
                break;
            }
            match self.thought(&self.game, None)? {
                Some(thought) => return Ok(BotsNeed::Thought(Box::new(thought))),
                None => drop(self.let_a_bot_answer()?),
            }
        }
        Ok(BotsNeed::Pause)
    }

    /// The thought behind a chair's hint, if that is too slow for [`Look::Hint`](super::Look::Hint).
    pub fn slow_hint(&self, chair: ChairId, kind: Option<BotKind>) -> Option<Thought> {
        let stage = self.stage_of(chair).ok().filter(|stage| stage.is_asked)?;
        self.game.contract().check_takes_bots().ok()?;
        self.thought(stage.game(), kind).ok()?.map(|thought| Thought { is_for_a_hint: true, ..thought })
    }

    /// The reply to that hint.
    pub fn give_hint(&mut self, chair: ChairId, conclusion: Conclusion) -> Updates {
        self.reply(chair, conclusion.advice.map(Reply::Hint).map_err(Refusal::from))
    }
}
