//! How a game wants to be drawn. Its scripts work this out as the viewing seat, so it cannot show a secret.

use serde::{Deserialize, Serialize};

use crate::{Game, Result};

/// One seat's picture of the game, for a front end to lay out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Screen {
    /// Where the game stands, in a few words.
    pub status: String,
    /// How much room the places need.
    pub spacing: Spacing,
    /// What to draw at each place.
    pub cells: Vec<Cell>,
    /// Routes to draw over the roads, each a list of place numbers.
    pub routes: Vec<Vec<u32>>,
    /// What each glyph stands for: the glyph leads the line.
    pub legend: Vec<Line>,
    /// The panels, most important first.
    pub panels: Vec<Section>,
}

/// The measures of a map's grid, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spacing {
    /// From one column to the next.
    pub column: u8,
    /// From one row to the next.
    pub row: u8,
    /// How wide a place may be. Places that stand two columns apart, as hexagons do, can be wider than a column.
    pub place: u8,
}

/// The look of one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// The place's number.
    pub place: u32,
    /// Where it is drawn, from the left.
    pub column: i32,
    /// Where it is drawn, from the top.
    pub row: i32,
    /// The places to which a road is drawn.
    pub roads: Vec<u32>,
    /// Its terrain.
    pub ground: Glyph,
    /// A road between places of different regions is drawn as a border.
    pub region: Option<String>,
    /// What stands there, most important first.
    pub pieces: Vec<Glyph>,
}

/// A symbol on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Glyph {
    /// One character.
    pub symbol: String,
    /// The name of a terminal colour.
    pub colour: Option<String>,
}

/// A titled block of text: a panel, a part of a contract's card, or an entry of a glossary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// Its text.
    pub lines: Vec<Line>,
    /// Where a panel goes.
    #[serde(default, skip_serializing)]
    pub placing: Placing,
}

/// Where a panel goes on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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
#[non_exhaustive]
pub struct Line {
    /// The stressed words.
    #[serde(default)]
    pub lead: String,
    /// The rest.
    #[serde(default)]
    pub text: String,
    /// The name of a terminal colour for the stressed words.
    #[serde(skip_serializing)]
    pub colour: Option<String>,
}

impl Game {
    /// A seat's picture of the game, or, given none, the referee's.
    #[doc(hidden)]
    pub fn screen(&self, seat: Option<&str>) -> Result<Screen> {
        self.look(self.viewer(seat)?, |host| host.fetch("screen", ()))
    }
}
