use serde_json::{Value as Json, json};

use super::{HUNT, SHORT, Server};
use crate::common::{json_lines, run};

#[test]
fn the_first_line_has_a_link_for_each_person_with_a_key_of_128_bits() {
    let server = Server::start("1 --bot hunter2=random");
    let links = server.links.as_object().unwrap();
    assert_eq!(Vec::from_iter(links.keys()), ["host", "join", "watch", "seats"]);
    assert_eq!(Vec::from_iter(links["seats"].as_object().unwrap().keys()), ["beast", "hunter1"]);
    let keys = std::collections::BTreeSet::from(
        ["host", "join", "watch", "beast", "hunter1"].map(|it| server.key(it)),
    );
    assert!(
        keys.len() == 5 && keys.iter().all(|key| key.len() == 32 && u128::from_str_radix(key, 16).is_ok())
    );
    assert_eq!(links["join"], format!("http://127.0.0.1:{}/#{}", server.port, server.key("join")));
    assert!(server.turns_away(&"0".repeat(32)).contains("does not open any table"));
}

#[test]
fn a_seat_is_sent_what_play_json_shows_it() {
    let server = Server::start(&format!("{HUNT} --as beast"));
    let mut beast = server.client("beast");
    let lines = json_lines(&run(&format!("play {HUNT} --as beast --json"), "north\nwhere\n"));
    for (line, request) in lines.iter().zip([None, Some("north"), Some("where")]) {
        let mut sent = match request {
            None => beast.last.clone(),
            Some("north") => beast.choose("north"),
            Some(command) => beast.command(command),
        };
        assert!(sent["prompt"].as_object_mut().unwrap().remove("token").unwrap().is_string());
        for (field, value) in line.as_object().unwrap().iter().filter(|(field, _)| *field != "scene") {
            assert_eq!(&sent[field], value, "{field}");
        }
        for (part, value) in line["scene"]
            .as_object()
            .unwrap()
            .iter()
            .filter(|(part, _)| !["log", "panels"].contains(&part.as_str()))
        {
            assert_eq!(&beast.scene[part], value, "{part}");
        }
    }
    assert_eq!(beast.last["scene"], json!({}));
    assert_eq!(beast.granted(json!({ "panels": {} }))["panels"], lines[2]["scene"]["panels"]);
}

#[test]
fn an_answer_that_is_sent_again_lands_once_and_says_so() {
    let server = Server::start(HUNT);
    let mut beast = server.client("beast");
    assert!(beast.refused(json!({ "choose": "north" }))["error"].as_str().unwrap().contains("token"));
    assert!(beast.refused(json!({ "command": "north" }))["error"].as_str().unwrap().contains("token"));
    let answer = beast.signed(json!({ "choose": "north" }));
    beast.granted(answer.clone());
    let mut again = server.client("beast");
    assert_eq!(again.refused(answer.clone())["refusal"], "repeated");
    assert_eq!(again.refused(json!({ "choose": "east", "token": answer["token"] }))["refusal"], "stale");
    assert_eq!(again.refused(json!({ "command": "undo", "token": answer["token"] }))["refusal"], "stale");
    assert!(again.last["prompt"]["text"].as_str().unwrap().ends_with("step 2 of 2"));
    assert!(again.command("undo")["prompt"]["text"].as_str().unwrap().ends_with("step 1 of 2"));
}

#[test]
fn a_second_tab_keeps_the_first_and_reconnecting_does_not_double_the_log() {
    let server = Server::start(HUNT);
    let (mut first, mut second) = (server.client("beast"), server.client("beast"));
    first.choose("north");
    second.choose("stay");
    let news = first.until(|it| it["prompt"].is_null());
    assert!(news.get("ok").is_none() && news["waiting_for"] == json!(["hunter1"]));
    let third = server.client("beast");
    assert!(first.log == second.log && first.log == third.log);
    let numbers: Vec<_> =
        third.scene["log"]["lines"].as_array().unwrap().iter().map(|it| &it["number"]).collect();
    assert_eq!(json!(numbers), json!(Vec::from_iter(1..=first.log.len())));
}

#[test]
fn whoever_drops_out_in_the_middle_of_a_path_is_still_asked_and_everyone_sees_it() {
    let mut server = Server::start(HUNT);
    server.client("beast").act(json!({ "preview": "north" }));
    assert_eq!(server.client("watch").last["waiting_for"], json!(["beast"]));
    assert_eq!(server.client("beast").last["preview"][0]["place"], 38);
    server.restart();
    let beast = server.client("beast");
    assert!(beast.last["preview"] == json!([]) && beast.last["prompt"]["seat"] == "beast");
    assert_eq!(server.client("hunter1").last["waiting_for"], json!(["beast"]));
}

