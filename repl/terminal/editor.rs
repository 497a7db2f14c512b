//! Reading a line, with history and completion.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper, validate};

use crate::draw::{self, printable};
use crate::{input, interrupt};

const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";

pub struct Editor {
    source: Arc<Mutex<Source>>,
    typing: Typing,
}

enum Source {
    /// With the lines of a paste that have not been read yet.
    Keyboard(Box<rustyline::Editor<Typing, MemHistory>>, VecDeque<String>),
    Pipe(input::Lines),
}

/// The editor, ready to read one line on any thread.
pub struct Reading {
    source: Arc<Mutex<Source>>,
    label: String,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the editor's thread shares with the game's.
#[derive(Clone, Default)]
struct Typing(Arc<Mutex<Typed>>);

#[derive(Default)]
struct Typed {
    /// Every whole line that Tab can complete.
    completions: Vec<String>,
    label: String,
    line: String,
    cursor: usize,
}

impl Typing {
    fn note(&self, line: &str, cursor: usize) {
        let mut typed = lock(&self.0);
        (typed.line, typed.cursor) = (line.into(), cursor);
    }
}

impl Completer for Typing {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let start = typed.find(' ').map_or(0, |space| space + 1);
        let fits = |word: &&String| {
            word.to_lowercase().starts_with(&typed.to_lowercase()) && word.contains(' ') == (start > 0)
        };
        let words = &lock(&self.0).completions;
        Ok((start, words.iter().filter(fits).filter_map(|word| word.get(start..)).map(printable).collect()))
    }
}

// These two hooks are the only places where rustyline shows the line that is being typed.
impl Hinter for Typing {
    type Hint = String;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<String> {
        self.note(line, cursor);
        None
    }
}

impl Highlighter for Typing {
    fn highlight_char(&self, line: &str, cursor: usize, _: CmdKind) -> bool {
        self.note(line, cursor);
        false
    }
}

impl validate::Validator for Typing {}
impl Helper for Typing {}

impl Source {
    fn read(&mut self, label: &str) -> rustyline::Result<String> {
        match self {
            Self::Pipe(lines) => lines.read()?.ok_or(ReadlineError::Eof),
            Self::Keyboard(editor, pasted) => {
                if pasted.is_empty() {
                    pasted.extend(editor.readline(label)?.trim_end().split(['\n', '\r']).map(str::to_owned));
                }
                let line = pasted.pop_front().unwrap_or_default();
                editor.add_history_entry(&line).map(|_| line)
            }
        }
    }
}

impl Reading {
    /// Returns None at the end of the input. Ctrl-C starts the line again.
    pub fn read(self) -> Result<Option<String>> {
        let mut source = lock(&self.source);
        loop {
            match source.read(&self.label) {
                Ok(line) => {
                    interrupt::clear();
                    return Ok(Some(line));
                }
                Err(ReadlineError::Eof) => return Ok(None),
                // A reload or a time limit may have set the bots going meanwhile.
                Err(ReadlineError::Interrupted) => interrupt::raise(),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    draw::print("That line is not UTF-8 text.\n")?;
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
}

impl Editor {
    pub fn new() -> Result<Self> {
        let typing = Typing::default();
        let source = if io::stdin().is_terminal() {
            // Nothing is coloured, but without colours rustyline would not call the highlighter.
            let config =
                Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
            let mut editor = rustyline::Editor::with_history(config.build(), MemHistory::new())?;
            editor.set_helper(Some(typing.clone()));
            Source::Keyboard(Box::new(editor), VecDeque::new())
        } else {
            Source::Pipe(input::Lines::new())
        };
        Ok(Self { source: Arc::new(Mutex::new(source)), typing })
    }

    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub fn complete_with(&self, lines: Vec<String>) {
        lock(&self.typing.0).completions = lines;
    }

    pub fn lend(&self, label: &str) -> Reading {
        self.typing.note("", 0);
        lock(&self.typing.0).label = label.into();
        Reading { source: self.source.clone(), label: label.into() }
    }

    /// Shows a screen, and under it the line that is being typed. rustyline's own printer would make this thread
    /// wait while it completes a word or searches its history.
    pub fn print_above(&self, screen: &str) -> Result<()> {
        let typed = lock(&self.typing.0);
        let (before, after) = typed.line.split_at(typed.cursor);
        let line =
            format!("{}{}{SAVE_CURSOR}{}{RESTORE_CURSOR}", typed.label, printable(before), printable(after));
        Ok(draw::print(&format!("{screen}{}", if self.is_interactive() { &line } else { "" }))?)
    }

    /// Anything but a yes, Ctrl-C included, is a no.
    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        match lock(&self.source).read(&format!("{question} [y/N] ")) {
            Ok(answer) => Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// Drops the history, the completions, the rest of a paste, and the cut text that Ctrl-Y would bring back.
    pub fn forget(&mut self) -> Result<()> {
        if self.is_interactive() {
            *self = Self::new()?;
        }
        Ok(())
    }
}
