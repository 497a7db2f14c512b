//! The Lua host: one VM with a contract loaded and frozen, which any number of games can share.

mod arguments;
mod bytecode;
mod call;
mod compiler;
mod engine;
mod failure;
mod fuel;
mod glimpses;
mod history;
mod loader;
mod maths;
mod monitor;
mod natives;
mod plain_words;
mod raw;
mod results;
mod run;
mod sandbox;
pub(crate) mod syntax;
mod tags;
mod world;

use std::rc::Rc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, LuaSerdeExt, Table, Thread};
use serde::de::DeserializeOwned;

pub(crate) use self::engine::{Asked, Coroutine, MenuOption, Rating, Study, Suite};
pub(crate) use self::fuel::work_so_far;
pub(crate) use self::glimpses::Glimpse;
pub(crate) use self::history::{Answer, History, OpenStep, Outcome, PlayedStep};
use self::loader::Loader;
pub(crate) use self::monitor::{Bar, Monitor, Note};
use self::raw::Machine;
pub(crate) use self::run::Run;
pub(crate) use self::world::Access;
use crate::error::{Error, Result};
use crate::library::{Address, Edition, Files, Library, Rulebook};
use crate::state::State;

/// What a VM's rules do besides playing. Each extra costs time, so it has a VM of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Plain,
    /// They take notes of all that they do.
    Traced,
    /// They say which of the user's own rules and phrases is running.
    Watched,
}

pub(crate) struct Host {
    /// What `stdlib/init.lua` returns: the functions through which Rust drives the scripts.
    engine: Table,
    loader: Rc<Loader>,
    machine: Machine,
    pub mode: Mode,
}

impl Host {
    /// Loads a contract, its game and any house rules, and freezes them.
    pub fn load(library: &Library, rules: &Rulebook, mode: Mode) -> Result<Self> {
        let host = Self::with_stdlib(library, &rules.contract, rules.edition, mode)?;
        for address in std::iter::once(&rules.contract).chain(&rules.house_rules) {
            if address.is_a_companion() {
                host.call("load_companion", ())
            } else {
                host.loader.guest.replace(Some(address.clone()).filter(|it| *it != rules.contract));
                host.run_script(address)
            }?;
        }
        host.loader.guest.take();
        host.call::<()>("seal", ())?;
        Ok(host)
    }

    /// Loads a game without a contract, to [`Self::skim`] its contracts.
    pub fn load_game(library: &Library, game: &str) -> Result<Self> {
        let host = Self::with_stdlib(
            library,
            &Address::Library(format!("scripts/{game}/init.lua")),
            Edition::LATEST,
            Mode::Plain,
        )?;
        host.call::<()>("load_game", game)?;
        Ok(host)
    }

    fn with_stdlib(library: &Library, contract: &Address, edition: Edition, mode: Mode) -> Result<Self> {
        let host = Self::boot(library, contract, edition, mode)
            .map_err(|error| failure::explain(&error, &[], None))?;
        let boot = host.compile(&Address::Library("stdlib/init.lua".into()), None)?;
        host.finish::<()>(&boot, &host.engine)?;
        Ok(host)
    }

    /// A contract pauses to name its game. Loading that from here keeps the contract out of the traceback
    /// of any fault in the game's own files.
    fn run_script(&self, address: &Address) -> Result<()> {
        let script = self.compile(address, Some(self.call("environment", ())?))?;
        self.call::<()>("begin_script", &script)?;
        let script = self.check(self.lua().create_thread(script))?;
        while let Some(game) =
            self.continue_with::<mlua::Value>(&script, ())?.as_string().filter(|_| script.is_resumable())
        {
            self.call::<()>("load_game", game)?;
        }
        self.call("end_script", ())
    }

    fn boot(library: &Library, contract: &Address, edition: Edition, mode: Mode) -> mlua::Result<Self> {
        let (lua, core) = sandbox::new()?;
        let machine = Machine::new(lua)?;
        natives::install(&machine, &core)?;
        core.set("compiling", machine.function(|call| call.reply(call.world.compiling))?)?;
        core.set("edition", edition.0)?;
        core.set("is_traced", mode == Mode::Traced)?;
        core.set("is_watched", mode == Mode::Watched)?;
        let shared = machine.shared().clone();
        shared.world.borrow_mut().edition = edition;
        shared.world.borrow_mut().is_traced = mode == Mode::Traced;
        let loader = Loader {
            library: library.clone(),
            home: contract.clone().into(),
            guest: None.into(),
            shared,
            sources: Default::default(),
        };
        let loader = Rc::new(loader);
        loader.install(&machine.lua, &core)?;
        let engine = machine.lua.create_table_from([("core", core)])?;
        Ok(Self { engine, loader, machine, mode })
    }