#[test]
fn the_draft_asks_everyone_at_once_and_a_held_answer_outlives_the_server() {
    let mut server = Server::start(HUNT);
    let mut party = server.everyone();
    party.play_until(|prompt| prompt["kind"] == "draft");
    assert!(party.0.values_mut().all(|client| client.is_asked()));
    let pick = party.seat("hunter2").option(1);
    party.seat("hunter2").choose(&pick);
    server.restart();
    let hunter = server.client("hunter2");
    assert_eq!(
        (&hunter.last["held"], &hunter.last["waiting_for"]),
        (&json!(pick), &json!(["beast", "hunter1"]))
    );
    assert_eq!(hunter.last["prompt"]["kind"], "draft");
}

#[test]
fn a_take_back_past_news_waits_for_the_other_side() {
    let server = Server::start(&format!("{HUNT} --bot hunter2=greedy"));
    let mut party = server.everyone();
    while party.seat("beast").catch_up()["prompt"]["kind"] != "turn" {
        party.play_until(|prompt| prompt["kind"] == "turn");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(party.seat("beast").refused(json!({ "command": "undo" }))["refusal"], "crosses_news");
    assert_eq!(party.seat("beast").command("undo anyway")["take_back"]["waiting_for"], json!(["hunter1"]));
    party.seat("hunter1").act(json!({ "agree": true }));
    assert_eq!(party.seat("beast").catch_up()["prompt"]["kind"], "draft");
}

#[test]
fn a_bot_that_thinks_elsewhere_chooses_as_it_does_at_the_terminal() {
    let game = format!("{HUNT} --as hunter1 --bot beast=search:40");
    let server = Server::start(&format!("{game} --referee"));
    let mut hunter = server.client("hunter1");
    if !hunter.is_asked() {
        hunter.until(|it| !it["prompt"].is_null());
    }
    let hint = hunter.command("hint search:40")["hint"].clone();
    let folder = tempfile::tempdir().unwrap();
    let played = crate::common::run_in(
        folder.path(),
        &format!("play {game} --json --save g.jsonl"),
        "hint search:40\n",
    );
    assert_eq!(hint, json_lines(&played)[1]["hint"]);
    let resumed = crate::common::run_in(folder.path(), "resume g.jsonl --referee --json", "");
    assert_eq!(server.client("referee").last["digest"], json_lines(&resumed)[0]["digest"]);
}

#[test]
fn a_question_whose_time_is_up_answers_itself() {
    let hurried = format!(
        "{SHORT}\nlocal asking = require 'stdlib.asking'\nrule 'Be quick' {{ after = dawn, run = function() \
         asking.ask(the_beast:all()[1], {{ kind = 'quick', text = 'Quick?', options = {{ 'yes', 'no' }}, \
         timer = {{ seconds = 1, answer = 'no', goes_on = false }} }}) end }}"
    );
    let server = Server::with_files(&[("hurried.lua", &hurried)], "hurried.lua --seed 1");
    let mut party = server.everyone();
    party.play_until(|prompt| prompt["kind"] == "quick" || prompt["kind"] == "turn");
    let beast = party.seat("beast");
    if beast.last["prompt"]["kind"] != "turn" {
        beast.until(|it| it["prompt"]["kind"] == "turn");
    }
    let told = beast
        .heard
        .iter()
        .filter_map(|it| serde_json::from_str::<Json>(it).unwrap()["milliseconds_left"].as_u64());
    assert!(told.max().is_some_and(|left| left <= 1_000));
}

#[test]
fn a_finished_game_has_a_replay_with_the_true_path_and_a_rematch_with_the_same_people() {
    let server = Server::with_files(
        &[("short.lua", SHORT)],
        "short.lua --seed 1 --set beast=Mara --set hunter1=Krim --set hunter2=Iona",
    );
    let (mut party, mut host) = (server.everyone(), server.client("host"));
    party.seat("beast").choose("north");
    assert_eq!(party.seat("hunter1").refused(json!({ "replay": 1 }))["refusal"], "forbidden");
    host.refused(json!({ "rematch": {} }));
    party.play_until(|_| false);
    let hunter = party.seat("hunter1");
    assert!(hunter.last["result"].is_object() && hunter.last["seed"] == "1");
    assert_eq!(hunter.granted(json!({ "replay": 1 }))["replay"]["scene"]["routes"], json!([[14, 38]]));

    assert_eq!(hunter.refused(json!({ "rematch": {} }))["refusal"], "forbidden");
    let next_host = host.granted(json!({ "rematch": {} }))["key"].clone();
    assert_eq!(host.granted(json!({ "rematch": {} }))["key"], next_host);
    let key = server.client("hunter1").last["company"]["rematch"].clone();
    let next = server.with_key(key.as_str().unwrap());
    assert!(next.last["result"].is_null() && next.last["seat"] == "hunter1");
    assert!(!host.has_heard(key.as_str().unwrap()));
}
