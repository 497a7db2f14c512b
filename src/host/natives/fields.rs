//! Reading and writing the fields of things: `piece.wounds`, `card.name`, `game.round`.

use smallvec::SmallVec;

use super::Natives;
use crate::host::call::{Call, List, Push, Reply};
use crate::host::glimpses::Unknown;
use crate::host::raw::Slot;
use crate::host::world::{Access, Definition, FieldDefault, World};
use crate::spelling;
use crate::state::{Audience, Fields, Handle, Name, NameMap, Value};

pub(super) const ALL: Natives = &[
    ("define", define),
    ("class_of", class_of),
    ("is", is),
    ("is_any", is_any),
    ("having", having),
    ("read", read),
    ("distinct", distinct),
    ("stored", stored),
];
pub(super) const METAMETHODS: Natives = &[("__index", get), ("__newindex", set), ("__tostring", label)];

macro_rules! keys {
    ($($key:ident),+) => {
        /// The names of the fields that the core reads itself.
        pub(crate) struct Keys { classes: [Name; Handle::CLASSES.len()], $(pub $key: Name),+ }

        impl Default for Keys {
            fn default() -> Self {
                Self { classes: Handle::CLASSES.map(Name::from), $($key: Name::from(stringify!($key))),+ }
            }
        }
    };
}

keys!(
    at, back, column, hidden, inside, kind, last_seen, name, number, options, owner, pile, players, round,
    row, size, team, value
);

/// The fields that the core keeps itself, and that only its functions can change.
fn built_in(handle: Handle) -> &'static [&'static str] {
    match handle {
        Handle::Game(()) => &[],
        Handle::Seat(_) => &["name", "team"],
        Handle::Place(_) => &["name", "number", "column", "row"],
        Handle::Piece(_) => &["at", "last_seen", "hidden", "inside", "kind"],
        Handle::Card(_) => &["name", "back", "owner", "pile"],
        Handle::Pile(_) => &["name", "size"],
        Handle::Secret(_) => &["name", "value"],
    }
}

#[inline(always)]
fn definition(world: &World, handle: Handle) -> Option<&Definition> {
    let state = &world.run.state;
    let specific = match handle {
        Handle::Piece(id) => world.kinds.get(&state.pieces[id].kind),
        Handle::Card(id) => world.cards.get(&state.cards[id].name),
        _ => None,
    };
    specific.or_else(|| world.classes[handle.class_number()].as_ref())
}

fn get(call: &mut Call<'_>) -> Reply {
    let (handle, key) = (call.arg(1)?, call.arg(2)?);
    push_field(call, handle, &key)
}

fn read(call: &mut Call<'_>) -> Reply {
    let handle = call.arg(1)?;
    let last = call.stack.top();
    for index in 2..=last {
        let key = call.arg(index)?;
        push_field(call, handle, &key)?;
    }
    Ok(last as usize - 1)
}

#[inline(always)]
fn push_field(call: &mut Call<'_>, handle: Handle, key: &Name) -> Reply {
    let keys = &call.world.keys;
    if call.world.access != Access::Settings || ![&keys.options, &keys.players].contains(&key) {
        call.read()?;
    }
    if let (Some(reads), Handle::Piece(id)) = (&mut call.world.run.monitor.reads, handle) {
        reads.examined.insert(id);
        if [&keys.at, &keys.last_seen].contains(&key) {
            reads.located.insert(id);
        }
    }
    if call.world.watches_secrets() {
        if let Some((_, place)) = call.world.as_if.filter(|(id, _)| *key == keys.at && handle == (*id).into())
        {
            return call.reply(place);
        }
        note_secret(call.world, handle, key);
    }
    if push_built_in(call, handle, key) {
        return Ok(1);
    }
    if let Some(value) = call.world.run.state.fields(handle).and_then(|fields| fields.get(key)) {
        value.push(&mut call.stack);
        return Ok(1);
    }
    push_default(call, handle, key)
}

fn note_secret(world: &mut World, handle: Handle, key: &Name) {
    let (state, keys) = (&world.run.state, &world.keys);
    let (known_to, what) = match handle {
        Handle::Piece(id) if *key == keys.at => (
            state.pieces[id].walk.as_ref().map_or(Audience::EVERYONE, |walk| walk.seen_by),
            Unknown::PlaceOf(id),
        ),
        Handle::Card(id) if *key != keys.back => (state.piles[state.cards[id].pile].seen_by, Unknown::Other),
        Handle::Secret(id) if *key == keys.value => (state.secrets[id].seen_by, Unknown::Other),
        _ => return,
    };
    world.glimpse(known_to, what);
}

