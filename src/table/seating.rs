//! Which seats people have, and which bots.

use crate::bots::Bots;
use crate::error::Result;
use crate::game::{Game, Seat};
use crate::save::{Handover, Stored};

/// Who has each seat.
#[derive(Clone, Debug)]
pub struct Seating {
    /// The seats that people have, whether or not they are at the table. Bots have the others.
    pub people: Vec<String>,
    /// Which bot that is.
    pub bots: Bots,
    /// The bots stand by, since a referee answers for everyone.
    pub are_bots_idle: bool,
}

impl Seating {
    /// People in these seats.
    pub fn new(people: Vec<String>, bots: Bots) -> Self {
        Self { people, bots, are_bots_idle: false }
    }

    /// A person in every seat that the rules do not answer for.
    pub fn of_people(game: &Game) -> Self {
        let played = game.seats().into_iter().filter(|seat| !seat.is_scripted);
        Self::new(played.map(|seat| seat.name).collect(), Bots::default())
    }

    /// As a save has it.
    pub fn stored(game: &Game, stored: &Stored) -> Self {
        let named = stored.named_seats(game);
        let people = if named.is_empty() { Self::of_people(game).people } else { named };
        let mut seating = Self::new(people, stored.bots.clone());
        stored.handovers.iter().for_each(|handover| seating.hand_over(handover));
        seating
    }

    /// Refuses bots in a game that cannot have any.
    pub fn check(&self, game: &Game) -> Result<()> {
        let has_bots = Self::of_people(game).people.iter().any(|seat| !self.people.contains(seat));
        if has_bots { game.contract().check_takes_bots() } else { Ok(()) }
    }

    pub(super) fn hand_over(&mut self, Handover { seat, bot }: &Handover) {
        self.people.retain(|it| it != seat);
        match bot {
            Some(kind) => self.bots.set(Some(seat), *kind),
            None => self.people.push(seat.clone()),
        }
    }

    /// Takes over who has a seat that has just answered. Returns the change, if it is one.
    pub(super) fn catch_up(&mut self, now: &Self, seat: &Seat) -> Option<Handover> {
        let bot_in = |it: &Self| (!it.people.contains(&seat.name)).then(|| it.bots.kind_for(seat));
        let handover = Handover { seat: seat.name.clone(), bot: bot_in(now) };
        (handover.bot != bot_in(self)).then(|| self.hand_over(&handover)).map(|()| handover)
    }
}
