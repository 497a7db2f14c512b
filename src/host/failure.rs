//! Turns a Lua error and its traceback into a message that points at the line its reader can mend.

use super::loader::{Layer, Loaded};
use super::plain_words;
use crate::error::{Error, ScriptLine};
use crate::library::Source;

pub(super) const TRACEBACK: &str = "\nstack traceback:";

const MOST_CALLERS: usize = 3;

type Frame<'a> = (&'a Loaded, usize, &'a str);

/// `rule` is where the user's rule that was running is defined. Its effects may have no frame of their own.
pub(super) fn explain(error: &mlua::Error, sources: &[Loaded], rule: Option<&str>) -> Error {
    let (cause, traceback) = take_apart(error);
    if cause.script_line().is_some() {
        return cause;
    }
    let text = cause.to_string();
    let error = |message: String| Error::new(message).of_kind(cause.kind());
    let (message, more_frames) = text.split_once(TRACEBACK).unwrap_or((&text, ""));
    let raised_at = frame(message, sources);
    let message = plain_words::reword(raised_at.map_or(message, |(.., rest)| rest));

    let rule = rule.map(|place| format!("{place}:"));
    let lines = more_frames.lines().chain(traceback.lines()).chain(rule.as_deref());
    let frames = raised_at.into_iter().chain(lines.filter_map(|line| frame(line.trim(), sources)));
    let frames: Vec<_> = frames.collect();
    // A fault in a table of data is that file's. `max_by_key` keeps the last of equals, and the innermost is wanted.
    let in_data = raised_at.filter(|(file, ..)| file.source.name.to_lowercase().ends_with(".toml"));
    if let Some((file, number, _)) = in_data {
        return error(message).at(Some(file.source.line(number)));
    }
    let Some(&(file, number, _)) = frames.iter().rev().max_by_key(|(file, ..)| file.layer) else {
        return error(message);
    };
    let line = line_with_value(&file.source, number, &message);
    let raiser = raised_at.filter(|(raiser, ..)| raiser.layer == Layer::Game && file.layer == Layer::Own);
    let raiser = raiser.map(|(raiser, number, _)| format!(" (in {}:{number})", raiser.source.name));
    // The running rule's own line comes last, and is no call.
    let calls =
        &frames[..frames.len() - usize::from(rule.as_deref().is_some_and(|it| frame(it, sources).is_some()))];
    let mut callers: Vec<_> = (calls.iter())
        .filter(|(caller, at, _)| {
            caller.layer == Layer::Own && (&caller.address, *at) != (&file.address, number)
        })
        .map(|(caller, at, _)| format!("{}:{at}", caller.source.name))
        .collect();
    callers.dedup();
    callers.truncate(MOST_CALLERS);
    let callers = (!callers.is_empty()).then(|| format!(" (called from {})", callers.join(", from ")));
    error(message + &raiser.unwrap_or_default() + &callers.unwrap_or_default()).at(Some(line))
}

fn take_apart(error: &mlua::Error) -> (Error, String) {
    match error {
        mlua::Error::CallbackError { cause, traceback } => {
            let (cause, inner) = take_apart(cause);
            (cause, format!("{inner}\n{traceback}"))
        }
        mlua::Error::RuntimeError(message) | mlua::Error::MemoryError(message) => {
            (Error::in_script(message), String::new())
        }
        other => (
            other.downcast_ref().cloned().unwrap_or_else(|| Error::in_script(other.to_string())),
            String::new(),
        ),
    }
}

/// Reads "file:line: rest", where the file is one of the sources.
fn frame<'a>(text: &'a str, sources: &'a [Loaded]) -> Option<Frame<'a>> {
    sources.iter().enumerate().find_map(|(nth, file)| {
        let (number, rest) = text.strip_prefix(&file.chunk_name(nth))?.strip_prefix(':')?.split_once(':')?;
        Some((file, number.parse().ok()?, rest.trim_start()))
    })
}

/// Lua blames the first line of a statement. If the value that the message quotes stands on just one of its
/// lines, that is the one to show.
fn line_with_value(source: &Source, number: usize, message: &str) -> ScriptLine {
    let goes_on = |(_, line): &(usize, &str)| !line.starts_with(char::is_alphabetic);
    let mut lines = (1..).zip(source.text.lines()).skip(number.saturating_sub(1));
    let statement: Vec<_> = lines.next().into_iter().chain(lines.take_while(goes_on)).collect();
    let quoted = ['\'', '`']
        .into_iter()
        .filter_map(|quote| message.split(quote).nth(1))
        .filter(|value| !value.is_empty());
    for value in quoted {
        match statement.iter().filter(|(_, line)| line.contains(value)).collect::<Vec<_>>()[..] {
            [] => {}
            [(only, _)] => return source.line(*only),
            _ => break,
        }
    }
    source.line(number)
}
