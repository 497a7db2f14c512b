//! Bytecode for a script: made when the program was built, kept from an earlier load, or compiled now.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::loader::Layer;
use super::syntax::{self, Guards};
use super::{compiler, plain_words};
use crate::error::{Error, Result};
use crate::library::{Address, Source};

type Key = (String, Layer, Guards);

/// Bytecode by source text, so that each thread and each contract need not compile the base rules again.
static COMPILED: LazyLock<Mutex<HashMap<Key, Arc<[u8]>>>> = LazyLock::new(Mutex::default);
/// In bytes of source. The bytecode is about as large again.
const MOST_COMPILED: usize = 8 << 20;
const ENTRY_OVERHEAD: usize = 4_000;

/// The built-in stdlib and games by path, from `build.rs`.
static PRECOMPILED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bytecode.rs"));

pub(super) fn precompiled(address: &Address, source: &Source) -> Option<&'static [u8]> {
    let Address::Library(path) = address else { return None };
    let (_, bytecode) = PRECOMPILED.iter().find(|(built_in, _)| built_in == path)?;
    (address.is_under("stdlib") || address.has_built_in(&source.text)).then_some(bytecode)
}

pub(super) fn compiled(source: &Source, layer: Layer, guards: Guards) -> Result<Arc<[u8]>> {
    let cache = || COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (source.text.clone(), layer, guards);
    if let Some(bytecode) = cache().get(&key) {
        return Ok(bytecode.clone());
    }
    let compiler = compiler::new(layer == Layer::Own);
    let compile = |text: &str| compiler.compile(text).map_err(|error| syntax_error(source, error));
    // The text as it was written goes first, so that a syntax error is about that.
    let plain = compile(&source.text)?;
    let bytecode: Arc<[u8]> =
        if guards == Guards::None { plain } else { compile(&syntax::guard(source, guards)?)? }.into();
    let mut cache = cache();
    if cache.keys().map(|(text, ..)| text.len() + ENTRY_OVERHEAD).sum::<usize>() >= MOST_COMPILED {
        cache.clear();
    }
    cache.insert(key, bytecode.clone());
    Ok(bytecode)
}

fn syntax_error(source: &Source, error: mlua::Error) -> Error {
    let message = match error {
        mlua::Error::SyntaxError { message, .. } => message,
        other => other.to_string(),
    };
    let split = message.trim_start_matches(':').split_once(": ");
    match split.and_then(|(line, rest)| Some((line.parse().ok()?, rest))) {
        Some((line, rest)) => {
            let (line, message) = plain_words::reword_lua_syntax(rest, &source.text, line);
            Error::in_script(message).at(Some(source.line(line)))
        }
        None => Error::in_script(format!("{}: {message}", source.name)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Library;

    #[test]
    fn the_build_makes_the_same_bytecode_as_a_load() {
        // The first VM sets Luau's flags.
        drop(mlua::Lua::new());
        assert!(PRECOMPILED.len() > 200);
        for (path, bytecode) in PRECOMPILED {
            let source = Library::bundled().read(&Address::Library((*path).into())).unwrap();
            assert!(*compiled(&source, Layer::Game, Guards::None).unwrap() == **bytecode, "{path}");
        }
    }
}
