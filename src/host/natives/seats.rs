//! Seats, and who is looking.

use super::{Natives, within_limit};
use crate::host::call::{Call, List, Reply};
use crate::state::{Audience, PileId, SeatId, Viewer};

pub(super) const ALL: Natives = &[
    ("add_seat", add_seat),
    ("seats", seats),
    ("audience", audience),
    ("seats_in", seats_in),
    ("viewer", viewer),
];

fn add_seat(call: &mut Call<'_>) -> Reply {
    let (name, team) = (call.arg(1)?, call.arg(2)?);
    let state = call.write()?;
    within_limit(state.seats.len(), Audience::MOST_SEATS, "seats")?;
    if state.seats.find(|seat| seat.name == name).is_some() {
        return Err(format!("There is a seat called '{name}' already."));
    }
    let seat = state.add_seat(name, team);
    call.reply(seat)
}

fn seats(call: &mut Call<'_>) -> Reply {
    let seats = call.read()?.seats.ids();
    call.reply(List(seats))
}

fn audience(call: &mut Call<'_>) -> Reply {
    let audience: Audience = call.arg(1)?;
    call.reply(audience.0 as usize)
}

fn seats_in(call: &mut Call<'_>) -> Reply {
    let mut audiences = vec![call.arg::<Audience>(1)?];
    for index in 2..=call.stack.top() {
        let pile: PileId = call.arg(index)?;
        audiences.push(call.read()?.piles[pile].seen_by);
    }
    let sees = |seat: SeatId, audience: &Audience| audience.includes(seat.into());
    let mut seats: Vec<_> =
        call.read()?.seats.ids().filter(|seat| audiences.iter().any(|it| sees(*seat, it))).collect();
    seats.sort_by_key(|seat| !audiences.get(1).is_some_and(|it| sees(*seat, it)));
    call.reply(List(seats))
}

fn viewer(call: &mut Call<'_>) -> Reply {
    match call.world.viewer() {
        Viewer::Referee => call.reply(None::<SeatId>),
        Viewer::Onlooker => call.reply(true),
        Viewer::Seat(seat) => call.reply(seat),
    }
}
