//! What counts as news to a seat: anything after which fewer worlds fit what it knows.

use super::Puzzle;
use crate::state::{Observer, Piece, Secret, State};

/// Whether an observer has learnt anything between two states of one game. Where that is too hard to work out,
/// it has.
pub(crate) fn is_news(before: &State, now: &State, observer: Observer) -> bool {
    // Every secret is shown at the end.
    now.ending.is_some()
        || before.sightings.to(observer) != now.sightings.to(observer)
        || now.secrets.iter().any(|(id, secret)| {
            secret_is_news(before.secrets.has(id).then(|| &before.secrets[id]), secret, observer)
        })
        || now.pieces.iter().any(|(id, piece)| {
            walk_is_news(now, before.pieces.has(id).then(|| &before.pieces[id]), piece, observer)
        })
}

fn secret_is_news(before: Option<&Secret>, now: &Secret, observer: Observer) -> bool {
    let was_hidden = |secret: &&Secret| !secret.domain.is_empty() && !secret.seen_by.includes(observer);
    match before.filter(was_hidden) {
        Some(before) if before.times_chosen == now.times_chosen => {
            before.possible_for(observer).len() != now.possible_for(observer).len()
        }
        Some(_) => true,
        None => !now.seen_by.includes(observer) && now.possible_for(observer).len() < now.domain.len(),
    }
}

/// A clue is news if it rules out a walk, even one that ends where others do. So finding nothing is news wherever
/// there might have been something.
fn walk_is_news(state: &State, before: Option<&Piece>, now: &Piece, observer: Observer) -> bool {
    let earlier = before.and_then(|piece| piece.walk_hidden_from(observer));
    match (earlier, now.walk_hidden_from(observer).zip(now.last_seen())) {
        (None, None) => false,
        (Some(earlier), Some((walk, start)))
            if earlier.steps.len() == walk.steps.len()
                && before.is_some_and(|before| before.walks_ended == now.walks_ended) =>
        {
            let count = |clues: &rpds::List<_>| {
                Puzzle::new(&state.map, start, walk.steps.len(), clues.iter(), observer).count()
            };
            earlier.clues.len() != walk.clues.len()
                && count(&earlier.clues).is_none_or(|walks| Some(walks) != count(&walk.clues))
        }
        _ => true,
    }
}
