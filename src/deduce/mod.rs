//! What an observer can work out from their clues, and other worlds that fit those clues.

mod deal;
mod news;
mod spans;
mod walks;
mod whereabouts;

use std::rc::Rc;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

pub(crate) use self::news::is_news;
use self::walks::Puzzle;
pub(crate) use self::whereabouts::Whereabouts;
use crate::state::{Audience, CardId, Clue, Observer, Piece, PieceId, Pile, PlaceId, State, Step};

/// Every place where a piece can be, for all that the observer knows, with how many of the walks that fit end there.
fn walks_to_places(state: &State, id: PieceId, observer: Observer) -> Vec<(PlaceId, u128)> {
    match puzzle(state, &state.pieces[id], observer) {
        Some(puzzle) => puzzle.places(),
        None => state.pieces[id].true_place().into_iter().map(|place| (place, 1)).collect(),
    }
}

/// In how many ways the hidden pieces can stand and the secrets can be, for all that the observer knows.
pub(crate) fn possibilities(state: &State, observer: Observer) -> f64 {
    let hidden = state.pieces.iter().filter(|(_, piece)| piece.walk_hidden_from(observer).is_some());
    let places = hidden.map(|(id, _)| walks_to_places(state, id, observer).len());
    let values = state.secrets.iter().map(|(_, secret)| secret.possible_for(observer).len());
    places.chain(values).map(|count| count.max(1) as f64).product()
}

/// Whether a determinisation for this observer can differ from the truth in more than its luck.
pub(crate) fn hides_something(state: &State, observer: Observer) -> bool {
    let is_in_doubt = |pile: &Pile| {
        !pile.cards.is_empty() && pile.suspects_of(observer).len() > pile.cards.len()
            || !pile.seen_by.includes(observer) && pile.stacked().any(|it| !it.known_to.includes(observer))
    };
    state.pieces.iter().any(|(_, piece)| piece.walk_hidden_from(observer).is_some())
        || state.secrets.iter().any(|(_, secret)| secret.possible_for(observer).len() > 1)
        || state.piles.iter().any(|(_, pile)| is_in_doubt(pile))
}

/// Whether a clue that spans steps is true of a piece's walk.
pub(crate) fn is_true(state: &State, id: PieceId, clue: &Clue) -> bool {
    let piece = &state.pieces[id];
    piece.walk.as_ref().zip(piece.last_seen()).is_some_and(|(walk, start)| {
        let clues = std::iter::once(clue);
        Puzzle::new(&state.map, start, walk.steps.len(), clues, Observer::ONLOOKER).allows(&walk.steps)
    })
}

fn puzzle<'a>(state: &'a State, piece: &'a Piece, observer: Observer) -> Option<Puzzle<'a>> {
    let walk = piece.walk_hidden_from(observer)?;
    Some(Puzzle::new(&state.map, piece.last_seen()?, walk.steps.len(), walk.clues.iter(), observer))
}

/// What a step has shown or put away since it began. The state at its start does not tell that yet.
#[derive(Clone, Default)]
pub(crate) struct Since {
    /// The cards that were shown, and to whom.
    pub shown: Vec<(CardId, Audience)>,
    /// The oldest first.
    pub ended_walks: Vec<EndedWalk>,
}

#[derive(Clone)]
pub(crate) struct EndedWalk {
    pub id: PieceId,
    /// The piece as it was just before its walk ended.
    pub piece: Piece,
    /// How many of its first steps were shown. If that was only some, the rest became the piece's next walk.
    pub steps_shown: usize,
}

/// Another state in which the open step could have begun.
pub(crate) struct Guess {
    pub start: State,
    /// The steps of each walk that is or was hidden from the observer, by its piece and which of its walks it is.
    walks: Vec<((PieceId, u32), Vec<Step>)>,
}

impl Guess {
    pub fn walk(&self, piece: PieceId, nth: u32) -> Option<&[Step]> {
        self.walks.iter().rfind(|(key, _)| *key == (piece, nth)).map(|(_, steps)| &steps[..])
    }
}

/// The place on which a bot wants a hidden piece in a determinisation.
pub(crate) type Hunch = (PieceId, PlaceId);

/// Redraws all that the observer does not know of `start`, using also what they have learnt by `now`. Returns None
/// if the clues and hunches fit nothing.
pub(crate) fn guess(
    start: &State,
    now: &State,
    observer: Observer,
    since: &Since,
    hunches: &[Hunch],
    random: &mut impl Rng,
) -> Option<Guess> {
    let mut guess = Guess { start: start.clone(), walks: Vec::new() };
    guess.start.seed = random.random();
    guess.start.disclosures.keep_only(observer);
    guess.start.sightings.keep_only(observer);
    let seen = since.shown.iter().filter(|(_, to)| to.includes(observer)).map(|(card, _)| *card);
    deal::redeal(&mut guess.start, observer, &seen.collect(), random)?;
    redraw_secrets(&mut guess.start, now, observer, random)?;
    for (id, piece) in now.pieces.iter() {
        if let Some(mut puzzle) = puzzle(now, piece, observer) {
            hunches.iter().filter(|(piece, _)| *piece == id).for_each(|(_, place)| puzzle.end_at(*place));
            guess.walks.push(((id, piece.walks_ended), puzzle.random_walk(random)?));
        }
    }
    // Guess the latest walk first: one that was shown in part must end with the steps guessed for the next.
    for EndedWalk { id, piece, steps_shown } in since.ended_walks.iter().rev() {
        let Some(walk) = piece.walk_hidden_from(observer) else { continue };
        let steps = match walk.steps.split_at(*steps_shown) {
            ([], _) => puzzle(now, piece, observer)?.random_walk(random)?,
            (shown, []) => shown.to_vec(),
            (shown, rest) => [shown, guess.walk(*id, piece.walks_ended + 1)?.get(..rest.len())?].concat(),
        };
        guess.walks.push(((*id, piece.walks_ended), steps));
    }
    for (id, piece) in start.pieces.iter() {
        if let Some(walk) = piece.walk_hidden_from(observer) {
            let steps = guess.walk(id, piece.walks_ended)?.get(..walk.steps.len())?.to_vec();
            retrace(&mut guess.start, id, observer, steps);
        }
    }
    Some(guess)
}

fn retrace(state: &mut State, id: PieceId, observer: Observer, steps: Vec<Step>) {
    let Some(walk) = &mut state.pieces[id].walk else { return };
    let walk = Rc::make_mut(walk);
    walk.steps = steps;
    // Drop the other seats' clues, which the guessed walk need not fit.
    if walk.clues.iter().any(|clue| !clue.learnt_by.includes(observer)) {
        walk.clues = walk.clues.iter().filter(|clue| clue.learnt_by.includes(observer)).cloned().collect();
    }
}

fn redraw_secrets(state: &mut State, now: &State, observer: Observer, random: &mut impl Rng) -> Option<()> {
    for id in state.secrets.ids() {
        let secret = &state.secrets[id];
        if secret.domain.is_empty() || secret.seen_by.includes(observer) {
            continue;
        }
        let latest =
            if now.secrets[id].times_chosen == secret.times_chosen { &now.secrets[id] } else { secret };
        let chosen = latest.possible_for(observer).iter().choose(random)?;
        let secret = &mut state.secrets[id];
        secret.chosen = chosen;
        secret.clues.retain(|(learnt_by, _)| learnt_by.includes(observer));
    }
    Some(())
}
