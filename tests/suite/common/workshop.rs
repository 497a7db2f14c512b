//! A folder with a contract in it, as a modder has.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use huntmaster::{Bot, Contract, Game, Library, Setup};
use serde_json::Value as Json;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::json::Conversation;

/// Four lines, so that what a test adds begins on line 5.
pub const BASE: &str = r#"contract { game = "beast", title = "Test" }
setup { beast = { grudges(2) } }
beast_wins { dead(2, settler) }
final_night { winner = hunters, day = 2 }
"#;

pub const CAST: &str = "--seed 1 --set beast=Fangrir --set hunter1=Helga --set hunter2=Assar";

/// A rule that asks a question with a limit of one second after each move.
pub const HURRIED: &str = "local asking = require 'stdlib.asking'
rule 'Hurry' { after = move, run = function(it)
  local timer = { seconds = 1, answer = 'late', goes_on = false }
  local options = { { id = 'early' }, { id = 'late', declines = true } }
  announce('It was {1}.', asking.ask(it.by, { kind = 'choice', text = 'Well?', options = options, timer = timer, waivable = true }).id)
end }";

pub const SAVE: &str = "game.jsonl";

pub struct Workshop(TempDir);

impl Workshop {
    /// Its `hunt.lua` is [`BASE`] and then these lines.
    pub fn with(rules: &str) -> Self {
        let workshop = Self(tempfile::tempdir().unwrap());
        workshop.edit(rules);
        workshop
    }

    /// With a copy of the example game.
    pub fn with_relay() -> Self {
        let (workshop, example) = (Self(tempfile::tempdir().unwrap()), super::in_tests("../examples/relay"));
        for file in WalkDir::new(&example).into_iter().map(Result::unwrap).filter(|it| it.path().is_file()) {
            let name = file.path().strip_prefix(&example).unwrap();
            workshop.write(name.to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        workshop
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A line of [`BASE`] is left empty if the rules declare the same thing.
    pub fn edit(&self, rules: &str) {
        let replaces = |line: &str| match line.split_once(" {") {
            Some(("setup", _)) => rules.contains("setup { beast") || rules.contains("setup {\n"),
            Some(("final_night", _)) => rules.contains("final_night {"),
            _ => false,
        };
        let base: String =
            BASE.lines().map(|line| format!("{}\n", if replaces(line) { "" } else { line })).collect();
        self.write("hunt.lua", format!("{base}{rules}\n"));
    }

    pub fn load(&self) -> huntmaster::Result<Contract> {
        Library::bundled().load(self.path("hunt.lua").to_str().unwrap())
    }

    /// Fangrir against Helga and Assar, after these answers.
    pub fn game(&self, answers: &str) -> Game {
        let setup =
            Setup::seeded(1).option("beast", "Fangrir").option("hunter1", "Helga").option("hunter2", "Assar");
        let mut game = Game::new(&self.load().unwrap_or_else(|error| panic!("{error}")), &setup).unwrap();
        answers.split_whitespace().for_each(|id| game.choose(id).unwrap());
        game
    }

    pub fn talk(&self, arguments: &str) -> Conversation {
        Conversation::start(super::program(self.folder()), arguments)
    }

    /// The first error in loading and playing it, without the folder's name.
    pub fn error(&self) -> String {
        let played = self.load().and_then(|contract| {
            let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(1))?, Bot::random(1));
            while game.ending().is_none() {
                game.choose(&bot.pick(&game)?)?;
            }
            Ok(())
        });
        played
            .map_or_else(|error| error.to_string(), |()| "Nothing failed.".into())
            .replace(self.path("").to_str().unwrap(), "")
    }

    /// Changes the lines of the save, and gives them the sums that `docs/formats.md` describes.
    pub fn forge_the_save(&self, change: impl FnOnce(&mut Vec<Json>)) {
        let mut lines: Vec<Json> =
            self.read(SAVE).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        change(&mut lines);
        let mut sum = 0;
        let lines = lines.into_iter().map(|mut line| {
            if let Some(fields) = line.as_object_mut() {
                fields.shift_remove("sum");
                sum = xxhash_rust::xxh3::xxh3_64_with_seed(line.to_string().as_bytes(), sum) >> 32;
                line["sum"] = format!("{sum:08x}").into();
            }
            format!("{line}\n")
        });
        self.write(SAVE, lines.collect::<String>());
    }

    /// Makes the save one that opens only from its last checkpoint, if it has one after its first answer.
    pub fn spoil_the_first_answer(&self) -> bool {
        let mut is_spoilt = false;
        self.forge_the_save(|lines| {
            is_spoilt =
                lines[1]["answer"].is_string() && lines.iter().any(|line| line["checkpoint"].is_object());
            if is_spoilt {
                lines[1]["answer"] = "spoilt".into();
            }
        });
        is_spoilt
    }

    pub fn run(&self, arguments: &str, input: &str) -> Output {
        super::run_in(self.folder(), arguments, input)
    }
}

/// Plays at random up to a question of this kind.
pub fn play_to(game: &mut Game, kind: &str) {
    let mut bot = Bot::random(game.answers() as u64);
    while game.prompt().unwrap().unwrap().kind != kind {
        super::step(game, &mut bot);
    }
}

pub fn option_ids(game: &Game) -> Vec<String> {
    game.prompt().unwrap().unwrap().options.into_iter().map(|option| option.id).collect()
}

/// Checks that each of some rules fails on this line of the contract, with these words.
pub fn expect_errors(cases: &[(&str, usize, &str)]) {
    let faults = cases.iter().filter_map(|(rules, line, words)| {
        let error = Workshop::with(rules).error();
        let source = rules.lines().nth(line - 5).unwrap();
        let is_right = error.starts_with(&format!("hunt.lua:{line}: "))
            && error.contains(words)
            && error.ends_with(source);
        (!is_right || error.contains("stdlib") || error.contains(".rs"))
            .then(|| format!("{rules}\n  wanted: {line} {words}\n  got: {error}"))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