#[inline(always)]
fn push_built_in(call: &mut Call<'_>, handle: Handle, key: &Name) -> bool {
    let (keys, viewer) = (&call.world.keys, call.world.viewer());
    let (state, stack) = (&call.world.run.state, &mut call.stack);
    match handle {
        Handle::Piece(id) if *key == keys.at => state.pieces[id].place_for(viewer).push(stack),
        Handle::Piece(id) if *key == keys.hidden => state.pieces[id].walk.is_some().push(stack),
        Handle::Piece(id) if *key == keys.kind => (&state.pieces[id].kind).push(stack),
        Handle::Piece(id) if *key == keys.name => state.piece_name(id).push(stack),
        Handle::Piece(id) if *key == keys.last_seen => state.pieces[id].last_seen().push(stack),
        Handle::Piece(id) if *key == keys.inside => {
            state.pieces[id].position.filter(|position| !matches!(position, Handle::Place(_))).push(stack);
        }
        Handle::Card(id) if *key == keys.name => (&state.cards[id].name).push(stack),
        Handle::Card(id) if *key == keys.back => (&state.cards[id].back).push(stack),
        Handle::Card(id) if *key == keys.owner => state.cards[id].owner.push(stack),
        Handle::Card(id) if *key == keys.pile => {
            Some(state.cards[id].pile).filter(|pile| state.piles[*pile].is_open_to(viewer)).push(stack);
        }
        Handle::Place(id) if *key == keys.number => (id.number() as usize).push(stack),
        Handle::Place(id) if *key == keys.name => state.map[id].name.as_ref().push(stack),
        Handle::Place(id) if *key == keys.column => stack.push_number(state.map[id].column.into()),
        Handle::Place(id) if *key == keys.row => stack.push_number(state.map[id].row.into()),
        Handle::Pile(id) if *key == keys.size => state.piles[id].cards.len().push(stack),
        Handle::Pile(id) if *key == keys.name => (&state.piles[id].name).push(stack),
        Handle::Seat(id) if *key == keys.name => (&state.seats[id].name).push(stack),
        Handle::Seat(id) if *key == keys.team => (&state.seats[id].team).push(stack),
        Handle::Secret(id) if *key == keys.value => state.secrets[id].value_for(viewer).push(stack),
        Handle::Secret(id) if *key == keys.name => (&state.secrets[id].name).push(stack),
        _ => return false,
    }
    true
}

#[inline(always)]
fn push_default(call: &mut Call<'_>, handle: Handle, key: &Name) -> Reply {
    match definition(call.world, handle).and_then(|definition| definition.defaults.get(key)) {
        Some(FieldDefault::Bool(value)) => call.stack.push_bool(*value),
        Some(FieldDefault::Number(number)) => call.stack.push_number(*number),
        Some(FieldDefault::Kept(slot)) => call.stack.push_kept(*slot),
        None => return Err(no_such_field(call.world, handle, key)),
    }
    Ok(1)
}

/// Every declared field has a default, so a missing one is a typo.
#[cold]
fn no_such_field(world: &World, handle: Handle, key: &Name) -> String {
    let declared = definition(world, handle).into_iter().flat_map(|it| it.defaults.keys()).map(Name::as_str);
    let hint = spelling::hint(key, declared.chain(built_in(handle).iter().copied()));
    format!("A {} has no field '{key}'.{hint}", handle.class())
}

fn set(call: &mut Call<'_>) -> Reply {
    let (handle, key, value): (Handle, Name, Value) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    if call.write()?.fields(handle).is_none_or(|fields| fields.get(&key).is_none()) {
        if built_in(handle).contains(&key.as_str()) {
            return Err(format!("The '{key}' of a {} cannot be set like this.", handle.class()));
        }
        push_default(call, handle, &key)?;
    }
    call.write()?.fields_mut(handle).ok_or("Nothing can be stored on a secret.")?.set(key, value);
    Ok(0)
}

/// Like reading a field and testing it, except that an undeclared one is false and no fault.
#[inline(always)]
fn has_tag(call: &mut Call<'_>, handle: Handle, tag: &Name) -> Result<bool, String> {
    if call.world.watches_secrets() {
        note_secret(call.world, handle, tag);
    }
    let own = call.read()?.fields(handle).and_then(|fields| fields.get(tag)).map(Value::is_truthy);
    Ok(own.unwrap_or_else(|| definition(call.world, handle).is_some_and(|it| it.has_tag(tag))))
}

