//! The law of secrets: it catches each kind of leak. `check.rs` holds the bundled contracts to it.

use crate::common::{in_tests, step};
use huntmaster::unstable::{Leak, check_secrecy};
use huntmaster::{Bot, Game, Library, Setup};

fn first_leak(house_rules: &str) -> Leak {
    let contract =
        Library::bundled().load_with("1", &[in_tests(&format!("leaks/{house_rules}.lua"))]).unwrap();
    let mut leaks = (0..20).filter_map(|seed| check_secrecy(&contract, &Setup::seeded(seed)).ok()?.leak);
    let leak = leaks.next().expect("the leak was not caught");
    assert!(leak.seat.starts_with("hunter"), "{leak}");
    leak
}

#[test]
fn a_leak_through_the_log_is_caught() {
    let leak = first_leak("log-line");
    assert!(leak.part.starts_with("view.log["), "{leak}");
}

#[test]
fn a_leak_through_a_counter_is_caught() {
    let leak = first_leak("counter");
    assert_eq!(leak.part, "view.values.counter Swamp steps");
}

#[test]
fn a_leak_through_a_menu_is_caught() {
    let leak = first_leak("menu");
    assert!(leak.part.starts_with("prompt.options["), "{leak}");
}

#[test]
fn a_leak_through_a_skipped_question_is_caught() {
    assert_eq!(first_leak("skipped-question").part, "asked");
}

#[test]
fn samples_look_the_same_to_their_seat_and_differ_in_truth() {
    let contract = Library::bundled().load("62").unwrap();
    let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(3)).unwrap(), Bot::random(3));
    while game.prompt().unwrap().unwrap().kind != "turn" {
        step(&mut game, &mut bot);
    }
    let samples: Vec<_> = (0..20).map(|seed| game.determinise("hunter1", seed).unwrap()).collect();
    for sample in &samples {
        assert_eq!(sample.view(Some("hunter1")).unwrap(), game.view(Some("hunter1")).unwrap());
    }
    let differ = |of: &dyn Fn(&huntmaster::View) -> String| {
        samples.iter().any(|sample| of(&sample.view(None).unwrap()) != of(&game.view(None).unwrap()))
    };
    assert!(differ(&|view| view.values["Bolgin's lair"].to_string()));
    assert!(differ(&|view| format!(
        "{:?}",
        view.pieces.iter().find(|piece| piece.kind == "Bolgin").unwrap().place
    )));
    assert!(differ(&|view| format!("{:?}", view.zones.iter().find(|zone| zone.name == "Bolgin's hand"))));
}

#[test]
fn the_price_of_a_face_down_card_is_a_clue_and_no_leak() {
    let rules = "card 'Fire Trap' { cost = 0 }\nsetup { each_hunter = { grudges(5), random_items(6) } }";
    let contract = crate::common::workshop::Workshop::with(rules).load().unwrap();
    assert!((0..6).all(|seed| check_secrecy(&contract, &Setup::seeded(seed)).unwrap().leak.is_none()));
}

#[test]
fn whose_trail_is_found_is_a_clue_and_no_leak() {
    // In this game, either of two hidden Beasts could have left one trail.
    let mut setup = Setup::seeded(856_765_938_543);
    setup.players = Some(7);
    let leak = check_secrecy(&Library::bundled().load("84").unwrap(), &setup).unwrap().leak;
    assert!(leak.is_none(), "{leak:?}");
}
