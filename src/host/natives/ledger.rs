//! The ledger of past events.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use smallvec::SmallVec;

use super::Natives;
use crate::host::call::{Call, Push, Reply};
use crate::host::world::World;
use crate::state::{Name, Value};

const MOST_KEPT_ENTRIES: usize = 2_000;

pub(super) const ALL: Natives = &[("record", record), ("recorded", recorded)];

fn record(call: &mut Call<'_>) -> Reply {
    let (kind, event) = (call.arg(1)?, call.arg(2)?);
    Rc::make_mut(&mut call.write()?.ledger).record(kind, event);
    Ok(0)
}

/// Goals read the ledger all the time, so each entry becomes a Lua table only once.
fn recorded(call: &mut Call<'_>) -> Reply {
    let (kind, round): (Name, Option<usize>) = (call.arg(1)?, call.arg(2)?);
    call.read()?;
    let World { run, kept_entries, keys, .. } = &mut *call.world;
    if kept_entries.len() > MOST_KEPT_ENTRIES {
        kept_entries.drain().for_each(|(_, (_, slot))| call.stack.release(slot));
    }
    let is_too_old = |event: &Value| match (event, round) {
        (Value::Record { fields }, Some(first)) => {
            matches!(fields.get(&keys.round), Some(Value::Number(round)) if *round < first as f64)
        }
        _ => false,
    };
    let mut events: SmallVec<[_; 32]> =
        run.state.ledger.events(kind).take_while(|it| !is_too_old(it)).collect();
    call.stack.push_list(events.len(), |stack| {
        let Some(event) = events.pop() else { return false };
        let Value::Record { fields } = event else {
            event.push(stack);
            return true;
        };
        match kept_entries.entry(Rc::as_ptr(fields).addr()) {
            Entry::Occupied(kept) => stack.push_kept(kept.get().1),
            Entry::Vacant(vacant) => {
                event.push(stack);
                vacant.insert((fields.clone(), stack.keep(-1)));
            }
        }
        true
    });
    Ok(1)
}
