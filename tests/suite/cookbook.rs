//! The cookbook is made from the recipes in `examples/beast/recipes`, and each of them plays.

use std::fs;
use std::path::{Path, PathBuf};

use huntmaster::unstable::{Simulation, check};
use huntmaster::{Library, Setup};
use walkdir::WalkDir;

use crate::common::in_tests;

fn recipes() -> Vec<PathBuf> {
    let files = WalkDir::new(in_tests("../examples/beast/recipes")).sort_by_file_name().into_iter();
    let is_recipe = |name: &str| name.ends_with(".lua") && !name.ends_with(".test.lua");
    files.map(|it| it.unwrap().into_path()).filter(|it| is_recipe(&it.to_string_lossy())).collect()
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap().replace("\r\n", "\n")
}

/// "2-cards" as "Cards".
fn chapter_of(recipe: &Path) -> String {
    let folder = recipe.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let words = folder.split_once('-').unwrap().1.replace('-', " ");
    words[..1].to_uppercase() + &words[1..]
}

/// A recipe's opening comment is its title and its text.
fn section(recipe: &Path) -> String {
    let script = read(recipe);
    let (comment, code) = script.split_once("\n\n").unwrap();
    let lines: Vec<_> = comment.lines().map(|line| line.trim_start_matches('-').trim_start()).collect();
    format!("\n### {}\n\n```lua\n{code}```\n", lines.join("\n"))
}

#[test]
fn the_generated_recipes_are_up_to_date() {
    let (path, recipes) = (in_tests("../docs/cookbook.md"), recipes());
    let page = read(&path);
    let mut made = page.split_inclusive("<!-- recipes -->\n").next().unwrap().to_owned();
    for chapter in recipes.chunk_by(|one, next| one.parent() == next.parent()) {
        made += &format!("\n## {}\n", chapter_of(&chapter[0]));
        made.extend(chapter.iter().map(|recipe| section(recipe)));
    }
    made += &format!("\n{}", &page[page.find("<!-- end -->").unwrap()..]);
    if std::env::var_os("UPDATE").is_some() {
        fs::write(path, &made).unwrap();
    } else {
        assert!(made == page, "docs/cookbook.md is out of date. Run: UPDATE=1 cargo test generated");
    }
    assert!(made.contains(&read(&in_tests("../examples/beast/recipes/3-pieces-and-boards/islet.toml"))));
}

#[test]
fn each_recipe_has_a_test_and_bots_play_it() {
    for recipe in recipes() {
        assert!(recipe.with_extension("test.lua").exists(), "{}", recipe.display());
        let mut simulation = Simulation::new("1", 2);
        let script = read(&recipe);
        if let Some((_, rest)) = script.split_once("= character \"") {
            let slot = if rest.contains("role = beast") { "beast" } else { "hunter1" };
            simulation.cast.setup.options.push((slot.into(), rest.split('"').next().unwrap().into()));
        }
        simulation.house_rules = vec![recipe.clone()];
        let totals = simulation.run(&Library::bundled()).unwrap_or_else(|error| panic!("{error}"));
        assert!(totals.faults.is_empty(), "{}: {}", recipe.display(), totals.faults[0].message);
    }
}

#[cfg(feature = "web")]
#[test]
fn each_icon_of_a_recipe_exists() {
    for recipe in recipes() {
        let contract = Library::bundled().load_with("1", std::slice::from_ref(&recipe)).unwrap();
        assert_eq!(huntmaster::unstable::unknown_icons(&contract).unwrap(), [""; 0]);
    }
}

#[test]
fn the_example_expansion_passes_check() {
    for name in ["last-lights", "long-frost"] {
        let file = in_tests(&format!("../examples/beast/frozen-coast/{name}.lua"));
        let contract = Library::bundled().load(file.to_str().unwrap()).unwrap();
        let findings = check(&contract, &Setup::seeded(0).option("hunter1", "Tove"), 4).unwrap();
        assert!(findings.faults.is_empty(), "{name}: {}", findings.faults[0].message);
    }
}
