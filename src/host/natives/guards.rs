//! What the stdlib's guards need to know of Lua's own values, and the guard against writes.

use super::Natives;
use crate::host::call::{Call, Reply};
use crate::host::raw::Slot;
use crate::state::Value;

pub(super) const ALL: Natives = &[
    ("has_object_keys", has_object_keys),
    ("upvalue", upvalue),
    ("changed_upvalue", changed_upvalue),
    ("set_pure", set_pure),
];

/// Keys that are tables or functions lie in the order of their addresses, which differs from run to run.
fn has_object_keys(call: &mut Call<'_>) -> Reply {
    let mut found = false;
    call.stack.each_pair(1, |stack, key, _| {
        found |= matches!(stack.slot(key), Slot::Table | Slot::Function | Slot::Other);
        Ok(())
    })?;
    call.reply(found)
}

fn upvalue(call: &mut Call<'_>) -> Reply {
    let nth = call.arg(2)?;
    Ok(if call.stack.push_upvalue(1, nth) { 2 } else { 0 })
}

fn changed_upvalue(call: &mut Call<'_>) -> Reply {
    let length = call.arg(2)?;
    let changed = call.stack.changed_upvalue(1, length);
    call.reply(changed)
}

fn set_pure(call: &mut Call<'_>) -> Reply {
    let change = if call.arg::<Value>(1)?.is_truthy() { 1 } else { -1 };
    call.world.pure = call.world.pure.saturating_add_signed(change);
    Ok(0)
}
