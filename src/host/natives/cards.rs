//! Cards, piles and dice.

use super::{Natives, within_limit};
use crate::host::call::{Call, List, Reply};
use crate::host::glimpses::Unknown;
use crate::host::world::Outcome;
use crate::spelling;
use crate::state::{Audience, Card, CardId, Name, Observer, SeatId, Set, Stacked, ZoneId};

const MOST_CARDS: usize = 2_000;
const MOST_PILES: usize = 500;

pub(super) const ALL: Natives = &[
    ("add_pile", add_pile),
    ("pile", pile),
    ("add_card", add_card),
    ("cards", cards),
    ("count", count),
    ("can_see", can_see),
    ("might_hold", might_hold),
    ("suspects", suspects),
    ("move_card", move_card),
    ("stack_card", stack_card),
    ("draw", draw),
    ("give_back", give_back),
    ("show_pile", show_pile),
    ("roll", roll),
];

fn add_pile(call: &mut Call<'_>) -> Reply {
    let (name, seen_by) = (call.arg(1)?, call.arg(2)?);
    let state = call.write()?;
    within_limit(state.zones.len(), MOST_PILES, "piles")?;
    if state.zones.find(|zone| zone.name == name).is_some() {
        return Err(format!("There is a pile called '{name}' already."));
    }
    let zone = state.add_zone(name, seen_by);
    call.reply(zone)
}

fn pile(call: &mut Call<'_>) -> Reply {
    let name: Name = call.arg(1)?;
    let zone = call.read()?.zones.find(|zone| zone.name == name);
    call.reply(zone)
}

fn add_card(call: &mut Call<'_>) -> Reply {
    let (name, back, zone, owner): (Name, _, _, _) = (call.arg(1)?, call.arg(2)?, call.arg(3)?, call.arg(4)?);
    if !call.world.cards.contains_key(&name) {
        let hint = spelling::hint(&name, call.world.cards.keys().map(Name::as_str));
        return Err(format!("There is no card '{name}'.{hint}"));
    }
    let state = call.write()?;
    within_limit(state.cards.len(), MOST_CARDS, "cards")?;
    let card = state.add_card(name, back, owner, zone);
    call.reply(card)
}

fn with_back(call: &mut Call<'_>) -> Result<(ZoneId, Set<CardId>), String> {
    let (zone, back): (ZoneId, Option<Name>) = (call.arg(1)?, call.arg(2)?);
    let state = call.read()?;
    let cards = &state.zones[zone].cards;
    Ok((zone, back.map_or_else(|| cards.clone(), |back| state.cards_where(cards, |card| card.back == back))))
}

fn cards(call: &mut Call<'_>) -> Reply {
    let (zone, cards) = with_back(call)?;
    let zone = &call.read()?.zones[zone];
    if !zone.is_open_to(call.world.viewer()) {
        return Err(format!("This looks into '{}' for someone who may not see it.", zone.name));
    }
    if call.world.watches_secrets() && !cards.is_empty() {
        call.world.glimpse(zone.seen_by, Unknown::Other);
    }
    let state = call.read()?;
    let mut cards: smallvec::SmallVec<[_; 32]> = cards.iter().collect();
    // Copies go by their marks, since their own order would tell which of them was drawn when.
    let marks = |card: &Card| (!card.fields.is_empty()).then(|| format!("{:?}", card.fields.sorted()));
    cards.sort_by(|one, other| {
        let (one, other) = (&state.cards[*one], &state.cards[*other]);
        one.first_copy.cmp(&other.first_copy).then_with(|| marks(one).cmp(&marks(other)))
    });
    call.reply(List(cards))
}

fn count(call: &mut Call<'_>) -> Reply {
    let (_, cards) = with_back(call)?;
    call.reply(cards.len())
}

fn can_see(call: &mut Call<'_>) -> Reply {
    let zone: ZoneId = call.arg(1)?;
    let open = call.read()?.zones[zone].is_open_to(call.world.viewer());
    call.reply(open)
}

fn might_hold(call: &mut Call<'_>) -> Reply {
    let (zone, name): (ZoneId, Name) = (call.arg(1)?, call.arg(2)?);
    let state = call.read()?;
    let might =
        state.zones[zone].suspects_of(Observer::ONLOOKER).iter().any(|card| state.cards[card].name == name);
    call.reply(might)
}

/// None if the next draw can only give one card, or no card.
fn suspects(call: &mut Call<'_>) -> Reply {
    let (id, back): (ZoneId, Option<Name>) = (call.arg(1)?, call.arg(3)?);
    let observer = match call.world.viewer() {
        Some(Observer::ONLOOKER) => Observer::ONLOOKER,
        _ => call.arg::<SeatId>(2)?.into(),
    };
    let state = call.read()?;
    let zone = &state.zones[id];
    let is_open =
        state.next_card(id, back).is_some_and(|next| zone.stacked().all(|stacked| stacked.card != next));
    let cards = zone.suspects_of(observer).iter().map(|card| &state.cards[card]);
    let mut names: Vec<_> = cards
        .filter(|card| is_open && back.is_none_or(|back| card.back == back))
        .map(|card| card.name)
        .collect();
    names.sort_by_key(|name| name.as_str());
    names.dedup();
    call.reply(List(names))
}

