//! Killing the program in the middle of its work.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use huntmaster::{Bot, Game, Library, Setup};
use rand::RngExt;

use super::{random, trials};
use crate::common::saved::SavedGame;
use crate::common::workshop::{SAVE, Workshop};
use crate::common::{program, step};

const CONTRACTS: [&str; 5] = ["beast/1", "beast/102", "hunger/1", "joan/2", "siege/1"];
const COMMANDS: usize = 150;

/// Commands for a game, and the digest that stands at its start and after each.
fn script(contract: &str, seed: u64) -> (String, Vec<String>) {
    let mut game = Game::new(&Library::bundled().load(contract).unwrap(), &Setup::seeded(seed)).unwrap();
    let (mut bot, mut random) = (Bot::random(seed), random(seed));
    let (mut commands, mut digests) = (String::new(), vec![game.digest()]);
    while digests.len() <= COMMANDS && game.ending().is_none() {
        if game.answers() > 0 && random.random_ratio(1, 10) {
            game.undo().unwrap();
            commands += "undo\n";
        } else {
            commands += &format!("choose {}\n", step(&mut game, &mut bot));
        }
        digests.push(game.digest());
    }
    (commands, digests)
}

#[test]
fn a_killed_process_loses_no_acknowledged_answer() {
    for seed in trials(10) {
        let (workshop, contract) = (Workshop::with(""), CONTRACTS[seed as usize % CONTRACTS.len()]);
        let ((commands, digests), mut random) = (script(contract, seed), random(!seed));
        let mut command = program(workshop.folder());
        command.args(["play", contract, "--json", "--save", SAVE, "--seed", &seed.to_string()]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(commands.as_bytes()).unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).split(b'\n').map_while(Result::ok);
        let mut acknowledged = random.random_range(0..digests.len());
        replies.nth(acknowledged).unwrap();
        thread::sleep(Duration::from_micros(random.random_range(0..3_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        acknowledged += replies.count();

        let resumed =
            SavedGame::resume(&workshop.path(SAVE)).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        // The command that was under way may have been saved too.
        let mut possible = digests.iter().skip(acknowledged).take(2);
        assert!(possible.any(|digest| *digest == resumed.game.digest()), "seed {seed}");
    }
}
