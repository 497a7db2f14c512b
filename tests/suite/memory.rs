//! A library that holds its files in memory, and the kinds of errors.

use std::path::PathBuf;

use huntmaster::{Bot, ErrorKind, Game, Library, Setup};

use crate::common::workshop::{BASE, Workshop};
use crate::common::{card_of, in_tests, step};

fn library(files: &[(&str, &str)]) -> Library {
    Library::with_files(files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().into())).collect())
}

#[test]
fn a_whole_game_can_be_listed_and_played_from_memory() {
    let paths = ["scripts/relay/init.lua", "scripts/relay/cards.toml", "contracts/relay/uphill.lua"];
    let read =
        |path: &str| (path.to_owned(), std::fs::read(in_tests("../examples/relay").join(path)).unwrap());
    let library = Library::with_files(paths.map(read).into());
    assert_eq!(library.contracts("relay").unwrap(), ["relay/uphill"]);
    let (mut game, mut bot) =
        (Game::new(&library.load("relay/uphill").unwrap(), &Setup::seeded(1)).unwrap(), Bot::random(1));
    while game.ending().is_none() {
        step(&mut game, &mut bot);
    }
    assert_eq!(game.ending().unwrap().reason, "You reach the last place.");
}

#[test]
fn a_contract_finds_its_modules_and_house_rules_there_however_they_were_saved() {
    let contract = format!("\u{feff}{BASE}require 'parts.more'").replace('\n', "\r\n");
    let library = library(&[
        ("hunt.lua", &contract),
        ("parts/more.lua", "ruling 'More.'"),
        ("house.lua", "ruling 'Ours.'"),
    ]);
    let loaded = library.load_with("hunt.lua", &[PathBuf::from("house.lua")]).unwrap();
    assert!(loaded.files().is_empty() && loaded.load_again().unwrap().has_same_files(&loaded));
    let card = format!("{:?}", card_of(loaded).unwrap());
    assert!(card.contains("More.") && card.contains("Ours."));
}

#[test]
fn it_reads_nothing_from_disk_and_cannot_replace_the_stdlib() {
    let workshop = Workshop::with("");
    let library = library(&[("stdlib/init.lua", "error 'Replaced'")]);
    assert!(library.load(workshop.path("hunt.lua").to_str().unwrap()).is_err());
    workshop.write("house.lua", "");
    assert_eq!(library.load_with("1", &[workshop.path("house.lua")]).err().unwrap().kind(), ErrorKind::File);
    assert!(library.load("1").is_ok());
}

#[test]
fn an_error_has_a_kind_a_file_and_a_line() {
    let facts = |rules: &str, answer: &str| {
        let played = library(&[("hunt.lua", &format!("{BASE}{rules}"))])
            .load("hunt.lua")
            .and_then(|contract| Game::new(&contract, &Setup::seeded(1))?.choose(answer));
        let error = played.unwrap_err();
        (error.kind(), error.file().map(String::from).zip(error.line()))
    };
    let line = |number| Some(("hunt.lua".to_owned(), number));
    assert_eq!(facts("", "nonsense"), (ErrorKind::Refused, None));
    assert_eq!(facts("\nbeast_wins { shep }", ""), (ErrorKind::Script, line(6)));
    assert_eq!(facts("-- \0", ""), (ErrorKind::File, line(5)));
    assert_eq!(facts(&"-".repeat(1 << 20), ""), (ErrorKind::File, None));
    assert_eq!(facts("step 'Game' { run = function() end }", "").0, ErrorKind::DeadEnd);
    // Only an empty agenda is a dead end, whatever a script says.
    assert_eq!(
        facts("step 'Game' { run = function() error 'It has run out of steps' end }", "").0,
        ErrorKind::Script
    );
}
