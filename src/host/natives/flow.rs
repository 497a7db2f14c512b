//! Seats, the agenda, switched rules, the log, the ledger and the end of the game.

use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::sync::LazyLock;

use smallvec::SmallVec;

use super::{Natives, within_limit};
use crate::host::call::{Call, List, Push, Reply};
use crate::host::world::{Watch, World};
use crate::state::{Audience, Ending, LogLine, Name, Observer, SeatId, Task, Value, ZoneId};

const MOST_LOG_LINES: usize = 200_000;
const MOST_KEPT_ENTRIES: usize = 2_000;
const MOST_STEPS_UNASKED: usize = 10_000;

pub(super) const ALL: Natives = &[
    ("add_seat", add_seat),
    ("seats", seats),
    ("audience", audience),
    ("seats_in", seats_in),
    ("viewer", viewer),
    ("set_pure", set_pure),
    ("schedule", schedule),
    ("next_step", next_step),
    ("agenda", agenda),
    ("skip_steps", skip_steps),
    ("switches", switches),
    ("set_holders", set_holders),
    ("log", log),
    ("tell", tell),
    ("record", record),
    ("recorded", recorded),
    ("finish", finish),
];

fn add_seat(call: &mut Call<'_>) -> Reply {
    let (name, team) = (call.arg(1)?, call.arg(2)?);
    let state = call.write()?;
    within_limit(state.seats.len(), Audience::MOST_SEATS, "seats")?;
    if state.seats.find(|seat| seat.name == name).is_some() {
        return Err(format!("There is a seat called '{name}' already."));
    }
    let seat = state.add_seat(name, team);
    call.reply(seat)
}

fn seats(call: &mut Call<'_>) -> Reply {
    let seats = call.read()?.seats.ids();
    call.reply(List(seats))
}

fn audience(call: &mut Call<'_>) -> Reply {
    let audience: Audience = call.arg(1)?;
    call.reply(audience.0 as usize)
}

fn seats_in(call: &mut Call<'_>) -> Reply {
    let mut audiences = vec![call.arg::<Audience>(1)?];
    for index in 2..=call.stack.top() {
        let zone: ZoneId = call.arg(index)?;
        audiences.push(call.read()?.zones[zone].seen_by);
    }
    let sees = |seat: SeatId, audience: &Audience| audience.includes(seat.into());
    let mut seats: Vec<_> =
        call.read()?.seats.ids().filter(|seat| audiences.iter().any(|it| sees(*seat, it))).collect();
    seats.sort_by_key(|seat| !audiences.get(1).is_some_and(|it| sees(*seat, it)));
    call.reply(List(seats))
}

fn viewer(call: &mut Call<'_>) -> Reply {
    // Scripts take nil for the referee, and would show an onlooker what it may not see.
    if call.world.viewer() == Some(Observer::ONLOOKER) {
        return call.reply(true);
    }
    let seat = call.world.viewer().and_then(Observer::seat);
    call.reply(seat)
}

fn set_pure(call: &mut Call<'_>) -> Reply {
    let change = if call.arg::<Value>(1)?.is_truthy() { 1 } else { -1 };
    call.world.pure = call.world.pure.saturating_add_signed(change);
    Ok(0)
}

fn schedule(call: &mut Call<'_>) -> Reply {
    let task = Task { step: call.arg(1)?, arguments: call.arg(2)? };
    call.write()?.agenda.add(task);
    Ok(0)
}

fn next_step(call: &mut Call<'_>) -> Reply {
    let run = call.run()?;
    run.state.agenda.settle();
    match &mut run.steps_until_pause {
        Some(0) => return call.reply(false),
        Some(steps) => *steps -= 1,
        None => {}
    }
    run.begin_step();
    run.watch.is_menu_secret = false;
    let Some(task) = run.state.agenda.take_next() else { return Ok(0) };
    run.watch.steps.push(task.step);
    if run.watch.steps.len() > MOST_STEPS_UNASKED {
        return Err(endless_steps(&run.watch));
    }
    call.reply(task.step)?;
    call.reply(&task.arguments)?;
    Ok(2)
}

