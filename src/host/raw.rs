//! The only unsafe code: direct access to Luau's stack and its interrupt.
//!
//! Rules call into Rust about a hundred times a decision. Going round mlua's general conversions makes
//! such a call several times cheaper. Everything here offers a safe face to the rest of the host.
//!
//! All calls rely on two facts. Luau is built with C++ exceptions, so its errors unwind Rust frames and
//! run their destructors. And a [`Stack`] exists only inside a call that Luau made, on that call's thread.

#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::rc::Rc;

use crate::state::NameMap;
use mlua::{Function, Lua, ffi};
use rustc_hash::FxHashMap;

use super::call::Call;
use super::world::World;
use super::{fuel, sandbox};
use crate::library::Edition;
use crate::state::{Handle, Name};

/// The most bytes of new strings that one game may pass to the core.
const MOST_NAME_BYTES: usize = 16 << 20;
/// The strings stay in their VM. With more than this, they would count against the next game's memory.
const WORN_AT: usize = 1 << 20;
const LONGEST_NAME: usize = 2_000;
const NAME_OVERHEAD: usize = 96;

/// What natives share.
#[derive(Default)]
pub(super) struct Shared {
    pub world: RefCell<World>,
    names: RefCell<Names>,
}

/// Luau interns its strings too, so once a string is pinned its address identifies it.
#[derive(Default)]
struct Names {
    by_address: FxHashMap<usize, Name>,
    slots: NameMap<c_int>,
    bytes: usize,
}

pub(super) type Native = fn(&mut Call<'_>) -> Result<usize, String>;

pub(super) enum Slot {
    Nil,
    Bool(bool),
    Number(f64),
    Text,
    Handle(Handle),
    Table,
    Function,
    Other,
}

pub(super) struct Stack<'a> {
    state: *mut ffi::lua_State,
    names: &'a mut Names,
    /// At least so many are free.
    free_slots: Cell<c_int>,
    /// How many values this call has copied out of Lua.
    pub copied: usize,
    /// How many bytes of text were among them.
    pub copied_text: usize,
    /// How many bytes of new strings the game has passed to the core.
    new_text: usize,
    refuses_broken_text: bool,
}

/// A handle travels as a light userdata: it costs no allocation, and tables keyed by handles keep their
/// order from one process to the next.
fn pack(handle: Handle) -> usize {
    let (class, index) = match handle {
        Handle::Game(()) => (1, 0),
        Handle::Seat(id) => (2, id.0),
        Handle::Place(id) => (3, id.0),
        Handle::Piece(id) => (4, id.0),
        Handle::Card(id) => (5, id.0),
        Handle::Pile(id) => (6, id.0),
        Handle::Secret(id) => (7, id.0),
    };
    (index as usize) << 3 | class
}

pub(super) fn unpack(pointer: *mut c_void) -> Option<Handle> {
    let index = pointer.addr() >> 3;
    Some(match pointer.addr() & 7 {
        1 => Handle::Game(()),
        2 => Handle::Seat(index.into()),
        3 => Handle::Place(index.into()),
        4 => Handle::Piece(index.into()),
        5 => Handle::Card(index.into()),
        6 => Handle::Pile(index.into()),
        7 => Handle::Secret(index.into()),
        _ => return None,
    })
}

pub(super) fn to_lua(handle: Handle) -> mlua::LightUserData {
    mlua::LightUserData(std::ptr::without_provenance_mut(pack(handle)))
}

