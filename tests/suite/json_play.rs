//! Play through `--json`, as another program would.

use crate::common::{json_lines, run, step};
use huntmaster::{Bot, Game, Library, Setup};
use serde_json::{Value as Json, json};

const CAST: &str = "--set beast=Fangrir --set hunter1=Helga --set hunter2=Assar";

fn play(arguments: &str, commands: &[&str]) -> Vec<Json> {
    let lines = json_lines(&run(
        &format!("play 1 --json --seed 1 {CAST} {arguments}"),
        &(commands.join("\n") + "\n"),
    ));
    assert_eq!(lines.len(), commands.len() + 1);
    lines
}

fn ids(line: &Json) -> Vec<&str> {
    line["prompt"]["options"]
        .as_array()
        .unwrap()
        .iter()
        .map(|option| option["id"].as_str().unwrap())
        .collect()
}

#[test]
fn another_process_gives_the_same_digests() {
    for id in ["1", "62", "66"] {
        let (mut game, mut bot) =
            (Game::new(&Library::bundled().load(id).unwrap(), &Setup::seeded(8)).unwrap(), Bot::random(8));
        let (mut digests, mut input) = (vec![game.digest()], String::new());
        while game.ending().is_none() {
            input += &format!("choose {}\n", step(&mut game, &mut bot));
            digests.push(game.digest());
        }
        let lines = json_lines(&run(&format!("play {id} --json --seed 8"), &input));
        assert_eq!(lines.iter().map(|line| line["digest"].as_str().unwrap()).collect::<Vec<_>>(), digests);
        let last = lines.last().unwrap();
        assert_eq!((&last["prompt"], &last["result"]), (&Json::Null, &json!(game.ending())));
        assert_ne!(digests[1], digests[2]);
    }
}

#[test]
fn a_refused_command_changes_nothing() {
    let lines = play("", &["choose south", "chose north", "undo", "redo", "view nobody", "choose", "99"]);
    assert_eq!(ids(&lines[0]), ["north", "east", "west", "stay"]);
    for line in &lines[1..] {
        assert_eq!(
            (&line["ok"], &line["digest"], &line["prompt"]),
            (&json!(false), &lines[0]["digest"], &lines[0]["prompt"])
        );
        assert!(line["error"].is_string());
    }
}

#[test]
fn an_option_is_taken_by_its_number_its_id_or_its_start() {
    let digests = ["38", "choose north", "NORTH", "n"].map(|typed| play("", &[typed])[1]["digest"].clone());
    assert!(digests.iter().all(|digest| *digest == digests[0]));
    assert_ne!(play("", &["east"])[1]["digest"], digests[0]);
}

#[test]
fn the_referee_takes_back_one_answer_at_a_time() {
    let lines = play("", &["north", "east", "undo", "undo", "redo", "redo"]);
    let digests: Vec<_> = lines.iter().map(|line| &line["digest"]).collect();
    assert_eq!(digests[3..], [digests[1], digests[0], digests[1], digests[2]]);
}

#[test]
fn a_player_gets_no_digest_and_no_other_view() {
    let lines = play("--as hunter1", &["view beast", "view hunter2", "view"]);
    assert!(lines.iter().all(|line| line.get("digest").is_none()));
    assert_eq!([&lines[1]["ok"], &lines[2]["ok"]], [false, false]);
    let fangrir = lines[3]["view"]["pieces"]
        .as_array()
        .unwrap()
        .iter()
        .find(|piece| piece["name"] == "Fangrir")
        .unwrap();
    assert_eq!(
        [&fangrir["place"], &fangrir["hidden_steps"], &fangrir["path"]],
        [&json!(14), &json!(2), &Json::Null]
    );
    assert!(!lines[3]["view"]["log"].to_string().contains("secretly"));
}

#[test]
fn a_players_undo_stops_at_news_and_going_past_is_logged() {
    let lines = play("--as beast", &["north", "undo", "north", "north", "undo", "undo anyway", "north"]);
    assert_eq!((&lines[2]["ok"], &lines[2]["prompt"]), (&json!(true), &lines[0]["prompt"]));
    assert_eq!(lines[4]["prompt"]["kind"], "draft");
    assert_eq!(lines[5]["ok"], false);
    assert!(lines[6]["log"].to_string().contains("takes back a choice"));
    assert_eq!(lines[7]["prompt"], lines[4]["prompt"], "the deck gives the same pack again");
}
