//! What bots and reports need: trying a change and taking it back, and counting what happens.

use super::Natives;
use crate::host::call::{Call, List, Reply};
use crate::host::fuel;
use crate::host::monitor::Statistic;
use crate::host::world::Access;

const MOST_STATISTICS: usize = 100_000;

pub(super) const ALL: Natives = &[
    ("suppose", suppose),
    ("forget", forget),
    ("pieces_read", pieces_read),
    ("work_done", work_done),
    ("winners", winners),
    ("statistic", statistic),
];

const NOT_MADE_UP: &str = "Only a bot's study can suppose something.";

fn suppose(call: &mut Call<'_>) -> Reply {
    let run = call.run()?;
    run.supposed.as_mut().ok_or(NOT_MADE_UP)?.push(run.state.clone());
    Ok(0)
}

/// Goes back to the state that `suppose` noted. The trial may have been cut off anywhere, so every guard is reset.
fn forget(call: &mut Call<'_>) -> Reply {
    let world = &mut *call.world;
    world.run.state = world.run.supposed.as_mut().and_then(Vec::pop).ok_or(NOT_MADE_UP)?;
    (world.pure, world.run.monitor.stored) = (0, 0);
    (world.as_if, world.peering) = (None, Vec::new());
    world.run.monitor.running.clear();
    world.run.monitor.reads = None;
    Ok(0)
}

/// The pieces that have been looked at since the last call. `forget` stops the noting.
fn pieces_read(call: &mut Call<'_>) -> Reply {
    let run = call.run()?;
    run.supposed.as_ref().ok_or(NOT_MADE_UP)?;
    let reads = run.monitor.reads.replace(Default::default()).unwrap_or_default();
    call.reply(List(reads.located.iter()))?;
    call.reply(List(reads.examined.iter()))?;
    Ok(2)
}

fn work_done(call: &mut Call<'_>) -> Reply {
    call.reply(fuel::burnt())
}

fn winners(call: &mut Call<'_>) -> Reply {
    let winners = call.read()?.ending.as_ref().map(|ending| List(ending.winners.clone()));
    call.reply(winners)
}

fn statistic(call: &mut Call<'_>) -> Reply {
    if call.world.access == Access::Play && call.world.run.monitor.statistics.is_some() {
        let statistic = Statistic { sort: call.arg(1)?, label: call.arg(2)?, value: call.arg(3)? };
        let statistics = call.world.run.monitor.statistics.get_or_insert_default();
        statistics.extend((statistics.len() < MOST_STATISTICS).then_some(statistic));
    }
    Ok(0)
}