/// The message begins with the place of the user's own rule or step that ran last, if one did.
fn endless_steps(watch: &Watch) -> String {
    let mut circle: Vec<_> = watch.steps.iter().rev().take(100).map(|step| format!("“{step}”")).collect();
    circle.sort();
    circle.dedup();
    let place = watch.latest.map(|place| format!("{place}: ")).unwrap_or_default();
    format!("{place}The game goes from step to step without ever asking a player: {}.", circle.join(", "))
}

fn agenda(call: &mut Call<'_>) -> Reply {
    let tasks: Vec<_> = call.read()?.agenda.tasks().cloned().collect();
    call.reply(List(tasks.iter().map(|task| task.step)))?;
    call.reply(List(tasks.iter().map(|task| &task.arguments)))?;
    Ok(2)
}

fn skip_steps(call: &mut Call<'_>) -> Reply {
    let count = call.arg(1)?;
    call.write()?.agenda.skip(count);
    Ok(0)
}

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

fn log(call: &mut Call<'_>) -> Reply {
    write_line(call, Audience::EVERYONE, 1)
}

fn tell(call: &mut Call<'_>) -> Reply {
    let audience = call.arg(1)?;
    write_line(call, audience, 2)
}

fn write_line(call: &mut Call<'_>, seen_by: Audience, template: i32) -> Reply {
    let mut line = LogLine { seen_by, template: call.arg(template)?, arguments: Default::default() };
    for index in template + 1..=call.stack.top() {
        let argument = call.arg(index)?;
        line.arguments.push(call.read()?.word_for(argument));
    }
    call.stack.copied_text = call.read()?.longest_sentence(&line);
    let log = &mut call.write()?.log;
    within_limit(log.len(), MOST_LOG_LINES, "lines in its log")?;
    log.push_front_mut(line);
    Ok(0)
}

fn record(call: &mut Call<'_>) -> Reply {
    let (kind, event) = (call.arg(1)?, call.arg(2)?);
    Rc::make_mut(&mut call.write()?.ledger).record(kind, event);
    Ok(0)
}

/// Goals read the ledger all the time, so each entry becomes a Lua table only once.
fn recorded(call: &mut Call<'_>) -> Reply {
    static ROUND: LazyLock<Name> = LazyLock::new(|| Name::from("round"));
    let (kind, round): (Name, Option<usize>) = (call.arg(1)?, call.arg(2)?);
    call.read()?;
    let World { run, kept_entries, .. } = &mut *call.world;
    if kept_entries.len() > MOST_KEPT_ENTRIES {
        kept_entries.drain().for_each(|(_, (_, slot))| call.stack.release(slot));
    }
    let is_too_old = |event: &Value| match (event, round) {
        (Value::Record { fields }, Some(first)) => {
            matches!(fields.get(*ROUND), Some(Value::Number(round)) if *round < first as f64)
        }
        _ => false,
    };
    let mut events: SmallVec<[_; 32]> =
        run.state.ledger.events(kind).take_while(|it| !is_too_old(it)).collect();
    call.stack.push_list(events.len(), |stack| {
        let Some(event) = events.pop() else { return false };
        let Value::Record { fields } = event else {
            event.push(stack);
            return true;
        };
        match kept_entries.entry(Rc::as_ptr(fields).addr()) {
            Entry::Occupied(kept) => stack.push_kept(kept.get().1),
            Entry::Vacant(vacant) => {
                event.push(stack);
                vacant.insert((fields.clone(), stack.keep(-1)));
            }
        }
        true
    });
    Ok(1)
}

fn finish(call: &mut Call<'_>) -> Reply {
    let (winners, reason): (Audience, _) = (call.arg(1)?, call.arg(2)?);
    let state = call.write()?;
    let winners = state.seats.ids().filter(|seat| winners.includes((*seat).into())).collect();
    state.ending.get_or_insert(Ending { winners, reason });
    Ok(0)
}
