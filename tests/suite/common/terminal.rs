//! The program in a pseudo-terminal, with the screen as a terminal would show it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a guard against hanging: no test depends on how fast the program is.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// Everything that the program has written.
    pub written: Vec<u8>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn start(folder: &Path, arguments: &str, (cols, rows): (u16, u16), has_colour: bool) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(super::PROGRAM);
        command.args(arguments.split_whitespace());
        command.cwd(folder);
        command.env("HUNTMASTER_DATA", folder.join("data"));
        command.env("TERM", "xterm-256color");
        command.env("NO_COLOR", if has_colour { "" } else { "1" });
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                drop(sender.send(buffer[..count].to_vec()));
            }
        });
        let (keys, parser) = (
            pair.master.take_writer().unwrap(),
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
        );
        Self { child, written: Vec::new(), keys, output, parser, _master: pair.master }
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits until the screen has these words, and its last line ends as given.
    pub fn expect(&mut self, words: &str, last_line: &str) -> String {
        while !(self.screen().contains(words) && self.screen().trim_end().ends_with(last_line)) {
            assert!(
                self.read_more(),
                "no '{words}' with '{last_line}' last in:
{}",
                self.screen()
            );
        }
        self.screen()
    }

    /// Waits for more output. Returns false if none comes.
    pub fn read_more(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else { return false };
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }

    /// Types a line, and waits for these words and the next prompt.
    pub fn enter(&mut self, line: &str, words: &str) -> String {
        self.press(&format!("{line}\r"));
        self.expect(words, ">")
    }
}
