//! Finding out whether a test depends on a secret or on the options alone, and what it would say elsewhere.

use super::Natives;
use crate::host::call::{Call, Reply};
use crate::host::glimpses::{Peering, Unknown};
use crate::host::raw::Slot;
use crate::host::world::Access;
use crate::state::{Audience, Observer, PieceId, SeatId};

pub(super) const ALL: Natives = &[
    ("begin_peering", begin_peering),
    ("end_peering", end_peering),
    ("as_if", as_if),
    ("disclose_result", disclose_result),
    ("begin_settings", begin_settings),
    ("end_settings", end_settings),
    ("keep_asking", keep_asking),
    ("must_ask", must_ask),
];

fn begin_peering(call: &mut Call<'_>) -> Reply {
    let observer = call.arg::<Option<SeatId>>(1)?.map_or(Observer::ONLOOKER, Observer::from);
    call.world.peering.push(Peering { observer, unknown_to: Audience::NOBODY, first_unknown: None });
    Ok(0)
}

fn end_peering(call: &mut Call<'_>) -> Reply {
    let test = call.world.peering.pop().filter(|test| test.unknown_to != Audience::NOBODY);
    let Some(test) = test else { return Ok(0) };
    call.reply(test.unknown_to.0 as usize)?;
    match test.first_unknown {
        Some(Unknown::PlaceOf(piece)) => call.reply(piece)?,
        other => call.reply(other.is_some())?,
    };
    Ok(2)
}

fn as_if(call: &mut Call<'_>) -> Reply {
    call.world.as_if = Option::zip(call.arg(1)?, call.arg(2)?);
    Ok(0)
}

fn disclose_result(call: &mut Call<'_>) -> Reply {
    let (learners, held) = (call.arg::<usize>(1)?, matches!(call.stack.slot(2), Slot::Bool(true)));
    call.write()?.note_sighting(Audience(learners as u32), held);
    Ok(0)
}

/// Returns a piece that is in no game, so that whatever looks at it fails.
fn begin_settings(call: &mut Call<'_>) -> Reply {
    call.world.usual_access = std::mem::replace(&mut call.world.access, Access::Settings);
    call.reply(PieceId(1 << 20))
}

/// The test may have been cut off anywhere, so every guard is reset.
fn end_settings(call: &mut Call<'_>) -> Reply {
    (call.world.access, call.world.pure) = (call.world.usual_access, 0);
    Ok(0)
}

fn keep_asking(call: &mut Call<'_>) -> Reply {
    call.world.run.monitor.is_menu_secret |= call.world.access == Access::Play;
    Ok(0)
}

fn must_ask(call: &mut Call<'_>) -> Reply {
    call.reply(call.world.run.monitor.is_menu_secret)
}
