//! The output that rows are printed on: its size, and whether it takes colour.

use std::env;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use super::{Row, printable};

const PIPE_WIDTH: usize = 120;
const NARROWEST: usize = 30;

pub struct Page {
    pub width: usize,
    /// None for a pipe, which has room for everything.
    pub height: Option<usize>,
    has_colour: bool,
}

pub fn print(text: &str) -> io::Result<()> {
    // Codes that clear the screen must get through even where colour is off.
    let mut output = AutoStream::always(io::stdout());
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

/// Writes a line to standard error, if that is open.
pub fn warn(text: &str) {
    drop(writeln!(io::stderr(), "{}", printable(text)));
}

/// Whether what was printed has been read. A reader such as `head` may have left, and a verdict still counts.
pub fn was_read(printed: io::Result<()>) -> io::Result<bool> {
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        printed => printed.map(|()| true),
    }
}

/// JSON itself escapes only the lower control codes.
pub fn print_json(value: &serde_json::Value) -> io::Result<()> {
    let escaped = |letter: char| {
        if letter.is_control() { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() }
    };
    let line = value.to_string();
    print(&(if line.contains(char::is_control) { line.chars().map(escaped).collect() } else { line } + "\n"))
}

impl Page {
    pub fn of_stdout() -> Self {
        let is_terminal = io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
        let size = terminal_size::terminal_size_of(io::stdout()).map(|(width, height)| (width.0, height.0));
        let (width, height) = size.unwrap_or((80, 24));
        Self {
            width: if io::stdout().is_terminal() { usize::from(width).max(NARROWEST) } else { PIPE_WIDTH },
            height: is_terminal.then_some(height.into()),
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        }
    }

    fn text(&self, rows: &[Row]) -> String {
        rows.iter().map(|row| row.render(self.has_colour) + "\n").collect()
    }

    pub fn print(&self, rows: &[Row]) -> io::Result<()> {
        print(&self.text(rows))
    }

    /// The text that clears the screen and then shows these rows.
    pub fn fresh_screen(&self, rows: &[Row]) -> String {
        String::from(if self.height.is_some() { "\x1b[H\x1b[2J" } else { "\n" }) + &self.text(rows)
    }

    /// Clears the screen and the scrollback.
    pub fn wipe(&self) -> io::Result<()> {
        print(&(self.fresh_screen(&[]) + if self.height.is_some() { "\x1b[3J" } else { "" }))
    }
}
