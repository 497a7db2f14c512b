//! What an observer can work out from their clues, and other worlds that fit those clues.

mod deal;
mod walks;

use std::rc::Rc;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use self::walks::Puzzle;
use crate::state::{CardId, Observer, PieceId, PlaceId, Set, State, Step};

/// Every place where a piece can be, for all that the observer knows.
pub(crate) fn possible_places(state: &State, id: PieceId, observer: Observer) -> Set<PlaceId> {
    match puzzle(state, id, observer) {
        Some(puzzle) => puzzle.places(),
        None => state.pieces[id].true_place().into_iter().collect(),
    }
}

fn puzzle(state: &State, id: PieceId, observer: Observer) -> Option<Puzzle<'_>> {
    let piece = &state.pieces[id];
    let walk = piece.walk.as_ref().filter(|walk| !walk.seen_by.includes(observer))?;
    Some(Puzzle::new(&state.map, piece.last_seen()?, walk, observer))
}

/// Another state in which the open step could have begun.
pub(crate) struct Guess {
    pub start: State,
    /// For each piece hidden from the observer, its whole guessed walk, the open step's part included.
    pub walks: Vec<(PieceId, Vec<Step>)>,
}

/// Where a hidden piece is to be taken to stand.
pub(crate) type Hunch = (PieceId, PlaceId);

/// Redraws all that the observer does not know of `start`, using also what they have learnt by `now`,
/// such as the cards in `seen_since`. Returns None if the clues and hunches fit nothing.
pub(crate) fn guess(
    start: &State,
    now: &State,
    observer: Observer,
    seen_since: &Set<CardId>,
    hunches: &[Hunch],
    random: &mut impl Rng,
) -> Option<Guess> {
    let mut guess = Guess { start: start.clone(), walks: Vec::new() };
    guess.start.seed = random.random();
    deal::redeal(&mut guess.start, observer, seen_since, random)?;
    redraw_secrets(&mut guess.start, now, observer, random)?;
    for id in now.pieces.ids() {
        if let Some(mut puzzle) = puzzle(now, id, observer) {
            hunches.iter().filter(|(piece, _)| *piece == id).for_each(|(_, place)| puzzle.end_at(*place));
            let steps = puzzle.random_walk(random)?;
            // A walk that ended in the open step was shown, or no longer matters.
            if start.pieces.has(id) && start.pieces[id].walks_ended == now.pieces[id].walks_ended {
                retrace(&mut guess.start, id, observer, &steps);
            }
            guess.walks.push((id, steps));
        }
    }
    Some(guess)
}

fn retrace(state: &mut State, id: PieceId, observer: Observer, steps: &[Step]) {
    let Some(walk) = &mut state.pieces[id].walk else { return };
    let walk = Rc::make_mut(walk);
    walk.steps = steps[..walk.steps.len()].to_vec();
    // Clues that only others have were about the real walk.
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
