//! Which of the user's own rules are running, and which have ever run.

use super::Natives;
use crate::host::call::{Call, Reply};
use crate::host::glimpses::Glimpse;
use crate::host::raw::Slot;
use crate::host::world::{Access, Note, Running};
use crate::state::{Audience, Name};

const DEEPEST_RULES: usize = 50;
const MOST_NOTES: usize = 50_000;

pub(super) const ALL: Natives =
    &[("enter", enter), ("enter_part", enter_part), ("leave", leave), ("fired", fired), ("trace", trace)];

/// A part of a rule, or a phrase, which only the leak search follows.
fn enter_part(call: &mut Call<'_>) -> Reply {
    let (name, place) = (call.arg(1)?, call.arg(2)?);
    let watch = &mut call.world.run.watch;
    watch.running.push(Running { name, place, stored: watch.stored, unknown_to: Audience::NOBODY });
    Ok(0)
}

fn enter(call: &mut Call<'_>) -> Reply {
    enter_part(call)?;
    let watch = &mut call.world.run.watch;
    watch.latest = watch.running.last().map(|rule| rule.place);
    let rules = || watch.running.iter().filter(|it| !it.name.is_empty());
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
    let watch = &mut run.watch;
    let left = watch.running.pop().filter(|it| it.unknown_to != Audience::NOBODY);
    if let Some((left, glimpses)) = left.zip(watch.glimpses.as_mut()) {
        let owner = watch.running.iter().chain([&left]).rfind(|it| !it.name.is_empty()).unwrap_or(&left);
        let glimpse = Glimpse {
            rule: owner.name,
            place: owner.place,
            unknown_to: left.unknown_to,
            round: run.state.round(),
            held: !matches!(call.stack.slot(1), Slot::Nil | Slot::Bool(false)),
            writes: watch.stored.saturating_sub(left.stored),
        };
        glimpses
            .extend((glimpses.len() < MOST_NOTES && glimpses.last() != Some(&glimpse)).then_some(glimpse));
        // What a phrase has read, the phrase or rule round it may act on.
        if let Some(outer) = watch.running.last_mut().filter(|_| left.name.is_empty()) {
            outer.unknown_to = outer.unknown_to.and(left.unknown_to);
        }
    }
    Ok(call.stack.top() as usize)
}

fn fired(call: &mut Call<'_>) -> Reply {
    let name = call.arg(1)?;
    if call.world.access == Access::Play {
        call.world.run.watch.fired.insert(name);
    }
    Ok(0)
}

fn trace(call: &mut Call<'_>) -> Reply {
    let text = call.arg::<Option<Name>>(2)?.unwrap_or_default().to_string();
    let note = Note { kind: call.arg(1)?, text, rule: call.arg(3)?, place: call.arg(4)? };
    let notes = &mut call.world.run.watch.notes;
    notes.extend((notes.len() < MOST_NOTES).then_some(note));
    Ok(0)
}
