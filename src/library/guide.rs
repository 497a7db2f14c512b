//! A game's guide for players. It is no part of the rules, so a stored game is shown today's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Address, Library};
use crate::error::{Error, Result};

/// What `scripts/GAME/guide.toml` holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Guide {
    /// The game's name.
    pub title: String,
    /// In the order in which to read them.
    pub chapters: Vec<Chapter>,
    /// What the lobby offers a newcomer after the lessons.
    #[serde(default)]
    pub first_games: Vec<FirstGame>,
}

/// One topic, with the terms that belong to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Chapter {
    /// Its heading.
    pub title: String,
    /// Its paragraphs.
    pub text: Vec<String>,
    /// What can be looked up.
    #[serde(default)]
    pub terms: Vec<Term>,
}

/// A word of the game, a piece or an icon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Term {
    /// Its heading.
    pub name: String,
    /// Other words that lead to it.
    #[serde(default)]
    pub also: Vec<String>,
    /// What it means.
    pub text: String,
    /// By default, that of the game's look for one of its words.
    pub icon: Option<String>,
}

/// A contract, set up for a newcomer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FirstGame {
    /// What the lobby calls it.
    pub title: String,
    /// A line under that.
    pub text: String,
    /// The contract's id.
    pub contract: String,
    /// As for `--set`.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// The team that the newcomer plays, against bots. Without one, the host gives the seats out.
    pub team: Option<String>,
}

impl Term {
    /// Its name, and then its other words.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.also)
    }
}

impl Library {
    /// The guide of a game. It is empty if the game has none.
    #[doc(hidden)]
    pub fn guide(&self, game: &str) -> Result<Guide> {
        let path = format!("scripts/{game}/guide.toml");
        if !self.has(&path) {
            return Ok(Guide::default());
        }
        let source = self.read(&Address::Library(path))?;
        toml::from_str(&source.text).map_err(|error| {
            let line = error.span().map(|span| source.text[..span.start].matches('\n').count() + 1);
            Error::in_file(error.message()).at(Some(source.line(line.unwrap_or(1))))
        })
    }
}
