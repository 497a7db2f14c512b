//! The rules that are switched on.

use std::rc::Rc;

use super::Natives;
use crate::host::call::{Call, Push, Reply};
use crate::host::world::World;
use crate::state::Value;

pub(super) const ALL: Natives = &[("switches", switches), ("set_holders", set_holders)];

/// Every event and question looks at this, so one Lua table serves for as long as no rule is switched.
fn switches(call: &mut Call<'_>) -> Reply {
    call.read()?;
    let World { run, kept_switches, .. } = &mut *call.world;
    match kept_switches {
        Some((kept, slot)) if Rc::ptr_eq(kept, &run.state.switches) => call.stack.push_kept(*slot),
        _ => {
            let fields = run.state.switches.clone();
            (&Value::Record { fields: fields.clone() }).push(&mut call.stack);
            if let Some((_, stale)) = kept_switches.replace((fields, call.stack.keep(-1))) {
                call.stack.release(stale);
            }
        }
    }
    Ok(1)
}

fn set_holders(call: &mut Call<'_>) -> Reply {
    let (rule, holders): (_, Vec<Value>) = (call.arg(1)?, call.arg(2)?);
    let holders = if holders.is_empty() { Value::Nil } else { Value::List(Rc::new(holders)) };
    Rc::make_mut(&mut call.write()?.switches).set(rule, holders);
    Ok(0)
}
