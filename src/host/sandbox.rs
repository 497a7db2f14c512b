//! The VM that scripts get: only what is on the list, and nothing that differs from one run to the next.

use mlua::state::{GcIncParams, GcMode};
use mlua::{Function, Lua, LuaOptions, MultiValue, StdLib, Table, Value};

/// What the scripts may hold.
pub(super) const MEMORY_LIMIT: usize = 64 << 20;
/// What they hold is measured once it comes to this much with the garbage.
pub(super) const COLLECT_AT: usize = 80 << 20;
/// No single allocation gets past this.
const HEAP_LIMIT: usize = 192 << 20;
/// The heap may grow to this percentage of what is live before it is collected. Nearly all that is live
/// is the frozen rules, so marking it often is wasted work.
const HEAP_GOAL: i32 = 350;

const GLOBALS: &[&str] = &[
    "assert",
    "error",
    "getmetatable",
    "ipairs",
    "math",
    "next",
    "pairs",
    "rawequal",
    "rawget",
    "select",
    "setmetatable",
    "string",
    "table",
    "tonumber",
    "type",
    "utf8",
];

/// Those that are the same on every machine and in every run. [`super::maths`] adds the like of `sin`.
const MATH: &[&str] = &[
    "abs", "ceil", "clamp", "deg", "floor", "fmod", "frexp", "huge", "ldexp", "max", "min", "modf", "pi",
    "rad", "round", "sign", "sqrt",
];

/// Returns the VM and its `core` module, which holds what the stdlib needs but scripts must not have.
pub(super) fn new() -> mlua::Result<(Lua, Table)> {
    let libraries =
        StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH | StdLib::DEBUG;
    let lua = Lua::new_with(libraries, LuaOptions::default())?;
    lua.set_memory_limit(HEAP_LIMIT)?;
    lua.gc_set_mode(GcMode::Incremental(GcIncParams::default().goal(HEAP_GOAL)));

    let globals = lua.globals();
    let core = lua.create_table()?;
    core.set("coroutine", globals.get::<Table>("coroutine")?)?;
    core.set("frame", globals.get::<Table>("debug")?.get::<Function>("info")?)?;
    core.set("globals", &globals)?;

    let tostring: Function = globals.get("tostring")?;
    keep_only(&globals, GLOBALS)?;
    keep_only(&globals.get("math")?, MATH)?;
    super::maths::install(&lua, &globals.get("math")?)?;
    globals.set("tostring", lua.create_function(move |_, value| without_address(&tostring, value))?)?;
    globals.set_safeenv(true);
    Ok((lua, core))
}

/// Collects the garbage before the limit holds again.
pub(super) fn without_memory_limit<R>(lua: &Lua, work: impl FnOnce() -> R) -> R {
    drop(lua.set_memory_limit(0));
    let result = work();
    drop(lua.gc_collect().and_then(|()| lua.set_memory_limit(HEAP_LIMIT)));
    result
}

fn keep_only(table: &Table, names: &[&str]) -> mlua::Result<()> {
    let keys = table.pairs::<String, Value>().map(|pair| Ok(pair?.0)).collect::<mlua::Result<Vec<_>>>()?;
    keys.iter()
        .filter(|key| !names.contains(&key.as_str()))
        .try_for_each(|key| table.raw_remove(key.as_str()))
}

fn without_address(tostring: &Function, value: Value) -> mlua::Result<MultiValue> {
    let prints_itself =
        |table: &Table| table.metatable().is_some_and(|it| it.contains_key("__tostring").unwrap_or(false));
    match &value {
        Value::Table(table) if prints_itself(table) => tostring.call(value),
        Value::Table(_) | Value::Function(_) | Value::Thread(_) => tostring.call(value.type_name()),
        _ => tostring.call(value),
    }
}
