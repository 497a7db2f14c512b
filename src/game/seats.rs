//! The seats of a game, and which of them won.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Game;
use crate::error::{Error, Result};
use crate::spelling;
use crate::state;
use crate::state::{SeatId, Value, Viewer};

/// One player's place in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Seat {
    /// The name by which prompts and views know it.
    pub name: String,
    /// The side that it plays for.
    pub team: String,
    /// The rules answer for it, so it is never asked.
    pub is_scripted: bool,
}

impl Seat {
    /// Those of these seats that have this name, or play for this team. It fails if there are none.
    #[doc(hidden)]
    pub fn named<'a>(seats: &'a [Self], who: &str) -> Result<Vec<&'a Self>> {
        let is_meant =
            |seat: &&Self| seat.name.eq_ignore_ascii_case(who) || seat.team.eq_ignore_ascii_case(who);
        let named: Vec<_> = seats.iter().filter(is_meant).collect();
        if !named.is_empty() {
            return Ok(named);
        }
        let known: BTreeSet<_> =
            seats.iter().flat_map(|seat| [seat.name.as_str(), seat.team.as_str()]).collect();
        let known = Vec::from_iter(known).join(", ");
        Err(Error::new(format!("There is no seat or team '{who}' in this game. The choices are: {known}.")))
    }

    /// The names of the seats that some names of seats and teams stand for.
    #[doc(hidden)]
    pub fn all_named<'a>(seats: &[Self], names: impl IntoIterator<Item = &'a String>) -> Result<Vec<String>> {
        let named = names.into_iter().map(|who| Self::named(seats, who)).collect::<Result<Vec<_>>>()?;
        Ok(named.concat().into_iter().map(|seat| seat.name.clone()).collect())
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Ending {
    /// The seats that won. There are none in a draw.
    pub winners: Vec<String>,
    /// Why, as a sentence.
    pub reason: String,
}

impl Game {
    /// Its seats, in order.
    pub fn seats(&self) -> Vec<Seat> {
        let seat = |seat: &state::Seat| Seat {
            name: seat.name.to_string(),
            team: seat.team.to_string(),
            is_scripted: seat.fields.named("scripted").is_some_and(Value::is_truthy),
        };
        self.read(|state| state.seats.iter().map(|(_, it)| seat(it)).collect())
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.read(|state| {
            let ending = state.ending.as_ref()?;
            let winners = ending.winners.iter().map(|seat| state.seats[*seat].name.to_string()).collect();
            Some(Ending { winners, reason: ending.reason.to_string() })
        })
    }

    /// The viewer who sits in a seat.
    #[doc(hidden)]
    pub fn viewer(&self, seat: &str) -> Result<Viewer> {
        self.seat_id(seat).map(Viewer::Seat)
    }

    pub(crate) fn seat_id(&self, name: &str) -> Result<SeatId> {
        self.read(|state| {
            state.seats.find(|seat| seat.name == name).ok_or_else(|| {
                let hint = spelling::hint(name, state.seats.iter().map(|(_, seat)| seat.name.as_str()));
                Error::new(format!("There is no seat '{name}'.{hint}"))
            })
        })
    }

    pub(crate) fn seat_name(&self, seat: SeatId) -> String {
        self.read(|state| state.seats[seat].name.to_string())
    }
}