    fn lua(&self) -> &Lua {
        &self.machine.lua
    }

    fn compile(&self, address: &Address, environment: Option<Table>) -> Result<Function> {
        self.check(self.loader.compile(self.lua(), address, environment))
    }

    fn check<T>(&self, result: mlua::Result<T>) -> Result<T> {
        result.map_err(|error| {
            let world = self.machine.shared().world.borrow();
            let rule = world.run.monitor.running.last().map(|rule| rule.place.as_str());
            failure::explain(&error, &self.loader.sources.borrow(), rule)
        })
    }

    /// Whether earlier games have left so much text in this VM that the next should get a fresh one.
    pub fn is_worn(&self) -> bool {
        self.machine.is_worn()
    }

    /// Every file that was read, but for the stdlib's.
    pub fn files(&self) -> Files {
        let sources = self.loader.sources.borrow();
        let own = sources.iter().filter(|file| !file.address.is_under("stdlib"));
        own.map(|file| (file.address.clone(), file.source.clone())).collect()
    }

    /// Whether these rules define every piece and card of a position.
    pub fn check_defined(&self, state: &State) -> Result<()> {
        let world = self.machine.shared().world.borrow();
        let pieces = state
            .pieces
            .iter()
            .filter(|(_, piece)| !piece.destroyed && !world.kinds.contains_key(&piece.kind));
        let cards = state.cards.iter().filter(|(_, card)| !world.cards.contains_key(&card.name));
        match pieces
            .map(|(_, piece)| ("piece", &piece.kind))
            .chain(cards.map(|(_, card)| ("card", &card.name)))
            .next()
        {
            Some((class, name)) => Err(Error::new(format!(
                "The {class} '{name}' is in this game, but the rules no longer have it."
            ))),
            None => Ok(()),
        }
    }

    /// Calls one of the engine's functions, which must not ask anything.
    fn call<R: FromLuaMulti>(&self, function: &str, arguments: impl IntoLuaMulti) -> Result<R> {
        self.finish(&self.check(self.engine.get(function))?, arguments)
    }

    fn finish<R: FromLuaMulti>(&self, function: &Function, arguments: impl IntoLuaMulti) -> Result<R> {
        fuel::refuel();
        self.check(function.call(arguments))
    }

    /// Like [`Self::call`], for a result that is plain data.
    fn fetch<R: DeserializeOwned>(&self, function: &str, arguments: impl IntoLuaMulti) -> Result<R> {
        let options = mlua::serde::DeserializeOptions::new().encode_empty_tables_as_array(true);
        let result: mlua::Value = self.call(function, arguments)?;
        self.call::<()>("check_size", &result)?;
        self.check(self.lua().from_value_with(result, options))
    }

    /// Lends a game to the scripts for the length of `work`.
    pub fn with<R>(&self, run: &mut Box<Run>, access: Access, work: impl FnOnce() -> R) -> R {
        let mut exchange = |access| {
            let mut world = self.machine.shared().world.borrow_mut();
            std::mem::swap(&mut world.run, run);
            (world.pure, world.as_if) = (0, None);
            world.peering.clear();
            std::mem::replace(&mut world.access, access)
        };
        let before = exchange(access);
        let result = work();
        exchange(before);
        result
    }

    /// Resumes a coroutine. One that has used up the memory is asked where it stood, and is then cleared away,
    /// so that there is room to go on.
    fn continue_with<R: FromLuaMulti>(&self, thread: &Thread, arguments: impl IntoLuaMulti) -> Result<R> {
        fuel::refuel();
        let mut result = thread.resume(arguments);
        if let Err(mlua::Error::MemoryError(message)) = &result {
            let frames: String =
                sandbox::without_memory_limit(self.lua(), || self.call("clear_away", thread))?;
            result = Err(mlua::Error::RuntimeError(format!("{message}{}{frames}", failure::TRACEBACK)));
        }
        self.check(result)
    }
}