fn move_card(call: &mut Call<'_>) -> Reply {
    let (card, to, shown_to) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let among: Option<Vec<Name>> = call.arg(4)?;
    let run = call.run()?;
    if among.as_ref().is_some_and(|names| !names.contains(&run.state.cards[card].name)) {
        return Err("The card is not among those that it is said to be among.".into());
    }
    let told = run.state.move_card(card, to, shown_to, among.as_deref());
    run.note_shown(card, told);
    Ok(0)
}

fn stack_card(call: &mut Call<'_>) -> Reply {
    let (card, to, end): (CardId, ZoneId, Name) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let shown_to: Audience = call.arg(4)?;
    let run = call.run()?;
    let known_to = shown_to.and(run.state.zones[run.state.cards[card].zone].seen_by);
    let shuffles = run.state.zones[to].shuffles;
    let told = run.state.move_card(card, to, shown_to, None);
    run.note_shown(card, told);
    let zone = &mut run.state.zones[to];
    zone.shuffles = shuffles;
    match end.as_str() {
        "top" => zone.top.push(Stacked { card, known_to }),
        "bottom" => zone.bottom.push(Stacked { card, known_to }),
        _ => return Err(format!("A card goes on the 'top' or the 'bottom', not the '{end}'.")),
    }
    Ok(0)
}

fn draw(call: &mut Call<'_>) -> Reply {
    let (from, to, back, shown_to): (ZoneId, ZoneId, _, _) =
        (call.arg(1)?, call.arg(2)?, call.arg(3)?, call.arg(4)?);
    let named: Option<Name> = call.arg(5)?;
    let run = call.run()?;
    let Some(mut card) = run.state.next_card(from, back) else { return call.reply(None::<CardId>) };
    let scripted = match run.scripted.pop_front_if(|next| !matches!(next, Some(Outcome::Face(_)))) {
        Some(Some(Outcome::Card(name))) => Some(name),
        _ => None,
    };
    if let Some(name) = named.or(scripted) {
        let zone = &run.state.zones[from];
        let loose = |card: &CardId| zone.stacked().all(|stacked| stacked.card != *card);
        let wanted = zone.cards.iter().filter(loose).find(|other| run.state.cards[*other].name == name);
        match wanted {
            Some(wanted) if loose(&card) => card = wanted,
            _ if named.is_some() => return call.reply(None::<CardId>),
            _ => {}
        }
    }
    let told = run.state.move_card(card, to, shown_to, None);
    run.note_shown(card, told);
    run.note_outcome(Outcome::Card(run.state.cards[card].name), told.and(run.state.zones[from].seen_by));
    // Those who see the pile knew what it held, but not which card would come.
    run.state.note_sighting(run.state.zones[from].seen_by, run.state.cards[card].name);
    let drawn = run.state.cards[card].back;
    if back.is_none() && run.state.zones[from].cards.iter().any(|left| run.state.cards[left].back != drawn) {
        run.state.sightings.note(Audience::EVERYONE, drawn);
    }
    call.reply(card)
}

/// A card that was only made up in another pile changes places with one of the pile that it really lies in.
fn give_back(call: &mut Call<'_>) -> Reply {
    let (name, pile, made_up_by): (Name, ZoneId, Audience) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let state = call.write()?;
    let is_made_up = |card: &Card| state.zones[card.zone].seen_by.without(made_up_by) == Audience::NOBODY;
    let wanted = state.cards.find(|card| card.name == name && card.zone != pile && is_made_up(card));
    let spare = wanted.and_then(|wanted| {
        let (Card { back, zone, .. }, pile) = (&state.cards[wanted], &state.zones[pile]);
        let is_loose = |card: &CardId| pile.stacked().all(|stacked| stacked.card != *card);
        let alike = pile.cards.iter().filter(is_loose).filter(|card| state.cards[*card].back == *back);
        alike.min_by_key(|card| !state.zones[*zone].suspects[Observer::ONLOOKER.index()].contains(*card))
    });
    if let Some((wanted, spare)) = wanted.zip(spare) {
        state.exchange_cards(wanted, spare);
    }
    call.reply(spare.is_some())
}

fn show_pile(call: &mut Call<'_>) -> Reply {
    let (zone, to) = (call.arg(1)?, call.arg(2)?);
    let run = call.run()?;
    let told = run.state.show_zone(zone, to);
    run.state.zones[zone].cards.clone().iter().for_each(|card| run.note_shown(card, told));
    Ok(0)
}

fn roll(call: &mut Call<'_>) -> Reply {
    let (die, faces, seen_by): (_, usize, Audience) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    if faces == 0 {
        return Err("A die needs at least one face.".into());
    }
    let named = call.arg::<Option<usize>>(4)?.map(|face| face.saturating_sub(1) % faces);
    let run = call.run()?;
    let mut face = named.unwrap_or(run.state.roll(die, faces));
    if let Some(Some(Outcome::Face(wanted))) = run.scripted.pop_front() {
        face = wanted % faces;
    }
    run.state.note_sighting(seen_by, face);
    run.note_outcome(Outcome::Face(face), seen_by);
    call.reply(face + 1)
}
