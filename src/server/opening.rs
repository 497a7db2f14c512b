//! Opening a table: its save, and its first keys.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::hall::Hall;
use super::keys::Key;
use super::roster::{Entry, Holder, Role, Roster};
use crate::bots::Bots;
use crate::error::{Error, Result};
use crate::game::{Contract, Game, Seat, Setup};
use crate::save::{Handover, Save, Stored};
use crate::table::Seating;

/// What a new table is to be.
#[derive(Default)]
pub struct Plan {
    /// How its game starts.
    pub setup: Setup,
    /// The seats and teams that people take. If none is named, they take all that `for_bots` leaves.
    pub for_people: Vec<String>,
    /// The seats and teams that bots take.
    pub for_bots: Vec<String>,
    /// Which bots those are.
    pub bots: Bots,
    /// By default, a new file in the data folder.
    pub save: Option<PathBuf>,
    /// Each person's seat gets a key at once.
    pub has_seat_links: bool,
    /// So does the referee.
    pub has_referee_link: bool,
}

impl Plan {
    fn people(&self, game: &Game) -> Result<Vec<String>> {
        let seats = game.seats();
        let (own, taken) =
            (Seat::all_named(&seats, &self.for_people)?, Seat::all_named(&seats, &self.for_bots)?);
        let mut people = Seating::of_people(game).people;
        people.retain(|seat| if own.is_empty() { !taken.contains(seat) } else { own.contains(seat) });
        Ok(people)
    }
}

/// The keys that every table has.
pub fn first_entries(title: &str) -> Result<Vec<Entry>> {
    let passes = [Role::Host, Role::Guest, Role::Onlooker].map(|role| Ok(Entry::Pass(Key::new()?, role)));
    passes.into_iter().chain([Ok(Entry::Title(title.into()))]).collect()
}

pub fn new_table(hall: &Hall, contract: &Contract, plan: &Plan) -> Result<(PathBuf, Roster)> {
    let mut game = Game::new(contract, &plan.setup)?;
    plan.bots.check(&game.seats())?;
    let people = plan.people(&game)?;
    Seating::new(people.clone(), plan.bots.clone()).check(&game)?;
    let save = write_save(hall, &mut game, plan, &people)?;

    let mut entries = first_entries(&contract.about().title)?;
    let holders = people.into_iter().filter(|_| plan.has_seat_links);
    let holders =
        holders.map(|seat| Role::Player(Holder { seats: vec![seat], is_unused: true, ..Holder::default() }));
    for role in holders.chain(plan.has_referee_link.then_some(Role::Referee)) {
        entries.push(Entry::Pass(Key::new()?, role));
    }
    let mut roster = Roster::empty(&save);
    // The keys of a deleted save must not open this one.
    drop(fs::remove_file(roster.path()));
    admit(hall, &save, &mut roster, entries)?;
    Ok((save, roster))
}

/// Stores a table's first keys, and has them lead to it.
pub fn admit(hall: &Hall, save: &Path, roster: &mut Roster, entries: Vec<Entry>) -> Result<()> {
    hall.remember(save)?;
    roster.record(entries)?;
    hall.learn(save, roster);
    Ok(())
}

fn write_save(hall: &Hall, game: &mut Game, plan: &Plan, people: &[String]) -> Result<PathBuf> {
    let id = game.contract().about().id.clone();
    let path = plan.save.clone().map_or_else(|| hall.config.data.new_path("saves", &id), Ok)?;
    let path =
        path::absolute(&path).map_err(|error| Error::in_file(format!("{}: {error}.", path.display())))?;
    // A save's first line cannot say that bots have every seat, so the seats that they have are handed to them.
    let everyone = Seating::of_people(game).people;
    let seats: Vec<_> = everyone.iter().cloned().chain([Stored::SHARED.into()]).collect();
    let mut save = Save::create(&path, game, &plan.bots, &seats)?;
    let for_bots =
        game.seats().into_iter().filter(|seat| everyone.contains(&seat.name) && !people.contains(&seat.name));
    save.hand_over(for_bots.map(|seat| Handover { bot: Some(plan.bots.kind_for(&seat)), seat: seat.name }))?;
    Ok(path)
}
