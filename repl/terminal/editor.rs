//! Reading a line, with history and completion.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, ExternalPrinter, Helper, highlight, hint, validate};

use crate::draw::printable;

type Lines = rustyline::Editor<Words, MemHistory>;

pub struct Editor {
    lines: Arc<Mutex<Lines>>,
    words: Words,
    /// Prints above a line that is being typed. A pipe has no need of one.
    printer: Option<Box<dyn ExternalPrinter>>,
}

/// The editor, ready to read one line on any thread.
pub struct Reading {
    lines: Arc<Mutex<Lines>>,
    label: String,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Every whole line that Tab can complete.
#[derive(Clone, Default)]
struct Words(Arc<Mutex<Vec<String>>>);

impl Completer for Words {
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
        Ok((
            start,
            lock(&self.0).iter().filter(fits).filter_map(|word| word.get(start..)).map(printable).collect(),
        ))
    }
}

impl hint::Hinter for Words {
    type Hint = String;
}
impl highlight::Highlighter for Words {}
impl validate::Validator for Words {}
impl Helper for Words {}

impl Reading {
    /// Returns None at the end of the input. Ctrl-C only starts the line again.
    pub fn read(self) -> Result<Option<String>> {
        let mut lines = lock(&self.lines);
        loop {
            match lines.readline(&self.label) {
                Ok(line) => return Ok(lines.add_history_entry(&line).map(|_| Some(line))?),
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    writeln!(io::stdout(), "That line is not UTF-8 text.")?;
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
}

impl Editor {
    pub fn new() -> Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List).build();
        let (mut lines, words) = (Lines::with_history(config, MemHistory::new())?, Words::default());
        lines.set_helper(Some(words.clone()));
        let printer =
            lines.create_external_printer().ok().map(|printer| Box::new(printer) as Box<dyn ExternalPrinter>);
        Ok(Self { lines: Arc::new(Mutex::new(lines)), words, printer })
    }

    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub fn complete_with(&self, lines: Vec<String>) {
        *lock(&self.words.0) = lines;
    }

    pub fn lend(&self, label: &str) -> Reading {
        Reading { lines: self.lines.clone(), label: label.into() }
    }

    /// The line that is being typed stays as it is.
    pub fn print_above(&mut self, text: String) -> Result<()> {
        match &mut self.printer {
            Some(printer) => Ok(printer.print(text)?),
            None => Ok(io::stdout().write_all(text.as_bytes())?),
        }
    }

    /// Anything but a yes, Ctrl-C included, is a no.
    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        match lock(&self.lines).readline(&format!("{question} [y/N] ")) {
            Ok(answer) => Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// Drops the history, the completions, and the cut text that Ctrl-Y would bring back.
    pub fn forget(&mut self) -> Result<()> {
        if self.is_interactive() {
            *self = Self::new()?;
        }
        Ok(())
    }
}