// SAFETY, for every method: `state` is the live thread of the current call. An index is either an argument's
// position, which Luau reads as "none" when it is past the top, or was returned by `top`. Each push first
// makes room, and each table operation follows a check that the slot holds a table.
impl Stack<'_> {
    pub fn top(&self) -> i32 {
        unsafe { ffi::lua_gettop(self.state) }
    }

    #[inline]
    pub fn slot(&self, index: i32) -> Slot {
        unsafe {
            match ffi::lua_type(self.state, index) {
                ffi::LUA_TNONE | ffi::LUA_TNIL => Slot::Nil,
                ffi::LUA_TBOOLEAN => Slot::Bool(ffi::lua_toboolean(self.state, index) != 0),
                ffi::LUA_TNUMBER => Slot::Number(ffi::lua_tonumber(self.state, index)),
                ffi::LUA_TSTRING => Slot::Text,
                ffi::LUA_TLIGHTUSERDATA => self.handle(index).map_or(Slot::Other, Slot::Handle),
                ffi::LUA_TTABLE => Slot::Table,
                ffi::LUA_TFUNCTION => Slot::Function,
                _ => Slot::Other,
            }
        }
    }

    #[inline]
    pub fn handle(&self, index: i32) -> Option<Handle> {
        unpack(unsafe { ffi::lua_tolightuserdata(self.state, index) })
    }

    /// The string in a slot, or None if it holds something else.
    #[inline(always)]
    pub fn name(&mut self, index: i32) -> Result<Option<Name>, String> {
        let mut length = 0;
        let text = unsafe { ffi::lua_tolstringatom(self.state, index, &mut length, std::ptr::null_mut()) };
        if text.is_null() {
            return Ok(None);
        }
        match self.names.by_address.get(&text.addr()) {
            Some(name) => Ok(Some(name.clone())),
            None => self.pin(index, unsafe { std::slice::from_raw_parts(text.cast(), length) }).map(Some),
        }
    }

    #[cold]
    fn pin(&mut self, index: i32, text: &[u8]) -> Result<Name, String> {
        if text.len() > LONGEST_NAME {
            return Err(format!("A text that is stored or logged may be {LONGEST_NAME} bytes long."));
        }
        if self.refuses_broken_text && str::from_utf8(text).is_err() {
            return Err(super::plain_words::HALF_A_LETTER.into());
        }
        self.names.bytes += text.len() + NAME_OVERHEAD;
        self.new_text += text.len() + NAME_OVERHEAD;
        if self.new_text > MOST_NAME_BYTES {
            return Err("The scripts have stored or logged too much different text.".into());
        }
        let name = Name::from(&*String::from_utf8_lossy(text));
        self.names.by_address.insert(text.as_ptr().addr(), name.clone());
        self.names.slots.insert(name.clone(), self.keep(index));
        Ok(name)
    }

    /// Keeps a slot's value until it is released, or for as long as the VM lives.
    pub fn keep(&self, index: i32) -> i32 {
        unsafe { ffi::lua_ref(self.state, index) }
    }

    pub fn release(&self, kept: i32) {
        unsafe { ffi::lua_unref(self.state, kept) };
    }

    #[inline]
    pub fn push_kept(&self, kept: i32) {
        unsafe { ffi::lua_rawgeti_(self.room(), ffi::LUA_REGISTRYINDEX, kept) };
    }

    /// Makes sure of two more slots.
    #[inline]
    fn room(&self) -> *mut ffi::lua_State {
        if self.free_slots.get() < 2 {
            unsafe { ffi::lua_rawcheckstack(self.state, ffi::LUA_MINSTACK) };
            self.free_slots.set(ffi::LUA_MINSTACK);
        }
        self.free_slots.set(self.free_slots.get() - 2);
        self.state
    }

    pub fn push_nil(&self) {
        unsafe { ffi::lua_pushnil(self.room()) }
    }

    pub fn push_bool(&self, value: bool) {
        unsafe { ffi::lua_pushboolean(self.room(), value.into()) }
    }

    pub fn push_number(&self, number: f64) {
        unsafe { ffi::lua_pushnumber(self.room(), number) }
    }

    pub fn push_handle(&self, handle: Handle) {
        unsafe { ffi::lua_pushlightuserdata(self.room(), to_lua(handle).0) }
    }

    pub fn push_text(&self, text: &str) {
        unsafe { ffi::lua_pushlstring_(self.room(), text.as_ptr().cast(), text.len()) }
    }

    pub fn push_name(&mut self, name: &Name) {
        match self.names.slots.get(name) {
            Some(slot) => self.push_kept(*slot),
            None => {
                self.push_text(name);
                // Only a cache entry is lost if there is no room for it.
                drop(self.name(-1));
            }
        }
    }

    /// Pushes a list. `push_item` pushes one item and returns true, or returns false after the last.
    pub fn push_list(&mut self, length_hint: usize, mut push_item: impl FnMut(&mut Self) -> bool) {
        unsafe { ffi::lua_createtable(self.room(), length_hint as c_int, 0) };
        let list = self.top();
        let mut nth = 0;
        while push_item(self) {
            nth += 1;
            unsafe { ffi::lua_rawseti_(self.state, list, nth) };
        }
    }

    pub fn push_handles(&self, things: &[impl Copy + Into<Handle>]) {
        unsafe { ffi::lua_createtable(self.room(), things.len() as c_int, 0) };
        for (nth, thing) in (1..).zip(things) {
            unsafe {
                ffi::lua_pushlightuserdata(self.state, to_lua((*thing).into()).0);
                ffi::lua_rawseti_(self.state, -2, nth);
            }
        }
    }

    /// Pushes a table. `push_pair` pushes a key and a value and returns true, or returns false after the last.
    pub fn push_record(&mut self, length_hint: usize, mut push_pair: impl FnMut(&mut Self) -> bool) {
        unsafe { ffi::lua_createtable(self.room(), 0, length_hint as c_int) };
        let record = self.top();
        while push_pair(self) {
            unsafe { ffi::lua_rawset(self.state, record) };
        }
    }

    pub fn freeze_top(&self) {
        if matches!(self.slot(-1), Slot::Table) {
            unsafe { ffi::lua_setreadonly(self.state, -1, 1) }
        }
    }

    /// The length of the list in a slot, or None if it holds no table.
    pub fn length(&self, index: i32) -> Option<usize> {
        matches!(self.slot(index), Slot::Table).then(|| unsafe { ffi::lua_objlen(self.state, index) })
    }

    /// Pushes the nth item of the list in a slot. Returns false if that is nil, as it is past the end.
    pub fn push_item(&self, list: i32, nth: i32) -> Result<bool, String> {
        match self.slot(list) {
            Slot::Table => Ok(unsafe { ffi::lua_rawgeti_(self.room(), list, nth) } != ffi::LUA_TNIL),
            _ => Err("Expected a list.".into()),
        }
    }

    /// Takes off what was pushed last.
    pub fn pop(&self) {
        unsafe { ffi::lua_settop(self.state, (self.top() - 1).max(0)) }
    }

    /// Calls `visit` with the slots of each key and value of a table, its list part first and in order.
    pub fn each_pair(
        &mut self,
        table: i32,
        mut visit: impl FnMut(&mut Self, i32, i32) -> Result<(), String>,
    ) -> Result<(), String> {
        let top = self.top();
        let mut cursor = if matches!(self.slot(table), Slot::Table) { 0 } else { -1 };
        while cursor >= 0 {
            cursor = unsafe { ffi::lua_rawiter(self.room(), table, cursor) };
            if cursor >= 0 {
                visit(self, top + 1, top + 2)?;
                unsafe { ffi::lua_settop(self.state, top) };
            }
        }
        Ok(())
    }

    /// Pushes the value of a function's nth captured local, then its name. Returns false past the last.
    pub fn push_upvalue(&self, function: i32, nth: i32) -> bool {
        unsafe {
            let name = ffi::lua_getupvalue(self.room(), function, nth);
            !name.is_null() && !ffi::lua_pushstring(self.state, name).is_null()
        }
    }

    /// Goes through a list of a function, the number of a local that it captured and that local's value, and so
    /// on in threes. Returns the position of the first function whose local has another value now.
    pub fn changed_upvalue(&self, list: i32, length: i32) -> Option<usize> {
        self.length(list)?;
        let top = self.top();
        let has_changed = |nth: &c_int| unsafe {
            ffi::lua_rawcheckstack(self.state, 4);
            for offset in 0..3 {
                ffi::lua_rawgeti_(self.state, list, nth + offset);
            }
            let name =
                ffi::lua_getupvalue(self.state, top + 1, ffi::lua_tonumber(self.state, top + 2) as c_int);
            let has_changed = name.is_null() || ffi::lua_rawequal(self.state, -1, -2) == 0;
            ffi::lua_settop(self.state, top);
            has_changed
        };
        (1..=length).step_by(3).find(has_changed).map(|nth| nth as usize)
    }
}

