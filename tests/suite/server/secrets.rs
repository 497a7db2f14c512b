use serde_json::json;

use super::{HUNT, Server};

#[test]
fn twin_games_that_differ_in_the_beasts_path_send_the_others_the_same_bytes() {
    let heard = |path: [&str; 2]| {
        let server = Server::start(HUNT);
        let mut others = ["hunter1", "watch", "join"].map(|who| server.client(who));
        let mut beast = server.client("beast");
        beast.act(json!({ "preview": path[1] }));
        beast.act(json!({ "cancel": {} }));
        beast.choose(path[0]);
        beast.command("undo");
        path.iter().for_each(|step| drop(beast.choose(step)));
        let latecomers = ["hunter2", "watch"].map(|who| server.client(who));
        for client in &mut others {
            for command in ["view", "where", "why", "undo"] {
                client.send(json!({ "command": command }));
            }
        }
        let of_the_others: Vec<_> = others.into_iter().chain(latecomers).map(|client| client.heard).collect();
        (of_the_others, beast.heard)
    };
    let (one, other) = (heard(["north", "east"]), heard(["west", "stay"]));
    assert!(one.0 == other.0);
    assert!(one.1 != other.1);
}

#[test]
fn a_preview_sends_the_others_nothing() {
    let server = Server::start(HUNT);
    let (mut hunter, mut beast) = (server.client("hunter1"), server.client("beast"));
    beast.act(json!({ "preview": "north" }));
    beast.act(json!({ "preview": "east" }));
    hunter.catch_up();
    assert_eq!(hunter.heard.len(), 2);
}

#[test]
fn nobody_can_switch_to_a_secret_view() {
    let server = Server::start(HUNT);
    server.client("beast").choose("north");
    for who in ["hunter1", "watch", "join", "host"] {
        let mut client = server.client(who);
        for command in ["view beast", "where beast", "trace", "move krim 3", "lua return 1"] {
            assert_eq!(
                client.refused(json!({ "command": command }))["refusal"],
                "forbidden",
                "{who}: {command}"
            );
        }
        let answer = client.signed(json!({ "choose": "north" }));
        client.refused(answer);
        client.refused(json!({ "uncover": {} }));
        client.refused(json!({ "command": "hint" }));
        let secrets = ["secretly", "\"digest\"", "\"seed\"", "\"path\":[", &server.key("beast")];
        assert!(!secrets.iter().any(|secret| client.has_heard(secret)), "{who}");
        assert!(who == "host" || !client.has_heard(&server.key("host")) && !client.has_heard("\"lobby\""));
    }
}

#[test]
fn a_card_has_no_id_to_follow_through_a_hidden_hand() {
    let server = Server::start(HUNT);
    let mut party = server.everyone();
    party.play_until(|prompt| prompt["kind"] == "turn");
    let hunter = party.seat("hunter1");
    hunter.catch_up();
    let hand =
        hunter.scene["piles"].as_array().unwrap().iter().find(|it| it["name"] == "Mara's hand").unwrap();
    let actions = hand["cards"].as_array().unwrap().iter().filter(|it| it["back"] == "action");
    assert_eq!(json!(Vec::from_iter(actions)), json!([{ "name": null, "back": "action", "count": 4 }]));
}

#[test]
fn opening_the_referees_view_is_told_to_everyone_and_only_the_host_can() {
    let server = Server::start(HUNT);
    let mut hunter = server.client("hunter1");
    assert_eq!(hunter.refused(json!({ "referee": {} }))["refusal"], "forbidden");
    let key = server.client("host").granted(json!({ "referee": {} }))["key"].clone();
    let mut referee = server.with_key(key.as_str().unwrap());
    referee.command("move sheep-2 3");
    hunter.catch_up();
    assert!(hunter.log.iter().any(|line| line.starts_with("The referee's view is opened")));
    assert!(hunter.log.iter().any(|line| line == "The referee overrules: move sheep-2 3"));
    assert!(
        referee.last["sees_all"] == true && server.client("watch").last["company"]["is_refereed"] == true
    );
}

#[test]
fn a_teams_chat_and_pointing_reach_that_team_alone_even_after_a_restart() {
    let mut server = Server::start(&format!("{HUNT} --referee"));
    let others = ["beast", "watch", "join", "host", "referee"];
    let (mut one, mut mate) = (server.client("hunter1"), server.client("hunter2"));
    let mut listeners = others.map(|who| server.client(who));
    one.granted(json!({ "chat": { "text": "go east", "is_for_team": true } }));
    one.granted(json!({ "point": 38 }));
    one.granted(json!({ "chat": { "text": "good luck", "is_for_team": false } }));
    assert!(mate.has_heard("go east") && mate.has_heard(r#""point":{"from":"hunter1","place":38}"#));
    assert!(
        listeners
            .iter_mut()
            .all(|it| it.has_heard("good luck") && !it.has_heard("go east") && !it.has_heard("\"point\""))
    );
    listeners[1].refused(json!({ "chat": { "text": "the Beast is on 38", "is_for_team": false } }));
    server.restart();
    assert!(server.client("hunter2").has_heard("go east"));
    assert!(
        others
            .map(|who| server.client(who))
            .iter_mut()
            .all(|it| it.has_heard("good luck") && !it.has_heard("go east"))
    );
}
