pub mod json;
pub mod saved;
pub mod terminal;
pub mod workshop;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use huntmaster::unstable::{Section, contract_card};
use huntmaster::{Bot, Contract, Game, Library, Setup};
use serde_json::Value as Json;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_huntmaster");

pub fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// The id of every bundled contract.
pub fn every_contract() -> Vec<String> {
    let library = Library::bundled();
    library.games().iter().flat_map(|game| library.contracts(game).unwrap()).collect()
}

/// Every bundled contract at every player count, with so many seeds each.
pub fn every_table(seeds: u64) -> Vec<(Contract, Setup)> {
    let library = Library::bundled();
    let mut tables = Vec::new();
    for id in every_contract() {
        let contract = library.load(&id).unwrap();
        for &players in &contract.about().players {
            for _ in 0..seeds {
                let setup = Setup::seeded(tables.len() as u64).players(players);
                tables.push((contract.clone(), contract.for_bots(&setup).unwrap()));
            }
        }
    }
    tables
}

pub fn card_of(contract: Contract) -> huntmaster::Result<Vec<Section>> {
    contract_card(&contract, &Setup::default())
}

/// Has a bot give one answer, and returns it.
pub fn step(game: &mut Game, bot: &mut Bot) -> String {
    let id = bot.pick(game).unwrap();
    game.choose(&id).unwrap_or_else(|error| panic!("{error}"));
    id
}

/// The program, to be run in a folder that also stands for the user's own.
pub fn program(folder: &Path) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).env("HUNTMASTER_DATA", folder.join("data"));
    command
}

pub fn run_in(folder: &Path, arguments: &str, input: &str) -> Output {
    let mut command = program(folder);
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    let typing = std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    // The program may end before it has read everything.
    drop(typing.join().unwrap());
    output
}

/// Runs the program in an empty folder.
pub fn run(arguments: &str, input: &str) -> Output {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

pub fn json_lines(output: &Output) -> Vec<Json> {
    text(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{line}")))
        .collect()
}
