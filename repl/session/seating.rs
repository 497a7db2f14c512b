//! What the command line and a save say of who sits where.

use anyhow::{Result, ensure};
use huntmaster::unstable::{Chair, Seating, Stored};
use huntmaster::{Game, Seat};

use crate::cli::{Casting, Sitting};

pub fn seats_named(seats: &[Seat], who: &str) -> Result<Vec<String>> {
    Ok(Seat::named(seats, who)?.into_iter().map(|seat| seat.name.clone()).collect())
}

/// The seats that `--bot` names.
fn named_for_bots(game: &Game, casting: &Casting) -> Result<Vec<String>> {
    Ok(Seat::all_named(&game.seats(), casting.bots.iter().filter_map(|bot| bot.who.as_ref()))?)
}

/// What the command line asks for, if anything.
pub fn chosen_chair(game: &Game, sitting: &Sitting) -> Result<Option<Chair>> {
    let own = Seat::all_named(&game.seats(), &sitting.own)?;
    Ok(if sitting.referee { Some(Chair::Referee) } else { (!own.is_empty()).then_some(Chair::Player(own)) })
}

/// Naming bots for some seats leaves the others to the player.
pub(super) fn chair_beside_bots(game: &Game, casting: &Casting) -> Result<Option<Chair>> {
    let (taken, mut own) = (named_for_bots(game, casting)?, Seating::of_people(game).people);
    own.retain(|seat| !taken.contains(seat));
    ensure!(
        !own.is_empty() || taken.is_empty(),
        "Every seat has a bot. Take one with --as, or let 'huntmaster sim' play."
    );
    Ok((!taken.is_empty()).then_some(Chair::Player(own)))
}

pub(super) fn seats_to_store(chair: &Chair) -> Vec<String> {
    if let Chair::Shared(_) = chair { vec![Stored::SHARED.into()] } else { chair.seats().into() }
}

/// The chair that a save was played in.
pub fn stored_chair(game: &Game, stored: &Stored) -> Chair {
    let (own, people) = (stored.named_seats(game), Seating::stored(game, stored).people);
    // Those who played on their own phones must not see each other's secrets at one keyboard.
    if !own.is_empty() && stored.seats.iter().any(|seat| seat == Stored::SHARED) && people.len() > 1 {
        return Chair::Shared(people);
    }
    let chair = match (stored.seats.is_empty(), own.is_empty()) {
        (true, _) => Chair::Referee,
        (_, true) => Chair::Shared(Seating::of_people(game).people),
        _ => Chair::Player(own),
    };
    without_bots(chair, &people)
}

/// A chair gives up the seats that bots have now. If that leaves it none, it takes those of the people.
fn without_bots(chair: Chair, people: &[String]) -> Chair {
    let own: Vec<_> = chair.seats().iter().filter(|seat| people.contains(seat)).cloned().collect();
    if own == chair.seats() { chair } else { Chair::Player(if own.is_empty() { people.into() } else { own }) }
}

/// A save's seating, with what the command line changes. A person's seat goes to a bot only if `--bot` names it, or
/// names no seat while `--as` names others.
pub(super) fn resumed(
    game: &Game,
    stored: &Stored,
    sitting: &Sitting,
    casting: &Casting,
) -> Result<(Chair, Seating)> {
    let (mut seating, taken) = (Seating::stored(game, stored), named_for_bots(game, casting)?);
    seating.bots = casting.over(&seating.bots)?;
    seating.people.retain(|seat| !taken.contains(seat));
    let chair = match chosen_chair(game, sitting)? {
        Some(chair) => chair,
        None => {
            ensure!(
                !seating.people.is_empty() || taken.is_empty(),
                "Every seat has a bot. Take one with --as."
            );
            without_bots(stored_chair(game, stored), &seating.people)
        }
    };
    if !sitting.own.is_empty() {
        let are_all_others_bots = casting.bots.iter().any(|bot| bot.who.is_none());
        seating.people.retain(|seat| !are_all_others_bots && !chair.seats().contains(seat));
        seating.people.extend_from_slice(chair.seats());
    }
    seating.are_bots_idle = chair == Chair::Referee;
    seating.check(game)?;
    Ok((chair, seating))
}
