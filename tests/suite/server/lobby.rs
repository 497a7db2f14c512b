use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::{HUNT, SHORT, Server};
use crate::common::{every_contract, in_tests};

#[test]
fn the_lobby_lists_every_contract_and_opens_one_with_its_options_and_bots() {
    let server = Server::start("");
    let mut lobby = server.dial();
    let listed = lobby.granted(json!({ "key": server.key("host") }))["lobby"]["contracts"].clone();
    assert_eq!(
        json!(Vec::from_iter(listed.as_array().unwrap().iter().map(|it| &it["id"]))),
        json!(every_contract())
    );
    let choices = json!({ "contract": "beast/1", "players": 3, "options": { "beast": "Mara" }, "bots": { "hunter2": "search" } });
    let described = lobby.granted(json!({ "describe": choices }))["description"].clone();
    assert!(
        described["card"].to_string().contains("2 dead settlers")
            && described["options"][0]["name"] == "beast"
    );
    let host = server.with_key(lobby.granted(json!({ "open": choices }))["key"].as_str().unwrap());
    let bots: Vec<_> =
        host.last["company"]["seats"].as_array().unwrap().iter().map(|it| &it["bot"]).collect();
    assert_eq!(
        (json!(bots), &host.scene["players"][0]["character"]),
        (json!([null, null, "search:3000"]), &json!("Mara"))
    );
    assert!(
        lobby.refused(json!({ "open": { "contract": "beast/1", "players": 9 } }))["error"]
            .as_str()
            .unwrap()
            .contains("players")
    );
}

#[test]
fn only_the_lobbys_key_opens_tables_and_no_client_names_a_path() {
    let mut server = Server::with_files(&[("mine.lua", SHORT)], HUNT);
    for who in ["beast", "join", "watch"] {
        assert_eq!(
            server.client(who).refused(json!({ "open": { "contract": "beast/1" } }))["refusal"],
            "forbidden"
        );
    }
    let key = server.restart();
    let mut lobby = server.with_key(&key);
    for contract in ["mine.lua", "mine", "../mine.lua"] {
        assert!(
            lobby.refused(json!({ "open": { "contract": contract } }))["error"]
                .as_str()
                .unwrap()
                .contains("has no contract")
        );
    }
    lobby.refused(json!({ "resume": server.save() }));
}

#[test]
fn nothing_is_deleted_however_old_and_a_save_of_the_release_goes_on_in_the_browser() {
    let mut server = Server::start(HUNT);
    server.kill();
    let long_ago = SystemTime::now() - Duration::from_secs(10 * 365 * 86_400);
    File::options().write(true).open(server.save()).unwrap().set_modified(long_ago).unwrap();
    fs::copy(in_tests("saves/format-1/beast.jsonl"), server.folder.path().join("data/saves/old.jsonl"))
        .unwrap();
    let key = server.restart();
    let mut lobby = server.dial();
    let games = lobby.granted(json!({ "key": key }))["lobby"]["games"].clone();
    assert_eq!(lobby.granted(json!({ "resume": games[1]["id"] }))["key"], server.key("host"));
    assert!(server.client("beast").is_asked());

    let mut host =
        server.with_key(lobby.granted(json!({ "resume": games[0]["id"] }))["key"].as_str().unwrap());
    let seats = host.last["company"]["seats"].as_array().unwrap().clone();
    assert!(host.last["result"].is_null() && host.scene["places"].as_array().unwrap().len() >= 45);
    for seat in seats {
        host.granted(json!({ "hand_over": { "seat": seat["seat"], "bot": "random" } }));
    }
    if host.catch_up()["result"].is_null() {
        host.until(|it| it["result"].is_object());
    }
}

/// Loading every contract whole would keep the lobby waiting for seconds.
#[test]
fn listing_reads_only_the_first_line_of_each_contract() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("contracts/beast");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("mine.lua"), format!("{SHORT}error 'This has been run.'")).unwrap();
    let listed = crate::common::run_in(home.path(), "list --title Short --json", "");
    assert_eq!(crate::common::json_lines(&listed)[0]["id"], "beast/mine");
}
