//! Writing to the log.

use super::{Natives, within_limit};
use crate::host::call::{Call, Reply};
use crate::state::{Audience, LogLine, Name, Value};

const MOST_LOG_LINES: usize = 200_000;

pub(super) const ALL: Natives = &[("log", log), ("tell", tell)];

fn log(call: &mut Call<'_>) -> Reply {
    write_line(call, Audience::EVERYONE, 1)
}

fn tell(call: &mut Call<'_>) -> Reply {
    let audience = call.arg(1)?;
    write_line(call, audience, 2)
}

fn write_line(call: &mut Call<'_>, seen_by: Audience, template: i32) -> Reply {
    if call.world.run.skips_the_log {
        call.arg::<Name>(template)?;
        (template + 1..=call.stack.top()).try_for_each(|index| call.arg::<Value>(index).map(drop))?;
        return call.write().map(|_| 0);
    }
    let (round, actor) = (call.read()?.round(), call.read()?.active().cloned());
    let mut line =
        LogLine { seen_by, template: call.arg(template)?, arguments: Default::default(), round, actor };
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