fn is(call: &mut Call<'_>) -> Reply {
    let (handle, tag) = (call.arg(1)?, call.arg(2)?);
    let is_tagged = has_tag(call, handle, &tag)?;
    call.reply(is_tagged)
}

fn is_any(call: &mut Call<'_>) -> Reply {
    let handle = call.arg(1)?;
    for index in 2..=call.stack.top() {
        let tag = call.arg(index)?;
        if has_tag(call, handle, &tag)? {
            return call.reply(true);
        }
    }
    call.reply(false)
}

fn having(call: &mut Call<'_>) -> Reply {
    let tags: Vec<Name> = (2..=call.stack.top()).map(|index| call.arg(index)).collect::<Result<_, _>>()?;
    let mut kept = SmallVec::<[Handle; 32]>::new();
    let mut nth = 1;
    while call.stack.push_item(1, nth)? {
        let thing = call.arg(-1)?;
        call.stack.pop();
        for tag in &tags {
            if has_tag(call, thing, tag)? {
                kept.push(thing);
                break;
            }
        }
        nth += 1;
    }
    call.stack.push_handles(&kept);
    Ok(1)
}

fn stored(call: &mut Call<'_>) -> Reply {
    let handle = call.arg(1)?;
    call.read()?;
    let fields = call.world.run.state.fields(handle).map(Fields::sorted).unwrap_or_default();
    List(fields.iter().map(|(name, _)| name)).push(&mut call.stack);
    List(fields.iter().map(|(_, value)| value)).push(&mut call.stack);
    Ok(2)
}

/// Keeps the first of each set of things that no player could tell apart.
fn distinct(call: &mut Call<'_>) -> Reply {
    let things: Vec<Value> = call.arg(1)?;
    let state = call.read()?;
    let alike = |one: &Value, other: &Value| match (one, other) {
        (Value::Handle(Handle::Card(one)), Value::Handle(Handle::Card(other))) => {
            let (one, other) = (&state.cards[*one], &state.cards[*other]);
            (&one.name, one.pile) == (&other.name, other.pile)
                && one.owner == other.owner
                && one.fields == other.fields
        }
        (Value::Handle(Handle::Piece(one)), Value::Handle(Handle::Piece(other))) => {
            let (one, other) = (&state.pieces[*one], &state.pieces[*other]);
            (&one.kind, one.position) == (&other.kind, other.position) && one.fields == other.fields
        }
        _ => one == other,
    };
    let firsts =
        things.iter().enumerate().filter(|(nth, thing)| !things[..*nth].iter().any(|it| alike(it, thing)));
    let firsts: SmallVec<[_; 16]> = firsts.map(|(_, thing)| thing).collect();
    call.reply(List(firsts))
}

fn label(call: &mut Call<'_>) -> Reply {
    let handle = call.arg(1)?;
    let label = call.world.run.state.name_of(handle);
    call.reply(label.as_str())
}

fn class_of(call: &mut Call<'_>) -> Reply {
    let class = call.stack.handle(1).map(|handle| &call.world.keys.classes[handle.class_number()]);
    class.push(&mut call.stack);
    Ok(1)
}

fn define(call: &mut Call<'_>) -> Reply {
    let (class, name): (Name, Option<Name>) = (call.arg(1)?, call.arg(2)?);
    let mut definition = Definition { defaults: NameMap::default() };
    call.stack.each_pair(3, |stack, key, value| {
        if let Some(key) = stack.name(key)? {
            let default = match stack.slot(value) {
                Slot::Bool(value) => FieldDefault::Bool(value),
                Slot::Number(number) => FieldDefault::Number(number),
                _ => FieldDefault::Kept(stack.keep(value)),
            };
            definition.defaults.insert(key, default);
        }
        Ok(())
    })?;
    call.world.tags = Default::default();
    match (class.as_str(), name) {
        ("piece", Some(kind)) => drop(call.world.kinds.insert(kind, definition)),
        ("card", Some(name)) => drop(call.world.cards.insert(name, definition)),
        (class, _) => {
            let number = Handle::CLASSES.iter().position(|known| *known == class);
            call.world.classes[number.ok_or("There is no such class.")?] = Some(definition);
        }
    }
    Ok(0)
}
