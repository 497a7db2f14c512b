//! What the docs say can be done, can.

mod common;

use std::fs;

use common::in_tests;
use huntmaster::{Library, Simulation};

fn page(path: &str) -> String {
    fs::read_to_string(in_tests(&format!("../{path}"))).unwrap()
}

fn lua_blocks(page: &str) -> Vec<&str> {
    page.split("```lua\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

fn plays_with(house_rules: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut simulation = Simulation::new("1", 6);
    simulation.house_rules = vec![folder.path().join("house.lua")];
    fs::write(&simulation.house_rules[0], house_rules).unwrap();
    let totals = simulation.run(&Library::bundled()).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!((totals.first_error, totals.unfinished), (None, 0), "{house_rules}");
}

#[test]
fn each_ruling_names_a_rule_that_the_game_can_do_without() {
    let rulings = page("docs/rulings.md");
    let names: Vec<_> =
        rulings.lines().filter_map(|line| line.strip_suffix("` |")?.rsplit_once("| `")).collect();
    assert!(names.len() >= 20);
    for (_, name) in names {
        plays_with(&format!("drop_rule \"{name}\""));
    }
    lua_blocks(&rulings).into_iter().for_each(plays_with);
}

#[test]
fn the_readme_shows_contract_1_as_it_is() {
    let contract = page("contracts/beast/001-the-great-cleansing.lua");
    assert!(contract.starts_with(lua_blocks(&page("README.md"))[0]));
}
