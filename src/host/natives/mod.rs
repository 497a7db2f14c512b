//! The functions of the `core` module, which `stdlib/core.lua` documents for script writers.

mod agenda;
mod bots;
mod cards;
mod fields;
mod guards;
mod ledger;
mod log;
mod map;
mod monitor;
mod peering;
mod pieces;
mod seats;
mod secrets;
mod switches;
mod testing;

use mlua::{LightUserData, Table};

pub(super) use self::fields::Keys;
use super::raw::{self, Machine, Native};
use crate::state::Handle;

pub(super) fn install(machine: &Machine, core: &Table) -> mlua::Result<()> {
    let groups = [
        bots::ALL,
        cards::ALL,
        fields::ALL,
        agenda::ALL,
        guards::ALL,
        ledger::ALL,
        log::ALL,
        seats::ALL,
        switches::ALL,
        map::ALL,
        peering::ALL,
        pieces::ALL,
        secrets::ALL,
        monitor::ALL,
    ];
    for (name, native) in groups.into_iter().flatten() {
        core.set(*name, machine.function(*native)?)?;
    }
    core.set("game", raw::to_lua(Handle::Game(())))?;

    let handles = machine.lua.create_table()?;
    for (name, native) in fields::METAMETHODS {
        handles.set(*name, machine.function(*native)?)?;
    }
    handles.set_readonly(true);
    machine.lua.set_type_metatable::<LightUserData>(Some(handles));
    Ok(())
}

/// The extra functions that scenario tests get.
pub(super) fn for_tests(machine: &Machine) -> mlua::Result<Table> {
    let functions = testing::ALL.iter().map(|(name, native)| Ok((*name, machine.function(*native)?)));
    machine.lua.create_table_from(functions.collect::<mlua::Result<Vec<_>>>()?)
}

type Natives = &'static [(&'static str, Native)];

/// Refuses to grow a table past its limit.
fn within_limit(count: usize, limit: usize, things: &str) -> Result<(), String> {
    if count < limit { Ok(()) } else { Err(format!("A game can have at most {limit} {things}.")) }
}
