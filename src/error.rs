//! The one error type of the library.

use std::fmt;

/// Bad input, or a fault in a script. It prints as a message for the person who can mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    message: String,
    line: Option<ScriptLine>,
}

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScriptLine {
    pub file: String,
    pub number: usize,
    pub text: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None }
    }

    pub(crate) fn at(self, line: Option<ScriptLine>) -> Self {
        Self { line, ..self }
    }

    /// The error without its line, if that is in a game's base files or the stdlib, and so says nothing to
    /// someone who has only mistyped a command.
    #[doc(hidden)]
    pub fn without_base_line(mut self) -> Self {
        self.line
            .take_if(|line| line.file.split(['/', '\\']).any(|part| ["scripts", "stdlib"].contains(&part)));
        self
    }

    /// The script line at fault, as `file:line`. Unlike the message, it can hold no secret of a game.
    pub fn script_line(&self) -> Option<String> {
        self.line.as_ref().map(|line| format!("{}:{}", line.file, line.number))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.line {
            Some(ScriptLine { file, number, text }) => {
                write!(f, "{file}:{number}: {}\n{number:>5} | {}", self.message, text.trim_end())
            }
            None => f.write_str(&self.message),
        }
    }
}
