//! The scenario tests, which are written in Lua.

use huntmaster::Library;
use huntmaster::unstable::{TestOutcome, glossary, run_tests};
use walkdir::WalkDir;

fn outcomes(folder: &str) -> Vec<TestOutcome> {
    let files =
        WalkDir::new(crate::common::in_tests(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let files = files.filter(|file| file.to_string_lossy().ends_with(".test.lua"));
    files.flat_map(|file| run_tests(&Library::bundled(), &file)).collect()
}

#[test]
fn every_scenario_test_passes() {
    let outcomes = [outcomes("scenarios"), outcomes("../examples/beast")].concat();
    let report =
        |it: &TestOutcome| Some(format!("{}\n{}\n{}", it.name, it.failure.as_ref()?, it.log.join("\n")));
    let failures: Vec<_> = outcomes.iter().filter_map(report).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    assert!(!outcomes.is_empty());
}

#[test]
fn every_card_character_summon_and_upgrade_is_named_by_a_test() {
    let tests = [outcomes("scenarios/beast/cards"), outcomes("scenarios/beast/characters")].concat();
    let mut untested = glossary(&Library::bundled().load("1").unwrap()).unwrap();
    let plain_pieces = ["Sheep", "Boar", "Bear", "Farmer", "Noble", "Watchtower"];
    untested.retain(|entry| !plain_pieces.contains(&&entry.title[..]));
    untested.retain(|entry| !tests.iter().any(|test| test.name.contains(&entry.title)));
    assert_eq!(untested, []);
}
