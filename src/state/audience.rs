//! Seats, and who among them may see a thing.

use serde::{Deserialize, Serialize};

use super::{Fields, Name, SeatId};

/// One player's chair. The figures that it moves are pieces, and its team is only a name.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audience(pub u32);

impl Audience {
    pub const NOBODY: Self = Self(0);
    pub const EVERYONE: Self = Self(u32::MAX);
    pub const MOST_SEATS: usize = 31;

    pub fn includes(self, observer: Observer) -> bool {
        self.0 >> observer.0 & 1 == 1
    }

    pub fn and(self, other: Self) -> Self {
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
