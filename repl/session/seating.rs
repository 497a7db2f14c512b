//! Who sits where: at this keyboard, away from it, or as a bot.

use anyhow::{Result, ensure};
use huntmaster::unstable::{Bots, Handover};
use huntmaster::{Game, Seat};

use crate::cli::{Casting, Sitting};

/// A save stores the player's seats, none for a referee, or this for a shared keyboard.
const SHARED: &str = "*";

/// Who is at the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Referee,
    /// One person with these seats.
    Player(Vec<String>),
    /// A person in every seat.
    Shared,
}

#[derive(Clone)]
pub struct Seating {
    pub role: Role,
    /// The seats that people have, here or elsewhere. Bots have the others.
    pub people: Vec<String>,
    pub bots: Bots,
}

pub fn seats_named(seats: &[Seat], who: &str) -> Result<Vec<String>> {
    Ok(Seat::named(seats, who)?.into_iter().map(|seat| seat.name.clone()).collect())
}

fn played_seats(game: &Game) -> Vec<String> {
    game.seats().into_iter().filter(|seat| !seat.is_scripted).map(|seat| seat.name).collect()
}

/// The seats that `--bot` names.
fn named_for_bots(game: &Game, casting: &Casting) -> Result<Vec<String>> {
    let named =
        casting.bots.iter().filter_map(|bot| bot.who.as_ref()).map(|who| seats_named(&game.seats(), who));
    Ok(named.collect::<Result<Vec<_>>>()?.concat())
}

impl Role {
    /// What the command line asks for, if anything.
    pub fn chosen(game: &Game, sitting: &Sitting) -> Result<Option<Self>> {
        let own = sitting
            .own
            .iter()
            .map(|who| seats_named(&game.seats(), who))
            .collect::<Result<Vec<_>>>()?
            .concat();
        Ok(if sitting.referee { Some(Self::Referee) } else { (!own.is_empty()).then_some(Self::Player(own)) })
    }

    /// Naming bots for some seats leaves the others to the player.
    pub(super) fn beside(game: &Game, casting: &Casting) -> Result<Option<Self>> {
        let (taken, mut own) = (named_for_bots(game, casting)?, played_seats(game));
        own.retain(|seat| !taken.contains(seat));
        ensure!(
            !own.is_empty() || taken.is_empty(),
            "Every seat has a bot. Take one with --as, or let 'huntmaster sim' play."
        );
        Ok((!taken.is_empty()).then_some(Self::Player(own)))
    }

    pub(super) fn stored(&self) -> Vec<String> {
        match self {
            Self::Player(own) => own.clone(),
            Self::Referee => Vec::new(),
            Self::Shared => vec![SHARED.into()],
        }
    }
}

impl Seating {
    pub fn new(game: &Game, role: Role) -> Self {
        let people = if let Role::Player(own) = &role { own.clone() } else { played_seats(game) };
        Self { role, people, bots: game.setup().bots.clone() }
    }

    /// As a save has it.
    pub fn stored(game: &Game, seats: &[String], handovers: &[Handover]) -> Self {
        let own: Vec<_> =
            game.seats().into_iter().map(|seat| seat.name).filter(|it| seats.contains(it)).collect();
        let role = match (seats.is_empty(), own.is_empty()) {
            (true, _) => Role::Referee,
            (_, true) => Role::Shared,
            _ => Role::Player(own),
        };
        let mut seating = Self::new(game, role);
        handovers.iter().for_each(|handover| seating.hand_over(handover));
        seating.leave_the_bots_their_seats(game);
        seating
    }

    fn hand_over(&mut self, Handover { seat, bot }: &Handover) {
        self.people.retain(|it| it != seat);
        match bot {
            Some(kind) => self.bots.set(Some(seat), *kind),
            None => self.people.push(seat.clone()),
        }
    }

    fn leave_the_bots_their_seats(&mut self, game: &Game) {
        let mut own = match &self.role {
            Role::Player(own) => own.clone(),
            Role::Shared if self.people.len() < played_seats(game).len() => self.people.clone(),
            Role::Shared | Role::Referee => return,
        };
        own.retain(|seat| self.people.contains(seat));
        self.role = Role::Player(if own.is_empty() { self.people.clone() } else { own });
    }

    /// With what the command line changes. A person's seat goes to a bot only if `--bot` names it, or names no seat
    /// while `--as` names others.
    pub fn resumed(&self, game: &Game, sitting: &Sitting, casting: &Casting) -> Result<Self> {
        let (chosen, taken) = (Role::chosen(game, sitting)?, named_for_bots(game, casting)?);
        let mut seating = Self { bots: casting.over(&self.bots)?, ..self.clone() };
        seating.people.retain(|seat| !taken.contains(seat));
        match chosen {
            Some(Role::Player(own)) => {
                let are_all_others_bots = casting.bots.iter().any(|bot| bot.who.is_none());
                seating.people.retain(|seat| !are_all_others_bots && !own.contains(seat));
                seating.people.extend(own.iter().cloned());
                seating.role = Role::Player(own);
            }
            Some(role) => seating.role = role,
            None => {
                ensure!(
                    !seating.people.is_empty() || taken.is_empty(),
                    "Every seat has a bot. Take one with --as."
                );
                seating.leave_the_bots_their_seats(game);
            }
        }
        Ok(seating)
    }

    /// Takes over who has a seat that has just answered. Returns the change, if it is one.
    pub fn catch_up(&mut self, now: &Self, seat: &Seat) -> Option<Handover> {
        let bot_in = |it: &Self| (!it.people.contains(&seat.name)).then(|| it.bots.kind_for(seat));
        let handover = Handover { seat: seat.name.clone(), bot: bot_in(now) };
        (handover.bot != bot_in(self)).then(|| self.hand_over(&handover)).map(|()| handover)
    }
}
