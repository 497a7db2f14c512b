//! The one error type of the library.

use std::fmt;

/// Bad input, or a fault in a script. It prints as a message for the person who can mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    line: Option<ScriptLine>,
}

/// The sorts of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// What was asked for cannot be done.
    Refused,
    /// A script failed. The message may hold a secret of its game.
    Script,
    /// The scripts have nothing left to play, and nobody has won.
    DeadEnd,
    /// A file cannot be found, read or written.
    File,
}

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScriptLine {
    pub file: String,
    pub number: usize,
    /// None where the line cannot or may not be shown.
    pub text: Option<String>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Refused, message: message.into(), line: None }
    }

    pub(crate) fn in_script(message: impl Into<String>) -> Self {
        Self::new(message).of_kind(ErrorKind::Script)
    }

    pub(crate) fn in_file(message: impl Into<String>) -> Self {
        Self::new(message).of_kind(ErrorKind::File)
    }

    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn at(self, line: Option<ScriptLine>) -> Self {
        Self { line, ..self }
    }

    /// The error as a refusal with no line, if that is in a game's base files or the stdlib, and so says nothing to
    /// someone who has only mistyped a command.
    pub(crate) fn without_base_line(self) -> Self {
        let is_base = |file: &str| file.split(['/', '\\']).any(|part| ["scripts", "stdlib"].contains(&part));
        if self.file().is_some_and(is_base) { Self::new(self.message) } else { self }
    }

    /// A script's failure with nothing left but its kind and its place.
    pub(crate) fn without_secrets(self) -> Self {
        if !self.is_a_fault() {
            return self;
        }
        let line = self.line.map(|line| ScriptLine { text: None, ..line });
        Self { kind: self.kind, message: String::new(), line }
    }

    /// Whether the scripts are at fault, and not whoever asked.
    pub(crate) fn is_a_fault(&self) -> bool {
        matches!(self.kind, ErrorKind::Script | ErrorKind::DeadEnd)
    }

    /// Its words, without its place.
    #[cfg(feature = "web")]
    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The script or table at fault, if one is.
    pub fn file(&self) -> Option<&str> {
        self.line.as_ref().map(|line| line.file.as_str())
    }

    /// The line of that file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line.as_ref().map(|line| line.number)
    }

    /// The script line at fault, as `file:line`. Unlike the message, it can hold no secret of a game.
    pub fn script_line(&self) -> Option<String> {
        self.line.as_ref().map(|line| format!("{}:{}", line.file, line.number))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.line {
            Some(ScriptLine { file, number, text: Some(text) }) => {
                write!(f, "{file}:{number}: {}\n{number:>5} | {}", self.message, text.trim_end())
            }
            _ if self.message.is_empty() => {
                write!(f, "A rule failed at {}.", self.script_line().as_deref().unwrap_or("an unknown place"))
            }
            Some(ScriptLine { file, number, text: None }) => write!(f, "{file}:{number}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
