//! The example game, from a folder outside the checkout.

use std::fs;

use crate::common::workshop::Workshop;
use crate::common::{in_tests, run_in, step, text};
use huntmaster::unstable::check_secrecy;
use huntmaster::{Bot, Game, Library, Setup};
use walkdir::WalkDir;

#[test]
fn it_plays_by_its_own_rules() {
    let workshop = Workshop::with_relay();
    let contract = Library::with_root(workshop.folder()).load("relay/uphill").unwrap();
    for seed in 0..20 {
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::random(seed));
        let (mut places, mut mover) = ([1, 1], 1);
        while game.ending().is_none() {
            mover = 1 - mover;
            assert_eq!(game.waiting_for().unwrap(), ["red", "blue"][mover]);
            let pace = if step(&mut game, &mut bot) == "walk" { 1 } else { 2 };
            places[mover] = (places[mover] + pace).min(10);
            let shown: Vec<_> =
                game.view(Some("red")).unwrap().pieces.iter().map(|piece| piece.place.unwrap()).collect();
            assert_eq!(shown, places);
        }
        assert_eq!(
            (places[mover], game.ending().unwrap().winners),
            (10, vec![["red", "blue"][mover].to_owned()])
        );
    }
}

#[test]
fn it_keeps_its_secrets() {
    let workshop = Workshop::with_relay();
    let contract = Library::with_root(workshop.folder()).load("relay/uphill").unwrap();
    let checks: Vec<_> =
        (0..30).map(|seed| check_secrecy(&contract, &Setup::seeded(seed)).unwrap()).collect();
    assert!(checks.iter().all(|found| found.leak.is_none()));
    assert!(checks.iter().any(|found| found.differing_pairs > 0));
}

#[test]
fn the_repl_draws_it() {
    let (folder, workshop) = (tempfile::tempdir().unwrap(), Workshop::with_relay());
    let arguments = format!("--root {} play relay/uphill --as red --seed 1", workshop.folder().display());
    let screen = text(&run_in(folder.path(), &arguments, &"1\n".repeat(10)).stdout);
    assert!(screen.contains("─ 10") && screen.contains("Won by "), "{screen}");
}

#[test]
fn no_word_of_a_game_stands_in_rust_or_the_stdlib() {
    let words = "beast hunter grudge sheep habitat summon settler watchtower siege monster stamina ballista vampire \
        werewolf castle joan teuton infirmary intrigue cavalry";
    let files =
        ["../src", "../repl", "../stdlib"].into_iter().flat_map(|folder| WalkDir::new(in_tests(folder)));
    for file in files.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()) {
        let source = fs::read_to_string(&file).unwrap().to_lowercase();
        let found: Vec<_> = words.split(' ').filter(|word| source.contains(word)).collect();
        assert!(found.is_empty(), "{} has {found:?}", file.display());
    }
}
