//! The library's public items. This file compiles only while each is there, with this signature.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::path::PathBuf;
use std::str::FromStr;

use huntmaster::{
    About, Bot, BotKind, CardView, Choice, Contract, Ending, Error, ErrorKind, Game, Goal, Library,
    PieceView, PlaceView, Prompt, Result, Seat, Setup, Timer, Values, View, ZoneView,
};
use serde::Serialize;
use walkdir::WalkDir;

use crate::common::in_tests;

/// Pins each field's type, and lists the names.
macro_rules! fields {
    ($($record:ident { $($field:ident: $sort:ty),* })*) => {{
        $($(let _: fn(&$record) -> &$sort = |it| &it.$field;)*)*
        [$($(stringify!($field)),*),*].len()
    }};
}

/// Pins each function's signature, and lists the names.
macro_rules! functions {
    ($($owner:ident::$name:ident: $signature:ty;)*) => {{
        $(let _: $signature = $owner::$name;)*
        [$(concat!(stringify!($owner), "::", stringify!($name))),*]
    }};
}

const _: usize = fields! {
    About { id: String, game: String, title: String, players: Vec<usize>, map: Option<String>, kind: Option<String>, author: Option<String> }
    Setup { players: Option<usize>, seed: u64 }
    Seat { name: String, team: String, is_scripted: bool }
    Prompt { seat: String, kind: String, text: String, options: Vec<Choice>, waive: Option<String>, timer: Option<Timer> }
    Choice { id: String, label: String, number: usize }
    Timer { seconds: u32, answer: String, goes_on: bool }
    Ending { winners: Vec<String>, reason: String }
    View { places: Vec<PlaceView>, pieces: Vec<PieceView>, zones: Vec<ZoneView>, values: Values, goals: Vec<Goal>, log: Vec<String> }
    PlaceView { number: u32, name: Option<String>, column: i32, row: i32, exits: BTreeMap<String, u32>, values: Values }
    PieceView { name: String, kind: String, place: Option<u32>, inside: Option<String>, hidden_steps: usize, path: Option<Vec<u32>>, values: Values }
    ZoneView { name: String, cards: Vec<CardView>, values: Values }
    CardView { name: Option<String>, back: String, values: BTreeMap<String, serde_json::Value> }
    Goal { side: String, prize: String, progress: String, met: bool }
};

const _: fn() = || {
    fn is_data<T: Clone + Debug + Serialize + Send + Sync>() {}
    fn is_an_error<T: std::error::Error + Clone + Send + Sync>() {}
    fn is_a_word<T: Copy + Default + Display + FromStr<Err = Error>>(_: [T; 3]) {}
    fn is_shared<T: Clone>() {}
    is_data::<(About, Setup, Seat, Prompt, Ending, View)>();
    is_an_error::<Error>();
    is_a_word([BotKind::Random, BotKind::Greedy, BotKind::Search(1_u32)]);
    is_shared::<(Library, Contract, Bot)>();
};

#[test]
fn every_documented_function_is_pinned() {
    let mut pinned = functions! {
        Library::bundled: fn() -> Library;
        Library::with_root: fn(PathBuf) -> Library;
        Library::with_files: fn(BTreeMap<String, Vec<u8>>) -> Library;
        Library::games: fn(&Library) -> Vec<String>;
        Library::contracts: fn(&Library, &str) -> Result<Vec<String>>;
        Library::load: fn(&Library, &str) -> Result<Contract>;
        Library::load_with: fn(&Library, &str, &[PathBuf]) -> Result<Contract>;
        Contract::about: fn(&Contract) -> &About;
        Setup::seeded: fn(u64) -> Setup;
        Setup::players: fn(Setup, usize) -> Setup;
        Setup::option: fn(Setup, &str, &str) -> Setup;
        Game::new: fn(&Contract, &Setup) -> Result<Game>;
        Game::seats: fn(&Game) -> Vec<Seat>;
        Game::waiting_for: fn(&Game) -> Option<String>;
        Game::prompt: fn(&Game) -> Result<Option<Prompt>>;
        Game::choose: fn(&mut Game, &str) -> Result<()>;
        Game::undo: fn(&mut Game) -> Result<()>;
        Game::redo: fn(&mut Game) -> Result<()>;
        Game::view: fn(&Game, Option<&str>) -> Result<View>;
        Game::ending: fn(&Game) -> Option<Ending>;
        Bot::new: fn(BotKind, u64) -> Bot;
        Bot::pick: fn(&mut Bot, &Game) -> Result<String>;
        Error::kind: fn(&Error) -> ErrorKind;
        Error::file: fn(&Error) -> Option<&str>;
        Error::line: fn(&Error) -> Option<usize>;
        Error::script_line: fn(&Error) -> Option<String>;
    };
    pinned.sort_unstable();
    assert_eq!(documented_functions(), pinned);
}

/// The `pub fn`s of the public types that are not hidden.
fn documented_functions() -> Vec<String> {
    const TYPES: [&str; 7] = ["Library", "Contract", "Setup", "Game", "Seat", "Bot", "Error"];
    let files = WalkDir::new(in_tests("../src")).into_iter().map(|it| it.unwrap().into_path());
    let source: String = files.filter_map(|path| std::fs::read_to_string(path).ok()).collect();
    let (mut found, mut owner, mut previous) = (Vec::new(), "", "");
    for line in source.lines() {
        if let Some(rest) = line.strip_prefix("impl") {
            owner = rest.trim_matches([' ', '{']);
        }
        let name = line.strip_prefix("    pub fn ").and_then(|rest| rest.split(['(', '<']).next());
        let is_public = TYPES.contains(&owner) && previous.trim() != "#[doc(hidden)]";
        found.extend(name.filter(|_| is_public).map(|name| format!("{owner}::{name}")));
        previous = line;
    }
    found.sort();
    found
}
