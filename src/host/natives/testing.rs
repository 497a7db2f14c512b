//! What scenario tests may do and rules may not: start over, look through a seat's eyes, and load the dice.

use super::Natives;
use crate::host::call::{Call, List, Reply};
use crate::host::history::Outcome;
use crate::host::world::Access;
use crate::spelling;
use crate::state::{Name, SeatId, Viewer};

pub(super) const ALL: Natives = &[
    ("start_over", start_over),
    ("settle_agenda", settle_agenda),
    ("note_answer", note_answer),
    ("look_as", look_as),
    ("stop_looking", stop_looking),
    ("read_log", read_log),
    ("ending", ending),
    ("load_die", load_die),
    ("plain", plain),
];

fn start_over(call: &mut Call<'_>) -> Reply {
    let seed: usize = call.arg(1)?;
    *call.world.run = Default::default();
    call.world.run.state.seed = seed as u64;
    Ok(0)
}

fn settle_agenda(call: &mut Call<'_>) -> Reply {
    call.write()?.agenda.settle();
    Ok(0)
}

fn note_answer(call: &mut Call<'_>) -> Reply {
    call.run()?.monitor.note_answer();
    Ok(0)
}

fn look_as(call: &mut Call<'_>) -> Reply {
    call.world.access = Access::Look(call.arg::<Option<SeatId>>(1)?.map_or(Viewer::Referee, Viewer::Seat));
    Ok(0)
}

fn stop_looking(call: &mut Call<'_>) -> Reply {
    call.world.access = Access::Play;
    Ok(0)
}

fn read_log(call: &mut Call<'_>) -> Reply {
    let state = call.read()?;
    let lines = state.lines_for(call.world.viewer(), 0);
    let lines: Vec<_> = lines.into_iter().map(|(_, line)| state.sentence(line)).collect();
    call.reply(List(lines.iter().map(String::as_str)))
}

fn ending(call: &mut Call<'_>) -> Reply {
    let Some(ending) = call.read()?.ending.clone() else { return Ok(0) };
    call.reply(List(ending.winners))?;
    call.reply(ending.reason)?;
    Ok(2)
}

fn load_die(call: &mut Call<'_>) -> Reply {
    let face: usize = call.arg(1)?;
    call.run()?.scripted.push_back(Some(Outcome::Face(face.saturating_sub(1))));
    Ok(0)
}

fn plain(call: &mut Call<'_>) -> Reply {
    let text: Name = call.arg(1)?;
    call.reply(spelling::plain(&text).as_str())
}
