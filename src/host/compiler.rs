//! How scripts are compiled. `build.rs` includes this file, so that it makes the same bytecode.

use mlua::chunk::Compiler;

use super::maths;

pub(super) fn new(is_users_own: bool) -> Compiler {
    // Level 2 inlines a file's own functions, which would hide from the user which line called them.
    let level = if is_users_own { 1 } else { 2 };
    // Unless `game` is declared mutable, Luau reads `game.round` once, when the chunk loads.
    Compiler::new()
        .set_optimization_level(level)
        .set_debug_level(2)
        .add_mutable_global("game")
        .set_disabled_builtins(maths::builtins())
}
