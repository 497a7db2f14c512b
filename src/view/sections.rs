//! A game in words: its contract's card, its glossary, and what its own commands report.

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::game::{Contract, Game, Setup};
use crate::state::Viewer;

/// A titled block of text: a panel, a part of a contract's card, or an entry of a glossary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// Its text.
    pub lines: Vec<Line>,
    /// Where it goes, if it is a panel that says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placing: Option<Placing>,
}

/// Where a panel goes on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Placing {
    /// Beside the map, if there is room.
    #[default]
    Aside,
    /// Under the map, since its lines are long.
    Wide,
    /// Nowhere, until a player asks for it.
    AskedFor,
}

/// A line of text that may begin with a few stressed words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Line {
    /// The stressed words.
    #[serde(default)]
    pub lead: String,
    /// The rest.
    #[serde(default)]
    pub text: String,
    /// The name of a colour for the stressed words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    /// What stands for the line where there is no room for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub brief: Option<String>,
}

/// A command that a game's scripts declare.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameCommand {
    /// What is typed first.
    pub name: String,
    /// Its name, and then what it takes.
    pub usage: String,
    /// What it does.
    pub text: String,
    /// It changes the game, and is the referee's alone. The others only look.
    pub overrules: bool,
}

/// One of a contract's options, as `--set` takes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Setting {
    /// What `--set` calls it.
    pub name: String,
    /// What it sets.
    pub text: String,
    /// None if it takes a whole number.
    pub choices: Option<Vec<String>>,
    /// Its value unless it is set.
    pub default: Option<String>,
}

/// What a command that only looks has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// In words.
    pub lines: Vec<Line>,
    /// The places to shade on the map.
    pub places: Vec<u32>,
}

/// A contract's card, worded from the rules that are enforced under these players and options.
pub fn contract_card(contract: &Contract, setup: &Setup) -> Result<Vec<Section>> {
    Game::before_the_start(contract, setup, None)?.look(Viewer::Referee, |host| host.card())
}

/// The text of each card, character or other component that a game describes, by name.
pub fn glossary(contract: &Contract) -> Result<Vec<Section>> {
    contract.host.glossary()
}

/// The options that a contract and its game declare.
pub fn settings(contract: &Contract) -> Result<Vec<Setting>> {
    contract.host.settings()
}

/// The commands that a contract's game adds.
pub fn game_commands(contract: &Contract) -> Result<Vec<GameCommand>> {
    contract.host.commands()
}

/// Runs one of the game's commands that only look.
pub fn inspect(game: &Game, viewer: Viewer, command: &str) -> Result<Report> {
    game.look(viewer, |host| host.inspect(command))
}
