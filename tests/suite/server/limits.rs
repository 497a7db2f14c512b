use serde_json::{Value as Json, json};
use tungstenite::Message;

use super::{HUNT, SHORT, Server, key_in};

#[test]
fn a_message_that_makes_no_sense_is_refused_and_the_socket_goes_on() {
    let server = Server::start(HUNT);
    let mut beast = server.client("beast");
    let long = json!({ "command": "x".repeat(20_000) }).to_string();
    let nested = "[".repeat(5_000);
    let texts =
        ["", "north", "{}", "[]", r#"{"choose": 1}"#, r#"{"point": -1}"#, r#"{"key": "x"}"#, &nested, &long];
    for message in texts.map(Message::text).into_iter().chain([Message::binary(vec![0xff, 0])]) {
        beast.socket.send(message).unwrap();
        let reply = beast.next().unwrap();
        assert!(reply["ok"] == false && reply["error"].as_str().unwrap().contains("message"), "{reply}");
    }
    beast.choose("north");
    beast.post(&json!({ "command": "x".repeat(300_000) }));
    beast.read_until_closed();
    assert!(server.client("beast").is_asked());
}

#[test]
fn floods_of_messages_and_of_chat_are_refused() {
    let server = Server::start(HUNT);
    let mut beast = server.client("beast");
    let chat = |text: &str| json!({ "chat": { "text": text, "is_for_team": false } });
    assert!(beast.refused(chat(&"x".repeat(501)))["error"].as_str().unwrap().contains("500 characters"));
    let refusal = (0..200).map(|_| beast.send(chat("hello"))).position(|reply| reply["ok"] == false);
    assert!(refusal.is_some_and(|nth| nth >= 20));
    let mut flood = (0..100).flat_map(|_| {
        (0..500).for_each(|_| beast.post(&json!({ "ping": {} })));
        Vec::from_iter((0..500).map(|_| beast.next().unwrap()))
    });
    assert!(flood.any(|reply| reply["error"] == "Too many messages. Slow down."));
    server.client("beast").choose("north");
}

#[test]
fn a_seats_link_opens_sixteen_sockets() {
    let server = Server::start(HUNT);
    let mut tabs = Vec::from_iter((0..16).map(|_| server.client("beast")));
    assert!(server.turns_away(&server.key("beast")).contains("16 times"));
    tabs[0].choose("north");
    tabs[1].command("quit");
    tabs[1].read_until_closed();
    assert!(server.client("beast").is_asked());
}

#[test]
fn a_client_that_never_reads_is_dropped_and_holds_nobody_up() {
    let server = Server::start(HUNT);
    let (mut stalled, mut beast) = (server.client("beast"), server.client("beast"));
    let mut sent = 0;
    // Each turn sends it two scenes. The system's buffers take some megabytes of them.
    while beast.heard.iter().map(String::len).sum::<usize>() < 20 << 20 {
        let token = beast.last["token"].clone();
        let message = if sent % 2 == 0 {
            json!({ "preview": "north", "token": token })
        } else {
            json!({ "cancel": {} })
        };
        sent += usize::from(beast.send(message)["ok"] == true);
    }
    stalled.read_until_closed();
    assert!(stalled.heard.len() < sent);
}

/// The table whose bot thinks must answer while the endless script still runs.
#[test]
fn an_endless_script_and_a_slow_bot_hold_up_no_other_table() {
    let endless =
        format!("{SHORT}\nrule 'Endless' {{ after = dawn, run = function() while true do end end }}");
    let server = Server::with_files(
        &[("endless.lua", &endless)],
        "endless.lua --seed 1 --set beast=Mara --set hunter1=Krim --set hunter2=Iona",
    );
    let mut lobby = server.with_key(&key_in(&server.client("host").last["company"]["links"]["lobby"]));
    let choices = json!({ "contract": "beast/1", "options": { "beast": "Mara" }, "bots": { "beast": "search:1000000", "hunter1": "random", "hunter2": "random" } });
    let mut pondering = server.with_key(lobby.granted(json!({ "open": choices }))["key"].as_str().unwrap());

    let mut party = server.everyone();
    let (fault, was_still_running) = loop {
        let asked = party.asked().unwrap();
        asked.post(&json!({ "choose": asked.option(0), "token": asked.last["token"] }));
        assert_eq!(pondering.catch_up()["waiting_for"], json!(["beast"]));
        let is_running = asked.has_nothing_waiting();
        if let Some(fault) = asked.until(|it| it.get("ok").is_some()).get("fault") {
            break (fault.clone(), is_running);
        }
    };
    assert!(was_still_running && fault == "A rule failed at endless.lua:7.", "{fault}");
    assert!(party.asked().is_some());

    pondering.granted(json!({ "hand_over": { "seat": "beast", "bot": "random" } }));
    pondering.until(|it| it["scene"]["round"] == 1);
}

#[test]
fn a_rule_that_fails_for_a_bot_is_shown_and_the_host_can_give_the_seat_to_a_person() {
    let broken =
        format!("{SHORT}\nrule 'Broken' {{ after = dawn, run = function() error('the secret is 38') end }}");
    let server = Server::with_files(
        &[("broken.lua", &broken)],
        "broken.lua --seed 1 --bot beast=random --bot hunters=random",
    );
    let mut host = server.dial();
    host.granted(json!({ "key": server.key("host"), "follows_company": true }));
    if !host.has_heard("The bots have stopped") {
        host.until(|it| it["company"]["trouble"].is_string());
    }
    assert!(host.has_heard("A rule failed at broken.lua:7.") && !host.has_heard("the secret"));
    let seat = host.last["waiting_for"][0].clone();
    host.granted(json!({ "hand_over": { "seat": seat, "bot": null } }));
    let key = host.granted(json!({ "claim": { "seats": [seat], "name": "Ann" } }))["key"].clone();
    assert!(server.with_key(key.as_str().unwrap()).is_asked());
}

/// Both tables play a built-in contract, so they begin on one thread.
#[test]
fn a_referees_endless_line_holds_up_no_table_of_the_same_contract() {
    let server = Server::start(HUNT);
    let (mut host, mut beast) = (server.client("host"), server.client("beast"));
    let mut lobby = server.with_key(&key_in(&host.last["company"]["links"]["lobby"]));
    let opened = lobby.granted(json!({ "open": { "contract": "beast/1" } }));
    let mut neighbour = server.with_key(opened["key"].as_str().unwrap());
    beast.choose("north");
    let mut referee = server.with_key(host.granted(json!({ "referee": {} }))["key"].as_str().unwrap());
    referee.post(&json!({ "command": "lua while true do end" }));
    (0..3).for_each(|_| drop(neighbour.command("help")));
    assert!(referee.has_nothing_waiting());
    assert_eq!(referee.until(|it| it.get("ok").is_some())["ok"], false);

    beast.choose("stay");
    let lines = beast
        .heard
        .iter()
        .flat_map(|it| serde_json::from_str::<Json>(it).unwrap()["log"].as_array().cloned());
    assert_eq!(json!(Vec::from_iter(lines.flatten())), json!(server.client("beast").log));
}
