//! Building the map and finding the way on it.

use super::{Natives, within_limit};
use crate::host::call::{Call, List, Push, Reply};
use crate::host::raw::Slot;
use crate::spelling;
use crate::state::{Fields, Name, Place, PlaceId, Value};

const MOST_PLACES: usize = 2_000;

pub(super) const ALL: Natives = &[
    ("add_place", add_place),
    ("set_exit", set_exit),
    ("place", place),
    ("places", places),
    ("exit", exit),
    ("exits", exits),
    ("within", within),
    ("leading_to", leading_to),
    ("distance", distance),
    ("distances_to", distances_to),
    ("steps_to", steps_by_number),
    ("path", path),
];

fn add_place(call: &mut Call<'_>) -> Reply {
    let (name, column, row) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let fields = match call.arg(4)? {
        Value::Record { fields } => std::rc::Rc::unwrap_or_clone(fields),
        _ => Fields::default(),
    };
    let map = &mut call.write()?.map;
    within_limit(map.len(), MOST_PLACES, "places")?;
    let place = map.push(Place { name, column, row, exits: Default::default(), fields });
    call.reply(place)
}

fn set_exit(call: &mut Call<'_>) -> Reply {
    let (from, label, to): (PlaceId, _, _) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    call.write()?.map[from].set_exit(label, to);
    Ok(0)
}

fn place(call: &mut Call<'_>) -> Reply {
    let place = if let Slot::Text = call.stack.slot(1) {
        let name: Name = call.arg(1)?;
        let map = &call.read()?.map;
        map.find(|place| place.name.as_ref() == Some(&name)).ok_or_else(|| {
            let hint = spelling::hint(&name, map.iter().filter_map(|(_, place)| place.name.as_deref()));
            format!("There is no place '{name}' on this map.{hint}")
        })?
    } else {
        let (number, places): (usize, _) = (call.arg(1)?, call.read()?.map.len());
        let place = (1..=places).contains(&number).then(|| PlaceId::from(number - 1));
        place.ok_or_else(|| format!("There is no place {number}. This map's places are 1 to {places}."))?
    };
    call.reply(place)
}

fn places(call: &mut Call<'_>) -> Reply {
    let tag: Option<Name> = call.arg(1)?;
    call.read()?;
    let tagged =
        |place: &Place| tag.as_ref().is_none_or(|tag| place.fields.get(tag).is_some_and(Value::is_truthy));
    let places = call.world.run.state.map.iter().filter(|(_, place)| tagged(place));
    List(places.map(|(id, _)| id)).push(&mut call.stack);
    Ok(1)
}

fn exit(call: &mut Call<'_>) -> Reply {
    let (from, label): (PlaceId, _) = (call.arg(1)?, call.arg(2)?);
    let to = call.read()?.map[from].exit(&label);
    call.reply(to)
}

fn exits(call: &mut Call<'_>) -> Reply {
    let from: PlaceId = call.arg(1)?;
    call.read()?;
    let exits = &call.world.run.state.map[from].exits;
    List(exits.iter().map(|(label, _)| label)).push(&mut call.stack);
    List(exits.iter().map(|(_, to)| *to)).push(&mut call.stack);
    Ok(2)
}

fn within(call: &mut Call<'_>) -> Reply {
    let (start, steps) = (call.arg(1)?, call.arg(2)?);
    let places = call.read()?.map.within(start, steps);
    call.reply(List(places.iter()))
}

/// The places from which a way leads to a goal, each with its steps.
fn steps_to(call: &mut Call<'_>, goal: PlaceId) -> Result<Vec<(PlaceId, usize)>, String> {
    call.read()?;
    let steps = call.world.distances.to(&call.world.run.state.map, goal).iter().enumerate();
    Ok(steps.filter_map(|(place, steps)| Some((place.into(), (*steps)?.into()))).collect())
}

fn leading_to(call: &mut Call<'_>) -> Reply {
    let (goal, most): (_, usize) = (call.arg(1)?, call.arg(2)?);
    let near = steps_to(call, goal)?.into_iter().filter(|(_, steps)| *steps <= most);
    call.reply(List(near.map(|(place, _)| place)))
}

fn distance(call: &mut Call<'_>) -> Reply {
    let (from, to): (PlaceId, _) = (call.arg(1)?, call.arg(2)?);
    call.read()?;
    let steps = call.world.distances.to(&call.world.run.state.map, to)[usize::from(from)];
    call.reply(steps.map(usize::from))
}

fn distances_to(call: &mut Call<'_>) -> Reply {
    let goal = call.arg(1)?;
    let mut reachable = steps_to(call, goal)?.into_iter();
    // The size fixes the order in which `pairs` gives the places, which stored games rely on.
    call.stack.push_record(call.world.run.state.map.len(), |stack| {
        let Some((place, steps)) = reachable.next() else { return false };
        place.push(stack);
        steps.push(stack);
        true
    });
    Ok(1)
}

fn steps_by_number(call: &mut Call<'_>) -> Reply {
    let goal = call.arg(1)?;
    call.read()?;
    let steps = call.world.distances.to(&call.world.run.state.map, goal);
    List(steps.iter().map(|steps| steps.map(usize::from))).push(&mut call.stack);
    Ok(1)
}

fn path(call: &mut Call<'_>) -> Reply {
    let (from, to) = (call.arg(1)?, call.arg(2)?);
    let path = call.read()?.map.path(from, to);
    call.reply(path.map(List))
}
