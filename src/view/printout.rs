//! A contract as it is printed: its card, the map of its setup, and its own cards and characters.

#![allow(missing_docs)]

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Face, Grid, Line, Number, Piece, Place, Scene, Section, records};
use crate::error::Result;
use crate::game::{About, Contract, Game, Setup};
use crate::state::Viewer;

/// The map shows only what is the same in so many setups, each with other luck and other choices.
const SETUPS: u64 = 8;

records! {
    /// A condition or an effect.
    Phrase {
        text: String,
        icon: Option<String>,
        /// The word that leads to the next, such as "or".
        joiner: Option<String>,
    }

    /// A column of the card's table.
    Side {
        name: String,
        icon: Option<String>,
        wins: Vec<Phrase>,
    }

    /// A row of the card's table.
    PrintedRound {
        title: String,
        icon: Option<String>,
        text: Option<String>,
        rewards: Vec<PrintedReward>,
    }

    PrintedReward {
        /// None if it is for any side.
        side: Option<String>,
        who: String,
        needs: Vec<Phrase>,
        gets: Vec<Phrase>,
    }

    /// A character or another part that the contract brings.
    Mat {
        title: String,
        icon: Option<String>,
        lines: Vec<Line>,
        flavour: Option<String>,
    }

    OwnCard {
        name: String,
        copies: Number,
        flavour: Option<String>,
    }

    /// What the scripts say.
    Wording {
        number: Option<Number>,
        story: Vec<String>,
        starts: Vec<Line>,
        sections: Vec<Section>,
        sides: Vec<Side>,
        rounds: Vec<PrintedRound>,
        mats: Vec<Mat>,
        cards: Vec<OwnCard>,
    }

    /// A piece on the map of the setup.
    Marker {
        name: String,
        place: u32,
        icon: Option<String>,
        colour: Option<String>,
        shape: Option<String>,
        is_figure: bool,
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Printout {
    pub about: About,
    pub wording: Wording,
    /// Those of the contract's own cards, in their order.
    pub faces: Vec<Face>,
    pub grid: Grid,
    pub places: Vec<Place>,
    pub markers: Vec<Marker>,
}

/// What one setup has come to.
struct Sample {
    wording: Wording,
    laid_out: Game,
    scene: Scene,
}

impl Sample {
    /// The first takes each first option, the second each last, and the others choose at random.
    fn nth(contract: &Contract, setup: &Setup, nth: u64) -> Result<Self> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(nth);
        let pick = |options: usize| match nth {
            0 => 0,
            1 => options - 1,
            _ => random.random_range(0..options),
        };
        let [laid_out, game] = Game::set_up(contract, &Setup { seed: nth, ..setup.clone() }, pick)?;
        let wording = game.look(Viewer::Onlooker, |host| host.printout())?;
        Ok(Self { wording, laid_out, scene: bare_scene(&game)? })
    }

    /// A figure goes by its team, since its character is chosen.
    fn markers(&self) -> Vec<Marker> {
        let marker = |piece: &Piece| {
            let Piece { name, icon, colour, shape, .. } = piece.clone();
            let marker = Marker { name, place: piece.place?, icon, colour, shape, is_figure: false };
            let Some(player) = self.scene.players.iter().find(|it| it.piece.as_ref() == Some(&piece.id))
            else {
                return Some(marker);
            };
            let goal = self.scene.goals.iter().find(|goal| goal.team.as_ref() == Some(&player.team));
            let icon = goal.and_then(|goal| goal.icon.clone());
            Some(Marker { name: player.team.clone(), icon, is_figure: true, ..marker })
        };
        self.scene.pieces.iter().filter_map(marker).collect()
    }
}

/// A place's glyphs are those of its pieces, which would make it differ between setups.
fn bare_scene(game: &Game) -> Result<Scene> {
    let mut scene = Scene::with(game, Viewer::Onlooker, false)?;
    scene.places.iter_mut().for_each(|place| place.glyphs.clear());
    Ok(scene)
}

/// Keeps each item as often as both lists have it.
fn keep_common<T: PartialEq>(kept: &mut Vec<T>, mut others: Vec<T>) {
    kept.retain(|item| others.iter().position(|it| it == item).map(|nth| others.swap_remove(nth)).is_some());
}

/// A contract as it is printed, under these players and options. It holds no secret.
pub fn printout(contract: &Contract, setup: &Setup) -> Result<Printout> {
    let first = Sample::nth(contract, setup, 0)?;
    let (mut markers, mut settled) = (first.markers(), first.scene.places.clone());
    let Sample { mut wording, laid_out, scene } = first;
    for nth in 1..SETUPS {
        let other = Sample::nth(contract, setup, nth)?;
        keep_common(&mut markers, other.markers());
        keep_common(&mut wording.starts, other.wording.starts);
        settled.retain(|place| other.scene.places.contains(place));
    }
    // A place that the setup may change is printed as the board has it.
    let is_unsettled = |place: &Place| settled.iter().all(|it| it.number != place.number);
    let printed =
        if scene.places.iter().any(is_unsettled) { bare_scene(&laid_out)?.places } else { Vec::new() };
    let as_printed = |place: &Place| {
        printed.iter().find(|it| it.number == place.number && is_unsettled(it)).unwrap_or(place).clone()
    };
    Ok(Printout {
        about: contract.about().clone(),
        faces: wording.cards.iter().map(|card| contract.face(&card.name)).collect::<Result<_>>()?,
        wording,
        places: scene.places.iter().map(as_printed).collect(),
        grid: scene.grid,
        markers,
    })
}
