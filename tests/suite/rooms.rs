//! The layout that `docs/architecture.md` describes.

use std::collections::BTreeSet;
use std::fs;

use walkdir::WalkDir;

use crate::common::in_tests;

/// A room may use those before it, and no other.
const ROOMS: [&str; 16] = [
    "error", "spelling", "state", "deduce", "library", "host", "game", "view", "bots", "save", "lab",
    "table", "print", "workshop", "front", "server",
];

/// Each file of a folder, by its path within that, without its comments.
fn code_in(folder: &str) -> Vec<(String, String)> {
    let top = in_tests("..").join(folder);
    let files = WalkDir::new(&top).into_iter().map(|it| it.unwrap().into_path());
    let read = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.strip_prefix(&top).unwrap().to_str().unwrap().replace('\\', "/"), code.join("\n"))
    };
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(read).collect()
}

fn room_of(path: &str) -> &str {
    path.split(['/', '.']).next().unwrap()
}

/// What follows each `crate::`. An item that came through the library's face, or a group in braces, is no room.
fn rooms_named(code: &str) -> BTreeSet<&str> {
    let paths = code.split("crate::").skip(1);
    paths
        .map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap())
        .collect()
}

/// The rooms whose code has these words.
fn rooms_with(words: &[&str]) -> Vec<String> {
    let files = code_in("src").into_iter().filter(|(_, code)| words.iter().any(|word| code.contains(word)));
    Vec::from_iter(files.map(|(path, _)| room_of(&path).to_owned()).collect::<BTreeSet<_>>())
}

#[test]
fn imports_run_downwards_only() {
    for (path, code) in code_in("src").iter().filter(|(path, _)| path != "lib.rs") {
        let level = ROOMS
            .iter()
            .position(|room| *room == room_of(path))
            .unwrap_or_else(|| panic!("{path} is in no room"));
        for named in rooms_named(code) {
            assert!(ROOMS[..=level].contains(&named), "{path} uses crate::{named}");
        }
        // `super` could leave the room without naming another.
        let depth = path.matches('/').count() - usize::from(path.ends_with("/mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth + 1)), "{path} leaves its room through `super`");
    }
}

#[test]
fn rooms_of_one_layer_keep_to_themselves() {
    for (room, unknown) in [("library", "state"), ("bots", "view"), ("save", "view"), ("table", "lab")] {
        let files = code_in(&format!("src/{room}"));
        assert!(files.iter().all(|(_, code)| !rooms_named(code).contains(unknown)), "{room} uses {unknown}");
    }
}

#[test]
fn game_lives_in_one_room_and_only_the_host_knows_lua() {
    assert_eq!(rooms_with(&["impl Game ", "impl Contract "]), ["game"]);
    assert_eq!(rooms_with(&["mlua"]), ["host"]);
    assert!(code_in("repl").iter().all(|(_, code)| !code.contains("mlua")));
}

#[test]
fn the_table_does_no_input_or_output_and_reads_no_clock() {
    for (path, code) in code_in("src/table") {
        for word in [
            "std::fs",
            "std::io",
            "std::net",
            "std::env",
            "std::thread",
            "Instant",
            "SystemTime",
            "print",
            "Save::",
        ] {
            assert!(!code.contains(word), "{path} has {word}");
        }
    }
}

#[test]
fn the_front_ends_change_a_game_only_through_the_table() {
    for (path, code) in code_in("repl").into_iter().chain(code_in("src/server")) {
        for word in [".choose(", ".plan_undo(", ".overrule(", ".restart(", "Bot::"] {
            assert!(!code.contains(word), "{path} has {word}");
        }
    }
}

#[test]
fn few_files_lie_loose_and_the_stdlibs_are_all_public() {
    assert!(code_in("src").iter().filter(|(path, _)| !path.contains('/')).count() <= 5);
    let public = fs::read_to_string(in_tests("../stdlib/public.lua")).unwrap();
    for entry in fs::read_dir(in_tests("../stdlib")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some(module) = name.strip_suffix(".lua").filter(|it| !["init", "public"].contains(it)) else {
            continue;
        };
        assert!(
            public.contains(&format!("[\"stdlib.{module}\"]")),
            "stdlib/{name} is private, and belongs in a folder"
        );
    }
}

#[test]
fn the_architecture_page_names_every_room() {
    let page = fs::read_to_string(in_tests("../docs/architecture.md")).unwrap();
    assert!(ROOMS.iter().all(|room| page.contains(&format!("`src/{room}"))));
}
