//! The players' guides, and looking things up.

use std::collections::BTreeSet;

use huntmaster::unstable::{Scene, Viewer, look_up};
use huntmaster::{Bot, Game, Library, Setup};

use crate::common::workshop::{CAST, Workshop};
use crate::common::{json_lines, run, step, text};

fn names_in(scene: &Scene) -> Vec<String> {
    let of_places = scene.places.iter().flat_map(|it| &it.marks);
    let of_pieces = scene.pieces.iter().flat_map(|it| &it.badges);
    let badges = of_places.chain(of_pieces).chain(scene.players.iter().flat_map(|it| &it.numbers));
    let terrains = scene.places.iter().filter_map(|it| it.terrain.clone());
    badges
        .map(|it| it.name.clone())
        .chain(terrains)
        .chain(scene.pieces.iter().map(|it| it.name.clone()))
        .collect()
}

#[test]
fn all_that_a_game_shows_can_be_looked_up() {
    let mut missing = BTreeSet::new();
    for id in ["beast/1", "beast/108", "siege/1", "hunger/1", "joan/2", "joan/5"] {
        let contract = Library::bundled().load(id).unwrap();
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(1)).unwrap(), Bot::random(1));
        let mut names = BTreeSet::new();
        while game.ending().is_none() && game.answers() < 400 {
            step(&mut game, &mut bot);
            if game.answers() % 10 == 0 {
                names.extend(names_in(&Scene::of(&game, Viewer::Referee).unwrap()));
            }
        }
        assert!(names.len() > 10, "{id}");
        let unknown = names.into_iter().filter(|name| look_up(&contract, game.setup(), name).is_err());
        missing.extend(unknown.map(|name| format!("{id}: {name}")));
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn a_term_is_explained_at_the_prompt_and_outside_a_game() {
    let lines =
        json_lines(&run(&format!("play 1 --json {CAST}"), "help flee\ncard boar\nhelp trails\nhelp rules\n"));
    assert!(lines[1]["card"].to_string().contains("discard any card and move 1"));
    assert!(lines[2]["card"].to_string().contains("Health 2. A Beast that kills it gains 2 grudges."));
    assert_eq!(lines[3]["card"]["title"], "Trail");
    assert_eq!(lines[4]["guide"]["title"], "Beast");
    for (arguments, words) in [
        ("help rules", "Hiding and finding"),
        ("help rules --game hunger", "must be back by sunrise"),
        ("help flee", "discard any card and move 1"),
        ("help search", "In a contract's script"),
    ] {
        assert!(text(&run(arguments, "").stdout).contains(words), "{arguments}");
    }
}

#[test]
fn a_contracts_own_piece_is_explained_by_its_numbers() {
    let game = Workshop::with("piece 'King' { like = noble, health = 7 }").game("");
    let entry = look_up(game.contract(), game.setup(), "king").unwrap();
    assert_eq!(entry.lines[0].text, "A settler. Health 7. A Beast that kills it gains a grudge.");
}

#[test]
fn a_fault_in_a_guide_names_its_line() {
    let workshop = Workshop::with("");
    workshop.write("scripts/beast/guide.toml", "title = 'Beast'\n[[chapters]]\ntitel = 'One'\n");
    let error = text(&workshop.run("help rules", "").stderr);
    assert!(error.contains("guide.toml:3") && error.contains("titel"), "{error}");
}
