//! Turns files into Lua functions and tables, and remembers each file that it has read.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{Function, Lua, LuaSerdeExt, Table, Value};

use super::raw::Shared;
use crate::error::ScriptLine;
use crate::library::{Address, Library, Source};
use crate::{Error, spelling};

/// Bytecode by source text, so that each thread and each contract need not compile the base rules again.
static COMPILED: LazyLock<Mutex<HashMap<String, Arc<[u8]>>>> = LazyLock::new(Mutex::default);
const MOST_COMPILED: usize = 1_000;

pub(super) struct Loader {
    pub library: Library,
    pub contract: Address,
    pub shared: Rc<Shared>,
    /// Each file read, with its layer: the higher, the nearer to the user.
    pub sources: RefCell<Vec<(Source, Layer)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Stdlib,
    Game,
    Own,
}

impl Loader {
    /// Adds `compile`, `read_toml`, `exists` and `hint` to the core module.
    pub fn install(self: &Rc<Self>, lua: &Lua, core: &Table) -> mlua::Result<()> {
        let loader = self.clone();
        let compile = move |lua: &Lua, (path, environment): (String, Option<Table>)| {
            loader.compile(lua, &loader.resolve(&path)?, environment)
        };
        core.set("compile", lua.create_function(compile)?)?;

        let loader = self.clone();
        core.set("read_toml", lua.create_function(move |lua, path: String| loader.read_toml(lua, &path))?)?;

        let loader = self.clone();
        let exists = move |_: &Lua, path: String| Ok(loader.library.read(&loader.resolve(&path)?).is_ok());
        core.set("exists", lua.create_function(exists)?)?;

        let hint = |_: &Lua, (typed, known): (String, Vec<String>)| {
            Ok(spelling::hint(&typed, known.iter().map(String::as_str)))
        };
        core.set("hint", lua.create_function(hint)?)
    }

    /// A script may name a file of the stdlib, of a game, or, after `./`, of its contract's own folder.
    fn resolve(&self, path: &str) -> mlua::Result<Address> {
        let relative = path.strip_prefix("./");
        let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
        let in_library = path.starts_with("stdlib/") || path.starts_with("scripts/");
        if !relative.unwrap_or(path).split('/').all(is_plain) || !(in_library || relative.is_some()) {
            let message =
                format!("A script cannot reach '{path}': only its own folder, its game and the stdlib.");
            return Err(mlua::Error::external(Error::new(message)));
        }
        Ok(relative.map_or_else(|| Address::Library(path.into()), |relative| self.contract.beside(relative)))
    }

    fn read(&self, address: &Address) -> mlua::Result<Source> {
        let source = self.library.read(address).map_err(mlua::Error::external)?;
        let layer = match address {
            Address::Library(path) if path.starts_with("stdlib/") => Layer::Stdlib,
            Address::Library(path) if path.starts_with("scripts/") => Layer::Game,
            _ => Layer::Own,
        };
        self.sources.borrow_mut().push((source.clone(), layer));
        Ok(source)
    }

    pub fn compile(
        &self,
        lua: &Lua,
        address: &Address,
        environment: Option<Table>,
    ) -> mlua::Result<Function> {
        let source = self.read(address)?;
        let bytecode = bytecode(&source).map_err(mlua::Error::external)?;
        // The only bytecode ever loaded is what the compiler has just made from text.
        let chunk = lua.load(&*bytecode).set_name(format!("@{}", source.name)).set_mode(ChunkMode::Binary);
        self.shared.world.borrow_mut().compiling = true;
        let function =
            environment.into_iter().fold(chunk, |chunk, it| chunk.set_environment(it)).into_function();
        self.shared.world.borrow_mut().compiling = false;
        function
    }

    fn read_toml(&self, lua: &Lua, path: &str) -> mlua::Result<(Value, String)> {
        let source = self.read(&self.resolve(path)?)?;
        let table = source.text.parse::<toml::Table>().map_err(|error| {
            let line = error.span().map(|span| source.text[..span.start].matches('\n').count() + 1);
            mlua::Error::external(Error::new(error.message()).at(line.map(|line| source.line(line))))
        })?;
        let options = mlua::serde::SerializeOptions::new().set_array_metatable(false);
        Ok((lua.to_value_with(&table, options)?, source.name))
    }
}

impl Source {
    pub(super) fn line(&self, number: usize) -> ScriptLine {
        let text = self.text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        ScriptLine { file: self.name.clone(), number, text: text.chars().take(200).collect() }
    }
}

fn bytecode(source: &Source) -> crate::Result<Arc<[u8]>> {
    let cache = || COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(bytecode) = cache().get(&source.text) {
        return Ok(bytecode.clone());
    }
    // Level 2 would inline functions, and errors would then name the wrong line. `game` is declared mutable
    // since Luau would otherwise read `game.round` once, when the chunk loads.
    let compiler = Compiler::new().set_optimization_level(1).set_debug_level(2).add_mutable_global("game");
    let bytecode: Arc<[u8]> =
        compiler.compile(&source.text).map_err(|error| syntax_error(source, error))?.into();
    let mut cache = cache();
    if cache.len() >= MOST_COMPILED {
        cache.clear();
    }
    cache.insert(source.text.clone(), bytecode.clone());
    Ok(bytecode)
}

fn syntax_error(source: &Source, error: mlua::Error) -> Error {
    let message = match error {
        mlua::Error::SyntaxError { message, .. } => message,
        other => other.to_string(),
    };
    let split = message.trim_start_matches(':').split_once(": ");
    match split.and_then(|(line, rest)| Some((line.parse().ok()?, rest))) {
        Some((line, rest)) => Error::new(rest).at(Some(source.line(line))),
        None => Error::new(format!("{}: {message}", source.name)),
    }
}
