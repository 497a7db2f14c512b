//! Commands from a pipe or a file, whichever editor or shell wrote them.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

/// The lines of standard input. It never waits for more than the next one needs.
pub struct Lines {
    decoder: Decoder,
    letters: VecDeque<char>,
    /// The last line ended with CR, so an LF that comes next belongs to it.
    is_after_return: bool,
    is_at_the_end: bool,
}

impl Lines {
    pub fn new() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            letters: VecDeque::new(),
            is_after_return: false,
            is_at_the_end: false,
        }
    }

    fn next_letter(&mut self) -> io::Result<Option<char>> {
        while self.letters.is_empty() && !self.is_at_the_end {
            let mut input = io::stdin().lock();
            let bytes = input.fill_buf()?;
            let mut text =
                String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            self.is_at_the_end = bytes.is_empty();
            let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, self.is_at_the_end);
            input.consume(read);
            self.letters.extend(text.chars());
        }
        Ok(self.letters.pop_front())
    }

    /// None at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        while let Some(letter) = self.next_letter()? {
            match (letter, std::mem::replace(&mut self.is_after_return, letter == '\r')) {
                ('\n', true) => {}
                ('\n' | '\r', _) => return Ok(Some(line)),
                _ => line.push(letter),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
