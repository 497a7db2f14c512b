//! Gestures: one tap that previews an option or a shortcut, and then all that leaves no choice.

use serde::Deserialize;

use super::{ChairId, Leg, Table};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::state::{Observer, State, Viewer};
use crate::view::offers;

/// Rules that ask a lone option without end must not hold the table up.
const MOST_ADDED: usize = 20;

/// What one tap stands for.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gesture {
    /// How many answers of the preview come before it. It takes the place of the rest.
    pub keep: usize,
    /// The id of one option, or those of one shortcut.
    pub answers: Vec<String>,
}

fn walks_in_secret(game: &Game, viewer: Viewer) -> bool {
    game.read(|state| {
        let mut pieces = state.pieces.iter().map(|(_, piece)| piece);
        pieces.any(|it| it.walk_for(viewer).is_some() && it.walk_hidden_from(Observer::ONLOOKER).is_some())
    })
}

/// Whether a player would want to think again: they have seen a card or a die, or a piece has come, gone or shown itself.
fn has_turned_up(before: &State, now: &State, observer: Observer) -> bool {
    let pieces = |state: &State| {
        let pieces = state.pieces.iter().map(|(_, piece)| (piece.position.is_some(), piece.walks_ended));
        pieces.collect::<Vec<_>>()
    };
    before.sightings.to(observer) != now.sightings.to(observer) || pieces(before) != pieces(now)
}

impl Table {
    pub(super) fn make_gesture(&mut self, chair: ChairId, gesture: &Gesture) -> Result<()> {
        let before = self.sitter(chair).preview.clone();
        self.lay_gesture(chair, gesture).inspect_err(|_| self.sitter_mut(chair).preview = before)
    }

    fn lay_gesture(&mut self, chair: ChairId, Gesture { keep, answers }: &Gesture) -> Result<()> {
        let preview = &mut self.sitter_mut(chair).preview;
        preview.tried.truncate(*keep);
        preview.planned.clear();
        if let [only] = &answers[..] {
            self.preview(chair, only, false)?;
        } else {
            let shortcuts = self.stage_of(chair)?.shortcuts()?;
            let legs = shortcuts.iter().find(|legs| legs.iter().map(|leg| &leg.id).eq(answers));
            self.lay_shortcut(chair, legs.ok_or_else(|| Error::new("There is no such shortcut now."))?)?;
        }
        for _ in 0..MOST_ADDED {
            let Some((id, is_forced)) = self.obvious_answer(chair)? else { break };
            self.preview(chair, &id, is_forced)?;
        }
        Ok(())
    }

    fn lay_shortcut(&mut self, chair: ChairId, legs: &[Leg]) -> Result<()> {
        for (nth, leg) in legs.iter().enumerate() {
            let stage = self.stage_of(chair)?;
            if !stage.is_asked {
                self.sitter_mut(chair).preview.planned = legs[nth..].into();
                break;
            }
            if !leg.is_offered(stage.game(), self.viewer_of(chair))? {
                break;
            }
            self.preview(chair, &leg.id, false)?;
        }
        Ok(())
    }

    /// The only option, or the only use of the card that has just been chosen, with whether it is the first of these.
    fn obvious_answer(&self, chair: ChairId) -> Result<Option<(String, bool)>> {
        let (stage, viewer) = (self.stage_of(chair)?, self.viewer_of(chair));
        let Some(prompt) = stage.prompt()?.filter(|prompt| !prompt.is_guided) else { return Ok(None) };
        if let [only] = &prompt.options[..] {
            return Ok(Some((only.id.clone(), true)));
        }
        let card = self.sitter(chair).preview.tried.last().and_then(|it| it.offer.card.as_ref());
        // Using a card may show where its player is, so whoever hides decides that for themselves.
        if card.is_none() || walks_in_secret(stage.game(), viewer) {
            return Ok(None);
        }
        let only_use = offers(stage.game(), viewer)?.into_iter().find(|it| it.only_use_of.as_ref() == card);
        Ok(only_use.map(|offer| (offer.id, false)))
    }

    /// Gives the rest of a shortcut, for as long as nothing has turned up since `before` and nobody else is asked.
    pub(super) fn follow_the_plan(&mut self, seat: &String, planned: &[Leg], before: &State) -> Result<()> {
        let (viewer, observer) = (self.game.viewer(seat)?, self.game.seat_id(seat)?.into());
        for leg in planned {
            let is_eventful = self.game.read(|now| has_turned_up(before, now, observer));
            if is_eventful || !leg.is_offered(&self.game, viewer)? {
                break;
            }
            self.answer(seat, &leg.id)?;
        }
        Ok(())
    }
}

impl Leg {
    /// A rule may have put in a question for another piece, whose options have the same ids.
    fn is_offered(&self, game: &Game, viewer: Viewer) -> Result<bool> {
        Ok(offers(game, viewer)?.iter().any(|offer| offer.id == self.id && offer.place == self.place))
    }
}
