use serde_json::{Value as Json, json};

use super::{HUNT, Server};
use crate::common::{json_lines, run_in, text};

fn claim(seats: &[&str], name: &str) -> Json {
    json!({ "claim": { "seats": seats, "name": name, "is_shared": true } })
}

fn key_of(reply: &Json) -> &str {
    reply["key"].as_str().unwrap()
}

#[test]
fn a_guest_takes_a_free_seat_once_and_the_host_never_sees_its_key() {
    let server = Server::start(HUNT);
    let (mut guest, mut host) = (server.client("join"), server.client("host"));
    let mut first = claim(&["beast"], " Ann ");
    first["claim"]["ticket"] = json!("7".repeat(32));
    let reply = guest.granted(first.clone());
    assert_eq!(guest.granted(first)["key"], reply["key"]);
    assert!(server.with_key(key_of(&reply)).is_asked());
    server.turns_away(&server.key("beast"));
    server.client("hunter1");
    for seats in [&["beast"][..], &["hunter1"], &["hunter2", "beast"], &["nobody"], &[]] {
        guest.refused(claim(seats, "Bob"));
    }
    for name in ["", "two\nlines", "\u{1b}[2J", &"x".repeat(31)] {
        assert!(guest.refused(claim(&["hunter2"], name))["error"].as_str().unwrap().starts_with("A name is"));
    }
    assert_eq!(server.client("watch").refused(claim(&["hunter2"], "Eve"))["refusal"], "forbidden");
    assert!(host.has_heard("Ann takes the seat beast.") && !host.has_heard(key_of(&reply)));
}

#[test]
fn a_lost_link_is_replaced_and_the_old_one_is_dead_for_good() {
    let mut server = Server::start(HUNT);
    let (mut lost, mut hunter) = (server.client("beast"), server.client("hunter1"));
    lost.choose("north");
    let hand_over = json!({ "hand_over": { "seat": "beast", "bot": null } });
    assert_eq!(hunter.refused(hand_over.clone())["refusal"], "forbidden");
    server.client("host").granted(hand_over);
    lost.read_until_closed();
    assert!(hunter.has_heard("The seat beast is free for another device."));
    let reply = server.client("join").granted(claim(&["beast"], "Ann"));
    server.restart();
    server.turns_away(&server.key("beast"));
    assert!(
        server.with_key(key_of(&reply)).last["prompt"]["text"].as_str().unwrap().ends_with("step 2 of 2")
    );
}

#[test]
fn a_seat_goes_to_a_bot_and_back() {
    let mut server = Server::start(HUNT);
    let mut host = server.client("host");
    host.refused(json!({ "hand_over": { "seat": "beast", "bot": "clever" } }));
    host.refused(json!({ "hand_over": { "seat": "nobody", "bot": null } }));
    assert!(server.client("beast").is_asked());
    host.granted(json!({ "hand_over": { "seat": "beast", "bot": "greedy" } }));
    host.until(|it| it["waiting_for"] == json!(["hunter1"]));
    server.restart();
    server.client("join").refused(claim(&["beast"], "Ann"));
    server.client("host").granted(json!({ "hand_over": { "seat": "beast", "bot": null } }));
    let reply = server.client("join").granted(claim(&["beast"], "Ann"));
    assert!(server.with_key(key_of(&reply)).has_heard("secretly"));
}

#[test]
fn a_player_who_took_the_wrong_seat_can_leave_it() {
    let server = Server::start(HUNT);
    let mut beast = server.client("beast");
    beast.granted(json!({ "leave": {} }));
    beast.read_until_closed();
    assert!(server.client("watch").has_heard("The seat beast is free"));
    server.client("join").granted(claim(&["beast"], "Ann"));
}

#[test]
fn a_shared_tablet_shows_one_seat_at_a_time() {
    let server = Server::start(HUNT);
    let reply = server.client("join").granted(claim(&["beast", "hunter1"], "Sofa"));
    let mut tablet = server.with_key(key_of(&reply));
    assert!(
        tablet.last["prompt"].is_null() && tablet.last["wait"] == json!({ "for": "cover", "name": "beast" })
    );
    tablet.granted(json!({ "uncover": {} }));
    tablet.granted(json!({ "chat": { "text": "my plan", "is_for_team": true } }));
    tablet.choose("north");
    assert_eq!(tablet.choose("stay")["wait"], json!({ "for": "cover", "name": "hunter1" }));
    let turned = tablet.granted(json!({ "uncover": {} }));
    assert!(turned["prompt"]["seat"] == "hunter1" && turned["chat"]["is_whole"] == true);
    assert!(
        !format!("{turned} {} {:?}", tablet.scene, tablet.log).contains("secretly")
            && !turned.to_string().contains("my plan")
    );

    server.client("host").granted(json!({ "hand_over": { "seat": "beast", "bot": "random" } }));
    tablet.read_until_closed();
    let mut rest = server.with_key(key_of(&reply));
    assert!(rest.last["company"]["own_seats"] == json!(["hunter1"]) && !rest.has_heard("secretly"));
}

#[test]
fn resume_opens_a_tables_save_at_a_shared_keyboard_with_its_bots() {
    let mut server = Server::start(&format!("{HUNT} --bot hunter1=random"));
    server.client("beast").choose("north");
    let locked = run_in(server.folder.path(), "resume --json", "");
    assert!(text(&locked.stderr).contains("is open in another game"));
    server.kill();
    let shown = text(&run_in(server.folder.path(), "resume", "").stdout);
    let (for_all, _) = shown.split_once("Pass the keyboard to beast.").unwrap();
    assert!(!for_all.contains("secretly") && !for_all.contains('@'), "{shown}");
    let lines = json_lines(&run_in(server.folder.path(), "resume --json", "stay\n"));
    assert_eq!(lines[1]["prompt"]["seat"], "hunter2");
    server.restart();
    assert!(server.client("hunter2").is_asked());
}
