//! Giving answers: people's, bots', and those that need no asking.

use super::{ChairId, Spot, Table};
use crate::bots::{Bot, BotKind};
use crate::error::{Error, Result};
use crate::game::{Game, Seat};
use crate::save::{Entry, Held};

/// After this many automatic answers in a row, the people get a say again.
pub(super) const MOST_ANSWERS_UNASKED: usize = 2_000;

impl Table {
    /// Gives or holds a seat's answer to its prompt.
    pub(super) fn answer(&mut self, seat: &String, id: &str) -> Result<()> {
        let Some(Spot::Early { behind, nth, .. }) = self.spot_of(seat) else { return self.commit(id) };
        self.hold(Held { behind, seat: seat.clone(), answer: id.into() }, nth);
        Ok(())
    }

    /// Answers the game's own prompt.
    pub(super) fn commit(&mut self, id: &str) -> Result<()> {
        let seat = Self::asked_seat_of(&self.game);
        self.game.choose(id)?;
        self.undone.clear();
        self.take_back = None;
        let handover = seat.and_then(|seat| self.stored_seating.catch_up(&self.seating, &seat));
        self.entries.extend(handover.map(Entry::Handover));
        self.refresh_lanes();
        Ok(())
    }

    fn asked_seat_of(game: &Game) -> Option<Seat> {
        game.seats().into_iter().nth(game.asked_seat()?.into())
    }

    /// Gives every answer that needs no person. Each chair is told if a script fails.
    pub(super) fn play_on(&mut self) {
        if let Err(fault) = self.answer_the_obvious() {
            self.tell_of_fault(&fault);
        }
    }

    pub(super) fn tell_of_fault(&mut self, fault: &Error) {
        self.sitters.values_mut().for_each(|sitter| sitter.new_fault = Some(fault.clone()));
    }

    pub(super) fn answer_the_obvious(&mut self) -> Result<()> {
        let mut bot_answers = 0;
        for _ in 0..if self.settings.is_a_replay { 0 } else { MOST_ANSWERS_UNASKED } {
            if self.commit_held()? {
                continue;
            }
            if let Some((seat, id)) = self.waived_answer()? {
                self.answer(&seat, &id)?;
            } else if !self.is_stepping
                && bot_answers < self.settings.bot_answers
                && self.let_a_bot_answer()?
            {
                bot_answers += 1;
            } else if (self.settings.is_called_off)() || !self.answer_for_a_person()? {
                break;
            }
        }
        self.follow_the_asked()
    }

    /// Answers for a seat that has one option. Returns whether there was one.
    fn answer_for_a_person(&mut self) -> Result<bool> {
        let Some(seat) = self.awaited().into_iter().next().filter(|seat| !self.is_a_bot(seat)) else {
            return Ok(false);
        };
        self.follow_the_asked()?;
        // An answer that came at once would tell other people that there was no choice.
        let skips = |chair: &ChairId| {
            self.sitter(*chair).habits.skips_lone_options
                && self.answering_seat(*chair).as_ref() == Some(&seat)
                && self.other_people(*chair).is_empty()
        };
        let prompt = if self.sitters.keys().any(skips) { self.prompt_of(&seat)? } else { None };
        match prompt.as_ref().filter(|prompt| !prompt.is_guided).map(|prompt| &prompt.options[..]) {
            Some([only]) => self.answer(&seat, &only.id).map(|()| true),
            _ => Ok(false),
        }
    }

    /// The seat of the bot that the game waits for, if it does. [`Request::Proceed`](super::Request::Proceed) has it
    /// answer.
    pub fn due_bot(&self) -> Option<String> {
        self.game.waiting_for().filter(|seat| self.is_a_bot(seat))
    }

    /// Returns false if no bot is asked, or it was called off.
    pub(super) fn let_a_bot_answer(&mut self) -> Result<bool> {
        if self.due_bot().is_none() {
            return Ok(false);
        }
        let is_called_off = self.settings.is_called_off;
        let id = match self.game.answer_without_a_table() {
            Some(id) => id.to_owned(),
            None => self.bot(&self.game, None).pick_until(&self.game, &is_called_off)?,
        };
        if is_called_off() { Ok(false) } else { self.commit(&id).map(|()| true) }
    }

    /// The bot for the seat that is asked.
    pub(super) fn bot(&self, game: &Game, kind: Option<BotKind>) -> Bot {
        let kind = kind.or(Self::asked_seat_of(game).map(|seat| self.seating.bots.kind_for(&seat)));
        Bot::after(game.answers(), game.setup().seed, kind.unwrap_or_default())
    }
}
