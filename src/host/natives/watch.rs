//! Which of the user's own rules are running, and which have ever run.

use super::Natives;
use crate::host::call::{Call, Reply};
use crate::host::world::{Access, Note};
use crate::state::Name;

const DEEPEST_RULES: usize = 50;
const MOST_NOTES: usize = 50_000;

pub(super) const ALL: Natives = &[("enter", enter), ("leave", leave), ("fired", fired), ("trace", trace)];

fn enter(call: &mut Call<'_>) -> Reply {
    let rule: (Name, Name) = (call.arg(1)?, call.arg(2)?);
    let watch = &mut call.world.run.watch;
    watch.running.push(rule);
    watch.latest = Some(rule.1);
    if watch.running.len() <= DEEPEST_RULES {
        return Ok(0);
    }
    let mut circle: Vec<_> = watch.running[DEEPEST_RULES / 2..]
        .iter()
        .map(|(name, place)| format!("“{name}” ({place})"))
        .collect();
    circle.sort();
    circle.dedup();
    let how = if circle.len() == 1 { "sets itself off" } else { "set each other off" };
    Err(format!("{} {how} without end.", circle.join(" and ")))
}

fn leave(call: &mut Call<'_>) -> Reply {
    call.world.run.watch.running.pop();
    Ok(0)
}

fn fired(call: &mut Call<'_>) -> Reply {
    let name = call.arg(1)?;
    if call.world.access == Access::Play && !call.world.run.watch.fired.contains(&name) {
        call.world.run.watch.fired.push(name);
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
