//! The scripts' side of a bot, which `stdlib/bots` describes. Its scores count a win as 100.

use mlua::{Table, Value};
use smallvec::SmallVec;

use crate::deduce::Hunch;
use crate::host::handle;
use crate::state::{Handle, Observer, PieceId, PlaceId};
use crate::{Game, Result};

/// A little more than any standing, so that a sure win beats a promising position.
const VICTORY: f64 = 120.0;
const BEST_STANDING: f64 = 100.0;

pub(super) type Scores = SmallVec<[f64; 12]>;

/// What the scripts make of the open question.
pub(super) struct Rating {
    pub scores: Scores,
    /// The options whose worth shows only when they are tried.
    pub to_try: SmallVec<[usize; 4]>,
    /// It is the first question of a turn, and so a fair moment to compare two lines of play.
    pub begins_turn: bool,
}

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

/// What the scripts have worked out from public facts, for one game.
#[derive(Default)]
pub(super) struct Policy {
    study: Option<Table>,
    /// The study holds as long as the scripts give this number.
    key: Option<f64>,
}

impl Policy {
    /// Has the scripts study the game again, if it has moved on. They do so in a world that an onlooker made up.
    pub fn catch_up(&mut self, game: &Game) -> Result<()> {
        let kind = game.with_query(|query| query.raw_get::<Value>("kind"))?;
        if self.study.is_none() || self.key(game, kind)?.is_some_and(|key| Some(key) != self.key) {
            let study = game.imagine(|host| host.call("study", self.study.as_ref())).transpose()?;
            self.study = study.or(self.study.take());
            self.key = self.key(game, Value::Nil)?;
        }
        Ok(())
    }

    fn key(&self, game: &Game, kind: Value) -> Result<Option<f64>> {
        game.look(Some(Observer::ONLOOKER), |host| host.call("study_key", (kind, self.study.as_ref())))
    }

    /// Runs as the seat that is asked.
    pub fn rate(&self, game: &Game) -> Result<Rating> {
        let query = game.with_query(|query| Ok(query.clone()))?;
        let (scores, to_try, begins_turn): (Table, Option<Table>, bool) =
            game.look(game.asked(), |host| host.call("rate", (query, self.study.as_ref())))?;
        let (options, host) = (game.option_count(), &game.contract().host);
        let mut scores: Scores = host.check(scores.sequence_values().take(options).collect())?;
        scores.resize(options, 0.0);
        let to_try = to_try.iter().flat_map(|list| list.sequence_values::<usize>().flatten());
        let to_try = to_try.filter_map(|nth| nth.checked_sub(1).filter(|index| *index < options)).collect();
        Ok(Rating { scores, to_try, begins_turn })
    }

    /// Where a seat thinks that the pieces hidden from it are.
    pub fn beliefs(&self, game: &Game, seat: Observer) -> Result<Vec<Belief>> {
        let beliefs: Vec<Table> = game.look(Some(seat), |host| host.call("beliefs", self.study.as_ref()))?;
        let read = |belief: Table| -> Option<Belief> {
            let Handle::Piece(piece) = handle(&belief.get("piece").ok()?)? else { return None };
            let places = belief.get::<Vec<Value>>("places").ok()?;
            let places = places.iter().filter_map(|place| match handle(place)? {
                Handle::Place(place) => Some(place),
                _ => None,
            });
            Some(Belief { piece, chances: places.zip(belief.get::<Vec<f64>>("chances").ok()?).collect() })
        };
        Ok(beliefs.into_iter().filter_map(read).collect())
    }

    /// How well a seat's team stands, as that seat sees it. Only differences mean anything.
    pub fn standing(&self, game: &Game, seat: Observer) -> Result<f64> {
        game.look(Some(seat), |host| host.call("standing", self.study.as_ref()))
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
            None => Ok((self.standing(game, seat)? - before).clamp(-BEST_STANDING, BEST_STANDING)),
        }
    }
}