/// What one native's Lua function stands for.
struct Binding {
    shared: Rc<Shared>,
    native: Native,
}

unsafe extern "C-unwind" fn enter(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: `function` made this closure with this upvalue, and the machine keeps its bindings alive.
    let Binding { shared, native } =
        unsafe { &*ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(1)).cast::<Binding>() };
    {
        let (mut world, mut names) = (shared.world.borrow_mut(), shared.names.borrow_mut());
        let free_slots = Cell::new(ffi::LUA_MINSTACK);
        let (new_text, refuses_broken_text) = (world.run.monitor.new_text, world.edition > Edition::FIRST);
        let stack = Stack {
            state,
            names: &mut names,
            free_slots,
            copied: 0,
            copied_text: 0,
            new_text,
            refuses_broken_text,
        };
        let mut call = Call { stack, world: &mut world };
        let reply = native(&mut call);
        call.world.run.monitor.new_text = call.stack.new_text;
        match reply {
            Ok(results) => return results as c_int,
            Err(message) => call.stack.push_text(&message),
        }
    }
    // SAFETY: the message is on top of the stack.
    unsafe { ffi::lua_error(state) }
}

/// A Lua VM together with what its natives share.
pub(super) struct Machine {
    pub lua: Lua,
    /// Declared after `lua`, and so dropped after it. No script runs once the machine is gone, since only
    /// the [`Host`](super::Host) that owns it starts scripts.
    bindings: RefCell<Vec<Rc<Binding>>>,
    shared: Rc<Shared>,
}

