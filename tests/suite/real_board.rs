//! `--table`: a game on a real board, whose cards and dice are asked for.

use crate::common::workshop::{CAST, Workshop};
use crate::common::{every_table, json_lines, step};
use huntmaster::{Bot, Game};
use serde_json::Value as Json;

fn play(rules: &str, commands: &str) -> Vec<Json> {
    let lines = json_lines(
        &Workshop::with(rules)
            .run(&format!("play hunt.lua --json --table {CAST}"), &commands.replace(' ', "\n")),
    );
    assert!(
        lines.iter().all(|line| line["ok"] == true),
        "{}",
        lines.iter().find(|line| line["ok"] != true).unwrap()
    );
    lines
}

const SETUP: &str = "flare flare outpost rage roam hatred north north at-1 at-1";

fn has_option(line: &Json, id: &str) -> bool {
    line["prompt"]["options"].as_array().unwrap().iter().any(|option| option["id"] == id)
}

#[test]
fn the_market_is_what_the_players_say_it_is() {
    let lines = play("", "flare flare outpost rage roam hatred view");
    assert!(has_option(&lines[1], "flare") && !has_option(&lines[2], "flare"), "the box has two");
    let zones = lines[7]["view"]["zones"].as_array().unwrap();
    let market =
        zones.iter().find(|zone| zone["name"] == "item market").unwrap()["cards"].as_array().unwrap();
    assert_eq!(market.iter().map(|card| &card["name"]).collect::<Vec<_>>(), ["Flare", "Flare", "Outpost"]);
}

#[test]
fn each_pack_is_asked_of_its_own_seat_whose_menu_tells_nothing_of_the_others() {
    let lines = play("", &format!("{SETUP} adapt charge dash haste adapt rush"));
    let asked = |nth: usize| &lines[10 + nth];
    assert_eq!([0, 3, 4].map(|nth| asked(nth)["prompt"]["seat"].clone()), ["beast", "beast", "hunter1"]);
    assert!(!has_option(asked(1), "adapt") && has_option(asked(4), "adapt"));
    assert!(asked(5)["prompt"]["text"].as_str().unwrap().contains("named as drawn already"));
    assert!(!has_option(asked(6), "rush"));
}

#[test]
fn a_roll_is_asked_for() {
    let lines = play(
        "rule 'Luck' { after = move, run = function() roll(6) end }",
        "flare flare outpost rage roam hatred north north 5",
    );
    assert!(lines.last().unwrap()["log"].to_string().contains("The die shows 5."));
}

#[test]
fn every_contract_can_be_played_so_and_the_seed_then_counts_for_nothing_in_contract_1() {
    for (contract, mut setup) in every_table(1) {
        setup.at_table = true;
        let (mut game, mut bot) = (Game::new(&contract, &setup).unwrap(), Bot::random(setup.seed));
        setup.seed += 1;
        let mut twin =
            Some(Game::new(&contract, &setup).unwrap()).filter(|_| contract.about().id == "beast/1");
        while game.ending().is_none() && game.answers() < 600 {
            let id = step(&mut game, &mut bot);
            twin.iter_mut().for_each(|twin| twin.choose(&id).unwrap());
        }
        assert!(twin.is_none_or(|twin| twin.view(None) == game.view(None)));
    }
}

#[test]
fn one_seat_can_be_played_against_bots_whose_draws_are_made_up() {
    let mut game = Workshop::with("").talk(&format!("play hunt.lua --table --as beast {CAST}"));
    while !game.is_over() {
        game.answer_like("random");
    }
    assert!(game.finish());
}
