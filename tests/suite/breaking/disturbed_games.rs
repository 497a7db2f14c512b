//! A game that is undone, reloaded, saved and resumed along the way must be the game that is played straight.

use std::error::Error;
use std::fs;

use huntmaster::{Bot, Contract, Game, Library, Setup};
use rand::RngExt;
use rayon::prelude::*;

use super::{Random, random, trials};
use crate::common::every_contract;
use crate::common::saved::SavedGame;
use crate::common::workshop::{SAVE, Workshop};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const MOST_ANSWERS: usize = 20_000;

/// About how often each disturbance comes in one game, which has roughly one answer to each line of its log.
const UNDOS: f64 = 4.0;
const RELOADS: f64 = 1.0;
const RESUMES: f64 = 1.0;

/// Of so many games, one is saved. Opening a save loads its rules, which costs more than a game.
const GAMES_PER_SAVE: u64 = 5;

struct Disturbed<'a> {
    game: SavedGame,
    /// The contract under two files of house rules that differ only in words.
    versions: &'a [Contract; 2],
    workshop: &'a Workshop,
    random: Random,
    /// How many answers stand that cannot be undone.
    settled: usize,
}

impl Disturbed<'_> {
    /// Goes back and comes forward again, or strays from the game and comes back.
    fn undo(&mut self) -> Outcome {
        let (answers, steps) = (self.game.answers(), self.random.random_range(1..=8));
        if self.random.random() {
            let steps = steps.min(answers - self.settled);
            (0..steps).try_for_each(|_| self.game.undo().and_then(|()| self.game.save()))?;
            return Ok((0..steps).try_for_each(|_| self.game.redo())?);
        }
        let mut bot = Bot::random(self.random.random());
        while self.game.answers() < answers + steps && self.game.ending().is_none() {
            let id = bot.pick(&self.game)?;
            self.game.choose(&id)?;
            self.game.save()?;
        }
        Ok((answers..self.game.answers()).try_for_each(|_| self.game.undo())?)
    }

    fn reload(&mut self) -> Outcome {
        let is_first = self.game.contract().has_same_files(&self.versions[0]);
        let reload = self.game.reload(&self.versions[usize::from(is_first)])?;
        let is_idle = !reload.waits && !reload.changes_setup && reload.misfit.is_none();
        if is_idle { Ok(()) } else { Err(format!("a reload of the same rules gave {reload:?}").into()) }
    }

    /// Leaves as a player would, or as if killed. Now and then only the last checkpoint can open the save.
    fn resume(&mut self) -> Outcome {
        let is_orderly = self.random.random();
        if is_orderly { self.game.save_and_close() } else { self.game.save() }?;
        self.game.abandon();
        let is_spoilt = is_orderly && self.random.random() && self.workshop.spoil_the_first_answer();
        let resumed = SavedGame::resume(&self.workshop.path(SAVE))?;
        self.game = resumed.game;
        if is_spoilt || self.settled > 0 {
            self.settled = self.game.answers();
        } else if !resumed.notices.is_empty() {
            return Err(resumed.notices.join(" ").into());
        }
        Ok(())
    }

    fn disturb(&mut self, what: &str, disturbance: fn(&mut Self) -> Outcome, chance: f64) -> Outcome {
        if !self.random.random_bool(chance.min(1.0)) {
            return Ok(());
        }
        let (before, answers) = (self.game.prompt()?, self.game.answers());
        disturbance(self).map_err(|error| format!("{what} after {answers} answers failed: {error}"))?;
        let is_same = self.game.prompt()? == before && self.game.answers() == answers;
        if is_same { Ok(()) } else { Err(format!("{what} after {answers} answers changed the game").into()) }
    }
}

fn play_twice(versions: &[Contract; 2], workshop: &Workshop, seed: u64) -> Outcome {
    let counts = &versions[0].about().players;
    let setup = Setup::seeded(seed).players(counts[(seed / GAMES_PER_SAVE) as usize % counts.len()]);
    let setup = versions[0].for_bots(&setup).unwrap();
    let straight = Bot::random(seed).play_out(&versions[0], &setup, MOST_ANSWERS)?;
    let expected = (straight.ending().ok_or("the game does not end")?, straight.view(None)?);

    let game = Game::new(&versions[0], &setup)?;
    let mut it = Disturbed { game: game.into(), versions, workshop, random: random(seed), settled: 0 };
    let (is_saved, length) = (seed.is_multiple_of(GAMES_PER_SAVE), expected.1.log.len().max(20) as f64);
    if is_saved {
        drop(fs::remove_file(workshop.path(SAVE)));
        it.game = SavedGame::create(Game::new(&versions[0], &setup)?, &workshop.path(SAVE))?;
    }
    let mut bot = Bot::random(seed);
    while it.game.ending().is_none() && it.game.answers() < MOST_ANSWERS {
        let id = bot.pick(&it.game)?;
        it.game.choose(&id)?;
        it.game.save()?;
        it.disturb("an undo", Disturbed::undo, UNDOS / length)?;
        it.disturb("a reload", Disturbed::reload, RELOADS / length)?;
        it.disturb("a resume", Disturbed::resume, if is_saved { RESUMES / length } else { 0.0 })?;
    }
    let [one, other] = [(it.game.ending(), it.game.view(None)?), (Some(expected.0), expected.1)];
    if one == other {
        return Ok(());
    }
    let [one, other] = [one, other].map(|end| format!("{end:#?}"));
    let difference = one.lines().zip(other.lines()).find(|(one, other)| one != other);
    Err(format!("the two games ended differently: {difference:?}").into())
}

fn faults_of(id: &str) -> Vec<String> {
    let workshop = Workshop::with("");
    let versions = ["One.", "Another."].map(|words| {
        workshop.write("house.lua", format!("ruling '{words}'"));
        Library::bundled().load_with(id, &[workshop.path("house.lua")]).unwrap()
    });
    let fault = |seed| Some(format!("{id}, seed {seed}: {}", play_twice(&versions, &workshop, seed).err()?));
    let faults: Vec<_> = trials(2).filter_map(fault).take(3).collect();
    println!("{id}: {}", if faults.is_empty() { "no fault".into() } else { faults.join("\n") });
    faults
}

/// `CONTRACTS="beast/1 joan/2"` keeps it to those.
#[test]
fn undos_reloads_and_resumes_change_no_game_of_any_contract() {
    let named = std::env::var("CONTRACTS").map(|ids| ids.split_whitespace().map(String::from).collect());
    let ids: Vec<String> = named.unwrap_or_else(|_| every_contract());
    let faults: Vec<_> = ids.iter().par_bridge().flat_map_iter(|id| faults_of(id)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