/// Luau calls this at each call and loop turn, and from its collector, where it must not raise an error.
unsafe extern "C-unwind" fn burn_fuel(state: *mut ffi::lua_State, collecting: c_int) {
    if collecting < 0 && !fuel::burn_within_a_batch() {
        // SAFETY: this is an interrupt outside the collector.
        unsafe { end_batch(state) }
    }
}

#[cold]
#[inline(never)]
unsafe fn end_batch(state: *mut ffi::lua_State) {
    // SAFETY: outside the collector, an interrupt may collect, use the stack and raise an error.
    unsafe {
        let message = match fuel::begin_batch() {
            true if has_room(state) => return,
            true => c"not enough memory",
            false => c"This runs on without end, so it was stopped.",
        };
        ffi::lua_rawcheckstack(state, 1);
        ffi::lua_pushstring_(state, message.as_ptr());
        ffi::lua_error(state)
    }
}

/// Luau's own limit counts garbage, and does not collect before it refuses. This one counts what is live.
unsafe fn has_room(state: *mut ffi::lua_State) -> bool {
    // SAFETY: the caller is an interrupt outside the collector.
    let used = || unsafe { ffi::lua_totalbytes(state, -1) };
    used() <= sandbox::COLLECT_AT || {
        unsafe { ffi::lua_gc(state, ffi::LUA_GCCOLLECT, 0) };
        used() <= sandbox::MEMORY_LIMIT
    }
}

impl Machine {
    pub fn new(lua: Lua) -> mlua::Result<Self> {
        // SAFETY: the callbacks belong to this VM, and mlua sets no interrupt unless it is asked to.
        unsafe { lua.exec_raw::<()>((), |state| (*ffi::lua_callbacks(state)).interrupt = Some(burn_fuel)) }?;
        Ok(Self { lua, bindings: RefCell::default(), shared: Rc::default() })
    }

    pub fn is_worn(&self) -> bool {
        self.shared.names.borrow().bytes > WORN_AT
    }

    pub fn shared(&self) -> &Rc<Shared> {
        &self.shared
    }

    pub fn function(&self, native: Native) -> mlua::Result<Function> {
        let binding = Rc::new(Binding { shared: self.shared.clone(), native });
        self.bindings.borrow_mut().push(binding.clone());
        // SAFETY: mlua gives the closure room for three slots, and takes what is left there as the result.
        unsafe {
            self.lua.exec_raw((), |state| {
                ffi::lua_pushlightuserdata(state, Rc::as_ptr(&binding).cast_mut().cast());
                ffi::lua_pushcclosure(state, enter, 1);
            })
        }
    }
}
