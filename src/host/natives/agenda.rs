//! The steps to come, and the end of the game.

use super::Natives;
use crate::host::call::{Call, List, Reply};
use crate::host::monitor::Monitor;
use crate::state::{Audience, Ending, Task};

const MOST_STEPS_UNASKED: usize = 10_000;

pub(super) const ALL: Natives = &[
    ("schedule", schedule),
    ("next_step", next_step),
    ("agenda", agenda),
    ("skip_steps", skip_steps),
    ("finish", finish),
];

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
    run.monitor.is_menu_secret = false;
    run.monitor.bars.clear();
    let Some(task) = run.state.agenda.take_next() else {
        run.monitor.is_out_of_steps = true;
        return Ok(0);
    };
    run.monitor.steps.push(task.step.clone());
    if run.monitor.steps.len() > MOST_STEPS_UNASKED {
        return Err(endless_steps(&run.monitor));
    }
    call.reply(task.step)?;
    call.reply(&task.arguments)?;
    Ok(2)
}

/// The message begins with the place of the user's own rule or step that ran last, if one did.
fn endless_steps(monitor: &Monitor) -> String {
    let mut circle: Vec<_> = monitor.steps.iter().rev().take(100).map(|step| format!("“{step}”")).collect();
    circle.sort();
    circle.dedup();
    let place = monitor.latest.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
    format!("{place}The game goes from step to step without ever asking a player: {}.", circle.join(", "))
}

fn agenda(call: &mut Call<'_>) -> Reply {
    let tasks: Vec<_> = call.read()?.agenda.tasks().cloned().collect();
    call.reply(List(tasks.iter().map(|task| &task.step)))?;
    call.reply(List(tasks.iter().map(|task| &task.arguments)))?;
    Ok(2)
}

fn skip_steps(call: &mut Call<'_>) -> Reply {
    let count = call.arg(1)?;
    call.write()?.agenda.skip(count);
    Ok(0)
}

fn finish(call: &mut Call<'_>) -> Reply {
    let (winners, reason): (Audience, _) = (call.arg(1)?, call.arg(2)?);
    let state = call.write()?;
    let winners = state.seats.ids().filter(|seat| winners.includes((*seat).into())).collect();
    state.ending.get_or_insert(Ending { winners, reason });
    Ok(0)
}
