//! Seats, and who among them may see a thing.

use serde::{Deserialize, Serialize};

use super::{Fields, Name, SeatId};

/// One player's place in the game. The figures that it moves are pieces, and its team is only a name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub name: Name,
    pub team: Name,
    pub fields: Fields,
}

/// A seat, or the onlooker, who knows exactly what is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Observer(usize);

impl Observer {
    pub const ONLOOKER: Self = Self(0);

    pub fn index(self) -> usize {
        self.0
    }

    pub fn seat(self) -> Option<SeatId> {
        self.0.checked_sub(1).map(SeatId::from)
    }

    /// The onlooker and the first `seats` seats.
    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..=seats).map(Self)
    }
}

impl From<SeatId> for Observer {
    fn from(seat: SeatId) -> Self {
        Self(usize::from(seat) + 1)
    }
}

/// Through whose eyes a game is shown. Seeing everything is a case of its own, and never what is left when a seat is
/// missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Sees every secret.
    Referee,
    /// Sees only what is public.
    Onlooker,
    /// Sees what this seat may. [`Game::viewer`](crate::Game::viewer) finds one by its name.
    Seat(SeatId),
}

impl Viewer {
    /// None for the referee, to whom nothing is hidden.
    pub(crate) fn observer(self) -> Option<Observer> {
        match self {
            Self::Referee => None,
            Self::Onlooker => Some(Observer::ONLOOKER),
            Self::Seat(seat) => Some(seat.into()),
        }
    }

    pub(crate) fn is_in(self, audience: Audience) -> bool {
        self.observer().is_none_or(|observer| audience.includes(observer))
    }
}

impl From<Observer> for Viewer {
    fn from(observer: Observer) -> Self {
        observer.seat().map_or(Self::Onlooker, Self::Seat)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audience(pub u32);

impl Audience {
    pub const NOBODY: Self = Self(0);
    pub const EVERYONE: Self = Self(u32::MAX);
    pub const MOST_SEATS: usize = 31;

    pub fn includes(self, observer: Observer) -> bool {
        self.0 >> observer.0 & 1 == 1
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl From<SeatId> for Audience {
    fn from(seat: SeatId) -> Self {
        Self(1 << Observer::from(seat).0)
    }
}
