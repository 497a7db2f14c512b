//! The parts of a scene that the scripts work out. `docs/scene.md` says what each field means.

#![allow(missing_docs)]

use serde::{Deserialize, Serialize};

macro_rules! records {
    ($($(#[$doc:meta])* $record:ident { $($(#[$about:meta])* $field:ident: $sort:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[non_exhaustive]
        pub struct $record { $($(#[$about])* pub $field: $sort,)* }
    )*};
}

/// A number that is written without a fraction if it has none.
pub type Number = serde_json::Number;

pub(crate) use records;

records! {
    Grid {
        /// "square" or "hex".
        shape: String,
        /// What a screen draws round the places.
        backdrop: String,
        spacing: Spacing,
    }

    Calendar {
        /// What this round is called.
        name: String,
        last: Option<u64>,
        /// What comes of reaching the end of the last.
        outcome: Option<String>,
        icon: Option<String>,
    }

    /// Piles that lie beside the board.
    Market {
        title: String,
        piles: Vec<String>,
    }

    /// The measures of the grid at a terminal, in characters.
    Spacing {
        column: u8,
        row: u8,
        /// How wide a place may be. Places that stand two columns apart, as hexagons do, can be wider than a column.
        place: u8,
    }

    /// One character on a terminal's map.
    Glyph {
        symbol: String,
        colour: Option<String>,
    }

    /// A word or a number on a place, a piece or a player.
    Badge {
        name: String,
        value: Option<Number>,
        /// The most that the value can be.
        of: Option<Number>,
        icon: Option<String>,
        colour: Option<String>,
    }

    Place {
        number: u32,
        name: Option<String>,
        column: i32,
        row: i32,
        /// The places to which a road is drawn.
        roads: Vec<u32>,
        terrain: Option<String>,
        /// A road between places of different regions crosses a border.
        region: Option<String>,
        icon: Option<String>,
        colour: Option<String>,
        shape: Option<String>,
        /// What is drawn on the ground round it.
        scenery: Option<String>,
        marks: Vec<Badge>,
        ground: Glyph,
        /// What stands there, most important first.
        glyphs: Vec<Glyph>,
    }

    Piece {
        /// No other piece of this game has had it.
        id: String,
        name: String,
        kind: String,
        /// The seat that answers for it.
        owner: Option<String>,
        icon: Option<String>,
        colour: Option<String>,
        shape: Option<String>,
        health: Option<Health>,
        badges: Vec<Badge>,
        /// Where it is, or where the viewer last saw it.
        place: Option<u32>,
        /// The pile or piece that holds it.
        inside: Option<String>,
        hidden: Option<Hidden>,
    }

    Health {
        left: Number,
        full: Option<Number>,
    }

    /// What the viewer knows of a piece's hidden walk.
    Hidden {
        last_seen: u32,
        steps: usize,
        moves: Vec<HiddenMove>,
        /// Where each step ended, if the viewer may know.
        path: Option<Vec<u32>>,
    }

    HiddenMove {
        /// None unless the viewer knows it.
        exit: Option<String>,
        is_public: bool,
    }

    Player {
        seat: String,
        team: String,
        /// The id of its piece.
        piece: Option<String>,
        character: Option<String>,
        icon: Option<String>,
        colour: Option<String>,
        shape: Option<String>,
        /// The name of the half of a card that holds for this player.
        half: Option<String>,
        /// It is this player's turn.
        is_active: bool,
        numbers: Vec<Badge>,
        piles: Vec<Holding>,
        upgrades: Vec<String>,
    }

    /// One of a player's piles.
    Holding {
        /// What it is to the player, such as "hand".
        role: String,
        name: String,
        size: usize,
    }

    MeasuredGoal {
        side: String,
        /// The team that `side` names, if it names one.
        team: Option<String>,
        icon: Option<String>,
        prize: String,
        progress: String,
        met: bool,
        have: Number,
        /// None for a score, which has no target.
        need: Option<Number>,
        /// `have` must stay at or under `need`.
        #[serde(default)]
        is_limit: bool,
    }

    /// An option of the viewer's prompt.
    Offer {
        id: String,
        number: usize,
        label: String,
        /// What follows its number on a menu.
        caption: String,
        /// The same, where there is little room.
        brief: String,
        verb: String,
        icon: Option<String>,
        /// It is the way to say no.
        declines: bool,
        card: Option<String>,
        piece: Option<String>,
        place: Option<u32>,
        /// It only says what is done next, so a shortcut may lead through it.
        #[serde(default, skip_serializing)]
        #[cfg_attr(test, ts(skip))]
        leads_on: bool,
        /// The card that asks, if this is all that it can be used for.
        #[serde(skip_serializing)]
        #[cfg_attr(test, ts(skip))]
        only_use_of: Option<String>,
    }
}
