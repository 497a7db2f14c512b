//! A running program that is spoken to in JSON, one line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::Value as Json;

pub struct Conversation {
    /// The latest reply.
    pub last: Json,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Conversation {
    pub fn start(mut program: Command, arguments: &str) -> Self {
        program.args(arguments.split_whitespace()).arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = program.spawn().unwrap();
        let (input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut conversation = Self { last: Json::Null, child, input, output };
        conversation.listen(arguments);
        conversation
    }

    fn listen(&mut self, after: &str) -> &Json {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        self.last = serde_json::from_str(&line).unwrap_or_else(|_| panic!("no reply to '{after}'"));
        &self.last
    }

    pub fn say(&mut self, line: &str) -> &Json {
        writeln!(self.input, "{line}").unwrap();
        self.listen(line)
    }

    /// Gives a command that must be accepted.
    pub fn order(&mut self, line: &str) -> &Json {
        let reply = self.say(line);
        assert_eq!(reply["ok"], true, "{line}: {}", reply["error"]);
        reply
    }

    /// Answers as a bot of this kind would.
    pub fn answer_like(&mut self, bot: &str) {
        let id = self.order(&format!("hint {bot}"))["hint"]["id"].as_str().unwrap().to_owned();
        self.order(&format!("choose {id}"));
    }

    pub fn is_over(&self) -> bool {
        !self.last["result"].is_null()
    }

    /// Ends the input, and returns whether the program ended well.
    pub fn finish(mut self) -> bool {
        drop(self.input);
        self.child.wait().unwrap().success()
    }
}
