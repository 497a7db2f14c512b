//! The scripts' side of a bot, which `stdlib/bots` describes. Its scores count a win as 100.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::deduce::Hunch;
use crate::error::{Error, Result};
use crate::game::{Contract, Game};
use crate::host::{Asked, Rating, Study};
use crate::state::{Observer, PieceId, PlaceId, State, Viewer, Waymark};

/// A little more than any standing, so that a sure win beats a promising position.
pub(super) const VICTORY: f64 = 120.0;
const BEST_STANDING: f64 = 100.0;

/// The parts of a standing, each by words that follow "It can".
pub(super) type Merits = BTreeMap<String, f64>;
pub(super) type Scores = SmallVec<[f64; 12]>;

/// The chance that a hidden piece is on each place.
pub(super) struct Belief {
    piece: PieceId,
    chances: Vec<(PlaceId, f64)>,
}

impl Belief {
    /// The place that a point between 0 and 1 falls on.
    pub fn hunch_at(&self, mut point: f64) -> Option<Hunch> {
        let (place, _) = self.chances.iter().find(|(_, chance)| {
            point -= chance;
            point < 0.0
        })?;
        Some((self.piece, *place))
    }
}

/// What the scripts have worked out from public facts.
#[derive(Clone, Default)]
pub(super) struct Heuristic {
    study: Option<Study>,
    /// The study holds as long as the scripts give this number.
    key: Option<f64>,
    /// It also hangs on a guess at the secrets, which a public clue may prove wrong.
    clues: u64,
}

/// Keeps a change of standing short of a win, and a greater one still greater.
fn damped(change: f64) -> f64 {
    let excess = (change.abs() - BEST_STANDING).max(0.0);
    (change.abs() - excess + (VICTORY - BEST_STANDING) * excess / (excess + BEST_STANDING)).copysign(change)
}

fn asked(game: &Game) -> Result<&Asked> {
    game.query().ok_or_else(|| Error::new("The game is over."))
}

impl Heuristic {
    /// A first study of a game's position.
    pub fn of(game: &Game) -> Result<Self> {
        Self::default().caught_up(game.contract(), &game.read(State::clone), "")
    }

    /// The same for a later state, at a prompt of this kind. If the game has moved on, the scripts study it again, in
    /// a world that an onlooker made up.
    pub fn caught_up(&self, contract: &Contract, state: &State, kind: &str) -> Result<Self> {
        let key = |kind, study| contract.look_at(state, Viewer::Onlooker, |host| host.study_key(kind, study));
        let (earlier, clues) = (self.study.as_ref(), state.public_clues());
        let still_holds = |key| (Some(key), clues) == (self.key, self.clues);
        if earlier.is_some() && key(Some(kind), earlier)?.is_none_or(still_holds) {
            return Ok(self.clone());
        }
        let study = contract.imagine(state, |host| host.study(earlier)).transpose()?.or(self.study.clone());
        Ok(Self { key: key(None, study.as_ref())?, study, clues })
    }

    /// The number that a study of this position would hold for, if it is not this one's.
    pub fn new_key(&self, game: &Game) -> Result<Option<u64>> {
        let key = game.look(Viewer::Onlooker, |host| host.study_key(None, self.study.as_ref()))?;
        Ok(key.filter(|key| Some(*key) != self.key).map(f64::to_bits))
    }

    /// How many answers the seat that is asked at a waymark should spend on a plan.
    pub fn effort(&self, contract: &Contract, at: &Waymark) -> Result<u32> {
        let seat = Observer::from(at.seat).into();
        Ok(contract.look_at(&at.state, seat, |host| host.effort(&at.kind, self.study.as_ref()))? as u32)
    }

    /// Runs as the seat that is asked.
    pub fn rate(&self, game: &Game) -> Result<Rating> {
        let asked = asked(game)?;
        game.look(asked.seat.into(), |host| host.rate(asked, self.study.as_ref()))
    }

    /// Where a seat thinks that the pieces hidden from it are.
    pub fn beliefs(&self, game: &Game, seat: Observer) -> Result<Vec<Belief>> {
        let beliefs = game.look(seat.into(), |host| host.beliefs(self.study.as_ref()))?;
        Ok(beliefs.into_iter().map(|(piece, chances)| Belief { piece, chances }).collect())
    }

    /// How well a seat's team stands, as that seat sees it. Only differences mean anything.
    pub fn standing(&self, game: &Game, seat: Observer) -> Result<f64> {
        game.look(seat.into(), |host| host.standing(self.study.as_ref()))
    }

    pub fn merits(&self, game: &Game, seat: Observer) -> Result<Merits> {
        game.look(seat.into(), |host| host.merits(self.study.as_ref()))
    }

    /// The scripts' sentence for an option, if they have one.
    pub fn reason(&self, game: &Game, option: usize) -> Result<Option<String>> {
        let asked = asked(game)?;
        game.look(asked.seat.into(), |host| host.reason(&asked.query, option, self.study.as_ref()))
    }

    /// A word or two for an option, unless it only declines.
    pub fn name_of(&self, game: &Game, option: usize) -> Result<Option<String>> {
        let asked = asked(game)?;
        game.look(asked.seat.into(), |host| host.name_of(&asked.query, option))
    }

    /// How much better the seat is off than at an earlier standing.
    pub fn gain(&self, game: &Game, seat: Observer, before: f64) -> Result<f64> {
        let result = game.read(|state| {
            let winners = &state.ending.as_ref()?.winners;
            let has_won = winners.iter().any(|winner| Observer::from(*winner) == seat);
            Some(if has_won { VICTORY } else { -VICTORY * f64::from(!winners.is_empty()) })
        });
        match result {
            Some(result) => Ok(result),
            None => Ok(damped(self.standing(game, seat)? - before)),
        }
    }
}
