//! Reading a line, with history and completion.

use std::io::{self, IsTerminal};

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Helper, highlight, hint, validate};

use crate::command::Vocabulary;
use crate::draw::printable;

pub struct Editor {
    lines: rustyline::Editor<Words, MemHistory>,
    card_names: Vec<String>,
}

/// Every whole line that Tab can complete.
struct Words(Vec<String>);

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
        Ok((start, self.0.iter().filter(fits).filter_map(|word| word.get(start..)).map(printable).collect()))
    }
}

impl hint::Hinter for Words {
    type Hint = String;
}
impl highlight::Highlighter for Words {}
impl validate::Validator for Words {}
impl Helper for Words {}

impl Editor {
    pub fn new(card_names: Vec<String>) -> Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List).build();
        Ok(Self { lines: rustyline::Editor::with_history(config, MemHistory::new())?, card_names })
    }

    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Returns None at the end of the input. Ctrl-C only starts the line again.
    pub fn read(&mut self, label: &str, vocabulary: &Vocabulary) -> Result<Option<String>> {
        let mut words = vocabulary.first_words();
        words.extend(self.card_names.iter().map(|name| format!("card {name}")));
        words.extend(vocabulary.options.iter().map(|option| format!("choose {}", option.id)));
        self.lines.set_helper(Some(Words(words)));
        let line = self.line(label)?;
        if let Some(line) = &line {
            self.lines.add_history_entry(line)?;
        }
        Ok(line)
    }

    fn line(&mut self, label: &str) -> Result<Option<String>> {
        loop {
            match self.lines.readline(label) {
                Ok(line) => return Ok(Some(line)),
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    println!("That line is not UTF-8 text.");
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Anything but a yes, Ctrl-C included, is a no.
    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        self.lines.set_helper(None);
        match self.lines.readline(&format!("{question} [y/N] ")) {
            Ok(answer) => Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    pub fn wait(&mut self, label: &str) -> Result<()> {
        self.lines.set_helper(None);
        self.line(label).map(drop)
    }

    /// Drops the history, and the cut text that Ctrl-Y would bring back.
    pub fn forget(&mut self) -> Result<()> {
        if self.is_interactive() {
            *self = Self::new(std::mem::take(&mut self.card_names))?;
        }
        Ok(())
    }
}
