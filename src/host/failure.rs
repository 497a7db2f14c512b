//! Turns a Lua error and its traceback into a message that points at the line its reader can mend.

use super::loader::Layer;
use crate::Error;
use crate::error::ScriptLine;
use crate::library::Source;

const TRACEBACK: &str = "\nstack traceback:";

pub(super) fn explain(error: &mlua::Error, sources: &[(Source, Layer)]) -> Error {
    let (cause, traceback) = take_apart(error);
    if cause.place().is_some() {
        return cause;
    }
    let text = cause.to_string();
    let (message, more_frames) = text.split_once(TRACEBACK).unwrap_or((&text, ""));
    let raised_at = frame(message, sources);
    let message = raised_at.as_ref().map_or(message, |(.., rest)| rest);

    let frames = more_frames.lines().chain(traceback.lines()).filter_map(|line| frame(line.trim(), sources));
    let frames: Vec<_> = raised_at.iter().cloned().chain(frames).collect();
    // `max_by_key` keeps the last of equals, and the innermost frame is wanted.
    let blamed = frames.into_iter().rev().max_by_key(|(_, layer, _)| *layer).map(|(line, ..)| line);
    let message = match raised_at.filter(|(line, ..)| Some(line) != blamed.as_ref()) {
        Some((line, ..)) => format!("{message} (in {}:{})", line.file, line.number),
        None => message.to_owned(),
    };
    Error::new(message).at(blamed)
}

fn take_apart(error: &mlua::Error) -> (Error, String) {
    match error {
        mlua::Error::CallbackError { cause, traceback } => {
            let (cause, inner) = take_apart(cause);
            (cause, format!("{inner}\n{traceback}"))
        }
        mlua::Error::RuntimeError(message) => (Error::new(message), String::new()),
        mlua::Error::MemoryError(_) => (Error::new("The scripts use too much memory."), String::new()),
        other => {
            (other.downcast_ref().cloned().unwrap_or_else(|| Error::new(other.to_string())), String::new())
        }
    }
}

/// Reads "file:line: rest", where the file is one of the sources.
fn frame<'a>(text: &'a str, sources: &[(Source, Layer)]) -> Option<(ScriptLine, Layer, &'a str)> {
    sources.iter().find_map(|(source, layer)| {
        let (number, rest) = text.strip_prefix(&source.name)?.strip_prefix(':')?.split_once(':')?;
        Some((source.line(number.parse().ok()?), *layer, rest.trim_start()))
    })
}
