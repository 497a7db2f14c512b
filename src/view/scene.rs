//! The scene: all that a viewer knows, as data for a screen. The scripts work their part of it out under that viewer,
//! so it cannot show a secret.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Barred, Calendar, Face, Grid, Line, Market, MeasuredGoal, Offer, Piece, Place, Player, Section};
use crate::error::Result;
use crate::game::{CardView, Game, ZoneView};
use crate::state::Viewer;

/// One viewer's picture of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Scene {
    /// The contract's.
    #[serde(skip_deserializing)]
    pub title: String,
    /// Where the game stands, in a few words.
    pub status: String,
    /// It is 0 during setup.
    pub round: u64,
    /// What the rounds are called, and how many there are.
    pub calendar: Calendar,
    /// How the places lie.
    pub grid: Grid,
    /// By number.
    pub places: Vec<Place>,
    /// On the map or off it.
    pub pieces: Vec<Piece>,
    /// Decks, hands and all other piles.
    #[serde(skip_deserializing)]
    pub piles: Vec<Pile>,
    /// The face of each card that the viewer sees in a pile or among the options.
    #[serde(skip_deserializing)]
    pub cards: Vec<Face>,
    /// The piles that lie beside the board.
    pub markets: Vec<Market>,
    /// In the order of the seats.
    pub players: Vec<Player>,
    /// The endings and rewards to play for.
    pub goals: Vec<MeasuredGoal>,
    /// What the contract's own piles, counters and secrets show.
    pub counters: Vec<Line>,
    /// What the viewer should read now, such as a lesson.
    pub notes: Vec<Section>,
    /// Empty unless the viewer is asked.
    #[serde(skip_deserializing)]
    pub options: Vec<Offer>,
    /// What the rules keep off that menu. [`barred`](super::barred()) works it out.
    #[serde(skip_deserializing)]
    pub barred: Vec<Barred>,
    /// Paths to draw over the roads, each a list of places.
    pub routes: Vec<Vec<u32>>,
    /// What each glyph stands for: the glyph leads the line.
    pub legend: Vec<Line>,
    /// Most important first.
    pub panels: Vec<Section>,
}

/// A pile, as far as the viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pile {
    /// Its name.
    pub name: String,
    /// Its cards, sorted by what the viewer sees of them. None has an id, so none can be followed.
    pub cards: Vec<PileCards>,
}

/// The cards of a pile that look alike.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PileCards {
    /// Their face, if the viewer sees it, their back and their marks.
    #[serde(flatten)]
    pub card: CardView,
    /// How many there are.
    pub count: usize,
}

impl From<ZoneView> for Pile {
    fn from(pile: ZoneView) -> Self {
        let alike = pile.cards.chunk_by(PartialEq::eq);
        Self {
            name: pile.name,
            cards: alike.map(|it| PileCards { card: it[0].clone(), count: it.len() }).collect(),
        }
    }
}

/// The options of the viewer's prompt, if it has one.
pub(crate) fn offers(game: &Game, viewer: Viewer) -> Result<Vec<Offer>> {
    let Some(asked) = game.query_for(viewer) else { return Ok(Vec::new()) };
    game.look(asked.seat.into(), |host| host.options(&asked.query))
}

impl Scene {
    /// The scene of a position, with nothing barred. A [`LogReader`](super::LogReader) gives its log, piece by piece.
    pub fn of(game: &Game, viewer: Viewer) -> Result<Self> {
        Self::with(game, viewer, true)
    }

    pub(crate) fn with(game: &Game, viewer: Viewer, has_panels: bool) -> Result<Self> {
        let piles: Vec<Pile> = game.piles(viewer).into_iter().map(Pile::from).collect();
        let options = offers(game, viewer)?;
        let in_piles = piles.iter().flat_map(|pile| &pile.cards).map(|it| &it.card.name);
        let faces: BTreeSet<_> =
            in_piles.chain(options.iter().map(|it| &it.card)).flatten().map(String::as_str).collect();
        let cards = faces.into_iter().map(|name| game.contract().face(name)).collect::<Result<_>>()?;
        let scene = game.look(viewer, |host| host.scene(has_panels))?;
        Ok(Self { title: game.contract().about().title.clone(), piles, cards, options, ..scene })
    }
}
