//! Which of the user's own rules are running, and which have ever run.

use super::Natives;
use crate::host::call::{Call, Reply};
use crate::host::glimpses::Glimpse;
use crate::host::monitor::{Bar, Note, Running};
use crate::host::raw::Slot;
use crate::host::world::Access;
use crate::state::{Audience, Handle, Name};

const DEEPEST_RULES: usize = 50;
const MOST_BARS: usize = 500;
const MOST_NOTES: usize = 50_000;

pub(super) const ALL: Natives = &[
    ("enter", enter),
    ("enter_part", enter_part),
    ("leave", leave),
    ("fired", fired),
    ("trace", trace),
    ("bar_option", bar_option),
];

/// A part of a rule, or a phrase, which only the leak search follows.
fn enter_part(call: &mut Call<'_>) -> Reply {
    let (name, place) = (call.arg(1)?, call.arg(2)?);
    let monitor = &mut call.world.run.monitor;
    monitor.running.push(Running { name, place, stored: monitor.stored, unknown_to: Audience::NOBODY });
    Ok(0)
}

fn enter(call: &mut Call<'_>) -> Reply {
    enter_part(call)?;
    let monitor = &mut call.world.run.monitor;
    monitor.latest = monitor.running.last().map(|rule| rule.place.clone());
    let rules = || monitor.running.iter().filter(|it| !it.name.is_empty());
    if rules().count() <= DEEPEST_RULES {
        return Ok(0);
    }
    let mut circle: Vec<_> =
        rules().skip(DEEPEST_RULES / 2).map(|rule| format!("“{}” ({})", rule.name, rule.place)).collect();
    circle.sort();
    circle.dedup();
    let how = if circle.len() == 1 { "sets itself off" } else { "set each other off" };
    Err(format!("{} {how} without end.", circle.join(" and ")))
}

/// Hands its arguments back.
fn leave(call: &mut Call<'_>) -> Reply {
    let run = &mut *call.world.run;
    let monitor = &mut run.monitor;
    let left = monitor.running.pop().filter(|it| it.unknown_to != Audience::NOBODY);
    if let Some((left, glimpses)) = left.zip(monitor.glimpses.as_mut()) {
        let owner = monitor.running.iter().chain([&left]).rfind(|it| !it.name.is_empty()).unwrap_or(&left);
        let glimpse = Glimpse {
            rule: owner.name.clone(),
            place: owner.place.clone(),
            unknown_to: left.unknown_to,
            round: run.state.round(),
            held: !matches!(call.stack.slot(1), Slot::Nil | Slot::Bool(false)),
            writes: monitor.stored.saturating_sub(left.stored),
        };
        glimpses
            .extend((glimpses.len() < MOST_NOTES && glimpses.last() != Some(&glimpse)).then_some(glimpse));
        // The phrase or rule that called a phrase may act on what that has read.
        if let Some(outer) = monitor.running.last_mut().filter(|_| left.name.is_empty()) {
            outer.unknown_to = outer.unknown_to.union(left.unknown_to);
        }
    }
    Ok(call.stack.top() as usize)
}

fn fired(call: &mut Call<'_>) -> Reply {
    let name = call.arg(1)?;
    if call.world.access == Access::Play {
        call.world.run.monitor.fired.insert(name);
    }
    Ok(0)
}

fn trace(call: &mut Call<'_>) -> Reply {
    let text = call.arg::<Option<Name>>(2)?.unwrap_or_default().to_string();
    let note = Note { kind: call.arg(1)?, text, rule: call.arg(3)?, place: call.arg(4)? };
    let notes = &mut call.world.run.monitor.notes;
    notes.extend((notes.len() < MOST_NOTES).then_some(note));
    Ok(0)
}

fn bar_option(call: &mut Call<'_>) -> Reply {
    let (what, reason, verb) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let mut bar = Bar { what, reason, verb, card: None, piece: None, place: None };
    for thing in call.arg::<Vec<Handle>>(4)? {
        let state = call.read()?;
        match thing {
            Handle::Card(card) => bar.card = Some(state.cards[card].name.clone()),
            Handle::Piece(piece) => bar.piece = Some(state.piece_key(piece)),
            Handle::Place(place) => bar.place = Some(place),
            _ => {}
        }
    }
    let bars = &mut call.world.run.monitor.bars;
    bars.extend((bars.len() < MOST_BARS && !bars.contains(&bar)).then_some(bar));
    Ok(0)
}
