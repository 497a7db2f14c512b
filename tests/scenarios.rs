//! The scenario tests, which are written in Lua.

mod common;

use huntmaster::Library;
use walkdir::WalkDir;

#[test]
fn every_scenario_test_passes() {
    let files =
        WalkDir::new(common::in_tests("scenarios")).into_iter().map(|entry| entry.unwrap().into_path());
    let (mut count, mut failures) = (0, Vec::new());
    for file in files.filter(|file| file.to_string_lossy().ends_with(".test.lua")) {
        for outcome in Library::bundled().run_tests(&file).unwrap_or_else(|error| panic!("{error}")) {
            count += 1;
            failures.extend(
                outcome.failure.map(|error| format!("{}\n{error}\n{}", outcome.name, outcome.log.join("\n"))),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    assert!(count > 0);
}

#[test]
fn every_card_summon_and_upgrade_is_named_in_a_test_of_its_own() {
    let files =
        WalkDir::new(common::in_tests("scenarios/beast")).into_iter().map(|entry| entry.unwrap().into_path());
    let sources: String = files.filter_map(|file| std::fs::read_to_string(file).ok()).collect();
    let names: Vec<_> = sources.lines().filter(|line| line.starts_with("test(")).collect();
    let glossary = Library::bundled().load("1").unwrap().glossary().unwrap();
    let untested: Vec<_> = glossary
        .iter()
        .map(|entry| &entry.title)
        .filter(|title| !names.iter().any(|name| name.contains(*title)))
        .collect();
    assert_eq!(untested, Vec::<&String>::new());
}
