//! Deals the cards that an observer cannot see anew, keeping to all that the observer knows of them.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::state::{CardId, Observer, PileId, Set, State};

/// Where a hidden card lies. Only its public side is used: the pile, the back and any marks.
struct Slot {
    held: CardId,
    pile: PileId,
    candidates: Vec<CardId>,
}

/// Cards in `pinned` stay where they are. Returns None if no deal fits.
pub(super) fn redeal(
    state: &mut State,
    observer: Observer,
    pinned: &Set<CardId>,
    random: &mut impl Rng,
) -> Option<()> {
    let mut slots = hidden_slots(state, observer, pinned);
    slots.shuffle(random);
    slots.iter_mut().for_each(|slot| slot.candidates.shuffle(random));
    // Fill the slots with the fewest candidates first, since taking a card back would bias the deal.
    slots.sort_by_key(|slot| slot.candidates.len());

    let mut slot_of = vec![None; state.cards.len()];
    for slot in 0..slots.len() {
        fill(slot, &slots, &mut slot_of, &mut Set::default()).then_some(())?;
    }
    let dealt =
        slot_of.iter().enumerate().filter_map(|(card, slot)| Some((CardId::from(card), &slots[(*slot)?])));
    lay_out(state, observer, &dealt.collect::<Vec<_>>());
    Some(())
}

fn hidden_slots(state: &State, observer: Observer, pinned: &Set<CardId>) -> Vec<Slot> {
    let hidden_zones = || state.piles.iter().filter(|(_, pile)| !pile.seen_by.includes(observer));
    let mut loose = Set::default();
    for (_, pile) in hidden_zones() {
        loose.add_all(&pile.cards);
        let known = pile.stacked().filter(|stacked| stacked.known_to.includes(observer));
        known.for_each(|stacked| loose.remove(stacked.card));
    }
    loose.remove_all(pinned);

    let mut slots = Vec::new();
    for (id, pile) in hidden_zones() {
        let suspects = pile.suspects_of(observer).common(&loose);
        let mut held: Vec<_> = pile.cards.common(&loose).iter().collect();
        // Sort by what is public, so that the deal does not depend on which cards these really are.
        held.sort_by_cached_key(|card| {
            let stacked = pile.stacked().position(|stacked| stacked.card == *card);
            let marks = &state.cards[*card].fields;
            (state.cards[*card].back.as_str(), stacked, (!marks.is_empty()).then(|| format!("{marks:?}")))
        });
        slots.extend(held.into_iter().map(|held| {
            let back = &state.cards[held].back;
            let candidates = suspects.iter().filter(|card| state.cards[*card].back == *back).collect();
            Slot { held, pile: id, candidates }
        }));
    }
    slots
}

/// Finds a card for a slot, moving others on to make room if it must.
fn fill(slot: usize, slots: &[Slot], slot_of: &mut [Option<usize>], tried: &mut Set<CardId>) -> bool {
    let candidates = &slots[slot].candidates;
    if let Some(free) = candidates.iter().find(|card| slot_of[usize::from(**card)].is_none()) {
        slot_of[usize::from(*free)] = Some(slot);
        return true;
    }
    for &card in candidates {
        if !tried.contains(card) {
            tried.insert(card);
            if slot_of[usize::from(card)].is_some_and(|other| fill(other, slots, slot_of, tried)) {
                slot_of[usize::from(card)] = Some(slot);
                return true;
            }
        }
    }
    false
}

fn lay_out(state: &mut State, observer: Observer, dealt: &[(CardId, &Slot)]) {
    let before = state.clone();
    dealt.iter().for_each(|(_, slot)| state.piles[slot.pile].cards.remove(slot.held));
    for &(card, slot) in dealt {
        let pile = &mut state.piles[slot.pile];
        pile.cards.insert(card);
        let stacks = pile.top.iter_mut().chain(&mut pile.bottom).zip(before.piles[slot.pile].stacked());
        stacks.filter(|(_, was)| was.card == slot.held).for_each(|(stacked, _)| stacked.card = card);
        state.cards[card].pile = slot.pile;
        state.cards[card].fields = before.cards[slot.held].fields.clone();
    }
    // What other seats knew of these cards may be false of the new deal, so they keep only what is public.
    let redealt: Set<_> = dealt.iter().map(|(card, _)| *card).collect();
    let others: Vec<_> =
        state.observers().filter(|other| ![observer, Observer::ONLOOKER].contains(other)).collect();
    for id in state.piles.ids() {
        let pile = &mut state.piles[id];
        let held = pile.cards.common(&redealt);
        pile.suspects[Observer::ONLOOKER.index()].add_all(&held);
        let public = pile.suspects[Observer::ONLOOKER.index()].common(&redealt);
        for other in &others {
            pile.suspects[other.index()].remove_all(&redealt);
            pile.suspects[other.index()].add_all(if pile.seen_by.includes(*other) { &held } else { &public });
        }
    }
}
